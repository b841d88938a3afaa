//! The battle loop.

use super::{
    Action, BattleSetup, BattleState, Side, Sides,
    ai::Ai,
    event::{Event, Outcome},
    turn::Turn,
};
use crate::engine::{Dice, MAX_TURNS, Sink};

impl BattleSetup {
    /// Plays until the battle ends, or until a side has no answer: a person is to be asked.
    pub fn run(
        &self,
        state: &mut BattleState,
        mut player: impl Ai,
        mut foe: impl Ai,
        dice: &mut impl Dice,
        events: &mut impl Sink<Event>,
    ) -> Option<Outcome> {
        loop {
            let actions = Sides {
                player: self.ask(&mut player, state, Side::Player, dice)?,
                foe: self.ask(&mut foe, state, Side::Foe, dice)?,
            };
            self.step(state, actions, dice, events);
            if let Some(outcome) = self.outcome(state) {
                return Some(outcome);
            }
        }
    }

    fn ask(
        &self,
        ai: &mut impl Ai,
        state: &BattleState,
        side: Side,
        dice: &mut impl Dice,
    ) -> Option<Action> {
        match self.forced_action(state, side) {
            None => ai.choose(self, state, side, dice),
            forced => forced,
        }
    }

    /// Plays a turn; or, after a faint, brings in the replacements, which takes no turn.
    pub fn step(
        &self,
        state: &mut BattleState,
        actions: Sides<Action>,
        dice: &mut impl Dice,
        events: &mut impl Sink<Event>,
    ) {
        let mut turn = Turn {
            setup: self,
            state,
            dice,
            events,
        };
        turn.play(actions);
    }

    /// For the player's side; `None` while the battle goes on.
    #[inline]
    pub fn outcome(&self, state: &BattleState) -> Option<Outcome> {
        Outcome::of(
            Sides::each(|side| state.teams[side].is_beaten()),
            state.turns,
        )
    }
}

impl Outcome {
    #[inline]
    pub(super) fn of(is_beaten: Sides<bool>, turns: u32) -> Option<Self> {
        match (is_beaten.player, is_beaten.foe) {
            (true, true) => Some(Self::Draw),
            (false, true) => Some(Self::Win),
            (true, false) => Some(Self::Lose),
            (false, false) => (turns >= MAX_TURNS).then_some(Self::Draw),
        }
    }
}
