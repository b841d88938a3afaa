//! Where a trainer's daily stands, for the menu and `pocket today`. It only ever reads.

use jiff::civil::Date;
use serde::Serialize;

use super::{
    State, daily_seed,
    data::Rules,
    event::RuleInfo,
    rules::offer,
    state::{Run, Source},
};
use crate::{
    clock::Moment,
    content::{GameData, Loader, Single},
    engine::{Name, text::counted},
    games::pokemon::{
        data::{BattleData, Species},
        trainer,
    },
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
    /// An earlier day whose try waits to be finished.
    pub paused: Option<Date>,
    /// When the next one opens.
    pub next: Moment,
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
        let ids = self.rules.of_day(date);
        let rule = self
            .rules
            .draft
            .under(ids.iter().map(|id| &self.battle.house_rules[id]));
        offer(&self.battle, rule, daily_seed(date)).first().copied()
    }

    pub fn rules(&'static self, date: Date) -> Vec<RuleInfo> {
        let ids = self.rules.of_day(date);
        ids.iter()
            .map(|id| RuleInfo::of(&self.battle, id))
            .collect()
    }
}

/// A pack for the other games leaves this one as it is.
pub(super) fn source(launcher: &Launcher) -> Source {
    let pack = launcher.data_cache.pack();
    match pack.folder().filter(|_| pack.changes(BattleData::FOLDER)) {
        Some(folder) => {
            let folder = folder.canonicalize().unwrap_or(folder.to_owned());
            Source::Pack(folder.file_name().unwrap_or_default().display().to_string())
        }
        None => Source::BuiltIn,
    }
}

/// The save of that trainer, or else of whoever is playing. One that cannot be read counts as
/// none: playing it will say what is wrong.
pub fn peek(name: Option<&Name>, launcher: &Launcher) -> Option<State> {
    let name = name.cloned().unwrap_or_else(|| trainer::current(launcher));
    let file = launcher.store.peek(&name, &launcher.occasion(), |_| Ok(()));
    Some(file.ok()??.state)
}

pub fn has_run_under_way(name: &Name, launcher: &Launcher) -> bool {
    let sources = [source(launcher), Source::Unknown];
    let waits = |run: &Run| run.date.is_none() && !run.is_over() && sources.contains(&run.source);
    peek(Some(name), launcher).is_some_and(|state| state.runs.iter().any(waits))
}

impl DailyStatus {
    pub fn of(name: Option<&Name>, launcher: &Launcher) -> Self {
        let (today, state) = (
            launcher.clock.today(),
            peek(name, launcher).unwrap_or_default(),
        );
        let (date, run) = (
            today.date(),
            state.daily_under_way(today).map(|at| &state.runs[at]),
        );
        let todays_run = run.filter(|run| run.date == Some(date));
        let (daily, won, score) = match (todays_run, state.profile.result_of(date, today)) {
            (Some(run), _) => (Progress::Started, run.won.len() as u32, run.score),
            (None, Some(it)) => (Progress::Done, it.won, it.score),
            (None, None) => (Progress::Waiting, 0, 0),
        };
        Self {
            date,
            daily,
            done: daily == Progress::Done,
            won,
            score,
            streak: state.profile.streak(today),
            paused: run.and_then(|run| run.date).filter(|&it| it != date),
            next: today.ends,
        }
    }

    pub fn in_words(&self) -> String {
        match self.daily {
            Progress::Waiting => match self.paused {
                Some(date) => format!("{date} is unfinished"),
                None => "not played yet".to_owned(),
            },
            Progress::Started => format!("under way, {} won", self.won),
            Progress::Done => format!("done, {} won, {}", self.won, counted(self.score, "point")),
        }
    }
}
