//! The map, as squares for a view to draw.

use crate::{
    content::Id,
    games::dungeon::{
        data::Place,
        event::{Map, MapCell, Mark},
        state::{Feature, Floor, StateView},
    },
};

impl StateView<'_> {
    pub fn map(self) -> Map {
        let places = self.world.places.ids();
        Map {
            floor: self.floor_number(),
            places: match &self.state.floor {
                Some(floor) => explored(floor),
                None => places.map(|id| self.cell(id)).collect(),
            },
        }
    }

    fn cell(self, id: &Id<Place>) -> MapCell {
        let graph = &self.world.graph;
        MapCell {
            name: id.to_string(),
            spot: graph.position(id),
            mark: match self.missing_key(id) {
                _ if *id == self.state.place => Mark::Here,
                _ if self.state.visited.contains(id) => Mark::Visited,
                Some(_) => Mark::Locked,
                None if self.puzzle(id).is_some() => Mark::Locked,
                None => Mark::Unvisited,
            },
            exits: graph.exits(id).map(|(direction, _)| direction).collect(),
        }
    }
}

/// The rooms seen, and the doorways that lead on from them.
fn explored(floor: &Floor) -> Vec<MapCell> {
    let mut cells = Vec::new();
    for (index, room) in floor.rooms.iter().enumerate() {
        let known = floor
            .exits(index)
            .filter(|&(_, to)| room.seen || floor.rooms[to].seen);
        let exits: Vec<_> = known.map(|(direction, _)| direction).collect();
        let mark = match room.seen {
            _ if index == floor.here => Mark::Here,
            true if index == floor.stairs => Mark::Stairs,
            true if room.feature == Some(Feature::Merchant) => Mark::Merchant,
            true => Mark::Visited,
            false if exits.is_empty() => continue,
            false => Mark::Unvisited,
        };
        cells.push(MapCell {
            name: room.label().to_owned(),
            spot: room.spot,
            mark,
            exits,
        });
    }
    cells
}
