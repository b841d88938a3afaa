//! A move that lands: the damage formula, and what the damage costs or gives its user.

use super::{
    Side,
    fighter_state::{Commitment, MAX_DOUBLINGS},
    percent_of,
    setup::AimedMove,
    turn::Turn,
};
use crate::{
    engine::{Dice, Sink},
    games::pokemon::{
        Cause, Event, Hit,
        data::{FullRules, Move, Multiplier, Stat},
    },
};

impl<D: Dice, S: Sink<Event>> Turn<'_, D, S> {
    #[inline(always)]
    pub fn land(&mut self, side: Side, aimed: &AimedMove) {
        let does = aimed.known.does;
        if does.power.get() == 0 {
            self.announce_use(side, aimed);
            if !self.apply_effects(side, does) {
                self.emit(Event::NothingHappened { side });
            }
            return;
        }
        let taken = match self.setup.full {
            None => self.hit(side, aimed, does.power.get()),
            Some(_) => self.hit_repeatedly(side, aimed),
        };
        if taken > 0 {
            self.after_hit(side, does, taken);
        }
    }

    /// The hits of one move under the full rules. Returns the HP taken.
    fn hit_repeatedly(&mut self, side: Side, aimed: &AimedMove) -> u32 {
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
    fn hit(&mut self, side: Side, aimed: &AimedMove, power: u32) -> u32 {
        let setup = self.setup;
        let roll = self
            .dice
            .roll(setup.data.rules.scale(setup.rules).roll.range());
        let attack = setup.stat(self.state, side, Stat::Attack);
        let product = u64::from(roll * power * attack);

        let (damage, critical, guard) = match setup.full {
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
        self.emit(Event::Hit(Hit {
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

    fn is_critical(&mut self, side: Side, does: &Move, full: &FullRules) -> bool {
        let own = self.fighter(side).species.data.critical.get();
        let bonus = u32::from(does.high_critical) * full.high_critical.get();
        self.dice.chance(own + bonus)
    }

    /// A whole percentage, so that the working shown is the very sum that was done.
    fn guard_percent(&self, defender: Side, full: &FullRules) -> u32 {
        let halving = full.halving_defence.get();
        100 * halving / (halving + self.setup.stat(self.state, defender, Stat::Defence))
    }

    /// What follows from taking HP. A user that faints of the recoil does nothing more.
    #[inline(always)]
    fn after_hit(&mut self, side: Side, does: &Move, taken: u32) {
        if does.drain.get() > 0 {
            self.heal(side, percent_of(taken, does.drain.get()), Cause::Drain);
        }
        if does.recoil.get() > 0 {
            self.sap(side, percent_of(taken, does.recoil.get()), Cause::Recoil);
        }
        if self.vitals(side).hp > 0 {
            self.apply_effects(side, does);
        }
    }
}
