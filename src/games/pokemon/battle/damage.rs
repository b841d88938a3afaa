//! A move that lands: its damage, and what that costs or gives its user.

use super::{
    Side,
    fighter_state::{Commitment, MAX_DOUBLINGS},
    percent_of,
    setup::AimedMove,
    turn::Turn,
};
use crate::{
    engine::Dice,
    games::pokemon::{
        Cause, Event, Hit,
        data::{FullRules, Move, Multiplier, OpenRules, RuleSet, Stat},
    },
};

/// What the later rules add to the classic formula. The figures are percentages.
#[derive(Default)]
struct Factors {
    critical: Option<bool>,
    defence: Option<u32>,
    same_type: Option<u32>,
    guarded: Option<u32>,
    charms: Option<u32>,
}

impl<D: Dice> Turn<'_, D> {
    #[inline(always)]
    pub fn land(&mut self, side: Side, aimed: &AimedMove) {
        let does = aimed.known.does;
        if does.power.get() == 0 {
            self.announce_use(side, aimed);
            if self.setup.is_shut_out(self.state, side, aimed) {
                let (side, name) = (side.other(), self.name(side.other()));
                self.events.emit(Event::Immune { side, name });
            } else if !self.apply_effects(side, does) {
                self.events.emit(Event::NothingHappened { side });
            }
            return;
        }
        let taken = match self.setup.rules {
            RuleSet::Classic => self.hit(side, aimed, does.power.get()),
            RuleSet::Full | RuleSet::Open => self.hit_repeatedly(side, aimed),
        };
        if taken > 0 {
            self.after_hit(side, does, taken);
        }
    }

    /// The hits of one move. Returns the HP taken.
    fn hit_repeatedly(&mut self, side: Side, aimed: &AimedMove) -> u32 {
        let does = aimed.known.does;
        let vitals = self.active_mut(side);
        let mut power = does.power.get();
        if does.builds_up {
            power <<= vitals.doublings;
            vitals.doublings = (vitals.doublings + 1).min(MAX_DOUBLINGS);
        }
        if does.recharge {
            vitals.commitment = Some(Commitment::Recharging);
        }
        let mut taken = 0;
        let hits = match (does.hits, self.setup.open) {
            (Some(hits), None) => self.dice.roll(hits.range()),
            _ => does.usual_hits(),
        };
        for _ in 0..hits {
            taken += self.hit(side, aimed, power);
            if taken == 0 || self.active_mut(side.other()).hp == 0 {
                break;
            }
        }
        if let Some(ailment) = self.active_mut(side).ailment().filter(|_| taken > 0) {
            let recoil = self.setup.ailment(ailment).recoil.get();
            if recoil > 0 {
                self.sap(side, percent_of(taken, recoil), Cause::Ailment(ailment));
            }
        }
        if does.faints {
            self.sap(side, u32::MAX, Cause::Recoil);
        }
        taken
    }

    /// Returns the HP taken.
    #[inline(always)]
    fn hit(&mut self, side: Side, aimed: &AimedMove, power: u32) -> u32 {
        let roll = match self.setup.rules {
            RuleSet::Open => self.state.teams[side].roll.into(),
            RuleSet::Classic | RuleSet::Full => self.dice.roll(self.setup.scale.roll.range()),
        };
        let attack = self.setup.attack(self.state, side);
        let product = u64::from(roll) * u64::from(power) * u64::from(attack);
        let (damage, factors) = match (self.setup.open, self.setup.full) {
            (Some(open), _) => self.reckon_open(side, open, aimed, power),
            (None, Some(full)) => self.reckon_full(side, full, aimed, product),
            (None, None) => (aimed.effectiveness.of(product), Factors::default()),
        };
        let damage = u32::try_from(damage).unwrap_or(u32::MAX);
        let taken = self.active_mut(side.other()).lose(damage);
        if self.is_heard {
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
                hp: self.state.active(side.other()).hp,
                critical: factors.critical,
                defence: factors.defence.map(Multiplier::percent),
                same_type: factors.same_type.map(Multiplier::percent),
                guarded: factors.guarded.map(Multiplier::percent),
                charms: factors.charms.map(Multiplier::percent),
            }));
        }
        taken
    }

    /// The classic formula, with critical hits and defence.
    fn reckon_full(
        &mut self,
        side: Side,
        full: &FullRules,
        aimed: &AimedMove,
        product: u64,
    ) -> (u64, Factors) {
        let critical = self.is_critical(side, aimed.known.does, full);
        let boost = if critical { full.critical.get() } else { 100 };
        let defence = self.defence_percent(side.other(), full);
        let exact = aimed.effectiveness.of(product * u64::from(boost * defence));
        let least = u64::from(aimed.effectiveness > Multiplier::ZERO);
        let factors = Factors {
            critical: Some(critical),
            defence: Some(defence),
            ..Factors::default()
        };
        ((exact / (100 * 100)).max(least), factors)
    }

    fn reckon_open(
        &self,
        side: Side,
        open: &OpenRules,
        aimed: &AimedMove,
        power: u32,
    ) -> (u64, Factors) {
        let it = self.setup.open_hit(open, self.state, side, aimed, power);
        let unless_whole = |percent| (percent != 100).then_some(percent);
        let factors = Factors {
            critical: None,
            defence: Some(it.defence),
            same_type: unless_whole(it.same_type),
            guarded: it.guard,
            charms: unless_whole(it.charms),
        };
        (it.damage.into(), factors)
    }

    fn is_critical(&mut self, side: Side, does: &Move, full: &FullRules) -> bool {
        let own = self.fighter(side).species.data.critical.get();
        let bonus = u32::from(does.high_critical) * full.high_critical.get();
        self.dice.chance(own + bonus)
    }

    /// A whole percentage, so that the working shown is the very sum that was done.
    fn defence_percent(&self, defender: Side, full: &FullRules) -> u32 {
        let halving = full.halving_defence.get();
        100 * halving / (halving + self.setup.stat(self.state, defender, Stat::Defence))
    }

    /// What follows from taking HP. A user that faints of the recoil does nothing more.
    #[inline(always)]
    fn after_hit(&mut self, side: Side, does: &Move, taken: u32) {
        if does.drain.get() > 0 && self.active_mut(side).hp > 0 {
            self.heal(side, percent_of(taken, does.drain.get()), Cause::Drain);
        }
        if does.recoil.get() > 0 {
            self.sap(side, percent_of(taken, does.recoil.get()), Cause::Recoil);
        }
        if self.active_mut(side).hp > 0 {
            self.apply_effects(side, does);
        }
    }
}
