//! Burn, poison, paralysis, sleep, freeze and confusion: one at a time, each by its YAML figures.

use super::{Side, fighter_state::Condition, percent_of, turn::Turn};
use crate::{
    engine::Dice,
    games::pokemon::{
        Cause, Event,
        data::{Ailment, Stat},
    },
};

impl<D: Dice> Turn<'_, D> {
    pub fn inflict(&mut self, side: Side, ailment: Ailment) -> bool {
        let catches = self.setup.can_catch(self.state, side, ailment);
        if catches {
            self.active_mut(side).has_slept |=
                ailment == Ailment::Sleep && self.setup.open.is_some();
            self.set_ailment(side, ailment);
        }
        catches
    }

    pub fn set_ailment(&mut self, side: Side, ailment: Ailment) {
        let lasts = self.setup.ailment(ailment).lasts;
        let turns_left = lasts.map(|turns| self.dice.roll(turns.range()) as u8);
        self.active_mut(side).condition = Some(Condition {
            ailment,
            turns_left,
        });
        let (attack, speed) = self.attack_and_speed(side);
        self.events.emit(Event::Status {
            side,
            name: self.name(side),
            status: ailment,
            attack,
            speed,
        });
    }

    /// Ends an ailment whose turns have run out.
    pub fn end_spent_ailment(&mut self, side: Side) {
        if let Some(ended) = self
            .active_mut(side)
            .condition
            .take_if(|it| it.turns_left == Some(0))
        {
            let (attack, speed) = self.attack_and_speed(side);
            self.events.emit(Event::StatusEnd {
                side,
                name: self.name(side),
                status: ended.ailment,
                attack,
                speed,
            });
        }
    }

    fn attack_and_speed(&self, side: Side) -> (u32, u32) {
        [Stat::Attack, Stat::Speed]
            .map(|stat| self.setup.stat(self.state, side, stat))
            .into()
    }

    pub fn is_stopped_by_ailment(&mut self, side: Side) -> bool {
        self.end_spent_ailment(side);
        let Some(condition) = &mut self.active_mut(side).condition else {
            return false;
        };
        condition.turns_left = condition.turns_left.map(|turns| turns - 1);
        let status = condition.ailment;
        let rule = self.setup.ailment(status);
        let stopped = self.dice.chance(rule.stops.get());
        if stopped {
            self.skip(side, Cause::Ailment(status));
            self.sap_share(side, rule.backfires.get(), Cause::Ailment(status));
        }
        stopped
    }

    /// At the end of a turn.
    pub fn suffer_ailment(&mut self, side: Side) {
        if let Some(ailment) = self.active_mut(side).ailment() {
            let percent = self.setup.ailment(ailment).saps.get();
            self.sap_share(side, percent, Cause::Ailment(ailment));
        }
    }

    pub fn sap_share(&mut self, side: Side, percent: u32, cause: Cause) {
        if percent > 0 && self.active_mut(side).hp > 0 {
            self.sap(side, percent_of(self.fighter(side).max_hp, percent), cause);
        }
    }
}
