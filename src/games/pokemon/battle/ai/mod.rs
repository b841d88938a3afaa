//! Whoever picks a side's actions.

mod greedy;
pub mod search;
pub mod tricks;

pub use self::{greedy::Greedy, search::Search};
use super::{Action, BattleSetup, BattleState, Side};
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

/// Any move, each as likely; under the open rules, any action.
pub struct Random;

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
    fn choose(
        &mut self,
        setup: &BattleSetup,
        state: &BattleState,
        side: Side,
        dice: &mut impl Dice,
    ) -> Option<Action> {
        let mut any_of = |count: usize| dice.roll(0..=count as u32 - 1);
        if state.is_replacing() || setup.open.is_some() {
            let mut actions = setup.actions(state, side);
            return actions.nth(any_of(actions.clone().count()) as usize);
        }
        if setup.full.is_none() {
            return Some(Action::Move(any_of(setup.moves(state, side).len()) as u8));
        }
        let mut moves = setup.move_actions(state, side);
        match moves.clone().next() {
            // A roll here would change the quick battle that a seed gives.
            Some(Action::Fallback) => moves.next(),
            _ => moves.nth(any_of(moves.clone().count()) as usize),
        }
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
            Self::Search => Search.choose(setup, state, side, dice),
        }
    }
}
