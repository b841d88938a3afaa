//! Many battles, under the very rules that are played, with nobody listening.

pub mod args;
mod plan;
mod tally;
pub mod view;

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::Serialize;

pub use self::{
    plan::Plan,
    tally::{Appearances, Choices, Tally},
};
use super::{
    battle::Side,
    data::{AiKind, RuleSet},
};
use crate::engine::MAX_TURNS;

/// The normal distribution's 97.5th percentile, for a 95 % interval.
const Z: f64 = 1.959_964;

#[derive(Debug, Serialize, JsonSchema)]
#[serde(tag = "event", rename = "sim")]
pub struct Odds {
    /// The names, or `drawn`.
    pub player: String,
    pub foe: String,
    #[serde(skip)]
    pub is_drawn: bool,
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
    pub ai: AiKind,
    pub foe_ai: AiKind,
    pub median_turns: usize,
    /// The battles that ran to the turn limit.
    pub at_limit: u64,
    pub choices: Choices,
    pub pokemon: BTreeMap<&'static str, Appearances>,
}

/// With its 95 % Wilson interval, which stays sensible at 0 and 1.
#[derive(Clone, Copy, Debug, Serialize, JsonSchema)]
pub struct Rate {
    pub rate: f64,
    pub low: f64,
    pub high: f64,
}

impl Tally {
    pub fn odds(&self, plan: &Plan, seed: u64) -> Odds {
        let battles = self.wins + self.losses + self.draws;
        let lengths = self.lengths.iter().copied().enumerate();
        let histogram: Vec<_> = lengths.filter(|&(_, count)| count > 0).collect();
        let turns: u64 = histogram.iter().map(|&(n, count)| n as u64 * count).sum();
        let mut so_far = 0;
        let is_past_half = |&count: &u64| {
            so_far += count;
            2 * so_far >= battles
        };
        let names = |side: Side| match plan.teams[side].as_slice() {
            [] => "drawn".to_owned(),
            team => Vec::from_iter(team.iter().map(|it| it.name())).join(", "),
        };
        Odds {
            median_turns: self.lengths.iter().position(is_past_half).unwrap_or(0),
            player: names(Side::Player),
            foe: names(Side::Foe),
            is_drawn: plan.teams.player.is_empty(),
            rules: plan.rules,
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
            ai: plan.ais.player,
            foe_ai: plan.ais.foe,
            at_limit: self.lengths[MAX_TURNS as usize],
            choices: self.choices,
            pokemon: self.pokemon.clone(),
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
