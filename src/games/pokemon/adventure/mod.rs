//! The adventure: walk, catch, and train under the full rules; beat the trainers under the open ones.

pub mod args;
pub mod data;
mod event;
mod parse;
mod prompts;
mod rules;
mod state;
pub mod view;

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::Serialize;

use self::{
    data::{AdventureData, Item, Room, Tile, Trainer},
    state::Question,
};
pub use self::{
    event::{Event, Member, Opponent},
    rules::Creature,
    state::State,
};
use super::{
    battle::Action,
    data::{Move, SpeciesData},
    open::FightChoice,
};
use crate::{
    content::Id,
    engine::{
        Direction, Game, InvalidSave, Name, Prompt, Rejection, Resumed, Saveable, Sink, phrase,
    },
};

#[derive(Clone, Debug)]
pub enum Choice {
    Starter(&'static Id<SpeciesData>),
    Step(Direction, u32),
    HeadFor(Tile),
    Fly(&'static Id<Room>),
    Show(Show),
    /// `None` goes back.
    Ask(Option<Question>),
    /// On one of the party.
    Use(&'static Id<Item>, usize),
    Lead(usize),
    Swap {
        boxed: usize,
        member: usize,
    },
    Act(EncounterAction),
    /// Plays a wild battle out.
    Auto,
    Hint,
    /// Without any moves, it goes back to choosing its own.
    SetMoves(usize, Vec<Id<Move>>),
    Challenge(&'static Id<Trainer>),
    Fight(FightChoice),
    /// A trainer's battle, or the League between two of them.
    GiveUp,
}

#[derive(Clone, Copy, Debug)]
pub enum EncounterAction {
    Attack(Action),
    Throw(&'static Id<Item>),
    Use(&'static Id<Item>, usize),
    Switch(usize),
    Run,
    /// The `--timer` ran out.
    Timeout,
}

#[derive(Clone, Copy, Debug)]
pub enum Show {
    Party,
    Bag,
    Dex,
    Map,
    Member(usize),
    Species(&'static Id<SpeciesData>),
    Trainer(&'static Id<Trainer>),
}

pub struct Adventure {
    world: &'static AdventureData,
    trainer: Name,
    state: State,
}

impl Adventure {
    /// `trainer` is its name unless a save is loaded.
    pub fn new(world: &'static AdventureData, trainer: Name, seed: u64) -> Self {
        Self {
            world,
            trainer,
            state: State::new(world, seed),
        }
    }

    fn describe_state(&self, events: &mut impl Sink<Event>) {
        if let Some(challenge) = &self.state.trainer_battle {
            return self.resume_trainer_battle(challenge, events);
        }
        match &self.state.encounter {
            Some(encounter) => self.announce(encounter, events),
            None if self.state.party.is_empty() => events.emit(Event::Porch),
            None => self.show(Show::Map, events),
        }
        self.list_moves(events);
    }

    fn room_number(&self) -> u32 {
        match self.state.party.is_empty() {
            true => 1,
            false => self.world.room_number(&self.state.room),
        }
    }
}

#[derive(Serialize, JsonSchema)]
pub struct Summary {
    name: Name,
    room: u32,
    party: Vec<Member>,
    #[serde(rename = "box")]
    boxed: Vec<Member>,
    bag: BTreeMap<&'static str, u32>,
    caught: usize,
    seen: usize,
    battles: u32,
    finished: bool,
    badges: Vec<&'static str>,
    champion: bool,
    next: Option<Opponent>,
}

impl Game for Adventure {
    type Choice = Choice;
    type Event = Event;
    type Summary = Summary;

    fn open(&mut self, events: &mut impl Sink<Event>) {
        self.describe_state(events);
    }

    fn prompt(&self) -> Option<Prompt<Choice>> {
        Some(self.prompt_for(self.state.question.as_ref()))
    }

    fn parse(&self, prompt: &Prompt<Choice>, answer: &str) -> Result<Choice, Rejection> {
        let question = self.state.question.as_ref();
        let read = |answer: &str| self.read_answer(question, prompt, answer);
        match question {
            // A list of numbers is no sentence.
            Some(Question::Moves { .. }) => read(answer),
            _ => phrase::understand(answer, read),
        }
    }

    fn apply(&mut self, choice: Choice, events: &mut impl Sink<Event>) {
        if !matches!(choice, Choice::Show(_)) {
            self.state.question = None;
        }
        match choice {
            Choice::Starter(species) => self.set_out(species, events),
            Choice::Step(direction, count) => self.step(direction, count, events),
            Choice::HeadFor(tile) => self.head_for(tile, events),
            Choice::Fly(room) => self.enter(room, Tile::Entrance, events),
            Choice::Ask(question) => self.state.question = question,
            Choice::Use(item, member) => self.use_item(item, member, events),
            Choice::Lead(member) => self.lead(member, events),
            Choice::Swap { boxed, member } => self.swap(boxed, member, events),
            Choice::Act(action) => self.play_encounter(action, events),
            Choice::Show(show) => self.show(show, events),
            Choice::Auto => self.fight_to_the_end(events),
            Choice::Hint => self.hint(events),
            Choice::SetMoves(member, moves) => self.set_moves(member, moves, events),
            Choice::Challenge(trainer) => self.challenge(trainer, events),
            Choice::Fight(choice) => self.play_trainer_battle(choice, events),
            Choice::GiveUp => self.give_up(events),
        }
        self.list_moves(events);
        self.state.update_dex();
    }

    fn summary(&self) -> Summary {
        let state = &self.state;
        Summary {
            name: self.trainer.clone(),
            room: self.room_number(),
            party: self.members(&state.party),
            boxed: self.members(&state.boxed),
            bag: self.bag(),
            caught: state.caught.len(),
            seen: state.seen.len(),
            battles: state.battles,
            finished: state.finished,
            badges: self.badges(),
            champion: self.is_champion(),
            next: self.next_opponent(),
        }
    }
}

impl Saveable for Adventure {
    type Save = State;

    fn validate(&self, save: &State) -> Result<(), InvalidSave> {
        save.validate(self.world)
    }

    fn load(&mut self, name: Name, found: Option<Resumed<State>>, events: &mut impl Sink<Event>) {
        self.trainer = name;
        if let Some(Resumed { save, .. }) = found {
            self.state = save;
        }
        self.describe_state(events);
    }

    fn save(&self) -> Option<&State> {
        Some(&self.state)
    }
}
