//! What a side can do in a step.

use serde::{Deserialize, Serialize};

use super::{BattleSetup, BattleState, FighterState, Side, fighter_state::Commitment};
use crate::games::pokemon::data::Barred;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Action {
    /// By its place among the fighter's moves.
    Move(u8),
    /// The move of a fighter with no PP left.
    Fallback,
    /// Under the open rules.
    Guard,
    /// To this member of the team.
    Switch(u8),
    /// No move: the turn was passed or spent on an item, or the other side is replacing.
    Pass,
}

impl BattleSetup {
    /// Every legal action: the moves, the guard, then the switches.
    pub fn actions(&self, state: &BattleState, side: Side) -> impl Iterator<Item = Action> + Clone {
        let forced = self.forced_action(state, side);
        let (free, stands) = (forced.is_none(), state.active(side).hp > 0);
        let moves = self.move_actions(state, side);
        let can_switch = self.can_switch(state, side);
        let bench = state.teams[side].bench().filter(move |_| can_switch);
        let switches = bench.map(Action::Switch);
        let open = moves
            .chain(self.can_guard(state, side).then_some(Action::Guard))
            .filter(move |_| stands)
            .chain(switches);
        forced.into_iter().chain(open.filter(move |_| free))
    }

    /// The moves with PP left, or else the fallback.
    pub fn move_actions(
        &self,
        state: &BattleState,
        side: Side,
    ) -> impl Iterator<Item = Action> + Clone {
        let slots = 0..self.moves(state, side).len() as u8;
        let usable = slots.filter(move |&slot| self.has_pp(state.active(side), slot));
        let fallback = usable.clone().next().is_none().then_some(Action::Fallback);
        usable.map(Action::Move).chain(fallback)
    }

    pub fn can_guard(&self, state: &BattleState, side: Side) -> bool {
        self.open.is_some()
            && !state.teams[side].guarding
            && !self.is_stopped(state, side)
            && !self.is_barred(state, side, Barred::Guard)
    }

    /// If anyone is on the bench.
    pub fn can_switch(&self, state: &BattleState, side: Side) -> bool {
        state.is_replacing() || !self.is_barred(state, side, Barred::Switch)
    }

    /// The classic rules have no PP.
    pub fn has_pp(&self, fighter: &FighterState, slot: u8) -> bool {
        self.full.is_none() || fighter.current_pp()[usize::from(slot)] > 0
    }

    /// The action of a side that has nothing to decide.
    #[inline(always)]
    pub fn forced_action(&self, state: &BattleState, side: Side) -> Option<Action> {
        let own = state.active(side);
        if state.is_replacing() {
            return (own.hp > 0).then_some(Action::Pass);
        }
        own.commitment.map(|commitment| match commitment {
            Commitment::Charged(slot) => Action::Move(slot),
            Commitment::Recharging => Action::Pass,
        })
    }
}
