//! Races, classes and their abilities.

use serde::Deserialize;

use super::{Effect, Span};
use crate::{
    content::{Art, Bounded, Id, Label},
    engine::Colour,
};

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Race {
    pub text: String,
    /// The perk, in a few words.
    pub perk: Label,
    /// HP regained after each victory.
    #[serde(default)]
    pub recovery: Bounded<0, 99>,
    /// Added to the size of the class's pool.
    #[serde(default)]
    pub pool: Bounded<0, 9>,
    /// Added to the HP from food and potions.
    #[serde(default)]
    pub appetite: Bounded<0, 99>,
    /// Added to damage while at half HP or less.
    #[serde(default)]
    pub temper: Bounded<0, 99>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Class {
    pub text: String,
    pub hp: Bounded<1, 999>,
    pub hp_per_level: Bounded<0, 99>,
    pub damage: Span,
    pub protection: Span,
    pub pool: Pool,
    #[serde(default)]
    pub colour: Colour,
    #[serde(default)]
    pub art: Art<13, 5>,
}

impl Class {
    pub fn hp_at(&self, level: u32) -> u32 {
        self.hp.get() + self.hp_per_level.get() * (level - 1)
    }
}

/// What abilities are paid from.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Pool {
    pub name: Label,
    pub size: Bounded<1, 99>,
    /// It grows by one every so many levels.
    pub grows_every: Bounded<1, 99>,
    pub refill: Refill,
}

/// How a pool comes back between rests, which is what sets each class's rhythm.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Refill {
    /// One point for each plain attack.
    Attacking,
    /// One point for each turn in which the hero is hurt.
    Hurting,
    /// Half of the pool after each victory.
    Winning,
    /// All of it whenever a fight ends.
    Always,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Ability {
    pub class: Id<Class>,
    pub level: Bounded<1, 99>,
    pub cost: Bounded<1, 99>,
    /// What it does, in a few words.
    pub note: Label,
    /// What is told when it is used.
    pub text: String,
    pub does: Vec<Effect>,
}
