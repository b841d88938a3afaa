//! Gadgets, which are used up in a fight, and relics, which work for as long as they are carried.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Effect;
use crate::content::{Bounded, Label};

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Gadget {
    #[serde(default)]
    pub at: Reach,
    pub does: Vec<Effect>,
}

#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Relic {
    /// A chest offers one more of a family that the hero has begun.
    pub family: Option<Label>,
    /// What sets off `does`.
    pub when: Option<Moment>,
    /// Without this, neither `does` nor `force` counts.
    #[serde(rename = "while")]
    pub during: Option<Circumstance>,
    pub at: Reach,
    pub does: Vec<Effect>,
    /// The percent added to every blow of the hero's, a gadget's and a relic's too.
    pub force: Bounded<0, 200>,
}

/// Which of two monsters an effect falls on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Reach {
    #[default]
    Target,
    Other,
    All,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Moment {
    Start,
    Attack,
    Ability,
    Defend,
    /// The hero uses a gadget or drinks.
    Use,
    /// A monster has struck the hero. It is the target.
    Struck,
    /// A monster loses its move to a stun or a broken spell. It is the target.
    Foil,
    /// One of two monsters falls. The other is the target.
    Fall,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Circumstance {
    /// Of the target.
    Burning,
    Weakened,
    /// Of the hero: at half HP or less.
    Wounded,
    Shielded,
    Outnumbered,
    /// Of the pool.
    Full,
    Empty,
}
