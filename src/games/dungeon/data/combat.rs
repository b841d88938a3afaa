//! What fights are made of: ranges to roll, and the effects that abilities and tricks combine.

use std::{fmt, ops::Add};

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{
    content::{self, Bounded, Percent},
    engine::Dice,
};

type Written = content::Span<0, 999>;

/// A range to roll, both ends included. Gear and effects add to it, beyond what data may hold.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, JsonSchema, Deserialize)]
#[serde(from = "Written", into = "[u32; 2]")]
#[schemars(with = "[u32; 2]")]
pub struct Span {
    pub low: u32,
    pub high: u32,
}

impl Span {
    pub fn roll(self, dice: &mut impl Dice) -> u32 {
        dice.roll(self.low..=self.high)
    }

    /// Both ends moved, but never below 0.
    pub fn shifted(self, by: i32) -> Self {
        self.map(|end| end.saturating_add_signed(by))
    }

    /// Rounded up, so that half of a small blow is still a blow.
    pub fn scaled(self, percent: u32) -> Self {
        self.map(|end| end.saturating_mul(percent).div_ceil(100))
    }

    /// Twice the average roll: enough to compare two spans.
    pub fn weight(self) -> u32 {
        self.low + self.high
    }

    fn map(self, change: impl Fn(u32) -> u32) -> Self {
        Self {
            low: change(self.low),
            high: change(self.high),
        }
    }
}

impl Add for Span {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            low: self.low.saturating_add(other.low),
            high: self.high.saturating_add(other.high),
        }
    }
}

impl From<Written> for Span {
    fn from(written: Written) -> Self {
        Self {
            low: written.low(),
            high: written.high(),
        }
    }
}

impl From<Span> for [u32; 2] {
    fn from(span: Span) -> Self {
        [span.low, span.high]
    }
}

impl fmt::Display for Span {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{}", self.low, self.high)
    }
}

/// Heroes and monsters use the same effects, each against the other.
#[derive(Clone, Copy, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Effect {
    Strike(Strike),
    /// This share of the user's full HP.
    Heal(Percent),
    /// The chance that the target loses its next turn.
    Stun(Percent),
    /// This much damage on the target's next turn, and one less on each after it.
    Burn(Bounded<1, 99>),
    /// The user's damage, for the rest of the fight.
    Rally(Boost),
    /// The user's protection.
    Guard(Boost),
    /// The target's damage.
    Weaken(Boost),
    /// The target's protection.
    Expose(Boost),
    /// Adds to the target's burn.
    Kindle(Bounded<1, 99>),
    /// This share of the user's full HP, which blows take first.
    Shield(Percent),
    /// Points for the hero's pool, or out of it.
    Refill(Bounded<1, 99>),
    Sap(Bounded<1, 99>),
}

impl Effect {
    /// Whether it is for the user, and not against the target.
    pub fn is_boon(self) -> bool {
        matches!(
            self,
            Self::Heal(_) | Self::Rally(_) | Self::Guard(_) | Self::Shield(_) | Self::Refill(_)
        )
    }
}

type Boost = Bounded<1, 5>;

/// A blow. Its power and bonus change the range, so the roll shown is the roll that counts.
#[derive(Clone, Copy, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Strike {
    /// In percent of the user's damage.
    pub power: Bounded<1, 500>,
    pub bonus: Bounded<0, 99>,
    /// The target gets no protection.
    pub pierce: bool,
}

impl Strike {
    /// The range that it rolls, for a fighter with this damage.
    pub fn force(self, damage: Span) -> Span {
        damage.scaled(self.power.get()).shifted(self.bonus.signed())
    }
}

impl Default for Strike {
    fn default() -> Self {
        Self {
            power: Bounded::new(100),
            bonus: Bounded::new(0),
            pierce: false,
        }
    }
}
