//! Everything kept under one name.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::{
    engine::{GameId, SaveState, SeededDice, Sink},
    games::pet::{
        Event,
        data::Biology,
        rules::{Belongings, Epitaph, LONGEST_WAIT, Pet},
    },
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Save {
    pub pet: Pet,
    pub belongings: Belongings,
    /// Earlier pets of this name.
    forebears: Vec<Epitaph>,
    pub dice: SeededDice,
}

impl SaveState for Save {
    const GAME: GameId = GameId("pet");

    /// More likely a wrong clock than a long holiday, and it would cost the pet its life.
    fn max_absence(&self) -> Option<Duration> {
        self.pet.lives_unwatched().then_some(LONGEST_WAIT)
    }
}

impl Save {
    pub(super) fn new(pet: Pet, dice: SeededDice, forebear: Option<Self>) -> Self {
        Self {
            pet,
            belongings: Belongings::default(),
            forebears: forebear.iter().flat_map(Self::epitaphs).collect(),
            dice,
        }
    }

    pub fn epitaphs(&self) -> impl Iterator<Item = Epitaph> {
        self.forebears.iter().cloned().chain(self.pet.epitaph())
    }

    /// Lives through the time that the game was closed, if its clock runs then.
    pub fn catch_up(&mut self, away: Duration, biology: &Biology, events: &mut impl Sink<Event>) {
        if self.pet.lives_unwatched() {
            self.pet.live(away, biology, &mut self.dice, events);
        }
    }
}
