//! Everything kept under one name.

use std::{collections::BTreeSet, time::Duration};

use serde::{Deserialize, Serialize};

use super::{
    diary::Diary,
    items::OwnedItems,
    migrate,
    pet::{Clock, MAX_WAIT, Pet},
    stats::MemorialEntry,
};
use crate::games::pet::data::{Form, PetData};
use crate::{
    content::Id,
    engine::{GameId, InvalidSave, Migration, SaveState, SeededDice},
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Save {
    pub pet: Pet,
    #[serde(rename = "belongings")]
    pub owned: OwnedItems,
    /// Earlier pets of this name.
    #[serde(rename = "forebears")]
    pub earlier_pets: Vec<MemorialEntry>,
    pub dice: SeededDice,
    pub diary: Diary,
    /// Every form raised. It may name forms of a pack that is no longer in use.
    pub album: BTreeSet<Id<Form>>,
}

impl SaveState for Save {
    const GAME: GameId = GameId("pet");
    const MIGRATIONS: &[Migration] = &[migrate::to_format_2, migrate::to_format_3];

    fn follows_clock(&self) -> bool {
        self.pet.clock == Clock::Always
    }

    /// More likely a wrong clock than a long holiday.
    fn max_absence(&self) -> Option<Duration> {
        self.pet.ages_while_closed().then_some(MAX_WAIT)
    }
}

impl Save {
    pub fn new(pet: Pet, dice: SeededDice, diary: Diary, previous: Option<Self>) -> Self {
        Self {
            pet,
            owned: OwnedItems::default(),
            earlier_pets: previous.iter().flat_map(Self::memorial_entries).collect(),
            dice,
            diary,
            album: previous.map(|save| save.album).unwrap_or_default(),
        }
    }

    pub fn validate(&self, data: &PetData) -> Result<(), InvalidSave> {
        self.pet.validate(&data.biology)?;
        self.owned.validate(data)?;
        if let Some(form) = &self.pet.coat {
            data.biology.forms.validate(form)?;
        }
        let is_owned = self.pet.hat.iter().all(|hat| self.owned.products.has(hat));
        InvalidSave::unless(is_owned, "it wears a hat that it does not own")?;
        self.diary.validate(data)
    }

    pub fn memorial_entries(&self) -> impl Iterator<Item = MemorialEntry> {
        self.earlier_pets
            .iter()
            .cloned()
            .chain(self.pet.memorial_entry())
    }
}
