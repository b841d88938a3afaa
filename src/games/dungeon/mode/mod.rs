//! All that differs between the story, with the Depths beneath it, and the delve.
//!
//! A mode shapes the [`World`](super::World) as it is loaded, and gives it a [`Setting`]. What
//! cannot be data is a method of [`Mode`]. The rest of the dungeon acts on what it finds there:
//! a monster with `moves` shows them, and a world without quests gives no hints.

mod delve;
mod depths;
mod story;

use std::collections::BTreeMap;

use indexmap::IndexMap;

pub use self::{delve::DelveWorld, story::StoryMode};
use super::{
    data::{Banner, Class, EncounterKind, Help, Item, Lines, Person, Portrait, StartingGear, Verb},
    event::{EncounterInfo, Outcome},
    rules::Turn,
    state::{Floor, StateView},
};
use crate::{
    content::Id,
    engine::{InvalidSave, Track},
};

#[derive(Default)]
pub struct Setting {
    /// A class that is not listed gets the first. Without any, all start in the story's gear.
    pub kits: IndexMap<Id<Class>, StartingGear>,
    /// What every hero starts with.
    pub items: Vec<Id<Item>>,
    pub last_floor: u32,
    /// The percent that a monster gains on each floor below its first.
    pub growth: u32,
    /// The percent of full HP that a new level gives back.
    pub level_heal: u32,
    /// The percent of a blow that comes through a defence.
    pub defended: u32,
    /// After so many turns, each adds `anger` percent to the monsters' blows.
    pub patience: u32,
    pub anger: u32,
    /// Who keeps a floor's shop.
    pub merchant: Option<Id<Person>>,
    /// Told in place of the journal.
    pub goal: Option<String>,
    pub tagline: String,
    pub intro: String,
    pub help: Help,
    pub lines: Lines,
    pub won_banner: Banner,
    pub lost_banner: Banner,
    pub encounter_art: BTreeMap<EncounterKind, Portrait>,
    /// For every floor and every fight but a boss's, in place of their own.
    pub music: Option<Track>,
}

pub trait Mode: Send + Sync {
    /// Sets a new hero down.
    fn begin(&self, turn: &mut Turn);

    /// Stocks the floor that the stairs lead to, and puts the hero on it.
    fn descend(&self, turn: &mut Turn);

    /// Pays out the chest here.
    fn open_chest(&self, turn: &mut Turn);

    /// What a win, a defeat or an escape leads to, once any spoils are taken.
    fn after_fight(&self, turn: &mut Turn, outcome: Outcome);

    /// What follows a purchase or a sale, and `menu` if it was made at one.
    fn after_deal(&self, _turn: &mut Turn, _bought: Option<Id<Item>>, _menu: Option<Verb>) {}

    /// The choice that must be made here before anything else.
    fn encounter(&'static self, _state: StateView) -> Option<EncounterInfo> {
        None
    }

    /// What can be told of an unexplored room from its doorway.
    fn sign(&self, _floor: &Floor, _room: usize) -> Option<&str> {
        None
    }

    /// The rooms that `go` leads back to, by name.
    fn landmarks(&self, _floor: &Floor) -> Vec<(&'static str, usize)> {
        Vec::new()
    }

    /// Refuses a state that this mode could not have come to.
    fn validate(&self, state: StateView) -> Result<(), InvalidSave>;
}
