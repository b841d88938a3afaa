//! The team battle: draft one to six a side, and fight under the open rules.

pub mod args;
pub mod code;
pub mod duel;
mod event;
mod prompts;
mod rules;
mod state;
pub mod view;

use schemars::JsonSchema;
use serde::Serialize;

use self::state::Phase;
pub use self::{event::Event, state::State};
use super::{
    battle::Sides,
    data::{AiKind, BattleData, Species},
    lookup::look_up,
    open::{FightChoice, Roster, draft::Team},
    pokedex::Card,
    record::Record,
};
use crate::engine::{Game, InvalidSave, Name, Prompt, Rejection, Resumed, Saveable, Sink};

/// What the command line asked for.
#[derive(Clone, Debug)]
pub struct Request {
    /// Those named. The player drafts the rest, and a foe that is not named is drawn.
    pub named: Sides<Team>,
    pub size: usize,
    /// `None` where a second person plays the foe.
    pub foe: Option<AiKind>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Choice {
    Draft(&'static Species),
    DraftRandom,
    DraftHint,
    Fight(FightChoice),
    ShowTeam,
    LookUp(&'static Species),
    /// From either page.
    Back,
    Again(bool),
}

pub struct TeamBattle {
    data: &'static BattleData,
    request: Request,
    /// A friend's team, which the foes fight as.
    rival: Option<Roster>,
    /// Until a battle or a save has taken its place.
    first_seed: Option<u64>,
    state: State,
    trainer: Option<Name>,
}

#[derive(Serialize, JsonSchema)]
pub struct Summary {
    #[serde(flatten)]
    record: Record,
    name: Option<Name>,
}

impl TeamBattle {
    pub fn new(data: &'static BattleData, request: Request, seed: u64) -> Self {
        Self {
            data,
            request,
            rival: None,
            first_seed: Some(seed),
            state: State::new(seed),
            trainer: None,
        }
    }

    fn play_unlogged(&mut self, choice: Choice, events: &mut impl Sink<Event>) {
        match choice {
            Choice::Fight(choice) => self.fight(choice, &mut events.through(Event::Battle)),
            Choice::ShowTeam => events.emit(Event::Team { team: self.team() }),
            Choice::LookUp(species) => events.emit(Event::Dex(Card::of(self.data, species))),
            Choice::Back => {}
            Choice::Again(true) => self.begin(&mut events.through(Event::Battle)),
            Choice::Again(false) => self.state.phase = Phase::Over,
            Choice::Draft(_) | Choice::DraftRandom | Choice::DraftHint => {
                self.draft(choice, &mut events.through(Event::Battle))
            }
        }
    }

    /// Of the battle being fought, or else of the next.
    fn is_versus(&self) -> bool {
        match &self.state.phase {
            Phase::Fighting(fight) => fight.is_versus(),
            _ => self.request.foe.is_none(),
        }
    }
}

impl Game for TeamBattle {
    type Choice = Choice;
    type Event = Event;
    type Summary = Summary;

    fn open(&mut self, events: &mut impl Sink<Event>) {
        let events = &mut events.through(Event::Battle);
        match &self.state.phase {
            Phase::Fighting(fight) => fight.resume(self.data, events),
            Phase::Drafting(_) => {}
            Phase::Again if self.request.named.player.is_empty() => {}
            Phase::Again | Phase::Over => self.begin(events),
        }
    }

    fn prompt(&self) -> Option<Prompt<Choice>> {
        prompts::prompt(self.data, &self.state.phase)
    }

    fn parse(&self, prompt: &Prompt<Choice>, answer: &str) -> Result<Choice, Rejection> {
        if let Some(species) = look_up(self.data, answer) {
            return species.map(Choice::LookUp);
        }
        let explained = |why| prompts::explain(self.data, &self.state.phase, answer, why);
        prompts::unless_barred(self.data, &self.state.phase, answer)?;
        prompt.read(answer).map_err(explained)
    }

    fn apply(&mut self, choice: Choice, events: &mut impl Sink<Event>) {
        self.play(choice).into_iter().for_each(|it| events.emit(it));
    }

    fn summary(&self) -> Summary {
        Summary {
            record: self.state.record(self.is_versus()),
            name: self.trainer.clone(),
        }
    }
}

impl Saveable for TeamBattle {
    type Save = State;

    fn validate(&self, save: &State) -> Result<(), InvalidSave> {
        save.validate(self.data)
    }

    fn load(&mut self, name: Name, found: Option<Resumed<State>>, events: &mut impl Sink<Event>) {
        self.trainer = Some(name);
        if let Some(Resumed { save, .. }) = found {
            (self.state, self.first_seed) = (save, None);
            let record = self.state.record(self.is_versus());
            events.emit(Event::Battle(record.tally(self.trainer.clone())));
        }
        self.open(events);
    }

    fn save(&self) -> Option<&State> {
        Some(&self.state)
    }
}
