//! Monsters, their tricks and their loot.

use indexmap::IndexMap;
use serde::Deserialize;

use super::{Amount, Depths, Effect, FloorNumber, Item, Place, Portrait, Span};
use crate::{
    content::{Bounded, Id, Label, Percent},
    engine::{Colour, Dice},
};

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Monster {
    /// Where it stands in the story.
    pub place: Option<Id<Place>>,
    /// The first floor of the Depths that it haunts.
    pub depth: Option<FloorNumber>,
    /// Another takes its place as soon as it is defeated.
    #[serde(default)]
    pub returns: bool,
    #[serde(default)]
    pub boss: bool,
    pub hp: Bounded<1, 9999>,
    pub damage: Span,
    pub protection: Span,
    pub xp: Amount,
    pub gold: Amount,
    #[serde(default)]
    pub loot: IndexMap<Id<Item>, Percent>,
    pub trick: Option<Trick>,
    /// If given, it gets up once with full HP, to these words.
    pub extra_life: Option<String>,
    /// What it is doing when the hero walks in.
    pub text: String,
    pub taunt: Option<String>,
    pub beaten: Option<String>,
    #[serde(default)]
    pub colour: Colour,
    #[serde(default)]
    pub art: Portrait,
}

/// Played in place of a plain blow every few turns, and announced the turn before.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Trick {
    pub name: Label,
    pub every: Bounded<2, 99>,
    pub warning: String,
    pub text: String,
    pub does: Vec<Effect>,
}

/// A monster's figures where it is met.
#[derive(Clone, Copy, Debug)]
pub struct MonsterStats {
    pub hp: u32,
    pub damage: Span,
    pub protection: Span,
    pub xp: u32,
    pub gold: u32,
}

impl MonsterStats {
    /// All but its protection, by so many percent.
    pub fn grown(self, by: u32) -> Self {
        let grown = |figure: u32| figure.saturating_mul(100 + by) / 100;
        Self {
            hp: grown(self.hp),
            damage: self.damage.scaled(100 + by),
            protection: self.protection,
            xp: grown(self.xp),
            gold: grown(self.gold),
        }
    }
}

impl Monster {
    /// It grows with each floor below its first. The story's places are floor 0.
    pub fn stats(&self, floor: u32, depths: &Depths) -> MonsterStats {
        let below = floor.saturating_sub(self.depth.map_or(floor, Bounded::get));
        let stats = MonsterStats {
            hp: self.hp.get(),
            damage: self.damage,
            protection: self.protection,
            xp: self.xp.get(),
            gold: self.gold.get(),
        };
        stats.grown(below * depths.growth.get())
    }

    /// Each is rolled alone, and the first drops when nothing else did.
    pub fn roll_loot(&self, dice: &mut impl Dice) -> Vec<&Id<Item>> {
        let lucky = self.loot.iter().filter(|(_, odds)| dice.chance(odds.get()));
        let mut dropped: Vec<_> = lucky.map(|(item, _)| item).collect();
        if dropped.is_empty() {
            dropped.extend(self.loot.keys().next());
        }
        dropped
    }

    /// Whether beating it, as often as it can be beaten, is sure to give this item.
    pub fn surely_drops(&self, item: &Id<Item>) -> bool {
        self.loot.get(item).is_some_and(|odds| match odds.get() {
            100 => true,
            1.. if self.returns => true,
            _ => self.loot.len() == 1,
        })
    }

    pub fn trick_on(&self, turn: u32) -> Option<&Trick> {
        let trick = self.trick.as_ref();
        trick.filter(|trick| turn.is_multiple_of(trick.every.get()))
    }
}
