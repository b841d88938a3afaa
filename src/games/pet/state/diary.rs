//! What the days have brought. It has dice of its own, so it never changes the pet's luck.

use std::collections::BTreeSet;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use crate::games::pet::data::{PetData, Trick, Visitor, Wish};
use crate::{
    content::Id,
    engine::{InvalidSave, Inventory, SeededDice},
};

/// Parts the diary's dice from the pet's, which start from the same seed.
const SEED_MASK: u64 = 0x6469_6172_7921;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Diary {
    /// Of the home, from 1. It decides what is on sale, and who may call.
    pub day: u32,
    /// How many of those days this pet has seen.
    pub pet_day: u64,
    /// The keeper's latest, whose day has begun.
    pub date: Option<Date>,
    /// What `wait` has put towards another day.
    pub waited_ms: u64,
    /// Today's, until it is granted.
    pub wish: Option<Id<Wish>>,
    /// Those made since the list last ran out.
    pub wished: BTreeSet<Id<Wish>>,
    /// Who is waiting to be greeted.
    pub visitor: Option<Id<Visitor>>,
    pub greetings: Inventory<Id<Visitor>>,
    pub lessons: Inventory<Id<Trick>>,
    pub strokes: u32,
    pub dice: SeededDice,
}

impl Diary {
    pub fn with_dice(dice: SeededDice) -> Self {
        Self {
            day: 0,
            pet_day: 0,
            date: None,
            waited_ms: 0,
            wish: None,
            wished: BTreeSet::new(),
            visitor: None,
            greetings: Inventory::default(),
            lessons: Inventory::default(),
            strokes: 0,
            dice,
        }
    }

    pub fn dice_for(seed: u64) -> SeededDice {
        SeededDice::new(seed ^ SEED_MASK)
    }

    /// The rest are only ever compared, so they may outlast the pack that they came from.
    pub fn validate(&self, data: &PetData) -> Result<(), InvalidSave> {
        if let Some(wish) = &self.wish {
            data.wishes.validate(wish)?;
        }
        if let Some(visitor) = &self.visitor {
            data.visitors.validate(visitor)?;
        }
        Ok(())
    }

    pub fn has_learnt(&self, id: &Id<Trick>, trick: &Trick) -> bool {
        self.lessons.count(id) >= trick.lessons.get()
    }
}
