//! Things, counted: a bag, a shop's stock or a heap on the floor.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Inventory<K: Ord>(BTreeMap<K, u32>);

impl<K: Ord> Default for Inventory<K> {
    fn default() -> Self {
        Self(BTreeMap::new())
    }
}

impl<K: Ord + Clone> Inventory<K> {
    pub fn count(&self, item: &K) -> u32 {
        self.0.get(item).copied().unwrap_or(0)
    }

    pub fn has(&self, item: &K) -> bool {
        self.count(item) > 0
    }

    pub fn add(&mut self, item: &K, count: u32) {
        self.set(item, self.count(item).saturating_add(count));
    }

    pub fn remove(&mut self, item: &K, count: u32) {
        self.set(item, self.count(item).saturating_sub(count));
    }

    pub fn set(&mut self, item: &K, count: u32) {
        match count {
            0 => self.0.remove(item),
            _ => self.0.insert(item.clone(), count),
        };
    }

    pub fn iter(&self) -> impl Iterator<Item = (&K, u32)> {
        self.0.iter().map(|(item, &count)| (item, count))
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}
