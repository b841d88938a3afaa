//! Places, the people in them, and what those people want.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::{Amount, Count, Item, Portrait};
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
    /// If given, the hero can rest here, to these words.
    pub rest: Option<String>,
    #[serde(default)]
    pub region: Region,
    #[serde(default)]
    pub colour: Colour,
    #[serde(default)]
    pub art: Portrait,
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
