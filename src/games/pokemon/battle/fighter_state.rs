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
    /// The share of its HP that seeds take after each turn.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) seeded: u8,
    /// A foe has put it to sleep in this battle.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) has_slept: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) borrowed: Option<Borrowed>,
}

/// The shape of a member of the other team, taken by transforming.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Borrowed {
    pub member: u8,
    pub pp: [u8; MAX_MOVES],
}

pub(super) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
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

    /// On the bench under the open rules, where switching is no way out of sleep.
    pub(super) fn benched(self) -> Self {
        let sleep = self
            .condition
            .filter(|it| it.ailment == Ailment::Sleep && self.hp > 0);
        let left = self.withdrawn();
        Self {
            condition: sleep.or(left.condition),
            has_slept: self.has_slept,
            ..left
        }
    }

    /// Of the moves that it has now.
    pub(super) fn current_pp(&self) -> [u8; MAX_MOVES] {
        self.borrowed.map_or(self.pp, |it| it.pp)
    }

    pub(super) fn spend_pp(&mut self, slot: u8) {
        let all = self.borrowed.as_mut().map_or(&mut self.pp, |it| &mut it.pp);
        let pp = &mut all[usize::from(slot)];
        *pp = pp.saturating_sub(1);
    }

    pub fn last_slot(&self) -> Option<u8> {
        match self.commitment {
            Some(Commitment::Charged(slot)) => self.last_move.max(Some(slot)),
            _ => self.last_move,
        }
    }

    #[inline(always)]
    pub fn ailment(&self) -> Option<Ailment> {
        self.condition.map(|condition| condition.ailment)
    }

    pub fn is_transformed(&self) -> bool {
        self.borrowed.is_some()
    }

    pub fn cure(&mut self) {
        self.condition = None;
    }

    /// Returns how much was lost.
    #[inline(always)]
    pub fn lose(&mut self, amount: u32) -> u32 {
        let lost = amount.min(self.hp);
        self.hp -= lost;
        lost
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
        InvalidSave::unless_within("the seeds", self.seeded, 0..=100)?;
        let known = self.borrowed.is_some() || self.last_slot() < Some(fighter.moves.len() as u8);
        InvalidSave::unless(known, "it uses a move that it does not know")
    }
}

impl StatStages {
    pub fn any_up(self) -> bool {
        self.0.iter().any(|&stages| stages > 0)
    }

    pub fn any_down(self) -> bool {
        self.0.iter().any(|&stages| stages < 0)
    }

    #[inline]
    pub fn get(self, stat: Stat) -> i32 {
        self.0[stat as usize].into()
    }

    #[inline]
    pub fn set(&mut self, stat: Stat, stages: i32) {
        self.0[stat as usize] = stages as i8;
    }
}
