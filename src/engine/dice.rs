//! All of a game's luck. Cosmetic randomness never draws on it.

use std::{collections::VecDeque, ops::RangeInclusive};

use rand::{
    RngExt, SeedableRng,
    distr::uniform::{UniformInt, UniformSampler},
    rngs::Xoshiro256PlusPlus,
};
use serde::{Deserialize, Deserializer, Serialize, de::Error};

/// Of those that are drawn. A spreadsheet keeps a number this size whole.
pub const MAX_SEED: u32 = 999_999_999;

pub trait Dice {
    /// An even roll that includes both ends. The range must not be empty.
    fn roll(&mut self, range: RangeInclusive<u32>) -> u32;

    /// Whether something with this chance happens. A certainty uses no roll.
    fn chance(&mut self, percent: u32) -> bool {
        percent >= 100 || (percent > 0 && self.roll(1..=100) <= percent)
    }

    #[inline(always)]
    fn pick<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        let last = u32::try_from(items.len().checked_sub(1)?).ok()?;
        items.get(self.roll(0..=last) as usize)
    }

    /// Each with a chance in proportion to its weight.
    fn pick_weighted<'a, T>(&mut self, items: &'a [(T, u32)]) -> Option<&'a T> {
        let total: u32 = items.iter().map(|(_, weight)| weight).sum();
        let mut roll = self.roll(0..=total.checked_sub(1)?);
        let (item, _) = items.iter().find(|&&(_, weight)| {
            let within = roll < weight;
            roll = roll.saturating_sub(weight);
            within
        })?;
        Some(item)
    }
}

/// The same rolls on every platform, and part of every save.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct SeededDice(Xoshiro256PlusPlus);

impl SeededDice {
    pub fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }
}

impl Dice for SeededDice {
    #[inline(always)]
    fn roll(&mut self, range: RangeInclusive<u32>) -> u32 {
        // This is `random_range`, less a wrapper that does not inline.
        UniformInt::<u32>::sample_single_inclusive(range.start(), range.end(), &mut self.0)
            .expect("a range that is not empty")
    }
}

impl<'de> Deserialize<'de> for SeededDice {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let state = Xoshiro256PlusPlus::deserialize(deserializer)?;
        // Only the all-zero state stays where it is, and it would roll its lowest for ever.
        let mut next = state.clone();
        next.random::<u64>();
        if next == state {
            return Err(D::Error::custom("the dice are all zero"));
        }
        Ok(Self(state))
    }
}

/// Scripted rolls for tests. Panics unless the rules use exactly these.
#[derive(Debug)]
pub struct FixedDice(VecDeque<u32>);

impl FixedDice {
    pub fn new(rolls: &[u32]) -> Self {
        Self(rolls.iter().copied().collect())
    }
}

impl Dice for FixedDice {
    fn roll(&mut self, range: RangeInclusive<u32>) -> u32 {
        let roll = self.0.pop_front();
        roll.filter(|roll| range.contains(roll))
            .unwrap_or_else(|| panic!("asked for a roll in {range:?}, but the next is {roll:?}"))
    }
}

impl Drop for FixedDice {
    fn drop(&mut self) {
        let all_used = self.0.is_empty() || std::thread::panicking();
        assert!(all_used, "unused rolls: {:?}", self.0);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// `rand` may change how it samples a range; every recorded seed depends on it not doing so.
    #[test]
    fn a_seed_gives_pinned_rolls() {
        let mut dice = SeededDice::new(1);
        let rolls = [3, 3, 3, 100, 100, 1_000_000].map(|sides| dice.roll(1..=sides));
        assert_eq!(rolls, [3, 3, 1, 75, 19, 590_479]);
    }

    #[test]
    fn saved_dice_go_on_where_they_stopped() {
        let mut dice = SeededDice::new(7);
        dice.roll(1..=6);
        let saved = serde_json::to_string(&dice).unwrap();
        assert_eq!(serde_json::from_str::<SeededDice>(&saved).unwrap(), dice);
    }

    #[test]
    fn all_zero_dice_are_refused() {
        let error = serde_json::from_str::<SeededDice>(r#"{"s":[0,0,0,0]}"#).unwrap_err();
        assert!(error.to_string().contains("all zero"));
    }
}
