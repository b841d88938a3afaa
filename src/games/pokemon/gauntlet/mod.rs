//! The gauntlet: a draft, then ten fights on one life. The daily is one with the date as its seed.

pub mod args;
pub mod career;
pub mod code;
pub mod data;
mod event;
mod hints;
mod migrate;
mod prompts;
mod rules;
mod state;
pub mod status;
pub mod view;

use jiff::civil::Date;
use schemars::JsonSchema;
use serde::Serialize;

use self::{
    data::GauntletData,
    rules::Turn,
    state::{Run, Source},
};
pub use self::{event::Event, prompts::Choice, state::State};
use crate::{
    clock::Today,
    content::Id,
    engine::{
        Dice, Game, InvalidSave, MAX_SEED, Name, Prompt, Rejection, Resumed, Saveable, SeedSource,
        Sink,
    },
    games::pokemon::{data::HouseRule, lookup::look_up, open::MemberInfo},
};

#[derive(Clone, Copy, Debug)]
pub enum Mode {
    /// Without a rank, the highest that is open.
    Free {
        rank: Option<u32>,
    },
    Daily(Today),
    /// An earlier day, as practice.
    Past(Date),
}

impl Mode {
    fn today(self) -> Option<Today> {
        match self {
            Self::Free { .. } | Self::Past(_) => None,
            Self::Daily(today) => Some(today),
        }
    }

    fn date(self) -> Option<Date> {
        match self {
            Self::Past(date) => Some(date),
            _ => self.today().map(Today::date),
        }
    }
}

pub struct Gauntlet {
    data: &'static GauntletData,
    mode: Mode,
    /// Of a challenge.
    rules: Vec<Id<HouseRule>>,
    seed: u64,
    source: Source,
    state: State,
    /// Which of its runs is being played.
    current: usize,
    trainer: Option<Name>,
    has_left: bool,
}

#[derive(Serialize, JsonSchema)]
pub struct Summary {
    name: Option<Name>,
    rank: u32,
    won: usize,
    score: u32,
    team: Vec<MemberInfo>,
    charms: Vec<&'static str>,
    /// The highest rank cleared, or 0.
    ranks_cleared: u32,
    best_score: u32,
    streak: u32,
}

impl Gauntlet {
    pub fn new(data: &'static GauntletData, mode: Mode, seed: u64) -> Self {
        Self {
            data,
            mode,
            rules: Vec::new(),
            seed,
            source: Source::BuiltIn,
            state: State::default(),
            current: 0,
            trainer: None,
            has_left: false,
        }
    }

    /// A challenge. A daily has its own rules.
    pub fn under(self, rules: Vec<Id<HouseRule>>) -> Self {
        Self { rules, ..self }
    }

    fn run(&self) -> Option<&Run> {
        self.state.runs.get(self.current)
    }

    fn turn<'a, S>(&'a mut self, events: &'a mut S) -> Option<Turn<'a, S>> {
        Some(Turn {
            data: self.data,
            run: self.state.runs.get_mut(self.current)?,
            profile: &mut self.state.profile,
            today: self.mode.today(),
            events,
        })
    }
}

/// 31 January 2030 is 20300131.
pub fn daily_seed(date: Date) -> u64 {
    let number =
        10_000 * i64::from(date.year()) + 100 * i64::from(date.month()) + i64::from(date.day());
    number.unsigned_abs()
}

impl Game for Gauntlet {
    type Choice = Choice;
    type Event = Event;
    type Summary = Summary;

    fn open(&mut self, events: &mut impl Sink<Event>) {
        self.choose_run();
        self.turn(events).iter_mut().for_each(Turn::describe);
    }

    fn prompt(&self) -> Option<Prompt<Choice>> {
        let run = self.run().filter(|_| !self.has_left)?;
        Some(prompts::prompt(self, run))
    }

    fn parse(&self, prompt: &Prompt<Choice>, answer: &str) -> Result<Choice, Rejection> {
        if let Some(species) = look_up(&self.data.battle, answer) {
            return species.map(Choice::LookUp);
        }
        prompt.read(answer).map_err(|why| match self.run() {
            Some(run) => prompts::explain(self.data, run, answer, why),
            None => why,
        })
    }

    fn apply(&mut self, choice: Choice, events: &mut impl Sink<Event>) {
        let Some(run) = self.state.runs.get_mut(self.current) else {
            return;
        };
        match choice {
            Choice::Again(false) => self.has_left = true,
            Choice::Again(true) => {
                self.seed = run.dice.roll(0..=MAX_SEED).into();
                self.open(events);
            }
            _ => self.play(choice).into_iter().for_each(|it| events.emit(it)),
        }
    }

    fn summary(&self) -> Summary {
        let (run, profile) = (self.run(), &self.state.profile);
        Summary {
            name: self.trainer.clone(),
            rank: run.map_or(1, |run| run.rank),
            won: run.map_or(0, |run| run.won.len()),
            score: run.map_or(0, |run| run.score),
            team: run.map(|run| run.team_info(self.data)).unwrap_or_default(),
            charms: run
                .map(|run| rules::charm_names(self.data, &run.charms))
                .unwrap_or_default(),
            ranks_cleared: profile.cleared,
            best_score: profile.best_score,
            streak: match self.mode {
                Mode::Daily(today) => profile.streak(today),
                _ => profile.dailies.last().map_or(0, |it| it.streak),
            },
        }
    }
}

impl Saveable for Gauntlet {
    type Save = State;

    fn validate(&self, save: &State) -> Result<(), InvalidSave> {
        save.validate(self.data, &self.source)
    }

    fn load(&mut self, name: Name, found: Option<Resumed<State>>, events: &mut impl Sink<Event>) {
        self.trainer = Some(name);
        self.state = found.map(|it| it.save).unwrap_or_default();
        self.open(events);
    }

    fn save(&self) -> Option<&State> {
        Some(&self.state)
    }

    fn seed(&self) -> SeedSource {
        let seed = self.run().map_or(self.seed, |run| run.seed);
        match self.mode {
            Mode::Free { .. } => SeedSource::Run(seed),
            Mode::Daily(_) | Mode::Past(_) => SeedSource::Date(seed),
        }
    }
}
