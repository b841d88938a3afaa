//! How the story starts and ends, and how the Depths are dug.

use serde::Deserialize;

use super::{Amount, Item, Place, Portrait, Quest};
use crate::content::{Art, Bounded, Id, Percent};

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Story {
    pub title: Art<58, 11>,
    pub tagline: String,
    pub credits: String,
    pub intro: String,
    pub knocked_out: String,
    pub ending: String,
    pub ending_art: Portrait,
    pub help: Help,
    pub lines: Lines,
    pub home: Id<Place>,
    pub gold: Amount,
    pub weapon: Id<Item>,
    pub armour: Id<Item>,
    pub items: Vec<Id<Item>>,
    /// The quest that brings the ending.
    pub finale: Id<Quest>,
    /// The experience needed for level 2, level 3 and so on.
    pub levels: Vec<Amount>,
}

/// What the story and the delve each put in their own way.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Lines {
    /// Beside a room's name. It may hold `{floor}` and `{floors}`.
    pub floor: String,
    pub no_bed: String,
    pub no_way_up: String,
    pub no_such_place: String,
    pub nowhere_to_go: String,
}

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Help {
    pub setup: String,
    pub exploring: String,
    pub fighting: String,
}

impl Story {
    pub const MAX_LEVELS: usize = 99;

    pub fn level_at(&self, xp: u32) -> u32 {
        let passed = self.levels.iter().filter(|needed| needed.get() <= xp);
        passed.count() as u32 + 1
    }

    pub fn next_level_at(&self, xp: u32) -> Option<u32> {
        let mut thresholds = self.levels.iter().map(|needed| needed.get());
        thresholds.find(|&needed| needed > xp)
    }
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Depths {
    /// Where the stairs open after the ending.
    pub entrance: Id<Place>,
    pub boss_every: Bounded<1, 99>,
    /// The percent that a monster gains on each floor below its first.
    pub growth: Percent,
    /// The chance that a room holds a monster.
    pub crowding: Percent,
    /// The chance that a room holds a chest, besides the one that every floor has.
    pub spare_chests: Percent,
    /// A chest holds up to this much for each floor down.
    pub gold: Bounded<1, 1000>,
    /// A chest holds one of these, of those whose depth has been reached.
    pub supplies: Vec<Id<Item>>,
    pub art: Portrait,
    pub stairs_art: Portrait,
}
