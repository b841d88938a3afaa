//! What a day can bring: a wish, a visitor, or a trick to learn.

use serde::Deserialize;

use super::{
    art::Face,
    items::{Food, MiniGame},
    market::{Day, Product},
};
use crate::{
    content::{Art, Bounded, Id, Label},
    engine::Colour,
};

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Wish {
    pub wants: Want,
    /// Follows the pet's name.
    pub says: Label,
}

#[derive(Debug, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Want {
    Stroke,
    Bedtime,
    Clean,
    Lesson,
    Eat(Id<Food>),
    Treat(Id<Product>),
    Play(Id<MiniGame>),
    Wear(Id<Product>),
    Perform(Id<Trick>),
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Visitor {
    pub about: Label,
    pub from_day: Day,
    pub gift: Option<Id<Product>>,
    #[serde(default)]
    pub colour: Colour,
    pub art: Art<10, 4>,
    /// One for each call, in turn.
    pub lines: Vec<String>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Trick {
    pub from_day: Day,
    pub lessons: Bounded<1, 99>,
    pub cry: Art<10, 1>,
    pub remark: String,
    pub face: Face,
    /// Columns right and rows up.
    pub steps: Vec<[Bounded<-9, 9>; 2]>,
}
