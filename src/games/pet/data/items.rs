//! What can be eaten, bought and played.

use std::collections::BTreeMap;

use serde::Deserialize;
use strum::Display;

use super::Kind;
use crate::{
    content::{Art, Bounded, Id, Label},
    engine::Colour,
};

pub type Price = Bounded<0, 1_000_000>;
pub type Stock = Bounded<0, 99>;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Food {
    pub course: Course,
    pub supply: Supply,
    #[serde(default)]
    health: BTreeMap<Kind, Bounded<-100, 100>>,
    #[serde(default)]
    pub energy: Bounded<-100, 100>,
    /// Shown in every menu, in place of the food's effects.
    #[serde(default)]
    pub warning: BTreeMap<Kind, Label>,
    /// Said after it is eaten.
    #[serde(default)]
    pub remark: String,
    #[serde(default)]
    pub colour: Colour,
    /// The food whole, then after each bite.
    pub bites: Vec<Art<8, 3>>,
}

impl Food {
    pub fn health(&self, kind: Kind) -> i32 {
        self.health.get(&kind).map_or(0, |change| change.signed())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Display)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Course {
    Meal,
    Snack,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "lowercase", deny_unknown_fields)]
pub enum Supply {
    /// Always in stock.
    Home,
    /// Always in stock, once bought.
    Once { price: Price },
    /// Counted, and bought again.
    Pantry { price: Price, start: Stock },
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct MiniGame {
    pub rules: GameRules,
    pub about: Label,
    /// What must be bought to play it.
    pub toy: Option<Toy>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum GameRules {
    Pointing,
    Numbers,
    Berries,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Toy {
    pub name: Id<Toy>,
    pub price: Price,
    #[serde(default)]
    pub art: Art<8, 3>,
}
