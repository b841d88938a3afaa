//! One turn under the open rules: switches and guards, charms that strike first, the moves,
//! what follows, and the next dice.

use super::{
    Action, Side, Sides,
    event::{Cause, Event},
    turn::Turn,
};
use crate::{engine::Dice, games::pokemon::data::Trigger};

impl<D: Dice> Turn<'_, D> {
    pub fn play_open(&mut self, actions: Sides<Action>) {
        self.switch(actions);
        for side in Side::BOTH {
            self.state.teams[side].guarding = actions[side] == Action::Guard;
            if actions[side] == Action::Guard {
                let name = self.name(side);
                self.events.emit(Event::Guard { side, name });
            }
        }
        Side::BOTH
            .into_iter()
            .for_each(|side| self.strike_with_charms(side));
        // Before the moves, since one that transforms has other moves afterwards.
        let deeds = Sides::each(|side| self.deed(side, actions[side]));
        let first = match self.announce_fainting(Side::Player) {
            true => Side::Player,
            false => self.play_moves(actions),
        };
        let standing = Sides::each(|side| self.state.active(side).hp > 0);
        for side in [first, first.other()] {
            self.trigger_charms(side, deeds[side]);
        }
        for side in Side::BOTH {
            let name = self.name(side);
            if standing[side] && self.active_mut(side).hp == 0 {
                self.events.emit(Event::Faint { side, name });
            }
            // Now rather than at its next move, so that the screen shows what is true.
            self.end_spent_ailment(side);
            self.state.teams[side].has_acted |= !matches!(actions[side], Action::Switch(_));
        }
        self.state.turn_begun = false;
        if !self.state.is_replacing() && self.setup.outcome(self.state).is_none() {
            self.setup.roll_dice(self.state, self.dice, self.events);
        }
    }

    /// The trigger that an action sets off, if it can be carried out.
    fn deed(&self, side: Side, action: Action) -> Option<Trigger> {
        match action {
            Action::Switch(_) => Some(Trigger::Switch),
            Action::Guard | Action::Pass => None,
            _ if self.state.is_replacing() || self.setup.is_stopped(self.state, side) => None,
            _ if self.setup.is_attack(self.state, side, action) => Some(Trigger::Attack),
            _ => Some(Trigger::Tool),
        }
    }

    /// At the end of a turn.
    pub fn suffer_seeds(&mut self, side: Side) {
        let (percent, before) = (self.active_mut(side).seeded, self.active_mut(side).hp);
        self.sap_share(side, percent.into(), Cause::Seeds);
        let taken = before - self.active_mut(side).hp;
        if taken > 0 && self.active_mut(side.other()).hp > 0 {
            self.heal(side.other(), taken, Cause::Drain);
        }
    }
}
