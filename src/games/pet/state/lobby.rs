//! Before and after a visit: the title, the egg, the name and the farewell.

use std::collections::BTreeSet;

use jiff::civil::DateTime;

use super::{pet::Clock, stats::MemorialEntry, visit::Action};
use crate::games::pet::data::{Form, Kind};
use crate::{content::Id, engine::Name};

/// In characters, as a person sees them.
pub const MAX_NAME_LENGTH: usize = 10;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Choice {
    NewEgg,
    Hatch(Kind),
    SetClock(Clock),
    /// Visits the pet of this name, or gives the name to the one just hatched.
    Load(Name),
    Memorial,
    Credits,
    Title,
    Quit,
    Act(Action),
}

/// What is known at the start.
#[derive(Clone, Debug, Default)]
pub struct StartOptions {
    pub kind: Option<Kind>,
    pub clock: Option<Clock>,
    /// A person is there, to be asked what the command line has not said.
    pub is_live: bool,
    /// On the keeper's wall. Without it no night falls, and only waiting begins a day.
    pub now: Option<DateTime>,
}

/// What the saves hold, since the rules cannot read them.
#[derive(Clone, Debug, Default)]
pub struct SavedPets {
    /// Each living pet, with a few words about it.
    pub pets: Vec<(Name, String)>,
    pub memorial: Vec<MemorialEntry>,
    pub album: BTreeSet<Id<Form>>,
}

impl SavedPets {
    pub fn move_to_memorial(&mut self, memorial_entry: &MemorialEntry) {
        let listed = self.pets.len();
        let key = memorial_entry.name.key();
        self.pets.retain(|(name, _)| name.key() != key);
        if self.pets.len() < listed || !self.memorial.contains(memorial_entry) {
            self.memorial.push(memorial_entry.clone());
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Step {
    Title,
    Kind,
    Naming,
    Farewell,
    Closed,
}

pub struct Lobby {
    pub options: StartOptions,
    pub saved_pets: SavedPets,
    pub step: Step,
    pub hatchling: Option<Kind>,
}

impl Lobby {
    pub fn new(options: StartOptions, saved_pets: SavedPets) -> Self {
        Self {
            step: Step::Title,
            options,
            saved_pets,
            hatchling: None,
        }
    }
}
