//! The map, as squares for a view to draw.

use schemars::JsonSchema;
use serde::Serialize;

use super::{Now, depths::Floor};
use crate::{
    content::Id,
    engine::Direction,
    games::dungeon::world::{Place, Spot},
};

#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Chart {
    pub floor: u32,
    pub places: Vec<Square>,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Square {
    pub name: String,
    #[serde(skip)]
    pub label: String,
    pub spot: Spot,
    pub mark: Mark,
    pub exits: Vec<Direction>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Mark {
    Here,
    Visited,
    /// Visited, and the way down.
    Stairs,
    Unvisited,
    Locked,
}

impl Now<'_> {
    pub fn chart(self) -> Chart {
        let places = self.world.places.iter();
        Chart {
            floor: self.floor_number(),
            places: match &self.tale.floor {
                Some(floor) => explored(floor),
                None => places.map(|(id, place)| self.square(id, place)).collect(),
            },
        }
    }

    fn square(self, id: &Id<Place>, place: &Place) -> Square {
        let atlas = &self.world.atlas;
        Square {
            name: id.to_string(),
            label: place.label.as_deref().unwrap_or(id.as_str()).to_owned(),
            spot: atlas.spot(id),
            mark: match self.missing_key(id) {
                _ if *id == self.tale.place => Mark::Here,
                _ if self.tale.visited.contains(id) => Mark::Visited,
                Some(_) => Mark::Locked,
                None => Mark::Unvisited,
            },
            exits: atlas.exits(id).map(|(direction, _)| direction).collect(),
        }
    }
}

/// The rooms seen, and the doorways that lead on from them.
fn explored(floor: &Floor) -> Vec<Square> {
    let mut squares = Vec::new();
    for (index, room) in floor.rooms.iter().enumerate() {
        let known = floor
            .exits(index)
            .filter(|&(_, to)| room.seen || floor.rooms[to].seen);
        let exits: Vec<_> = known.map(|(direction, _)| direction).collect();
        let last_word = room.chamber.as_str().rsplit(' ').next().unwrap_or_default();
        let (mark, label) = match room.seen {
            _ if index == floor.here => (Mark::Here, last_word),
            true if index == floor.stairs => (Mark::Stairs, "Stairs"),
            true => (Mark::Visited, last_word),
            false if exits.is_empty() => continue,
            false => (Mark::Unvisited, "?"),
        };
        squares.push(Square {
            name: room.known_as().to_owned(),
            label: label.to_owned(),
            spot: room.spot,
            mark,
            exits,
        });
    }
    squares
}
