//! What the market sells, and what comes as a present.

use serde::Deserialize;

use super::{biology::Form, items::Price};
use crate::{
    content::{Art, Bounded, Id, Label},
    engine::Colour,
};

/// A day of the home's life, which goes on when one pet retires and the next hatches.
pub type Day = Bounded<1, 100_000>;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Product {
    pub kind: ProductKind,
    pub price: Option<Price>,
    pub stars: Option<Price>,
    #[serde(default)]
    pub from_day: Day,
    /// Given when the pet is this many weeks old.
    pub birthday: Option<Bounded<1, 10_000>>,
    pub about: Label,
    /// Said when it is bought or, for a treat, eaten.
    #[serde(default)]
    pub remark: String,
    #[serde(default)]
    pub colour: Colour,
    /// Shown in turn. A feeder or a tray has one for ready, and one for needing attention.
    pub frames: Vec<Art<10, 5>>,
}

impl Product {
    pub fn is_on_sale(&self, day: u32) -> bool {
        (self.price.is_some() || self.stars.is_some()) && self.from_day.get() <= day
    }

    pub fn is_treat(&self) -> bool {
        matches!(self.kind, ProductKind::Treat(_))
    }

    /// In money, and in stars.
    pub fn cost(&self, count: u32) -> (u32, u32) {
        let times = |price: Option<Price>| price.map_or(0, Price::get) * count;
        (times(self.price), times(self.stars))
    }

    pub fn frame(&self, number: usize) -> &str {
        &self.frames[number % self.frames.len()]
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ProductKind {
    Feeder,
    Tray,
    Toy,
    Hat,
    Furniture(Spot),
    Treat(TreatEffect),
}

/// Each holds one piece of furniture.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Spot {
    Left,
    Right,
    LeftWall,
    MiddleWall,
    RightWall,
}

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum TreatEffect {
    Fill,
    Cure,
    Cheer,
    Slim,
    Energise,
    /// Ends the rest between two lessons.
    Inspire,
    /// Gives it the colour of this form.
    Dye(Id<Form>),
    Undye,
    Float,
}
