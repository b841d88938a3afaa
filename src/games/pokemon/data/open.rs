//! The figures of the open rules, and each Pokémon's moves and cost under them.

use serde::Deserialize;

use super::{
    AiKind, Difficulty, Move,
    rules::{Ailments, DamageScale, Difficulties},
};
use crate::content::{Bounded, Id, Percent, Span};

pub type Cost = Bounded<1, 999>;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct OpenRules {
    pub scale: DamageScale,
    pub same_type: Bounded<100, 400>,
    pub hp: Bounded<1, 400>,
    pub one_on_one_hp: Bounded<1, 400>,
    pub stage: Percent,
    pub guard: GuardRule,
    pub side_effects_from: Percent,
    pub ailments: Ailments,
    pub search: SearchBudget,
    pub budget_each: Cost,
    pub strength_a_point: Bounded<1, 99_999>,
    difficulties: Difficulties<OpenDifficulty>,
    pub invitation: String,
    pub intro: String,
    pub help: String,
    pub draft_help: String,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct GuardRule {
    pub lets_through: Percent,
    pub next_roll: Bounded<0, 9>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SearchBudget {
    pub steps: Bounded<1, 1_000_000>,
    pub depth: Bounded<1, 200>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct OpenDifficulty {
    pub wins: Span<0, 100>,
    pub ai: AiKind,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct OpenSet {
    pub cost: Cost,
    pub edge: Option<Bounded<10, 1000>>,
    pub moves: Vec<Id<Move>>,
}

impl OpenRules {
    /// With the advice for the usual dice.
    pub fn usual_help(&self) -> String {
        Vec::from_iter(self.help.lines().chain(self.intro.lines().skip(1))).join("\n")
    }

    pub fn difficulty(&self, difficulty: Difficulty) -> &OpenDifficulty {
        self.difficulties.of(difficulty)
    }
}
