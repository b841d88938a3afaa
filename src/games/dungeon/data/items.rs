//! Everything that can be carried.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Amount, Class, FloorNumber, Gadget, Person, Place, Relic, Span};
use crate::{
    content::{Bounded, Id, Label},
    engine::Inventory,
};

/// What the hero carries, or a heap on the floor.
pub type Bag = Inventory<Id<Item>>;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Item {
    pub text: String,
    #[serde(default)]
    pub aliases: Vec<Label>,
    pub damage: Option<Span>,
    pub protection: Option<Span>,
    pub heals: Option<Bounded<1, 9999>>,
    pub gadget: Option<Gadget>,
    pub relic: Option<Relic>,
    /// What one class adds to this gear's range.
    pub favours: Option<ClassBonus>,
    /// What it costs. It sells for half.
    pub price: Option<Bounded<2, 1_000_000>>,
    /// What a trophy sells for. With neither this nor a price it is a keepsake, and stays put.
    pub value: Option<Amount>,
    #[serde(default)]
    pub sold_by: Vec<Id<Person>>,
    /// Where one lies at the start, for the taking.
    pub place: Option<Id<Place>>,
    /// The floor of the Depths that holds it. Nobody sells it until the hero has been there.
    pub depth: Option<FloorNumber>,
    /// The floor from which it is neither found nor sold.
    #[serde(skip)]
    pub gone_by: Option<u32>,
    /// What it adds or takes away while it is equipped; a relic, for good.
    #[serde(default)]
    pub perks: Perks,
    /// If given, it can be worn for show, to these words.
    pub worn: Option<String>,
}

pub type Perks = BTreeMap<Perk, Bounded<-999, 999>>;

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema,
)]
#[serde(rename_all = "snake_case")]
pub enum Perk {
    Damage,
    Protection,
    /// Full HP.
    Hp,
    Pool,
    /// Damage of each blow of an ability.
    Focus,
    /// The hero hits back after defending against a heavy blow, with this much more damage.
    Riposte,
    /// HP for each turn in which the hero's move does harm.
    Drain,
    /// HP after each victory.
    Recovery,
    /// Percent of the gold from monsters.
    Greed,
}

impl Perk {
    /// The one perk whose name does not explain it.
    pub const RIPOSTE_TEXT: &str =
        "Riposte: defend against a HEAVY and you hit back, that much harder.";
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ClassBonus {
    pub class: Id<Class>,
    pub bonus: Bounded<1, 99>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema, strum::IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum ItemKind {
    Weapon,
    Armour,
    Potion,
    Gadget,
    Relic,
    Item,
}

impl Item {
    pub fn kind(&self) -> ItemKind {
        match (self.damage, self.protection, self.heals) {
            (Some(_), ..) => ItemKind::Weapon,
            (_, Some(_), _) => ItemKind::Armour,
            (.., Some(_)) => ItemKind::Potion,
            _ if self.gadget.is_some() => ItemKind::Gadget,
            _ if self.relic.is_some() => ItemKind::Relic,
            _ => ItemKind::Item,
        }
    }

    pub fn bonus_for(&self, class: &Id<Class>) -> u32 {
        let favour = self.favours.as_ref().filter(|f| f.class == *class);
        favour.map_or(0, |favour| favour.bonus.get())
    }

    /// What it adds to damage or protection in this class's hands.
    pub fn span_for(&self, class: &Id<Class>) -> Span {
        let span = self.damage.or(self.protection).unwrap_or_default();
        span.shifted(self.bonus_for(class).cast_signed())
    }

    pub fn is_gear(&self) -> bool {
        matches!(self.kind(), ItemKind::Weapon | ItemKind::Armour)
    }

    pub fn turns_up_on(&self, floor: u32) -> bool {
        (self.depth.map_or(0, Bounded::get)..self.gone_by.unwrap_or(u32::MAX)).contains(&floor)
    }

    /// A relic cannot be parted with, since its perks have become the hero's own.
    pub fn sells_for(&self) -> Option<u32> {
        let half_price = self.price.map(|price| price.get() / 2);
        let worth = half_price.or(self.value.map(Bounded::get));
        worth.filter(|_| self.relic.is_none())
    }
}
