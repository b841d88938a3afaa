//! The adventure: walk, catch, train, and beat the boss, under the full rules.

pub mod args;
mod bag;
mod creature;
mod event;
mod fight;
mod parse;
mod party;
mod prompts;
mod state;
pub mod view;
mod walk;
pub mod world;

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::Serialize;

pub use self::{
    creature::Creature,
    event::{Event, Member},
    state::Journey,
};
use self::{
    state::Question,
    world::{Item, Room, Tile, World},
};
use super::{battle::Order, data::Species};
use crate::{
    content::Id,
    engine::{Direction, Game, InvalidSave, Name, Prompt, Rejection, Resumed, Saveable, Sink},
};

#[derive(Clone, Debug)]
pub enum Choice {
    Starter(&'static Id<Species>),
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
    Act(Action),
}

#[derive(Clone, Copy, Debug)]
pub enum Action {
    Attack(Order),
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
}

pub struct Adventure {
    world: &'static World,
    trainer: Name,
    journey: Journey,
}

impl Adventure {
    /// `trainer` is its name unless a save is loaded.
    pub fn new(world: &'static World, trainer: Name, seed: u64) -> Self {
        Self {
            world,
            trainer,
            journey: Journey::new(world, seed),
        }
    }

    fn set_the_scene(&self, events: &mut impl Sink<Event>) {
        match &self.journey.encounter {
            Some(encounter) => self.announce(encounter, events),
            None if self.journey.party.is_empty() => events.emit(Event::Porch),
            None => self.show(Show::Map, events),
        }
    }

    fn room_number(&self) -> u32 {
        match self.journey.party.is_empty() {
            true => 1,
            false => self.world.room_number(&self.journey.room),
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
}

impl Game for Adventure {
    type Choice = Choice;
    type Event = Event;
    type Summary = Summary;

    fn open(&mut self, events: &mut impl Sink<Event>) {
        self.set_the_scene(events);
    }

    fn prompt(&self) -> Option<Prompt<Choice>> {
        Some(self.prompt_for(self.journey.question.as_ref()))
    }

    fn parse(&self, prompt: &Prompt<Choice>, answer: &str) -> Result<Choice, Rejection> {
        self.read(self.journey.question.as_ref(), prompt, answer)
    }

    fn apply(&mut self, choice: Choice, events: &mut impl Sink<Event>) {
        self.journey.question = None;
        match choice {
            Choice::Starter(species) => self.set_out(species, events),
            Choice::Step(direction, count) => self.step(direction, count, events),
            Choice::HeadFor(tile) => self.head_for(tile, events),
            Choice::Fly(room) => self.enter(room, Tile::Entrance, events),
            Choice::Ask(question) => self.journey.question = question,
            Choice::Use(item, member) => self.use_item(item, member, events),
            Choice::Lead(member) => self.lead(member, events),
            Choice::Swap { boxed, member } => self.swap(boxed, member, events),
            Choice::Act(action) => self.fight(action, events),
            Choice::Show(show) => self.show(show, events),
        }
        self.journey.update_dex();
    }

    fn summary(&self) -> Summary {
        let journey = &self.journey;
        Summary {
            name: self.trainer.clone(),
            room: self.room_number(),
            party: self.members(&journey.party),
            boxed: self.members(&journey.boxed),
            bag: self.bag(),
            caught: journey.caught.len(),
            seen: journey.seen.len(),
            battles: journey.battles,
            finished: journey.finished,
        }
    }
}

impl Saveable for Adventure {
    type Save = Journey;

    fn validate(&self, save: &Journey) -> Result<(), InvalidSave> {
        save.validate(self.world)
    }

    fn load(&mut self, name: Name, found: Option<Resumed<Journey>>, events: &mut impl Sink<Event>) {
        self.trainer = name;
        if let Some(Resumed { save, .. }) = found {
            self.journey = save;
        }
        self.set_the_scene(events);
    }

    fn save(&self) -> Option<&Journey> {
        Some(&self.journey)
    }
}
