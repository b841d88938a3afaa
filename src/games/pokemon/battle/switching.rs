//! One Pokémon leaves the field, and another takes its place.

use super::{BattleSetup, BattleState, Side, event::Event};
use crate::engine::Sink;

impl BattleSetup {
    pub fn switch<S: Sink<Event>>(
        &self,
        state: &mut BattleState,
        side: Side,
        member: u8,
        events: &mut S,
    ) {
        *state.active_mut(side) = state.active(side).withdrawn();
        state.teams[side].active = member;
        if S::LISTENS {
            let pokemon = self.info(state, side);
            events.emit(Event::Switch { side, pokemon });
        }
    }
}
