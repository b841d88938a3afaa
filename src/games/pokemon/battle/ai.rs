//! Whoever picks a side's actions.

use super::{Action, BattleSetup, BattleState, Side, setup::AimedMove};
use crate::{engine::Dice, games::pokemon::data::AiKind};

pub trait Ai {
    /// One of [`BattleSetup::actions`], or `None` to stop the loop and ask a person.
    fn choose(
        &mut self,
        setup: &BattleSetup,
        state: &BattleState,
        side: Side,
        dice: &mut impl Dice,
    ) -> Option<Action>;
}

/// A person's answer, given once.
pub struct Person(pub Option<Action>);

/// Any move, each as likely.
pub struct Random;

/// The move that should deal the most.
pub struct Greedy;

impl Ai for Person {
    fn choose(
        &mut self,
        _: &BattleSetup,
        _: &BattleState,
        _: Side,
        _: &mut impl Dice,
    ) -> Option<Action> {
        self.0.take()
    }
}

impl Ai for Random {
    #[inline(always)]
    fn choose(
        &mut self,
        setup: &BattleSetup,
        state: &BattleState,
        side: Side,
        dice: &mut impl Dice,
    ) -> Option<Action> {
        let mut any_of = |count: usize| dice.roll(0..=count as u32 - 1);
        if state.is_replacing() {
            return setup.actions(state, side).next();
        }
        if setup.full.is_none() {
            return Some(Action::Move(any_of(setup.moves(state, side).len()) as u8));
        }
        let mut moves = setup.move_actions(state, side);
        match moves.clone().next() {
            // Released seeds roll no die for it.
            Some(Action::Fallback) => moves.next(),
            _ => moves.nth(any_of(moves.clone().count()) as usize),
        }
    }
}

impl Ai for Greedy {
    fn choose(
        &mut self,
        setup: &BattleSetup,
        state: &BattleState,
        side: Side,
        _: &mut impl Dice,
    ) -> Option<Action> {
        if state.is_replacing() {
            return setup.actions(state, side).next();
        }
        let moves = setup.moves(state, side);
        setup
            .move_actions(state, side)
            .min_by_key(|action| match *action {
                Action::Move(slot) => u64::MAX - expected_damage(setup, &moves[usize::from(slot)]),
                _ => u64::MAX,
            })
    }
}

impl Ai for AiKind {
    fn choose(
        &mut self,
        setup: &BattleSetup,
        state: &BattleState,
        side: Side,
        dice: &mut impl Dice,
    ) -> Option<Action> {
        match self {
            Self::Random => Random.choose(setup, state, side, dice),
            Self::Greedy => Greedy.choose(setup, state, side, dice),
        }
    }
}

/// Proportional to the damage that a move deals in an average turn.
fn expected_damage(setup: &BattleSetup, aimed: &AimedMove) -> u64 {
    let does = aimed.known.does;
    let power = setup
        .full
        .map_or(does.power.get() * 100, |_| does.average_power());
    aimed.effectiveness.of(power.into())
}
