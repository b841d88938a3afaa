//! A room's map: what can be walked on, and the shortest way across it.

use std::collections::{BTreeMap, VecDeque};

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use strum::IntoEnumIterator;

use crate::engine::Direction;

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, JsonSchema, Deserialize,
)]
pub struct Spot {
    pub x: u8,
    pub y: u8,
}

impl Spot {
    /// Off the top or the left it wraps to a place far outside any map.
    pub fn step(self, direction: Direction) -> Self {
        let Self { x, y } = self;
        let (x, y) = match direction {
            Direction::North => (x, y.wrapping_sub(1)),
            Direction::South => (x, y.wrapping_add(1)),
            Direction::East => (x.wrapping_add(1), y),
            Direction::West => (x.wrapping_sub(1), y),
        };
        Self { x, y }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tile {
    Solid,
    Floor,
    Entrance,
    Exit,
    Healing,
}

impl Tile {
    /// The doors are stepped through, never stood on.
    pub fn can_be_stood_on(self) -> bool {
        matches!(self, Self::Floor | Self::Healing)
    }
}

pub struct Map<'a> {
    pub rows: Vec<&'a [u8]>,
    floor: &'a str,
}

impl<'a> Map<'a> {
    pub(super) fn new(picture: &'a str, floor: &'a str) -> Self {
        let rows = picture.lines().map(str::as_bytes).collect();
        Self { rows, floor }
    }

    pub fn tile(&self, spot: Spot) -> Tile {
        let row = self.rows.get(usize::from(spot.y));
        match row.and_then(|row| row.get(usize::from(spot.x))) {
            Some(b'N') => Tile::Entrance,
            Some(b'S') => Tile::Exit,
            Some(b'+') => Tile::Healing,
            Some(&glyph) if glyph == b' ' || self.floor.contains(char::from(glyph)) => Tile::Floor,
            _ => Tile::Solid,
        }
    }

    fn all(&self, tile: Tile) -> impl Iterator<Item = Spot> {
        let row = |(y, row): (u8, &&[u8])| (0..row.len() as u8).map(move |x| Spot { x, y });
        let spots = (0..).zip(&self.rows).flat_map(row);
        spots.filter(move |&spot| self.tile(spot) == tile)
    }

    /// A checked map has exactly one of each landmark.
    pub fn landmark(&self, tile: Tile) -> Spot {
        self.all(tile).next().unwrap_or_default()
    }

    /// Where the trainer stands on coming in from the north.
    pub fn top(&self) -> Spot {
        self.landmark(Tile::Entrance).step(Direction::South)
    }

    /// Where the trainer stands on coming back from the south.
    pub fn bottom(&self) -> Spot {
        self.landmark(Tile::Exit).step(Direction::North)
    }

    /// Every place that can be walked to, with the place that it is best reached from.
    pub fn ways_from(&self, start: Spot) -> BTreeMap<Spot, Spot> {
        let mut came_from = BTreeMap::from([(start, start)]);
        let mut queue = VecDeque::from([start]);
        while let Some(spot) = queue.pop_front() {
            for next in Direction::iter().map(|direction| spot.step(direction)) {
                let tile = self.tile(next);
                if tile != Tile::Solid && !came_from.contains_key(&next) {
                    came_from.insert(next, spot);
                    queue.extend(tile.can_be_stood_on().then_some(next));
                }
            }
        }
        came_from
    }

    /// The steps to a place, ending on it. Empty if there are none to take.
    pub fn route(&self, from: Spot, to: Spot) -> Vec<Spot> {
        let came_from = self.ways_from(from);
        let goal = Some(to).filter(|goal| came_from.contains_key(goal));
        let backwards = std::iter::successors(goal, |spot| came_from.get(spot).copied());
        let mut route: Vec<Spot> = backwards.take_while(|&spot| spot != from).collect();
        route.reverse();
        route
    }

    /// Where trainers can stand, best first: near the healing place, and off the way to it.
    pub(super) fn waiting_spots(&self) -> Vec<Spot> {
        let (top, healing) = (self.top(), self.landmark(Tile::Healing));
        let trodden = [Tile::Exit, Tile::Healing]
            .map(|to| self.route(top, self.landmark(to)))
            .concat();
        let reachable = self.ways_from(top).into_keys();
        let mut spots: Vec<_> = reachable
            .filter(|&it| self.tile(it) == Tile::Floor)
            .collect();
        spots.sort_by_key(|spot| {
            let distance = spot.x.abs_diff(healing.x) + 2 * spot.y.abs_diff(healing.y);
            (trodden.contains(spot), distance.abs_diff(3))
        });
        spots
    }

    pub(super) fn check(&self) -> Result<(), String> {
        let landmarks = [
            (Tile::Entrance, 'N'),
            (Tile::Exit, 'S'),
            (Tile::Healing, '+'),
        ];
        for (tile, glyph) in landmarks {
            let count = self.all(tile).count();
            if count != 1 {
                return Err(format!("it has {count} of `{glyph}`: draw exactly one"));
            }
        }
        let ways = self.ways_from(self.top());
        for (spot, what) in [
            (self.top(), "the place below `N`"),
            (self.bottom(), "the place above `S`"),
            (self.landmark(Tile::Healing), "the `+`"),
        ] {
            if !self.tile(spot).can_be_stood_on() || !ways.contains_key(&spot) {
                return Err(format!("{what} cannot be walked to: clear a way"));
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_route_goes_round_what_is_in_the_way() {
        let map = Map::new("#N##\n#..#\n##.#\n#+.#\n#S##", ".");
        let route: Vec<_> = map
            .route(map.top(), map.landmark(Tile::Exit))
            .iter()
            .map(|s| (s.x, s.y))
            .collect();
        assert_eq!(route, [(2, 1), (2, 2), (2, 3), (1, 3), (1, 4)]);
    }

    #[test]
    fn a_walled_off_exit_is_refused() {
        let fault = Map::new("#N#\n#+#\n###\n# #\n#S#", "").check().unwrap_err();
        assert!(fault.contains("above `S`"), "{fault}");
    }
}
