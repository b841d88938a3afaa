//! Everything that changes during a battle.

use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

use super::{Fighter, Order, Side, Sides};
use crate::{
    engine::{InvalidSave, MAX_TURNS, Sink},
    games::pokemon::{
        Event,
        data::{Ailment, MAX_MOVES, Stat},
    },
};

pub(super) const MAX_STEPS: i32 = 4;
/// Three doublings: × 8.
pub(super) const MAX_DOUBLINGS: u8 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Bout {
    pub vitals: Sides<Vitals>,
    pub turns: u32,
    pub(super) party_speed: Sides<i32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Vitals {
    pub hp: u32,
    pub pp: [u32; MAX_MOVES],
    pub(super) condition: Option<Condition>,
    pub(super) steps: StatSteps,
    pub(super) commitment: Option<Commitment>,
    /// Its next attack fails.
    pub(super) blocked: bool,
    /// The place of the move last used.
    pub(super) last_move: Option<usize>,
    /// How often a move that builds up has landed in a row.
    pub(super) doublings: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Condition {
    pub ailment: Ailment,
    /// `None` for one that lasts until it is cured.
    pub turns_left: Option<u32>,
}

/// What the next turn is already spoken for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Commitment {
    Charged(usize),
    Recharging,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct StatSteps([i32; 4]);

impl Bout {
    pub fn new(vitals: Sides<Vitals>) -> Self {
        Self {
            vitals,
            turns: 0,
            party_speed: Sides::default(),
        }
    }

    pub fn begin_turn(&mut self, events: &mut impl Sink<Event>) {
        self.turns += 1;
        events.emit(Event::Turn { number: self.turns });
    }

    /// For a save: that this is a battle still going on between these two.
    pub fn validate(&self, fighters: &Sides<Fighter>) -> Result<(), InvalidSave> {
        InvalidSave::unless_within("the turn", self.turns, 0..=MAX_TURNS - 1)?;
        Side::BOTH.into_iter().try_for_each(|side| {
            InvalidSave::unless_within("a party's speed", self.party_speed[side], 0..=MAX_STEPS)?;
            InvalidSave::unless(self.vitals[side].hp > 0, "a fainted Pokémon is battling")?;
            self.vitals[side].validate(&fighters[side])
        })
    }
}

impl Vitals {
    pub(super) fn new(hp: u32, pp: [u32; MAX_MOVES]) -> Self {
        Self {
            hp,
            pp,
            condition: None,
            steps: StatSteps::default(),
            commitment: None,
            blocked: false,
            last_move: None,
            doublings: 0,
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

    /// The order that charging or recharging has already settled.
    pub fn committed_order(&self) -> Option<Order> {
        self.commitment.map(|commitment| match commitment {
            Commitment::Charged(slot) => Order::Move(slot),
            Commitment::Recharging => Order::Nothing,
        })
    }

    pub fn validate(&self, fighter: &Fighter) -> Result<(), InvalidSave> {
        InvalidSave::unless_within("HP", self.hp, 0..=fighter.max_hp)?;
        for (pp, most) in self.pp.into_iter().zip(fighter.fresh().pp) {
            InvalidSave::unless_within("PP", pp, 0..=most)?;
        }
        let lowest = fighter.lowest_attack_step().min(-MAX_STEPS);
        for steps in self.steps.0 {
            InvalidSave::unless_within("a stat's change", steps, lowest..=MAX_STEPS)?;
        }
        InvalidSave::unless_within("a build-up", self.doublings, 0..=MAX_DOUBLINGS)?;
        let charged = match self.commitment {
            Some(Commitment::Charged(slot)) => Some(slot),
            _ => None,
        };
        let known = charged.max(self.last_move) < Some(fighter.moves.len());
        InvalidSave::unless(known, "it uses a move that it does not know")
    }
}

impl Index<Stat> for StatSteps {
    type Output = i32;

    fn index(&self, stat: Stat) -> &i32 {
        &self.0[stat as usize]
    }
}

impl IndexMut<Stat> for StatSteps {
    fn index_mut(&mut self, stat: Stat) -> &mut i32 {
        &mut self.0[stat as usize]
    }
}
