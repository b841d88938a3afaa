//! What a trainer has done and found. It learns of it from the gauntlet's events.

use std::collections::{BTreeMap, BTreeSet};

use jiff::civil::Date;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::data::{CareerData, Feat, Figure};
use crate::{
    content::Id,
    games::pokemon::{
        self,
        battle::Side,
        data::{Charm, HouseRule, SpeciesData},
        gauntlet::{
            Event,
            event::Ending,
            state::{Profile, RouteKind, Run},
        },
    },
};

const RUNS_KEPT: usize = 30;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Logbook {
    /// The latest first.
    pub runs: Vec<LoggedRun>,
    pub charms: BTreeSet<Id<Charm>>,
    pub shinies: BTreeSet<Id<SpeciesData>>,
    pub feats: BTreeSet<Id<Feat>>,
    /// None ever falls.
    figures: BTreeMap<Figure, u32>,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct LoggedRun {
    /// Of a daily.
    #[schemars(with = "Option<String>")]
    pub date: Option<Date>,
    pub seed: u64,
    pub rank: u32,
    #[serde(default)]
    pub rules: Vec<Id<HouseRule>>,
    pub cleared: bool,
    pub won: usize,
    pub score: u32,
    pub par: Option<u32>,
    pub practice: bool,
    pub hinted: bool,
    pub team: Vec<Id<SpeciesData>>,
    pub charms: Vec<Id<Charm>>,
    pub share: String,
    pub code: Option<String>,
}

impl Logbook {
    pub fn figure(&self, figure: Figure) -> u32 {
        self.figures.get(&figure).copied().unwrap_or(0)
    }

    fn raise(&mut self, figure: Figure, to: usize) {
        let to = u32::try_from(to).unwrap_or(u32::MAX);
        if to > self.figure(figure) {
            self.figures.insert(figure, to);
        }
    }

    fn count(&mut self, figure: Figure) {
        self.figures
            .insert(figure, self.figure(figure).saturating_add(1));
    }

    /// Of a run that counts, and is past its draft.
    pub(super) fn hear(&mut self, run: &Run, event: &Event) {
        self.charms.extend(run.charms.iter().cloned());
        if run.hinted {
            return;
        }
        match event {
            Event::Battle(pokemon::Event::Hit(hit)) if hit.side == Side::Player => {
                self.raise(Figure::Hit, hit.damage as usize);
                if hit.hp == 0 && hit.roll == 1 {
                    self.count(Figure::LowKnockOuts);
                }
            }
            Event::Battle(pokemon::Event::Hit(hit)) if hit.guarded.is_some() => {
                self.count(Figure::Guards)
            }
            Event::FightWon { boss, .. } => {
                let taken = |kind| run.won.iter().filter(|&&it| it == kind).count();
                self.raise(
                    Figure::Fights,
                    taken(RouteKind::Easy) + taken(RouteKind::Hard),
                );
                self.raise(Figure::HardRoutes, taken(RouteKind::Hard));
                self.raise(Figure::Team, run.team.len());
                self.raise(Figure::Charms, run.charms.len());
                if *boss {
                    self.count(Figure::Bosses);
                }
            }
            Event::GauntletEnd(it) if it.par.is_some_and(|par| it.score > par) => {
                self.count(Figure::OverPar)
            }
            _ => {}
        }
    }

    pub(super) fn log(&mut self, run: &Run, ending: &Ending) {
        let logged = LoggedRun {
            date: run.date,
            seed: run.seed,
            rank: run.rank,
            rules: run.rules.clone(),
            cleared: ending.cleared,
            won: ending.won,
            score: ending.score,
            par: ending.par,
            practice: run.practice,
            hinted: run.hinted,
            team: run
                .team
                .iter()
                .map(|it| it.entrant.species.clone())
                .collect(),
            charms: run.charms.clone(),
            share: ending.share.clone(),
            code: Some(ending.code.clone()),
        };
        self.runs.insert(0, logged);
        self.runs.truncate(RUNS_KEPT);
    }

    /// Returns the feats that are new.
    pub(super) fn award(&mut self, data: &CareerData, profile: &Profile) -> Vec<Id<Feat>> {
        let streak = profile.dailies.iter().map(|it| it.streak).max();
        self.raise(Figure::Streak, streak.unwrap_or(0) as usize);
        self.raise(Figure::Days, profile.dailies.len());
        self.raise(Figure::Rank, profile.cleared as usize);
        self.raise(Figure::Ribbons, profile.ribbons.len());
        self.raise(Figure::CharmsFound, self.charms.len());
        self.raise(Figure::Shinies, self.shinies.len());
        let is_new = |&(id, feat): &(&Id<Feat>, &Feat)| {
            self.figure(feat.counts) >= feat.goal.get() && !self.feats.contains(id)
        };
        let new = Vec::from_iter(data.feats.iter().filter(is_new).map(|(id, _)| id.clone()));
        self.feats.extend(new.iter().cloned());
        new
    }

    pub(super) fn earned(&self, data: &'static CareerData) -> impl Iterator<Item = &'static Feat> {
        let earned = data.feats.iter().filter(|(id, _)| self.feats.contains(id));
        earned.map(|(_, feat)| feat)
    }

    pub(super) fn title(&self, data: &'static CareerData) -> Option<&'static str> {
        self.earned(data)
            .filter_map(|it| it.title.as_deref())
            .last()
    }
}
