//! The quick battle: choose, fight until one faints, show the result, play again.

mod args;
pub mod foe;
mod open_foe;
mod parse;
mod prompts;
mod rules;
mod state;
pub mod view;

use self::state::{Phase, Step};
pub use self::{prompts::picks, state::State};
use super::{
    Event,
    battle::Action,
    data::{AiKind, BattleData, Difficulty, RuleSet, Species},
    open::FightChoice,
};
use crate::engine::{Game, InvalidSave, Name, Prompt, Rejection, Resumed, Saveable, Sink, pick};

/// What the command line asked for.
#[derive(Clone, Debug, Default)]
pub struct Request {
    /// For the first battle.
    pub pokemon: Option<Pick>,
    pub foe: Option<&'static Species>,
    pub difficulty: Difficulty,
    pub rules: RuleSet,
    /// One battle, with no input.
    pub auto: bool,
    pub ai: Option<AiKind>,
}

#[derive(Clone, Copy, Debug)]
pub enum Pick {
    Pokemon(&'static Species),
    Random,
}

#[derive(Clone, Copy, Debug)]
pub enum Choice {
    Choose(Pick),
    Go(Step),
    Attack(Action),
    Wait,
    Potion,
    Run,
    Auto,
    Open(FightChoice),
    Again(bool),
}

pub struct QuickBattle {
    data: &'static BattleData,
    request: Request,
    state: State,
    trainer: Option<Name>,
}

impl QuickBattle {
    pub fn new(data: &'static BattleData, request: Request, seed: u64) -> Self {
        Self {
            data,
            trainer: None,
            request,
            state: State::new(seed),
        }
    }

    /// Of the battle being fought, or else of the next.
    pub fn rules(&self) -> RuleSet {
        match &self.state.phase {
            Phase::Fighting(game) => game.rules,
            Phase::Open { .. } => RuleSet::Open,
            _ => self.request.rules,
        }
    }

    pub fn is_choosing(&self) -> bool {
        matches!(self.state.phase, Phase::Choosing)
    }
}

impl Game for QuickBattle {
    type Choice = Choice;
    type Event = Event;
    type Summary = state::Summary;

    fn open(&mut self, events: &mut impl Sink<Event>) {
        self.begin(events);
    }

    fn prompt(&self) -> Option<Prompt<Choice>> {
        prompts::prompt(self.data, &self.state.phase)
    }

    fn parse(&self, prompt: &Prompt<Choice>, answer: &str) -> Result<Choice, Rejection> {
        let explained = |why| parse::explain(self.data, &self.state.phase, answer, why);
        match &self.state.phase {
            // It takes far more than a y or an n, which is all that a confirmation would ask for.
            Phase::Fighting(game) if game.step == Step::Attack => {
                pick(&prompt.items, answer).map(|item| item.choice)
            }
            _ => prompt.read(answer),
        }
        .map_err(explained)
    }

    fn apply(&mut self, choice: Choice, events: &mut impl Sink<Event>) {
        match choice {
            Choice::Choose(pick) => self.choose(pick, events),
            Choice::Again(true) => self.state.phase = Phase::Choosing,
            Choice::Again(false) => self.state.phase = Phase::Over,
            Choice::Open(choice) => self.fight_open(choice, events),
            _ => self.fight(choice, events),
        }
    }

    fn summary(&self) -> state::Summary {
        self.state.summary(self.trainer.as_ref())
    }
}

impl Saveable for QuickBattle {
    type Save = State;

    fn validate(&self, save: &State) -> Result<(), InvalidSave> {
        save.validate(self.data)
    }

    fn load(&mut self, name: Name, found: Option<Resumed<State>>, events: &mut impl Sink<Event>) {
        self.trainer = Some(name);
        if let Some(Resumed { save, .. }) = found {
            self.state = save;
            events.emit(self.state.record.tally(self.trainer.clone()));
        }
        self.begin(events);
    }

    fn save(&self) -> Option<&State> {
        self.trainer.as_ref().map(|_| &self.state)
    }
}
