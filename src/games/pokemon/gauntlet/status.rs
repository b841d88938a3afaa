//! Where a trainer's daily stands, for the menu and `pocket today`. It only ever reads.

use jiff::{civil::Date, tz::Offset};
use serde::Serialize;

use super::{
    State, daily_seed,
    data::Rules,
    rules::offer,
    state::{Phase, Profile},
};
use crate::{
    content::{GameData, Loader, Single},
    engine::{Name, SaveState, text::counted},
    games::pokemon::data::{BattleData, Species},
    runtime::Launcher,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Progress {
    Waiting,
    Started,
    Done,
}

#[derive(Serialize)]
pub struct DailyStatus {
    pub date: Date,
    pub daily: Progress,
    pub done: bool,
    pub won: u32,
    pub score: u32,
    pub streak: u32,
}

/// All that a draft's offer depends on.
pub struct DraftData {
    pub battle: BattleData,
    rules: Single<Rules>,
}

impl GameData for DraftData {
    const FOLDER: &'static str = BattleData::FOLDER;
    const TABLES: &'static [&'static str] = BattleData::TABLES;

    fn read(loader: &Loader) -> Option<Self> {
        let battle = BattleData::read(loader)?;
        let rules = Rules::read(loader, &battle)?;
        Some(Self { battle, rules })
    }
}

impl DraftData {
    /// The dearest of that day's draft.
    pub fn star(&'static self, date: Date) -> Option<&'static Species> {
        offer(&self.battle, &self.rules, daily_seed(date))
            .first()
            .copied()
    }
}

/// In UTC, so that it is one day everywhere.
pub fn today(launcher: &Launcher) -> Date {
    Offset::UTC.to_datetime(launcher.now()).date()
}

/// The save of that trainer, or else of whoever played last. One that cannot be read counts as
/// none: playing it will say what is wrong.
fn peek(name: Option<&Name>, launcher: &Launcher) -> Option<State> {
    let latest = || {
        let saves = launcher.store.list(State::GAME).into_iter();
        saves.max_by_key(|it| it.saved_at).map(|it| it.name)
    };
    let name = name.cloned().or_else(latest)?;
    let file = launcher.store.peek(&name, None, |_| Ok(())).ok()??;
    Some(file.state)
}

pub fn profile(name: &Name, launcher: &Launcher) -> Profile {
    peek(Some(name), launcher).unwrap_or_default().profile
}

pub fn has_run_under_way(name: &Name, launcher: &Launcher) -> bool {
    let run = peek(Some(name), launcher).and_then(|state| state.run);
    run.is_some_and(|run| !matches!(run.phase, Phase::Over))
}

impl DailyStatus {
    pub fn of(name: Option<&Name>, launcher: &Launcher) -> Self {
        let (date, mut state) = (today(launcher), peek(name, launcher).unwrap_or_default());
        state.end_other_days_try(date);
        let result = state.profile.daily.filter(|it| it.date == date);
        let run = state
            .daily_run
            .filter(|run| !matches!(run.phase, Phase::Over));
        let (daily, won, score) = match (result, run) {
            (Some(it), _) => (Progress::Done, it.won, it.score),
            (None, Some(run)) => (Progress::Started, run.won.len() as u32, run.score),
            (None, None) => (Progress::Waiting, 0, 0),
        };
        let (done, streak) = (daily == Progress::Done, state.profile.streak_on(date));
        Self {
            date,
            daily,
            done,
            won,
            score,
            streak,
        }
    }

    pub fn in_words(&self) -> String {
        match self.daily {
            Progress::Waiting => "not played yet".to_owned(),
            Progress::Started => format!("under way, {} won", self.won),
            Progress::Done => format!("done, {} won, {}", self.won, counted(self.score, "point")),
        }
    }
}
