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
        let leaving = state.active_mut(side);
        *leaving = self.open.map_or(leaving.withdrawn(), |_| leaving.benched());
        let team = &mut state.teams[side];
        (team.active, team.guarding, team.has_acted) = (member, false, false);
        if S::LISTENS {
            let pokemon = self.info(state, side);
            events.emit(Event::Switch { side, pokemon });
        }
    }
}
