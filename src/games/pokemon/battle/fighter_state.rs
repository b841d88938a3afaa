//! Everything about one Pokémon that changes during a battle.

use serde::{Deserialize, Serialize};

use super::Fighter;
use crate::{
    engine::InvalidSave,
    games::pokemon::data::{Ailment, MAX_MOVES, Stat},
};

pub(super) const MAX_STAGES: i32 = 4;
/// Three doublings: × 8.
pub(super) const MAX_DOUBLINGS: u8 = 3;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct FighterState {
    pub hp: u32,
    pub pp: [u8; MAX_MOVES],
    pub(super) condition: Option<Condition>,
    #[serde(rename = "steps")]
    pub(super) stat_stages: StatStages,
    pub(super) commitment: Option<Commitment>,
    /// Its next attack fails.
    pub(super) blocked: bool,
    /// The place of the move last used.
    pub(super) last_move: Option<u8>,
    /// How often a move that builds up has landed in a row.
    pub(super) doublings: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Condition {
    pub ailment: Ailment,
    /// `None` for one that lasts until it is cured.
    pub turns_left: Option<u8>,
}

/// What the next turn is already spoken for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Commitment {
    Charged(u8),
    Recharging,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct StatStages([i8; 4]);

impl FighterState {
    pub(super) fn new(hp: u32, pp: [u8; MAX_MOVES]) -> Self {
        Self {
            hp,
            pp,
            ..Self::default()
        }
    }

    /// What is left after leaving a battle: HP, PP, and an ailment that needs a cure.
    pub fn withdrawn(self) -> Self {
        let lasting = |condition: &Condition| condition.turns_left.is_none() && self.hp > 0;
        Self {
            condition: self.condition.filter(lasting),
            ..Self::new(self.hp, self.pp)
        }
    }

    pub fn ailment(&self) -> Option<Ailment> {
        self.condition.map(|condition| condition.ailment)
    }

    pub fn cure(&mut self) {
        self.condition = None;
    }

    /// Returns how much was restored.
    pub fn heal(&mut self, amount: u32, max_hp: u32) -> u32 {
        let restored = amount.min(max_hp.saturating_sub(self.hp));
        self.hp += restored;
        restored
    }

    pub fn validate(&self, fighter: &Fighter) -> Result<(), InvalidSave> {
        InvalidSave::unless_within("HP", self.hp, 0..=fighter.max_hp)?;
        for (pp, most) in self.pp.into_iter().zip(fighter.fresh().pp) {
            InvalidSave::unless_within("PP", pp, 0..=most)?;
        }
        let lowest = fighter.lowest_attack_stage().min(-MAX_STAGES);
        for stages in self.stat_stages.0 {
            InvalidSave::unless_within("a stat's change", stages.into(), lowest..=MAX_STAGES)?;
        }
        InvalidSave::unless_within("a build-up", self.doublings, 0..=MAX_DOUBLINGS)?;
        let charged = match self.commitment {
            Some(Commitment::Charged(slot)) => Some(slot),
            _ => None,
        };
        let known = charged.max(self.last_move) < Some(fighter.moves.len() as u8);
        InvalidSave::unless(known, "it uses a move that it does not know")
    }
}

impl StatStages {
    #[inline(always)]
    pub fn get(self, stat: Stat) -> i32 {
        self.0[stat as usize].into()
    }

    #[inline(always)]
    pub fn set(&mut self, stat: Stat, stages: i32) {
        self.0[stat as usize] = stages as i8;
    }
}
