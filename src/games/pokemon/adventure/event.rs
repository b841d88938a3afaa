//! What happens in the adventure, besides the battles' own events.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::Serialize;

use super::data::Spot;
use crate::{
    engine::{Direction, Sink},
    games::pokemon::{self, FighterInfo, data::Ailment},
};

type Text = &'static str;

#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[serde(tag = "event", rename_all = "snake_case")]
pub enum Event {
    /// Room 1.
    Porch,
    Starter {
        name: Text,
        level: u32,
    },
    /// On coming in, on resuming, and for `map`.
    Room {
        room: u32,
        name: Text,
        at: Spot,
    },
    Walk {
        path: Vec<Spot>,
    },
    Bump {
        direction: Direction,
    },
    Found {
        item: Text,
    },
    Healed,
    Gift {
        item: Text,
        count: u32,
    },
    Encounter {
        name: Text,
        level: u32,
        boss: bool,
    },
    SendOut {
        player: Box<FighterInfo>,
    },
    Throw {
        ball: Text,
        name: Text,
        chance: u32,
        caught: bool,
    },
    BrokeFree {
        name: Text,
    },
    Caught {
        name: Text,
        boxed: bool,
    },
    /// `hp` is the Pokémon's, afterwards.
    ItemUsed {
        item: Text,
        name: Text,
        hp: u32,
        active: bool,
    },
    /// The `--timer` ran out.
    FoeFled {
        name: Text,
    },
    Learn {
        name: Text,
        #[serde(rename = "move")]
        learnt: Text,
        forgot: Option<Text>,
    },
    Evolve {
        name: Text,
        into: Text,
    },
    /// The whole party fainted.
    Wake,
    /// The battle is over, and the trainer is in the room again.
    Back {
        room: u32,
    },
    Ending {
        battles: u32,
    },
    Party {
        party: Vec<Member>,
        boxed: usize,
    },
    Bag {
        bag: BTreeMap<Text, u32>,
    },
    Dex {
        seen: Vec<Text>,
        caught: Vec<Text>,
    },
    #[serde(untagged)]
    Battle(pokemon::Event),
}

/// One of the party.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
pub struct Member {
    pub name: Text,
    pub level: u32,
    pub hp: u32,
    pub max_hp: u32,
    pub xp: u32,
    pub status: Option<Ailment>,
    pub moves: Vec<Text>,
}

/// Passes the battle engine's events on as the adventure's.
pub(super) struct Relay<'a, S>(&'a mut S);

impl<S: Sink<Event>> Sink<pokemon::Event> for Relay<'_, S> {
    fn emit(&mut self, event: pokemon::Event) {
        self.0.emit(match event {
            pokemon::Event::Switch {
                pokemon: player, ..
            } => Event::SendOut { player },
            event => Event::Battle(event),
        });
    }
}

impl Event {
    pub(super) fn relay<S>(events: &mut S) -> Relay<'_, S> {
        Relay(events)
    }
}
