//! The foe that takes the biggest hit, and never looks ahead.

use super::Ai;
use crate::{
    engine::Dice,
    games::pokemon::battle::{Action, BattleSetup, BattleState, Side},
};

pub struct Greedy;

impl Ai for Greedy {
    fn choose(
        &mut self,
        setup: &BattleSetup,
        state: &BattleState,
        side: Side,
        _: &mut impl Dice,
    ) -> Option<Action> {
        Some(action(setup, state, side))
    }
}

/// The first of the best.
pub(super) fn action(setup: &BattleSetup, state: &BattleState, side: Side) -> Action {
    let best = match state.is_replacing() {
        true => best_by(setup.actions(state, side), |it| {
            matchup(setup, state, side, it)
        }),
        false => best_by(setup.move_actions(state, side), |it| {
            expected_damage(setup, state, side, it)
        }),
    };
    best.unwrap_or(Action::Pass)
}

fn best_by(actions: impl Iterator<Item = Action>, value: impl Fn(Action) -> u64) -> Option<Action> {
    actions.min_by_key(|&action| std::cmp::Reverse(value(action)))
}

/// Proportional to the damage that a move deals in an average turn.
fn expected_damage(setup: &BattleSetup, state: &BattleState, side: Side, action: Action) -> u64 {
    let Some(aimed) = setup.aimed_move(state, side, action) else {
        return 0;
    };
    let does = aimed.known.does;
    if setup.open.is_none() {
        let power = setup
            .full
            .map_or(does.power.get() * 100, |_| does.average_power());
        return aimed.effectiveness.of(power.into());
    }
    if does.faints {
        let is_spent = 3 * state.active(side).hp <= setup.fighter(state, side).max_hp;
        if !is_spent || state.teams[side].bench().next().is_none() {
            return 0;
        }
    }
    let (damage, left) = (
        setup.damage_now(state, side, action),
        state.active(side.other()).hp,
    );
    let turns = 1 + u64::from(does.charge) + u64::from(does.recharge);
    // Of two sure knock-outs, the one that lands first.
    let is_quick = damage >= left && does.priority.signed() > 0;
    u64::from(damage.min(left)) * u64::from(does.accuracy.get()) / turns + u64::from(is_quick)
}

/// How much a replacement would deal before it fell.
fn matchup(setup: &BattleSetup, state: &BattleState, side: Side, action: Action) -> u64 {
    let Action::Switch(member) = action else {
        return 0;
    };
    let foe = state.teams[side.other()].active;
    let hp = u64::from(state.teams[side].members[usize::from(member)].hp);
    hp * setup.best_hit(side, member, foe) / setup.best_hit(side.other(), foe, member).max(1)
}
