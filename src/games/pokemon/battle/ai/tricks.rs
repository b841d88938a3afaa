//! When to spend a reroll or a swap. It goes by the hits, since a rule can make a 1 the best die.

use super::greedy;
use crate::{
    engine::{NullSink, SeededDice},
    games::pokemon::battle::{BattleSetup, BattleState, Side},
};

const THROWS: i64 = 24;
/// What each must gain to be worth spending, as [`lead`] counts.
const REROLL_GAIN: i64 = 12;
const SWAP_GAIN: i64 = 40;

pub fn is_worth_a_reroll(setup: &BattleSetup, state: &BattleState, side: Side) -> bool {
    let mut dice = SeededDice::new(0);
    let throw = |_| {
        let mut after = *state;
        setup.reroll(&mut after, side, &mut dice, &mut NullSink);
        lead(setup, &after, side)
    };
    (0..THROWS).map(throw).sum::<i64>() / THROWS >= lead(setup, state, side) + REROLL_GAIN
}

pub fn is_worth_a_swap(setup: &BattleSetup, state: &BattleState, side: Side) -> bool {
    let mut after = *state;
    setup.swap_dice(&mut after, side, &mut NullSink);
    lead(setup, &after, side) >= lead(setup, state, side) + SWAP_GAIN
}

/// A side's biggest hit less the other's, each as a percentage of its target's full HP.
fn lead(setup: &BattleSetup, state: &BattleState, side: Side) -> i64 {
    let hit = |side: Side| {
        let (foe, attack) = (side.other(), greedy::action(setup, state, side));
        let damage = setup
            .damage_now(state, side, attack)
            .min(state.active(foe).hp);
        let share = 100 * i64::from(damage) / i64::from(setup.fighter(state, foe).max_hp);
        share * i64::from(!setup.is_stopped(state, side))
    };
    hit(side) - hit(side.other())
}
