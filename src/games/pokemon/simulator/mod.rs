//! Many battles between the same two, under the very rules that are played, with nobody listening.

pub mod args;
pub mod view;

use rayon::prelude::*;
use schemars::JsonSchema;
use serde::Serialize;

use super::{
    Outcome,
    battle::{BattleSetup, ai::Random},
    data::RuleSet,
};
use crate::engine::{MAX_TURNS, NullSink, SeededDice};

/// Each batch has dice of its own, so the result does not depend on which thread plays it.
const BATCH: u64 = 8192;
/// The normal distribution's 97.5th percentile, for a 95 % interval.
const Z: f64 = 1.959_964;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tally {
    pub wins: u64,
    pub losses: u64,
    pub draws: u64,
    /// How many battles took each number of turns.
    pub lengths: Vec<u64>,
}

#[derive(Debug, Serialize, JsonSchema)]
#[serde(tag = "event", rename = "sim")]
pub struct Odds {
    pub player: &'static str,
    pub foe: &'static str,
    pub rules: RuleSet,
    pub seed: u64,
    pub battles: u64,
    pub wins: u64,
    pub losses: u64,
    pub draws: u64,
    pub mean_turns: f64,
    pub win_rate: Rate,
    pub loss_rate: Rate,
    pub draw_rate: Rate,
    /// `[turns, battles]`, for each length that occurred.
    pub histogram: Vec<(usize, u64)>,
}

/// With its 95 % Wilson interval, which stays sensible at 0 and 1.
#[derive(Clone, Copy, Debug, Serialize, JsonSchema)]
pub struct Rate {
    pub rate: f64,
    pub low: f64,
    pub high: f64,
}

/// Both sides move at random, on the current rayon pool. `progress` hears of battles done.
pub fn simulate(
    setup: &BattleSetup,
    battles: u64,
    seed: u64,
    progress: impl Fn(u64) + Sync,
) -> Tally {
    let fresh = setup.start();
    let batch = |number: u64| {
        // An odd multiplier keeps the batches of neighbouring seeds apart.
        let mut dice = SeededDice::new(seed ^ number.wrapping_mul(0xd134_2543_de82_ef95));
        let mut tally = Tally::empty();
        let size = BATCH.min(battles - number * BATCH);
        for _ in 0..size {
            let mut battle = fresh;
            let outcome = setup.run(&mut battle, Random, Random, &mut dice, &mut NullSink);
            tally.count(outcome, battle.turns);
        }
        progress(size);
        tally
    };
    let batches = (0..battles.div_ceil(BATCH)).into_par_iter();
    batches.map(batch).reduce(Tally::empty, Tally::merge)
}

impl Tally {
    fn empty() -> Self {
        Self {
            wins: 0,
            losses: 0,
            draws: 0,
            lengths: vec![0; MAX_TURNS as usize + 1],
        }
    }

    fn count(&mut self, outcome: Option<Outcome>, turns: u32) {
        self.wins += u64::from(outcome == Some(Outcome::Win));
        self.losses += u64::from(outcome == Some(Outcome::Lose));
        self.draws += u64::from(outcome == Some(Outcome::Draw));
        self.lengths[turns as usize] += 1;
    }

    fn merge(mut self, other: Self) -> Self {
        self.wins += other.wins;
        self.losses += other.losses;
        self.draws += other.draws;
        for (mine, theirs) in self.lengths.iter_mut().zip(other.lengths) {
            *mine += theirs;
        }
        self
    }

    pub fn odds(&self, setup: &BattleSetup, seed: u64) -> Odds {
        let battles = self.wins + self.losses + self.draws;
        let lengths = self.lengths.iter().copied().enumerate();
        let histogram: Vec<_> = lengths.filter(|&(_, count)| count > 0).collect();
        let turns: u64 = histogram.iter().map(|&(n, count)| n as u64 * count).sum();
        Odds {
            player: setup.teams.player[0].name,
            foe: setup.teams.foe[0].name,
            rules: setup.rules,
            seed,
            battles,
            wins: self.wins,
            losses: self.losses,
            draws: self.draws,
            mean_turns: turns as f64 / battles as f64,
            win_rate: Rate::of(self.wins, battles),
            loss_rate: Rate::of(self.losses, battles),
            draw_rate: Rate::of(self.draws, battles),
            histogram,
        }
    }
}

impl Rate {
    fn of(count: u64, total: u64) -> Self {
        let (total, rate) = (total as f64, count as f64 / total as f64);
        let pull = Z * Z / total;
        let centre = (rate + pull / 2.0) / (1.0 + pull);
        let margin = Z * ((rate * (1.0 - rate) + pull / 4.0) / total).sqrt() / (1.0 + pull);
        Self {
            rate,
            low: (centre - margin).clamp(0.0, rate),
            high: (centre + margin).clamp(rate, 1.0),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_interval_is_wilsons() {
        let rounded = |it: Rate| [it.low, it.high].map(|end| (end * 1000.0).round());
        assert_eq!(rounded(Rate::of(50, 100)), [404.0, 596.0]);
        assert_eq!(rounded(Rate::of(0, 10)), [0.0, 278.0]);
    }
}
