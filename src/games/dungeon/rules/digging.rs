//! The shape of a floor, before anything lives in it.

use strum::IntoEnumIterator;

use crate::{
    engine::{Dice, Direction, SeededDice},
    games::dungeon::{
        data::{Bag, Position, World},
        state::{Floor, Room},
    },
};

/// A floor stays within this many squares east and south, so that its map fits any screen.
const BOUNDS: Position = (5, 4);
const MIN_ROOMS: u32 = 6;
const MAX_ROOMS: u32 = 10;

/// A floor has dice of its own, so that it is the same whatever the hero has done.
pub fn floor_dice(seed: u64, number: u32) -> SeededDice {
    SeededDice::new(seed ^ (u64::from(number) << 40))
}

impl Floor {
    /// With more rooms the deeper it lies.
    pub fn dig(world: &World, dice: &mut impl Dice, number: u32) -> Self {
        Self::of_size(world, dice, number, (MIN_ROOMS + number / 3).min(MAX_ROOMS))
    }

    /// Two or more empty rooms, with one chest, and the stairs in the farthest.
    pub fn of_size(world: &World, dice: &mut impl Dice, number: u32, rooms: u32) -> Self {
        let spots = room_positions(dice, rooms);
        let distance =
            |&room: &usize| spots[room].0.abs_diff(spots[0].0) + spots[room].1.abs_diff(spots[0].1);
        let chest_room = dice.roll(1..=spots.len() as u32 - 1) as usize;
        let chambers: Vec<_> = world.chambers.ids().collect();
        let first_chamber = dice.roll(0..=chambers.len() as u32 - 1) as usize;
        let room = |(index, &spot): (usize, &Position)| Room {
            chamber: chambers[(first_chamber + index) % chambers.len()].clone(),
            spot,
            seen: index == 0,
            monster: None,
            partner: None,
            grudge: 0,
            chest: index == chest_room,
            heap: Bag::default(),
            feature: None,
            relics: Vec::new(),
        };
        Self {
            number,
            rooms: spots.iter().enumerate().map(room).collect(),
            here: 0,
            stairs: (1..spots.len()).max_by_key(distance).unwrap_or(0),
        }
    }
}

pub fn is_in_bounds((x, y): Position) -> bool {
    (0..BOUNDS.0).contains(&x) && (0..BOUNDS.1).contains(&y)
}

/// Digs where the fewest rooms adjoin, which gives passages and dead ends rather than a hall.
fn room_positions(dice: &mut impl Dice, rooms: u32) -> Vec<Position> {
    let around = |spot| Direction::iter().map(move |direction| direction.step(spot));
    let mut spots = vec![(BOUNDS.0 / 2, 1)];
    for _ in 1..rooms {
        let crowding = |&spot: &Position| around(spot).filter(|s| spots.contains(s)).count();
        let mut faces: Vec<Position> = spots.iter().flat_map(|&spot| around(spot)).collect();
        faces.retain(|&spot| is_in_bounds(spot) && !spots.contains(&spot));
        let least = faces.iter().map(crowding).min();
        faces.retain(|spot| Some(crowding(spot)) == least);
        spots.extend(dice.pick(&faces));
    }
    spots
}
