//! A kind of Pokémon.

use serde::Deserialize;

use super::{BattleData, Move, Type};
use crate::content::{Art, Bounded, Id, Percent, Place};

pub const MAX_MOVES: usize = 4;
const MAX_TYPES: usize = 2;

pub type Sprite = Art<28, 10>;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SpeciesData {
    pub number: Option<Bounded<1, 999_999>>,
    pub types: Vec<Id<Type>>,
    pub hp: Bounded<1, 9999>,
    pub attack: Bounded<1, 99>,
    #[serde(default = "usual::<_, _, 4>")]
    pub defence: Bounded<0, 99>,
    #[serde(default = "usual::<_, _, 60>")]
    pub speed: Bounded<1, 999>,
    #[serde(default = "usual::<_, _, 95>")]
    pub accuracy: Bounded<1, 100>,
    #[serde(default = "usual::<_, _, 6>")]
    pub critical: Percent,
    /// For quick battles.
    pub moves: Vec<Id<Move>>,
    /// Goes before one in `sprites`, so that a pack's Pokémon can be a single entry.
    pub sprite: Option<Sprite>,
}

fn usual<const LOW: i32, const HIGH: i32, const VALUE: i32>() -> Bounded<LOW, HIGH> {
    Bounded::new(VALUE)
}

impl SpeciesData {
    pub(super) fn check(&self, place: Place, data: &BattleData) {
        check_list(place, "types", &self.types, MAX_TYPES);
        for kind in &self.types {
            place.refer("types", kind, &data.types);
        }
        check_moves(place, &self.moves, data);
    }
}

pub(super) fn check_moves(place: Place, moves: &[Id<Move>], data: &BattleData) {
    check_list(place, "moves", moves, MAX_MOVES);
    for known in moves {
        place.refer("moves", known, &data.moves);
    }
}

fn check_list<T>(place: Place, field: &str, ids: &[Id<T>], most: usize) {
    if !(1..=most).contains(&ids.len()) {
        let count = ids.len();
        place.report(field, format!("there are {count}: give 1 to {most}"));
    } else if let Some(again) = (1..ids.len()).find(|&at| ids[..at].contains(&ids[at])) {
        place.report(field, format!("`{}` is repeated: keep one", ids[again]));
    }
}
