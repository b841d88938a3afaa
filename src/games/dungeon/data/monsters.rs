//! Monsters, their tricks and their loot.

use indexmap::IndexMap;
use serde::Deserialize;

use super::{Amount, Effect, FloorNumber, Item, MonsterMove, Place, Portrait, Span};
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
    /// If it has any, it shows one before each round and then makes it.
    #[serde(skip)]
    pub moves: Vec<MonsterMove>,
    /// The harm in one round that breaks its spell.
    #[serde(skip)]
    pub poise: u32,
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

impl Monster {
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
}
