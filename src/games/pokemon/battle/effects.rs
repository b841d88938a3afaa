//! What a move does besides damage. Each effect says whether it changed anything.

use super::{Side, fighter_state::MAX_STAGES, percent_of, turn::Turn};
use crate::{
    engine::{Dice, Sink},
    games::pokemon::{
        Cause, Event,
        data::{Move, Stat},
    },
};

impl<D: Dice, S: Sink<Event>> Turn<'_, D, S> {
    #[inline(always)]
    pub fn apply_effects(&mut self, side: Side, does: &Move) -> bool {
        let mut changed = false;
        if does.heal.get() > 0 {
            let amount = percent_of(self.fighter(side).max_hp, does.heal.get());
            changed |= self.heal(side, amount, Cause::Move);
        }
        let foe_stands = self.vitals(side.other()).hp > 0;
        if self.setup.full.is_none() {
            // Attack is the only stat that the classic rules have, and the roll their only luck.
            changed |= self.change_stat(side, Stat::Attack, does.raise.attack());
            let lowering = does.lower.attack();
            if lowering > 0 && does.chance.get() == 100 && foe_stands {
                changed |= self.change_stat(side.other(), Stat::Attack, -lowering);
            }
            return changed;
        }
        for (stat, stages) in does.raise.iter() {
            changed |= self.change_stat(side, stat, stages);
        }
        changed |= self.speed_up_party(side, does.party_speed.signed());
        if foe_stands && does.affects_foe() && self.dice.chance(does.chance.get()) {
            changed |= self.apply_to_foe(side.other(), does);
        }
        changed
    }

    fn apply_to_foe(&mut self, side: Side, does: &Move) -> bool {
        let mut changed = false;
        for (stat, stages) in does.lower.iter() {
            changed |= self.change_stat(side, stat, -stages);
        }
        if let Some(ailment) = does.inflicts {
            changed |= self.inflict(side, ailment);
        }
        if does.blocks && !std::mem::replace(&mut self.vitals(side).blocked, true) {
            let name = self.name(side);
            self.emit(Event::Block { side, name });
            changed = true;
        }
        changed
    }

    #[inline(always)]
    fn change_stat(&mut self, side: Side, stat: Stat, stages: i32) -> bool {
        if stages == 0 {
            return false;
        }
        let lowest = match stat {
            Stat::Attack => self.fighter(side).lowest_attack_stage(),
            _ => -MAX_STAGES,
        };
        let before = self.vitals(side).stat_stages.get(stat);
        let change = (before + stages).max(lowest).min(MAX_STAGES) - before;
        if change != 0 {
            self.vitals(side).stat_stages.set(stat, before + change);
            self.emit(Event::Stat {
                side,
                name: self.name(side),
                stat,
                change,
                value: self.setup.stat(self.state, side, stat),
            });
        }
        change != 0
    }

    fn speed_up_party(&mut self, side: Side, stages: i32) -> bool {
        let before = self.state.teams[side].speed_stages;
        self.state.teams[side].speed_stages = (before + stages).min(MAX_STAGES);
        let changed = self.state.teams[side].speed_stages != before;
        if changed {
            let speed = self.setup.stat(self.state, side, Stat::Speed);
            self.emit(Event::PartySpeed { side, speed });
        }
        changed
    }

    pub fn heal(&mut self, side: Side, amount: u32, cause: Cause) -> bool {
        let max_hp = self.fighter(side).max_hp;
        let amount = self.vitals(side).heal(amount, max_hp);
        if amount > 0 {
            self.emit(Event::Heal {
                side,
                name: self.name(side),
                cause,
                amount,
                hp: self.state.active(side).hp,
            });
        }
        amount > 0
    }

    pub fn sap(&mut self, side: Side, amount: u32, cause: Cause) {
        let amount = amount.min(self.vitals(side).hp);
        self.vitals(side).hp -= amount;
        self.emit(Event::Sap {
            side,
            name: self.name(side),
            cause,
            amount,
            hp: self.state.active(side).hp,
        });
    }
}
