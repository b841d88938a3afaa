//! Burn, poison, paralysis, sleep, freeze and confusion: one at a time, each by its YAML figures.

use super::{Side, fighter_state::Condition, percent_of, turn::Turn};
use crate::{
    engine::{Dice, Sink},
    games::pokemon::{Cause, Event, data::Ailment},
};

impl<D: Dice, S: Sink<Event>> Turn<'_, D, S> {
    pub fn inflict(&mut self, side: Side, ailment: Ailment) -> bool {
        let data = self.setup.data;
        let mut types = self.fighter(side).species.data.types.iter();
        let immune = types.any(|id| data.types[id].never.contains(&ailment));
        if immune || self.vitals(side).condition.is_some() {
            return false;
        }
        let lasts = data.rules.ailment(ailment).lasts;
        let turns_left = lasts.map(|turns| self.dice.roll(turns.range()) as u8);
        self.vitals(side).condition = Some(Condition {
            ailment,
            turns_left,
        });
        let (name, status) = (self.name(side), ailment);
        self.emit(Event::Status { side, name, status });
        true
    }

    pub fn is_stopped_by_ailment(&mut self, side: Side) -> bool {
        let Some(condition) = &mut self.vitals(side).condition else {
            return false;
        };
        let status = condition.ailment;
        match &mut condition.turns_left {
            Some(0) => {
                self.vitals(side).condition = None;
                let name = self.name(side);
                self.emit(Event::StatusEnd { side, name, status });
                return false;
            }
            Some(turns) => *turns -= 1,
            None => {}
        }
        let rule = self.setup.data.rules.ailment(status);
        let stopped = self.dice.chance(rule.stops.get());
        if stopped {
            self.skip(side, Cause::Ailment(status));
            self.sap_share(side, rule.backfires.get(), status);
        }
        stopped
    }

    /// At the end of a turn.
    pub fn suffer_ailment(&mut self, side: Side) {
        if let Some(ailment) = self.vitals(side).ailment() {
            let percent = self.setup.data.rules.ailment(ailment).saps.get();
            self.sap_share(side, percent, ailment);
        }
    }

    fn sap_share(&mut self, side: Side, percent: u32, ailment: Ailment) {
        if percent > 0 {
            let amount = percent_of(self.fighter(side).max_hp, percent);
            self.sap(side, amount, Cause::Ailment(ailment));
        }
    }
}
