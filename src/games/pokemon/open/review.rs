//! Finds the turn that cost a person the most, by the search's reckoning.

use serde::{Deserialize, Serialize};

use crate::games::pokemon::battle::{
    Action, BattleSetup, BattleState, Side,
    ai::search::{self, Rating},
};

/// In the search's score. Less than this is within its own noise.
const MIN_LOSS: u32 = 15;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Mistake {
    pub turn: u32,
    pub played: String,
    pub better: String,
    /// In the search's score, which counts HP too, and in points of the chance to win.
    pub loss: u32,
    pub cost: u32,
}

pub(super) fn mistake(
    setup: &BattleSetup,
    state: &BattleState,
    side: Side,
    action: Action,
    ratings: &[Rating],
) -> Option<Mistake> {
    let best = search::best(ratings);
    let played = ratings.iter().find(|it| it.action == action)?;
    let cost = best.chance.saturating_sub(played.chance);
    let loss = best.score.saturating_sub(played.score);
    (loss >= MIN_LOSS).then(|| Mistake {
        turn: state.turns + u32::from(!state.is_replacing()),
        played: super::prompts::answer(setup, state, side, action),
        better: super::prompts::answer(setup, state, side, best.action),
        loss,
        cost,
    })
}
