//! The words that the parser knows, and what there is to examine.

use indexmap::IndexMap;
use serde::Deserialize;
use strum::{EnumIter, IntoStaticStr};

/// What a sentence's verb means. Those of `engine/words.yaml` go by the same names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize, EnumIter, IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Meaning {
    Go,
    Enter,
    Back,
    Look,
    Show,
    Talk,
    Give,
    Attack,
    Defend,
    Run,
    Rest,
    Browse,
    Buy,
    Sell,
    Take,
    Leave,
    Drop,
    Drink,
    Equip,
    Unequip,
    Use,
    Cast,
    Open,
}

/// A page that a sentence can ask for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize, IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Topic {
    Shop,
    Quests,
    Inventory,
    Map,
    Player,
    Look,
    /// The hero, as something to look at.
    PlayerIfAlone,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Words {
    pub verbs: IndexMap<Meaning, Vec<String>>,
    pub topics: IndexMap<Topic, Vec<String>>,
    pub nouns: IndexMap<String, String>,
    pub vague: Vec<String>,
    pub junk: Vec<String>,
    pub foes: Vec<String>,
    pub people: Vec<String>,
    pub doors: Vec<String>,
    pub stairs: Vec<String>,
    pub down: Vec<String>,
    pub up: Vec<String>,
    /// These three answer what is understood, but foolish. `{name}` is whoever it was tried on.
    pub talk_to_monster: String,
    pub attack_person: String,
    pub drink_thing: String,
}

/// Adds to the place, chamber, person, monster or item of the same name.
#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Description {
    pub called: Vec<String>,
    pub text: Option<String>,
    /// By the words that each answers to.
    pub things: IndexMap<String, String>,
}
