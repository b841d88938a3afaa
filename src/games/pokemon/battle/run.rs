//! The battle loop.

use super::{
    Action, BattleSetup, BattleState, Side, Sides,
    ai::{Ai, Random},
    event::{Event, Outcome},
    turn::Turn,
};
use crate::engine::{Dice, MAX_TURNS, NullSink, Sink};

impl BattleSetup {
    /// Plays until the battle ends, or until a side has no answer: a person is to be asked.
    #[inline(always)]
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

    /// As [`Self::run`] with two random players. One on one under the classic rules, nobody
    /// switches, changes shape or is held to a move, so none of that is looked at in each turn.
    #[inline(always)]
    pub fn run_at_random(&self, state: &mut BattleState, dice: &mut impl Dice) -> Option<Outcome> {
        let is_duel = self.teams.player.len() == 1 && self.teams.foe.len() == 1;
        if !is_duel || self.full.is_some() || self.open.is_some() {
            return self.run(state, Random, Random, dice, &mut NullSink);
        }
        let (own, foes) = (
            self.moves(state, Side::Player),
            self.moves(state, Side::Foe),
        );
        let mut turn = Turn {
            setup: self,
            state,
            dice,
            events: &mut NullSink,
        };
        while turn.state.turns < MAX_TURNS {
            let own = &own[turn.dice.roll(0..=own.len() as u32 - 1) as usize];
            let foes = &foes[turn.dice.roll(0..=foes.len() as u32 - 1) as usize];
            turn.state.turns += 1;
            turn.land(Side::Player, own);
            if turn.state.is_replacing() {
                break;
            }
            turn.land(Side::Foe, foes);
            if turn.state.is_replacing() {
                break;
            }
        }
        self.outcome(state)
    }

    #[inline(always)]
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
    #[inline(always)]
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
    #[inline(always)]
    pub fn outcome(&self, state: &BattleState) -> Option<Outcome> {
        match (state.teams.player.is_beaten(), state.teams.foe.is_beaten()) {
            (true, true) => Some(Outcome::Draw),
            (false, true) => Some(Outcome::Win),
            (true, false) => Some(Outcome::Lose),
            (false, false) => (state.turns >= MAX_TURNS).then_some(Outcome::Draw),
        }
    }
}
