//! What the delve adds to the world: its rules, its monsters' moves, and its shrines and traps.

use std::collections::BTreeMap;

use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Amount, Banner, Class, Effect, Help, Item, Lines, Perks, Person, Portrait, Span};
use crate::content::{self, Bounded, Id, Label, Percent, Single, Table};

pub struct Delve {
    pub rules: Single<DelveRules>,
    pub monsters: Table<DelveMonster>,
    pub encounters: Table<Encounter>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct DelveRules {
    pub floors: Bounded<1, 99>,
    pub growth: Percent,
    pub stairs_heal: Percent,
    pub gold_growth: Percent,
    pub chest_gold: Bounded<0, 1000>,
    pub level_heal: Percent,
    pub defended: Percent,
    pub patience: Bounded<0, 999>,
    pub anger: Percent,
    pub rooms: Vec<RoomKind>,
    pub boss_rooms: Vec<RoomKind>,
    pub second_trap_chance: Percent,
    pub pairs_from: Bounded<1, 99>,
    pub gear_floors: Vec<u32>,
    pub gadget_chance: Percent,
    pub points_a_floor: Bounded<0, 10_000>,
    pub points_for_winning: Bounded<0, 100_000>,
    pub merchant: Id<Person>,
    pub merchant_floors: Vec<u32>,
    pub merchant_says: String,
    pub kits: IndexMap<Id<Class>, StartingGear>,
    pub items: Vec<Id<Item>>,
    pub intents: BTreeMap<IntentKind, IntentRule>,
    pub signs: BTreeMap<Sign, Label>,
    pub tagline: String,
    pub intro: String,
    pub goal: String,
    /// The epitaph of a hero who wins.
    pub victory: String,
    pub help: Help,
    pub lines: Lines,
    pub won_banner: Banner,
    pub lost_banner: Banner,
    pub art: BTreeMap<EncounterKind, Portrait>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum RoomKind {
    Chest,
    Monster,
    Shrine,
    Trap,
    Merchant,
}

impl DelveRules {
    /// With the way in, the stairs, the merchant and a second trap, these still fit the map.
    pub const MAX_ROOMS: usize = 8;
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct StartingGear {
    pub weapon: Id<Item>,
    pub armour: Id<Item>,
    #[serde(default)]
    pub perks: Perks,
}

/// What a monster is about to do.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    JsonSchema,
    strum::EnumIter,
    strum::Display,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum IntentKind {
    #[default]
    Attack,
    /// A hero who defends may hit back.
    Heavy,
    /// Enough harm breaks it. Defending does nothing.
    Spell,
    /// Played only if the hero attacks it, or strikes it with an ability.
    Counter,
    /// Played only if the hero uses an ability on it, which is lost. Otherwise a plain blow.
    Mirror,
    /// Blows against it count double.
    Open,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct IntentRule {
    /// The rule of the kind, in a sentence.
    pub advice: String,
    pub does: Vec<Effect>,
}

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize, strum::EnumIter, strum::Display,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Sign {
    Boss,
    Stairs,
    Chest,
    Monster,
    Shrine,
    Merchant,
    Nothing,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct DelveMonster {
    pub floors: content::Span<1, 99>,
    /// It guards the stairs of its floors.
    #[serde(default)]
    pub boss: bool,
    /// Who stands beside a boss: any one of these.
    #[serde(default)]
    pub escorts: Vec<Id<DelveMonster>>,
    pub stats: BaseStats,
    /// In place of the story's words, where those speak of another place.
    pub text: Option<String>,
    pub beaten: Option<String>,
    pub epitaph: String,
    pub moves: Vec<MonsterMove>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct BaseStats {
    pub hp: Bounded<1, 9999>,
    pub damage: Span,
    pub protection: Span,
    /// A third of its HP, unless given.
    pub poise: Option<Bounded<1, 9999>>,
    pub xp: Amount,
    pub gold: Amount,
}

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct MonsterMove {
    pub kind: IntentKind,
    pub name: Option<Label>,
    /// What gives it away.
    pub text: String,
    /// The rule of its kind supplies this, unless it is given, and the advice.
    pub does: Option<Vec<Effect>>,
    /// Its partner gets the good of it too.
    pub shared: bool,
    #[serde(skip)]
    pub advice: String,
}

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    JsonSchema,
    strum::IntoStaticStr,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum EncounterKind {
    Chest,
    Shrine,
    Trap,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Encounter {
    pub kind: EncounterKind,
    pub text: String,
    pub options: IndexMap<Id<EncounterOption>, EncounterOption>,
}

#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct EncounterOption {
    pub chance: Option<Percent>,
    pub gives: Payoff,
    pub otherwise: Payoff,
}

/// What an option brings, good and bad.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Payoff {
    /// In percent of full HP.
    pub heal: Bounded<-100, 100>,
    pub gold: Bounded<-1000, 1000>,
    pub perks: Perks,
    pub item: Option<Id<Item>>,
    /// In place of an item, a relic that the hero lacks.
    pub relic: bool,
}
