//! Places, the people in them, and what those people want.

use std::collections::BTreeMap;

use indexmap::IndexMap;
use serde::Deserialize;

use super::{Amount, Count, Item, Pattern, Portrait};
use crate::{
    content::{Id, Label},
    engine::{Colour, Direction},
};

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Place {
    pub text: String,
    /// A short name for the map.
    pub label: Option<Label>,
    /// Each needs its match among the other place's exits.
    #[serde(default)]
    pub exits: BTreeMap<Direction, Id<Place>>,
    /// Exits that bring their own way back, so that a new place needs no change to an old one.
    #[serde(default)]
    pub joins: BTreeMap<Direction, Id<Place>>,
    pub key: Option<Id<Item>>,
    pub puzzle: Option<Puzzle>,
    /// If given, the hero can rest here, to these words.
    pub rest: Option<String>,
    #[serde(default)]
    pub region: Region,
    #[serde(default)]
    pub colour: Colour,
    #[serde(default)]
    pub art: Portrait,
}

/// What bars the way into a place, even with its key, until the hero has been inside.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Puzzle {
    /// For the "Next" line.
    pub aim: String,
    /// Told next door, and to whoever tries to walk in.
    pub barred: String,
    /// What solves it, as `hint` gives it.
    pub answer: Label,
    /// Other ways to say that.
    pub also: Option<Pattern>,
    /// Wrong answers, by the reply to each.
    #[serde(default)]
    pub tries: IndexMap<String, Pattern>,
    pub solved: String,
}

/// Decides the music.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Region {
    #[default]
    Town,
    Wilds,
    Dungeon,
}

/// A kind of room in the Depths.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Chamber {
    pub text: String,
    #[serde(default)]
    pub colour: Colour,
    /// Without one, it has the Depths' own picture.
    #[serde(default)]
    pub art: Portrait,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Person {
    pub place: Id<Place>,
    /// What they are doing when the hero walks in.
    pub text: String,
    /// What they say once they have no quest left to give.
    pub says: String,
    /// What they can be asked about, by the words that each subject answers to.
    #[serde(default)]
    pub topics: IndexMap<String, String>,
    /// What they say of anything else.
    #[serde(default)]
    pub shrug: String,
    /// The quest that must be done before they trade.
    pub opens_after: Option<Id<Quest>>,
    /// Whether they buy from the hero.
    #[serde(default)]
    pub buys: bool,
    #[serde(default)]
    pub colour: Colour,
    #[serde(default)]
    pub art: Portrait,
}

impl Person {
    /// The first word of each of the first few: the rest are left to be found.
    pub fn chief_topics(&self) -> impl Iterator<Item = &str> {
        let keys = self.topics.keys().take(4);
        keys.filter_map(|key| key.split(' ').next())
    }
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Quest {
    pub giver: Id<Person>,
    pub bring: Id<Item>,
    #[serde(default)]
    pub count: Count,
    pub xp: Amount,
    pub gold: Amount,
    #[serde(default)]
    pub items: Vec<Id<Item>>,
    pub offer: String,
    pub accepted: Option<String>,
    pub declined: Option<String>,
    pub waiting: String,
    pub reward: String,
}
