//! A move that lands under the full or the open rules: its damage, and what that costs or gives
//! its user.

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
        data::{FullRules, Move, Multiplier, OpenRules, Stat},
    },
};

impl<D: Dice, S: Sink<Event>> Turn<'_, D, S> {
    pub fn land(&mut self, side: Side, aimed: &AimedMove) {
        let does = aimed.known.does;
        if does.power.get() == 0 {
            self.announce_use(side, aimed);
            if self.setup.is_shut_out(self.state, side, aimed) {
                let (side, name) = (side.other(), self.name(side.other()));
                self.emit(Event::Immune { side, name });
            } else if !self.apply_effects(side, does) {
                self.emit(Event::NothingHappened { side });
            }
            return;
        }
        let taken = self.hit_repeatedly(side, aimed);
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
    fn hit(&mut self, side: Side, aimed: &AimedMove, power: u32) -> u32 {
        let names = [side, side.other()].map(|it| self.name(it));
        let mut hit = Hit::new(side, names, aimed, power);
        match self.setup.open {
            Some(open) => self.reckon_open(&mut hit, open, aimed),
            None => self.reckon_full(&mut hit, aimed),
        }
        let defender = self.active_mut(side.other());
        let taken = defender.lose(hit.damage);
        hit.hp = defender.hp;
        self.emit(Event::Hit(hit));
        taken
    }

    /// The classic formula, with critical hits and defence.
    fn reckon_full(&mut self, hit: &mut Hit, aimed: &AimedMove) {
        let full = &self.setup.data.rules.full_only;
        hit.roll = self.dice.roll(self.setup.scale.roll.range());
        hit.attack = self.setup.stat(self.state, hit.side, Stat::Attack);
        let critical = self.is_critical(hit.side, aimed.known.does, full);
        let boost = if critical { full.critical.get() } else { 100 };
        let defence = self.defence_percent(hit.side.other(), full);
        let exact = aimed
            .effectiveness
            .of(hit.product() * u64::from(boost * defence));
        let damage = (exact / (100 * 100)).max((aimed.effectiveness > Multiplier::ZERO).into());
        (hit.critical, hit.defence) = (Some(critical), Some(Multiplier::percent(defence)));
        hit.damage = u32::try_from(damage).unwrap_or(u32::MAX);
    }

    fn reckon_open(&self, hit: &mut Hit, open: &OpenRules, aimed: &AimedMove) {
        let it = self
            .setup
            .open_hit(open, self.state, hit.side, aimed, hit.power);
        let unless_whole = |percent| (percent != 100).then(|| Multiplier::percent(percent));
        hit.roll = self.state.teams[hit.side].roll.into();
        (hit.attack, hit.damage) = (it.attack, it.damage);
        (hit.defence, hit.guarded) = (
            Some(Multiplier::percent(it.defence)),
            it.guard.map(Multiplier::percent),
        );
        (hit.same_type, hit.charms) = (unless_whole(it.same_type), unless_whole(it.charms));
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

impl Hit {
    /// With its roll, its attack and its damage still to be filled in.
    #[inline(always)]
    pub(super) fn new(
        side: Side,
        [attacker, defender]: [&'static str; 2],
        aimed: &AimedMove,
        power: u32,
    ) -> Self {
        Self {
            side,
            attacker,
            defender,
            used: aimed.known.name,
            move_type: aimed.known.type_name,
            roll: 0,
            power,
            attack: 0,
            effectiveness: aimed.effectiveness,
            damage: 0,
            hp: 0,
            critical: None,
            defence: None,
            same_type: None,
            guarded: None,
            charms: None,
        }
    }

    #[inline(always)]
    pub(super) fn product(&self) -> u64 {
        u64::from(self.roll * self.power * self.attack)
    }
}
