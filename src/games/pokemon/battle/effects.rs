//! What a move does besides damage. Each effect says whether it changed anything.

use super::{Side, bout::MAX_STEPS, share, turn::Turn};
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
            let amount = share(self.duel.fighters[side].max_hp, does.heal.get());
            changed |= self.heal(side, amount, Cause::Move);
        }
        let foe_stands = self.vitals(side.other()).hp > 0;
        if self.duel.full.is_none() {
            // Attack is the only stat that the classic rules have, and the roll their only luck.
            changed |= self.shift(side, Stat::Attack, does.raise.attack());
            let lowering = does.lower.attack();
            if lowering > 0 && does.chance.get() == 100 && foe_stands {
                changed |= self.shift(side.other(), Stat::Attack, -lowering);
            }
            return changed;
        }
        for (stat, steps) in does.raise.iter() {
            changed |= self.shift(side, stat, steps);
        }
        changed |= self.hasten_party(side, does.party_speed.signed());
        if foe_stands && does.hinders() && self.dice.chance(does.chance.get()) {
            changed |= self.hinder(side.other(), does);
        }
        changed
    }

    fn hinder(&mut self, side: Side, does: &Move) -> bool {
        let mut changed = false;
        for (stat, steps) in does.lower.iter() {
            changed |= self.shift(side, stat, -steps);
        }
        if let Some(ailment) = does.inflicts {
            changed |= self.afflict(side, ailment);
        }
        if does.blocks && !std::mem::replace(&mut self.vitals(side).blocked, true) {
            let name = self.name(side);
            self.events.emit(Event::Block { side, name });
            changed = true;
        }
        changed
    }

    #[inline(always)]
    fn shift(&mut self, side: Side, stat: Stat, steps: i32) -> bool {
        if steps == 0 {
            return false;
        }
        let lowest = match stat {
            Stat::Attack => self.duel.fighters[side].lowest_attack_step(),
            _ => -MAX_STEPS,
        };
        let before = self.vitals(side).steps[stat];
        let change = (before + steps).max(lowest).min(MAX_STEPS) - before;
        if change != 0 {
            self.vitals(side).steps[stat] += change;
            self.events.emit(Event::Stat {
                side,
                name: self.name(side),
                stat,
                change,
                value: self.duel.stat(self.bout, side, stat),
            });
        }
        change != 0
    }

    fn hasten_party(&mut self, side: Side, steps: i32) -> bool {
        let before = self.bout.party_speed[side];
        self.bout.party_speed[side] = (before + steps).min(MAX_STEPS);
        let changed = self.bout.party_speed[side] != before;
        if changed {
            let speed = self.duel.stat(self.bout, side, Stat::Speed);
            self.events.emit(Event::PartySpeed { side, speed });
        }
        changed
    }

    pub fn heal(&mut self, side: Side, amount: u32, cause: Cause) -> bool {
        let max_hp = self.duel.fighters[side].max_hp;
        let amount = self.vitals(side).heal(amount, max_hp);
        if amount > 0 {
            self.events.emit(Event::Heal {
                side,
                name: self.name(side),
                cause,
                amount,
                hp: self.bout.vitals[side].hp,
            });
        }
        amount > 0
    }

    pub fn sap(&mut self, side: Side, amount: u32, cause: Cause) {
        let amount = amount.min(self.vitals(side).hp);
        self.vitals(side).hp -= amount;
        self.events.emit(Event::Sap {
            side,
            name: self.name(side),
            cause,
            amount,
            hp: self.bout.vitals[side].hp,
        });
    }
}
