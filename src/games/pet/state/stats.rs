//! What a player may see of a pet, living or gone.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::pet::{Cause, Clock, Mood, Pet, Sleep};
use crate::games::pet::data::{Form, Kind, Product, Rules, Stage};
use crate::{content::Id, engine::Name};

/// A line of the memorial.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema, Deserialize)]
pub struct MemorialEntry {
    pub name: Name,
    pub kind: Kind,
    pub form: Id<Form>,
    pub age_days: u64,
    pub cause: Cause,
}

/// All that a keeper may know; the care level and the mistakes stay hidden.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
pub struct Stats {
    pub name: Name,
    pub kind: Kind,
    pub stage: Stage,
    pub form: Id<Form>,
    pub alive: bool,
    pub age_days: u64,
    pub hunger: u32,
    pub happiness: u32,
    pub discipline: u32,
    pub energy: u32,
    pub health: u32,
    pub weight: u32,
    pub money: u32,
    pub poops: u32,
    pub sick: bool,
    pub asleep: bool,
    pub mood: Mood,
    pub calling: bool,
    pub light: bool,
    pub clock: Clock,
    pub sitter: bool,
    pub stars: u32,
    pub generation: u32,
    pub hat: Option<Id<Product>>,
}

/// A form that has not been raised has a hint, and no name.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
pub struct AlbumPage {
    pub form: Option<Id<Form>>,
    pub kind: Kind,
    pub stage: Stage,
    pub hint: Option<String>,
}

impl Pet {
    pub fn memorial_entry(&self) -> Option<MemorialEntry> {
        self.death.map(|cause| self.memorial_entry_for(cause))
    }

    pub fn memorial_entry_for(&self, cause: Cause) -> MemorialEntry {
        MemorialEntry {
            cause,
            name: self.name.clone(),
            kind: self.kind,
            form: self.form.clone(),
            age_days: self.age_days(),
        }
    }

    pub fn stats(&self, rules: &Rules) -> Stats {
        Stats {
            name: self.name.clone(),
            kind: self.kind,
            stage: self.stage,
            form: self.form.clone(),
            alive: self.is_alive(),
            age_days: self.age_days(),
            hunger: self.hunger.get(),
            happiness: self.happiness.get(),
            discipline: self.discipline.get(),
            energy: self.energy.get(),
            health: self.health.get(),
            weight: self.weight.get(),
            money: self.money.get(),
            poops: self.poops.get(),
            sick: self.sick,
            asleep: self.is_asleep(),
            mood: self.mood(rules),
            calling: self.call(rules).is_some(),
            light: self.sleep != Sleep::LightOff,
            clock: self.clock,
            sitter: self.sitter,
            stars: self.stars.get(),
            generation: self.generation.get(),
            hat: self.hat.clone(),
        }
    }
}
