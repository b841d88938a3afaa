//! The foe that thinks: it tries each action in many short play-outs.
//!
//! Its budget is in steps and its dice are its own, so one position always gets one answer. It is
//! given only the state, which holds neither the coming dice nor the other side's choice.

use std::ops::RangeInclusive;

use super::{Ai, greedy};
use crate::{
    engine::{Dice, NullSink, SeededDice},
    games::pokemon::battle::{Action, BattleSetup, BattleState, Side, Sides, event::Outcome},
};

pub struct Search;

#[derive(Clone, Copy, Debug)]
pub struct Rating {
    pub action: Action,
    /// From 0 to 1,000: the chance to win, and a little for the HP left.
    pub score: u32,
    /// The chance to win, as a percentage.
    pub chance: u32,
    /// A move that can be seen to do nothing, which noise must never make the best.
    is_futile: bool,
}

impl Ai for Search {
    fn choose(
        &mut self,
        setup: &BattleSetup,
        state: &BattleState,
        side: Side,
        _: &mut impl Dice,
    ) -> Option<Action> {
        Some(best(&rate(setup, state, side)).action)
    }
}

/// Plays as both sides do in a play-out.
pub struct ByHabit;

impl Ai for ByHabit {
    fn choose(
        &mut self,
        setup: &BattleSetup,
        state: &BattleState,
        side: Side,
        _: &mut impl Dice,
    ) -> Option<Action> {
        Some(habit(setup, state, side))
    }
}

/// The first of the best.
pub fn best(ratings: &[Rating]) -> Rating {
    let best = ratings
        .iter()
        .min_by_key(|it| (it.is_futile, std::cmp::Reverse(it.score)));
    *best.expect("a side always has an action")
}

/// Each legal action, against a foe that mostly attacks but sometimes sees the obvious coming.
pub fn rate(setup: &BattleSetup, state: &BattleState, side: Side) -> Vec<Rating> {
    let (steps, foe) = (setup.data.open_rules.search.steps.get(), side.other());
    let plain = setup
        .forced_action(state, foe)
        .unwrap_or_else(|| greedy::action(setup, state, foe));
    let obvious = [habit(setup, state, side)];
    let clever = best(&rate_against(setup, state, foe, &obvious, steps / 5)).action;
    rate_against(
        setup,
        state,
        side,
        &[plain, clever, plain],
        steps - steps / 5,
    )
}

fn rate_against(
    setup: &BattleSetup,
    state: &BattleState,
    side: Side,
    replies: &[Action],
    budget: u32,
) -> Vec<Rating> {
    let unrated = |action| Rating {
        action,
        score: 0,
        chance: 0,
        is_futile: setup
            .aimed_move(state, side, action)
            .is_some_and(|it| !setup.would_work(state, side, &it)),
    };
    let mut ratings: Vec<Rating> = setup.actions(state, side).map(unrated).collect();
    let hps = Sides::each(|side| u64::from(state.active(side).hp));
    let mut seed =
        hps.player << 40 ^ hps.foe << 20 ^ u64::from(state.turns) << 10 ^ (side as u64) << 63;
    let (mut steps, mut rounds) = (0, 0);
    while steps < budget.max(1) {
        for &reply in replies {
            // Every action meets the same dice, so that luck cancels out of the comparison.
            seed = seed.wrapping_add(0x9e37_79b9_7f4a_7c15);
            for rating in &mut ratings {
                let first = Sides::each(|it| if it == side { rating.action } else { reply });
                let end = play_out(setup, *state, first, seed, &mut steps);
                let (score, chance) = judge(setup, &end, side);
                (rating.score, rating.chance) = (rating.score + score, rating.chance + chance);
            }
            rounds += 1;
        }
    }
    for rating in &mut ratings {
        (rating.score, rating.chance) = (rating.score / rounds, rating.chance / rounds);
    }
    ratings
}

fn play_out(
    setup: &BattleSetup,
    mut state: BattleState,
    mut actions: Sides<Action>,
    seed: u64,
    steps: &mut u32,
) -> BattleState {
    let mut dice = SplitDice {
        rolls: SeededDice::new(seed),
        chances: SeededDice::new(!seed),
    };
    let last_turn = state.turns + setup.data.open_rules.search.depth.get();
    loop {
        setup.step(&mut state, actions, &mut dice, &mut NullSink);
        *steps += 1;
        if state.turns >= last_turn || setup.outcome(&state).is_some() {
            return state;
        }
        actions = Sides::each(|side| habit(setup, &state, side));
    }
}

/// How both sides go on in a play-out: as a fair player would at a glance.
fn habit(setup: &BattleSetup, state: &BattleState, side: Side) -> Action {
    if let Some(forced) = setup.forced_action(state, side) {
        return forced;
    }
    let attack = greedy::action(setup, state, side);
    let (own, foe) = (&state.teams[side], &state.teams[side.other()]);
    let finishes = || setup.damage_now(state, side, attack) >= state.active(side.other()).hp;
    if own.roll != 1 || state.is_replacing() || finishes() {
        return attack;
    }
    if foe.roll >= 2 && setup.can_guard(state, side) && !setup.is_stopped(state, side.other()) {
        return Action::Guard;
    }
    let mut moves = setup.move_actions(state, side);
    moves
        .find(|&it| is_timely(setup, state, side, it))
        .unwrap_or(attack)
}

fn is_timely(setup: &BattleSetup, state: &BattleState, side: Side, action: Action) -> bool {
    let Some(aimed) = setup.aimed_move(state, side, action) else {
        return false;
    };
    let is_fresh = |side| 2 * state.active(side).hp > setup.fighter(state, side).max_hp;
    let does = aimed.known.does;
    let timely = match does.heal.get() {
        0 if does.affects_foe() => is_fresh(side.other()),
        0 => is_fresh(side),
        _ => !is_fresh(side),
    };
    does.power.get() == 0 && timely && setup.would_work(state, side, &aimed)
}

/// A score and a chance. A battle not yet over is judged by the strength left on each side.
fn judge(setup: &BattleSetup, state: &BattleState, side: Side) -> (u32, u32) {
    let strength = |side: Side| {
        let members = state.teams[side].members.iter().zip(&setup.teams[side]);
        members.fold((0, 0), |(left, full), (now, fighter)| {
            let attack = u64::from(fighter.attack);
            (
                left + u64::from(now.hp) * attack,
                full + u64::from(fighter.max_hp) * attack,
            )
        })
    };
    let ((own, own_full), (foe, foe_full)) = (strength(side), strength(side.other()));
    let chance = match setup.outcome(state) {
        Some(Outcome::Draw) => 40,
        _ => (200 * own / (own + foe)).clamp(50, 150) - 50,
    };
    let margin = 150 + 150 * own / own_full - 150 * foe / foe_full;
    ((7 * chance + margin) as u32, chance as u32)
}

/// A move that can miss must not shift the dice of later turns.
struct SplitDice {
    rolls: SeededDice,
    chances: SeededDice,
}

impl Dice for SplitDice {
    fn roll(&mut self, range: RangeInclusive<u32>) -> u32 {
        self.rolls.roll(range)
    }

    fn chance(&mut self, percent: u32) -> bool {
        self.chances.chance(percent)
    }
}
