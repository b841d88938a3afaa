//! Everything kept under one name.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{
    items::OwnedItems,
    pet::{MAX_WAIT, Pet},
    stats::MemorialEntry,
};
use crate::engine::{GameId, SaveState, SeededDice};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Save {
    pub pet: Pet,
    #[serde(rename = "belongings")]
    pub owned: OwnedItems,
    /// Earlier pets of this name.
    #[serde(rename = "forebears")]
    earlier_pets: Vec<MemorialEntry>,
    pub dice: SeededDice,
}

impl SaveState for Save {
    const GAME: GameId = GameId("pet");

    /// More likely a wrong clock than a long holiday, and it would cost the pet its life.
    fn max_absence(&self) -> Option<Duration> {
        self.pet.ages_while_closed().then_some(MAX_WAIT)
    }
}

impl Save {
    pub fn new(pet: Pet, dice: SeededDice, previous: Option<Self>) -> Self {
        Self {
            pet,
            owned: OwnedItems::default(),
            earlier_pets: previous.iter().flat_map(Self::memorial_entries).collect(),
            dice,
        }
    }

    pub fn memorial_entries(&self) -> impl Iterator<Item = MemorialEntry> {
        self.earlier_pets
            .iter()
            .cloned()
            .chain(self.pet.memorial_entry())
    }
}
