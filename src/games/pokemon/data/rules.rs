//! The figures of the classic and full rules, the ailments and the difficulties.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Move, SpeciesData};
use crate::content::{Bounded, Id, Percent, Span};

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Serialize,
    JsonSchema,
    Deserialize,
    clap::ValueEnum,
    strum::Display,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum RuleSet {
    #[default]
    Classic,
    Full,
    Open,
}

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    clap::ValueEnum,
    strum::Display,
    strum::EnumCount,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Difficulty {
    Easy,
    #[default]
    Normal,
    Hard,
    Boss,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema, Deserialize, strum::Display)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Ailment {
    Burn,
    Poison,
    Paralysis,
    Sleep,
    Freeze,
    Confusion,
}

/// How a side picks its moves.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    JsonSchema,
    clap::ValueEnum,
    strum::Display,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum AiKind {
    /// Does anything
    Random,
    /// Takes the biggest hit
    #[serde(alias = "sharp")]
    Greedy,
    /// Looks ahead, and uses guard, tools and switches
    Search,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RulesData {
    pub classic: DamageScale,
    pub full: DamageScale,
    pub full_only: FullRules,
    pub ailments: Ailments,
    difficulties: Difficulties<DifficultyRule>,
    pub boss: Id<SpeciesData>,
    pub trainer_levels: Growth,
    pub consolation_experience: Bounded<0, 1000>,
    pub favourites: Vec<Id<SpeciesData>>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct DamageScale {
    pub roll: Span<1, 10>,
    pub advantage: Bounded<100, 400>,
    pub disadvantage: Percent,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct FullRules {
    pub critical: Bounded<100, 400>,
    pub high_critical: Percent,
    pub halving_defence: Bounded<1, 999>,
    pub step: Percent,
    pub fallback: Id<Move>,
    pub potions: Bounded<0, 99>,
    pub potion_heals: Bounded<1, 100>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Ailments {
    burn: AilmentRule,
    poison: AilmentRule,
    paralysis: AilmentRule,
    sleep: AilmentRule,
    freeze: AilmentRule,
    confusion: AilmentRule,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct AilmentRule {
    #[serde(default)]
    pub saps: Percent,
    #[serde(default)]
    pub stops: Percent,
    #[serde(default)]
    pub backfires: Percent,
    pub lasts: Option<Span<1, 99>>,
    #[serde(default = "Percent::highest")]
    pub attack: Percent,
    #[serde(default = "Percent::highest")]
    pub speed: Percent,
    pub max_roll: Option<Bounded<1, 10>>,
    #[serde(default)]
    pub recoil: Percent,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Difficulties<T> {
    easy: T,
    normal: T,
    hard: T,
    boss: T,
}

impl<T> Difficulties<T> {
    pub fn of(&self, difficulty: Difficulty) -> &T {
        match difficulty {
            Difficulty::Easy => &self.easy,
            Difficulty::Normal => &self.normal,
            Difficulty::Hard => &self.hard,
            Difficulty::Boss => &self.boss,
        }
    }
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct DifficultyRule {
    pub edge: Span<0, 10_000>,
    #[serde(rename = "tactics")]
    pub ai: AiKind,
    pub experience: Bounded<0, 1000>,
}

/// The share of a species' figures that it has at the first level, and at the last.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Growth {
    pub hp: Span<1, 1000>,
    pub attack: Span<1, 1000>,
    pub speed: Span<1, 1000>,
}

impl Ailments {
    pub fn rule(&self, ailment: Ailment) -> &AilmentRule {
        match ailment {
            Ailment::Burn => &self.burn,
            Ailment::Poison => &self.poison,
            Ailment::Paralysis => &self.paralysis,
            Ailment::Sleep => &self.sleep,
            Ailment::Freeze => &self.freeze,
            Ailment::Confusion => &self.confusion,
        }
    }
}

impl RulesData {
    pub fn difficulty(&self, difficulty: Difficulty) -> &DifficultyRule {
        self.difficulties.of(difficulty)
    }
}
