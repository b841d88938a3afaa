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
    #[inline(always)]
    fn choose(
        &mut self,
        setup: &BattleSetup,
        state: &BattleState,
        side: Side,
        dice: &mut impl Dice,
    ) -> Option<Action> {
        match setup.full.is_none() && !state.is_replacing() {
            true => Some(Action::Move(
                any_of(setup.form(state, side).moves.len(), dice) as u8,
            )),
            false => any_legal(setup, state, side, dice),
        }
    }
}

fn any_legal(
    setup: &BattleSetup,
    state: &BattleState,
    side: Side,
    dice: &mut impl Dice,
) -> Option<Action> {
    if state.is_replacing() || setup.open.is_some() {
        let mut actions = setup.actions(state, side);
        return actions.nth(any_of(actions.clone().count(), dice));
    }
    let mut moves = setup.move_actions(state, side);
    match moves.clone().next() {
        // A roll here would change the quick battle that a seed gives.
        Some(Action::Fallback) => moves.next(),
        _ => moves.nth(any_of(moves.clone().count(), dice)),
    }
}

#[inline(always)]
fn any_of(count: usize, dice: &mut impl Dice) -> usize {
    dice.roll(0..=count as u32 - 1) as usize
}

impl Ai for AiKind {
    #[inline(always)]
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
