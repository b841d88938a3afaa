//! The quick battle: choose, fight until one faints, show the result, play again.

mod args;
mod fair_foe;
mod hidden;
mod open;
mod rules;
mod state;
pub mod view;

use self::{hidden::Step, state::Phase};
pub use self::{hidden::foe, state::State};
use super::{
    Event, Outcome,
    battle::Action,
    data::{AiKind, BattleData, Difficulty, RuleSet, Species, SpeciesData},
    open::FightChoice,
};
use crate::{
    content::Id,
    engine::{
        Game, InvalidSave, MenuItem, Name, Prompt, Rejection, Resumed, Saveable, SeededDice, Sink,
    },
};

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

/// One battle. The game around it chooses, keeps the record, and never asks which kind it is.
trait Match {
    fn rules(&self) -> RuleSet;
    /// Who earns experience by it, and at what difficulty.
    fn stakes(&self) -> (&Id<SpeciesData>, Difficulty);
    fn resume(&self, data: &'static BattleData, events: &mut dyn Sink<Event>);
    fn prompt(&self, data: &'static BattleData) -> Prompt<Choice>;
    fn parse(
        &self,
        data: &'static BattleData,
        prompt: &Prompt<Choice>,
        answer: &str,
    ) -> Result<Choice, Rejection>;
    /// Takes a choice of its own prompt, or [`Choice::Auto`]. Returns the outcome, once it has ended.
    fn play(
        &mut self,
        data: &'static BattleData,
        choice: Choice,
        dice: &mut SeededDice,
        events: &mut dyn Sink<Event>,
    ) -> Option<Outcome>;
    fn validate(&self, data: &'static BattleData) -> Result<(), InvalidSave>;
}

/// Every Pokémon, and `random`: for the prompt and the command line alike.
fn picks<C>(data: &'static BattleData, choice: impl Fn(Pick) -> C) -> Vec<MenuItem<C>> {
    let random = MenuItem::new("random", choice(Pick::Random));
    let all = data.items(|species| choice(Pick::Pokemon(species)));
    all.chain([random]).collect()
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
        self.state
            .phase
            .game()
            .map_or(self.request.rules, Match::rules)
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
        let (data, [yes, no]) = (self.data, [true, false].map(Choice::Again));
        match &self.state.phase {
            Phase::Choosing => {
                let prompt = Prompt::choice("choose", "Choose your Pokémon, by name or number.");
                Some(prompt.with_items(picks(data, Choice::Choose)))
            }
            Phase::Again { .. } => Some(Prompt::confirm("again", "Play again?", yes, no)),
            phase => phase.game().map(|game| game.prompt(data)),
        }
    }

    fn parse(&self, prompt: &Prompt<Choice>, answer: &str) -> Result<Choice, Rejection> {
        match self.state.phase.game() {
            Some(game) => game.parse(self.data, prompt, answer),
            None => prompt
                .read(answer)
                .map_err(|why| why.or_because("There is no such Pokémon.")),
        }
    }

    fn apply(&mut self, choice: Choice, events: &mut impl Sink<Event>) {
        match choice {
            Choice::Choose(pick) => self.choose(pick, events),
            Choice::Again(true) => self.state.phase = Phase::Choosing,
            Choice::Again(false) => self.state.phase = Phase::Over,
            _ => self.play(choice, events),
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
