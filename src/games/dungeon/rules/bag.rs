//! Items, counted: the hero's pack, or a heap on the floor.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{content::Id, games::dungeon::world::Item};

#[derive(Clone, Debug, Default, Serialize, JsonSchema, Deserialize)]
pub struct Bag(BTreeMap<Id<Item>, u32>);

impl Bag {
    pub fn count(&self, item: &Id<Item>) -> u32 {
        self.0.get(item).copied().unwrap_or(0)
    }

    pub fn add(&mut self, item: &Id<Item>, count: u32) {
        let held = self.0.entry(item.clone()).or_default();
        *held = held.saturating_add(count);
    }

    pub fn remove(&mut self, item: &Id<Item>, count: u32) {
        match self.count(item).saturating_sub(count) {
            0 => self.0.remove(item),
            left => self.0.insert(item.clone(), left),
        };
    }

    pub fn iter(&self) -> impl Iterator<Item = (&Id<Item>, u32)> {
        self.0.iter().map(|(item, &count)| (item, count))
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}
