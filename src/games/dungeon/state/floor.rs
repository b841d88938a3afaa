//! One floor of the Depths, as far as the hero has explored it.

use serde::{Deserialize, Serialize};
use strum::IntoEnumIterator;

use super::is_default;
use crate::{
    content::Id,
    engine::Direction,
    games::dungeon::data::{Bag, Chamber, Encounter, Item, Monster, Position},
};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Floor {
    pub number: u32,
    /// Each lies beside an earlier one, and rooms side by side are joined: so all are connected.
    pub rooms: Vec<Room>,
    pub here: usize,
    pub stairs: usize,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Room {
    pub chamber: Id<Chamber>,
    pub spot: Position,
    pub seen: bool,
    pub monster: Option<Id<Monster>>,
    /// A second monster, of another kind.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub partner: Option<Id<Monster>>,
    /// The turns of the fights that the hero ran from, which still count towards anger.
    #[serde(default, skip_serializing_if = "is_default")]
    pub grudge: u32,
    pub chest: bool,
    pub heap: Bag,
    pub feature: Option<Feature>,
    /// What its merchant sells, or its shrine or trap gives.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub relics: Vec<Id<Item>>,
}

/// What a room of the delve holds.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Feature {
    /// What is in a chest, of which the hero takes one.
    Prizes(Vec<Id<Item>>),
    Encounter(Id<Encounter>),
    Merchant,
}

impl Room {
    pub fn label(&self) -> &str {
        if self.seen {
            self.chamber.as_str()
        } else {
            "unexplored"
        }
    }
}

impl Floor {
    pub fn room(&self) -> &Room {
        &self.rooms[self.here]
    }

    pub fn room_mut(&mut self) -> &mut Room {
        &mut self.rooms[self.here]
    }

    pub fn exits(&self, from: usize) -> impl Iterator<Item = (Direction, usize)> {
        Direction::iter().filter_map(move |direction| {
            let spot = direction.step(self.rooms[from].spot);
            let to = self.rooms.iter().position(|room| room.spot == spot)?;
            Some((direction, to))
        })
    }
}
