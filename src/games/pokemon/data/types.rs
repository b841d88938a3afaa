//! Types, and how they fare against each other.

use std::fmt;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize, Serializer};

use super::{Ailment, rules::DamageScale};
use crate::{
    content::{Bounded, Id, Loader, Table},
    engine::Colour,
};

/// The chart has a cell for every pair.
const MAX_TYPES: usize = 100;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Type {
    #[serde(default)]
    pub colour: Colour,
    #[serde(default)]
    strong_against: Vec<Id<Type>>,
    #[serde(default)]
    weak_against: Vec<Id<Type>>,
    #[serde(default)]
    no_effect_on: Vec<Id<Type>>,
    /// Ailments that a Pokémon of this type cannot get.
    #[serde(default)]
    pub never: Vec<Ailment>,
}

/// What each of a target's types does to a hit, as percentages.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Matchups {
    advantage: Bounded<0, 1000>,
    disadvantage: Bounded<0, 1000>,
}

impl From<&DamageScale> for Matchups {
    fn from(scale: &DamageScale) -> Self {
        Self {
            advantage: Bounded::new(scale.advantage.signed()),
            disadvantage: Bounded::new(scale.disadvantage.signed()),
        }
    }
}

#[derive(Clone, Copy, Debug)]
enum Reaction {
    Even,
    Advantage,
    Disadvantage,
    Immune,
}

/// By the position of the attacking type, then of the defending type.
#[derive(Debug)]
pub(super) struct Chart(Vec<Vec<Reaction>>);

impl Chart {
    pub fn check(types: &Table<Type>, loader: &Loader) -> Self {
        let mut rows = Vec::new();
        for (_, kind, place) in types.all_places(loader) {
            if rows.len() == MAX_TYPES {
                place.report("", format!("too many types: the limit is {MAX_TYPES}"));
                break;
            }
            let mut row = vec![Reaction::Even; types.len()];
            for (field, targets, reaction) in [
                ("strong_against", &kind.strong_against, Reaction::Advantage),
                ("weak_against", &kind.weak_against, Reaction::Disadvantage),
                ("no_effect_on", &kind.no_effect_on, Reaction::Immune),
            ] {
                for target in targets {
                    place.refer(field, target, types);
                    if let Some(position) = types.position(target) {
                        row[position] = reaction;
                    }
                }
            }
            rows.push(row);
        }
        Self(rows)
    }

    pub fn multiplier(&self, scale: Matchups, attacking: usize, defending: &[usize]) -> Multiplier {
        let percent = |&defending: &usize| match self.0[attacking][defending] {
            Reaction::Even => 100,
            Reaction::Advantage => scale.advantage.get(),
            Reaction::Disadvantage => scale.disadvantage.get(),
            Reaction::Immune => 0,
        };
        let percents = defending.iter().map(percent);
        percents.fold(Multiplier::ONE, Multiplier::times_percent)
    }
}

/// In ten-thousandths, which holds the product of two percentages exactly.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, JsonSchema)]
#[schemars(with = "f64")]
pub struct Multiplier(u32);

impl Multiplier {
    pub const ZERO: Self = Self(0);
    pub const ONE: Self = Self(10_000);

    pub fn percent(percent: u32) -> Self {
        Self::ONE.times_percent(percent)
    }

    fn times_percent(self, percent: u32) -> Self {
        Self(self.0 * percent / 100)
    }

    /// Rounded down.
    #[inline]
    pub fn of(self, value: u64) -> u64 {
        value * u64::from(self.0) / u64::from(Self::ONE.0)
    }

    fn as_f64(self) -> f64 {
        f64::from(self.0) / f64::from(Self::ONE.0)
    }
}

impl fmt::Display for Multiplier {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.as_f64().fmt(f)
    }
}

impl Serialize for Multiplier {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if self.0.is_multiple_of(Self::ONE.0) {
            serializer.serialize_u32(self.0 / Self::ONE.0)
        } else {
            serializer.serialize_f64(self.as_f64())
        }
    }
}
