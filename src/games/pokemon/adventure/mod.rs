//! The adventure: walk, catch, train, and beat the trainers, all under the open rules.

pub mod args;
pub mod data;
mod event;
mod migrate;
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
    parse::Mentioned,
    state::Question,
};
pub use self::{
    event::{Event, Member, Opponent},
    rules::Creature,
    state::State,
};
use super::{
    data::{Charm, Move, SpeciesData},
    open::FightChoice,
};
use crate::{
    content::Id,
    engine::{
        Chained, Direction, Game, InvalidSave, Name, Prompt, Rejection, Resumed, Saveable, Sink,
    },
};

#[derive(Clone, Debug)]
pub enum Choice {
    Starter(&'static Id<SpeciesData>),
    Step(Direction, u32),
    HeadFor(Tile),
    /// Walks from one item to the next, for this many at most.
    Gather(usize),
    /// Waits for a wild Pokémon.
    Train,
    Fly(&'static Id<Room>),
    Show(Show),
    /// `None` goes back.
    Ask(Option<Question>),
    /// On one of the party.
    Use(&'static Id<Item>, usize),
    Lead(usize),
    /// Two of the party change places.
    Reorder(usize, usize),
    Swap {
        boxed: usize,
        member: usize,
    },
    Nickname(usize, Name),
    Buy(Ware, u32),
    /// Without a member, it goes back in the bag.
    Give(Id<Charm>, Option<usize>),
    Hint,
    /// Without any moves, it goes back to choosing its own.
    SetMoves(usize, Vec<Id<Move>>),
    Challenge(&'static Id<Trainer>),
    Fight(FightChoice),
    Throw(&'static Id<Item>),
    /// From a battle, or from the League between two of them.
    Run,
    /// The `--timer` ran out.
    Timeout,
}

#[derive(Clone, Copy, Debug)]
pub enum Ware {
    Item(&'static Id<Item>),
    Charm(&'static Id<Charm>),
}

#[derive(Clone, Copy, Debug)]
pub enum Show {
    Party,
    Bag,
    Dex,
    Map,
    Exits,
    Badges,
    /// How the two who are out compare.
    Matchup,
    Move(&'static Id<Move>),
    /// A rule, in answer to a question.
    Note(&'static str),
    Member(usize),
    Species(&'static Id<SpeciesData>),
    Trainer(&'static Id<Trainer>),
}

#[derive(Clone)]
pub struct Adventure {
    world: &'static AdventureData,
    trainer: Name,
    state: State,
    mentioned: Mentioned,
}

impl Adventure {
    /// `trainer` is its name unless a save is loaded.
    pub fn new(world: &'static AdventureData, trainer: Name, seed: u64) -> Self {
        Self {
            world,
            trainer,
            state: State::new(world, seed),
            mentioned: Mentioned::default(),
        }
    }

    fn describe_state(&self, events: &mut impl Sink<Event>) {
        match &self.state.battle {
            Some(battle) => self.resume_battle(battle, events),
            None if self.state.party.is_empty() => events.emit(Event::Porch),
            None => self.show(Show::Map, events),
        }
        self.before_prompt(events);
    }

    /// Two prompts have more choices than would fit under them, so a page goes first.
    fn before_prompt(&self, events: &mut impl Sink<Event>) {
        match &self.state.question {
            Some(Question::Moves { member, picked }) => {
                events.emit(self.moves_page(*member, picked))
            }
            Some(Question::Shop) => events.emit(self.shop_page()),
            _ => {}
        }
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
    coins: u32,
    charms: Vec<&'static str>,
    level_cap: u32,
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
        self.read_answer(prompt, answer)
    }

    fn apply(&mut self, choice: Choice, events: &mut impl Sink<Event>) {
        let had_page = matches!(
            self.state.question,
            Some(Question::Shop | Question::Moves { .. })
        );
        // A page leaves a question standing, except the shop's, whose own page would bury it.
        if !matches!(choice, Choice::Show(_)) || self.state.question == Some(Question::Shop) {
            self.state.question = None;
        }
        self.mention(&choice);
        match choice {
            Choice::Starter(species) => self.set_out(species, events),
            Choice::Step(direction, count) => self.step(direction, count, events),
            Choice::HeadFor(tile) => self.head_for(tile, events),
            Choice::Fly(room) => self.enter(room, Tile::Entrance, events),
            // The room takes the place of the question's list.
            Choice::Ask(None) if had_page => self.show(Show::Map, events),
            Choice::Ask(question) => self.state.question = question,
            Choice::Use(item, member) => self.use_item(item, member, events),
            Choice::Lead(member) => self.lead(member, events),
            Choice::Swap { boxed, member } => self.swap(boxed, member, events),
            Choice::Reorder(one, other) => self.reorder(one, other, events),
            Choice::Gather(most) => self.gather(most, events),
            Choice::Train => self.train(events),
            Choice::Nickname(member, name) => self.nickname(member, &name, events),
            Choice::Buy(ware, count) => self.buy(ware, count, events),
            Choice::Give(charm, member) => self.give(&charm, member, events),
            Choice::Show(show) => self.show(show, events),
            Choice::Hint => self.hint(events),
            Choice::SetMoves(member, moves) => self.set_moves(member, moves, events),
            Choice::Challenge(trainer) => self.challenge(trainer, events),
            Choice::Fight(choice) => self.fight(choice, events),
            Choice::Throw(ball) => self.throw(ball, events),
            Choice::Run => self.run(events),
            Choice::Timeout => self.time_out(events),
        }
        self.before_prompt(events);
        self.state.update_dex();
    }

    fn chained(&self) -> Option<&dyn Chained<Self>> {
        Some(self)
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
            coins: state.coins,
            charms: state.charms.iter().map(Id::as_str).collect(),
            level_cap: self.level_cap(),
        }
    }
}

impl Chained<Self> for Adventure {
    fn rehearsal(&self) -> Self {
        self.clone()
    }

    /// Whatever the dice had a hand in, whatever cuts a walk short, and the answer to a question,
    /// since the rest of its line is more of the question.
    fn interrupts(&self, event: &Event) -> bool {
        match event {
            Event::Battle(event) => !matches!(event, super::Event::Position { .. }),
            Event::Bump { .. } | Event::Found { .. } => true,
            Event::Note { .. } | Event::Matchup { .. } | Event::MovePage(_) => true,
            _ => false,
        }
    }

    fn is_name(&self, words: &str) -> bool {
        self.state.question.is_none() && Adventure::is_name(self, &words.to_lowercase())
    }
}

impl Saveable for Adventure {
    type Save = State;

    fn validate(&self, save: &State) -> Result<(), InvalidSave> {
        save.clone().upgraded(self.world)?.validate(self.world)
    }

    fn load(&mut self, name: Name, found: Option<Resumed<State>>, events: &mut impl Sink<Event>) {
        self.trainer = name;
        if let Some(Resumed { save, .. }) = found {
            self.state = save.upgraded(self.world).expect("a validated save");
        }
        self.describe_state(events);
    }

    fn save(&self) -> Option<&State> {
        Some(&self.state)
    }
}
