//! A move that lands: the damage formula, and what the damage costs or gives its user.

use super::{
    Aimed, Side,
    bout::{Commitment, MAX_DOUBLINGS},
    share,
    turn::Turn,
};
use crate::{
    engine::{Dice, Sink},
    games::pokemon::{
        Cause, Event, Hit,
        data::{FullOnly, Move, Multiplier, Stat},
    },
};

impl<D: Dice, S: Sink<Event>> Turn<'_, D, S> {
    #[inline(always)]
    pub fn land(&mut self, side: Side, aimed: &Aimed) {
        let does = aimed.known.does;
        if does.power.get() == 0 {
            self.announce_use(side, aimed);
            if !self.apply_effects(side, does) {
                self.events.emit(Event::NothingHappened { side });
            }
            return;
        }
        let taken = match self.duel.full {
            None => self.hit(side, aimed, does.power.get()),
            Some(_) => self.volley(side, aimed),
        };
        if taken > 0 {
            self.settle(side, does, taken);
        }
    }

    /// The hits of one move under the full rules. Returns the HP taken.
    fn volley(&mut self, side: Side, aimed: &Aimed) -> u32 {
        let does = aimed.known.does;
        let vitals = self.vitals(side);
        let mut power = does.power.get();
        if does.builds_up {
            power <<= vitals.doublings;
            vitals.doublings = (vitals.doublings + 1).min(MAX_DOUBLINGS);
        }
        if does.recharge {
            vitals.commitment = Some(Commitment::Recharging);
        }
        let mut taken = 0;
        for _ in 0..does.hits.map_or(1, |hits| self.dice.roll(hits.range())) {
            taken += self.hit(side, aimed, power);
            if taken == 0 || self.vitals(side.other()).hp == 0 {
                break;
            }
        }
        taken
    }

    /// `damage = floor(roll × power × attack × type)`. Returns the HP taken.
    #[inline(always)]
    fn hit(&mut self, side: Side, aimed: &Aimed, power: u32) -> u32 {
        let duel = self.duel;
        let roll = self
            .dice
            .roll(duel.data.rules.scale(duel.rules).roll.range());
        let attack = duel.stat(self.bout, side, Stat::Attack);
        let product = u64::from(roll * power * attack);

        let (damage, critical, guard) = match duel.full {
            None => (aimed.effectiveness.of(product), None, None),
            Some(full) => {
                let critical = self.is_critical(side, aimed.known.does, full);
                let boost = if critical { full.critical.get() } else { 100 };
                let guard = self.guard_percent(side.other(), full);
                let exact = aimed.effectiveness.of(product * u64::from(boost * guard));
                let least = u64::from(aimed.effectiveness > Multiplier::ZERO);
                let damage = (exact / (100 * 100)).max(least);
                (damage, Some(critical), Some(Multiplier::percent(guard)))
            }
        };
        let damage = u32::try_from(damage).unwrap_or(u32::MAX);

        let defender = self.vitals(side.other());
        let taken = damage.min(defender.hp);
        defender.hp -= taken;
        let hp = defender.hp;
        self.events.emit(Event::Hit(Hit {
            side,
            attacker: self.name(side),
            defender: self.name(side.other()),
            used: aimed.known.name,
            move_type: aimed.known.type_name,
            roll,
            power,
            attack,
            effectiveness: aimed.effectiveness,
            damage,
            hp,
            critical,
            guard,
        }));
        taken
    }

    fn is_critical(&mut self, side: Side, does: &Move, full: &FullOnly) -> bool {
        let own = self.duel.fighters[side].kit.species.critical.get();
        let bonus = u32::from(does.high_critical) * full.high_critical.get();
        self.dice.chance(own + bonus)
    }

    /// A whole percentage, so that the working shown is the very sum that was done.
    fn guard_percent(&self, defender: Side, full: &FullOnly) -> u32 {
        let halving = full.halving_defence.get();
        100 * halving / (halving + self.duel.stat(self.bout, defender, Stat::Defence))
    }

    /// What follows from taking HP. A user that faints of the recoil does nothing more.
    #[inline(always)]
    fn settle(&mut self, side: Side, does: &Move, taken: u32) {
        if does.drain.get() > 0 {
            self.heal(side, share(taken, does.drain.get()), Cause::Drain);
        }
        if does.recoil.get() > 0 {
            self.sap(side, share(taken, does.recoil.get()), Cause::Recoil);
        }
        if self.vitals(side).hp > 0 {
            self.apply_effects(side, does);
        }
    }
}
