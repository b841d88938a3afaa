//! A trainer's record, gathered in one event.

use std::collections::BTreeMap;

use jiff::civil::Date;
use schemars::JsonSchema;
use serde::Serialize;

use super::{data::CareerData, logbook::LoggedRun};
use crate::{
    clock::Today,
    content::Id,
    engine::Name,
    games::pokemon::{
        code::{Card, Code},
        data::SpeciesData,
        gauntlet::{State, state::Profile},
    },
};

type Text = &'static str;

#[derive(Serialize, JsonSchema)]
#[serde(tag = "event", rename = "trainer")]
pub struct Report {
    pub name: Name,
    pub title: Option<Text>,
    pub streak: u32,
    pub best_streak: u32,
    pub best_score: u32,
    pub ranks_cleared: u32,
    pub dailies: Vec<Day>,
    /// The latest first.
    pub runs: Vec<LoggedRun>,
    /// Team battles, the latest first.
    pub battles: Vec<Battle>,
    /// Those found.
    pub charms: Vec<Text>,
    pub charms_total: usize,
    pub ribbons: BTreeMap<Id<SpeciesData>, u32>,
    pub shinies: Vec<Text>,
    pub feats: Vec<FeatInfo>,
}

#[derive(Serialize, JsonSchema)]
pub struct Day {
    #[schemars(with = "String")]
    pub date: Date,
    pub cleared: bool,
    pub won: u32,
    pub score: u32,
    pub par: Option<u32>,
    pub hinted: bool,
}

#[derive(Serialize, JsonSchema)]
pub struct Battle {
    #[serde(flatten)]
    pub card: Card,
    pub code: String,
}

#[derive(Serialize, JsonSchema)]
pub struct FeatInfo {
    pub name: Text,
    pub about: Text,
    pub earned: bool,
    pub progress: u32,
    pub goal: u32,
    pub charm: Option<Text>,
    pub title: Option<Text>,
}

/// In order, and without those that a wrong clock played before their time.
pub fn days(data: &CareerData, profile: &Profile, today: Today) -> Vec<Day> {
    let has_come = |date: Date| {
        date < today.date() || (date == today.date() && profile.result_of(date, today).is_some())
    };
    let played = profile.believed(today).filter(|it| has_come(it.date));
    let mut days = Vec::from_iter(played.map(|it| Day {
        date: it.date,
        cleared: it.won as usize == data.gauntlet.rules.fights.len(),
        won: it.won,
        score: it.score,
        par: it.par,
        hinted: it.hinted,
    }));
    days.sort_by_key(|it| it.date);
    days
}

impl Report {
    pub fn of(
        data: &'static CareerData,
        name: Name,
        state: State,
        codes: &[String],
        today: Today,
    ) -> Self {
        let State {
            profile,
            mut logbook,
            ..
        } = state;
        logbook.award(data, &profile);
        let feats = data.feats.iter().map(|(id, feat)| FeatInfo {
            name: id.as_str(),
            about: &feat.about,
            earned: logbook.feats.contains(id),
            progress: logbook.figure(feat.counts).min(feat.goal.get()),
            goal: feat.goal.get(),
            charm: feat.charm.as_ref().map(Id::as_str),
            title: feat.title.as_deref(),
        });
        let codes = codes.iter().filter_map(|code| Code::find(code).ok());
        let battles = codes.map(|it| Battle {
            code: it.to_string(),
            card: it.card,
        });
        let all_charms = &data.gauntlet.battle.charms;
        let found = all_charms.ids().filter(|id| logbook.charms.contains(id));
        Self {
            name,
            title: logbook.title(data),
            streak: profile.streak(today),
            best_streak: profile
                .believed(today)
                .fold(0, |best, it| it.streak.max(best)),
            best_score: profile.best_score,
            ranks_cleared: profile.cleared,
            dailies: days(data, &profile, today),
            charms: found.map(Id::as_str).collect(),
            charms_total: all_charms.len(),
            shinies: logbook.shinies.iter().map(Id::as_str).collect(),
            feats: feats.collect(),
            ribbons: profile.ribbons,
            runs: logbook.runs,
            battles: battles.collect(),
        }
    }
}
