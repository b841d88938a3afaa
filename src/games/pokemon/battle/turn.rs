//! One turn: who goes first, and whether each gets to use its move.

use std::cmp::Ordering;

use super::{Aimed, Bout, Duel, Order, Side, Sides, Vitals, bout::Commitment};
use crate::{
    engine::{Dice, Sink},
    games::pokemon::{
        Cause, Event,
        data::{Multiplier, Stat},
    },
};

pub(super) struct Turn<'a, D, S> {
    pub duel: &'a Duel,
    pub bout: &'a mut Bout,
    pub dice: &'a mut D,
    pub events: &'a mut S,
}

impl<D: Dice, S: Sink<Event>> Turn<'_, D, S> {
    #[inline(always)]
    pub fn play(&mut self, orders: Sides<Order>) {
        match self.duel.full {
            None => self.play_classic(orders),
            Some(_) => self.play_full(orders),
        }
    }

    /// The player moves first, and every move lands.
    #[inline(always)]
    fn play_classic(&mut self, orders: Sides<Order>) {
        if !self.act_classic(Side::Player, orders.player) {
            self.act_classic(Side::Foe, orders.foe);
        }
    }

    /// Says whether anybody has fainted.
    #[inline(always)]
    fn act_classic(&mut self, side: Side, order: Order) -> bool {
        if let Order::Move(slot) = order {
            self.land(side, &self.duel.aimed[side][slot]);
        }
        self.announce_fainting(side)
    }

    fn play_full(&mut self, orders: Sides<Order>) {
        let first = self.first_to_move(orders);
        for side in [first, first.other()] {
            self.act(side, orders[side]);
            // Nothing more happens after a faint, so a win at 1 HP while poisoned is a win.
            if self.announce_fainting(side) {
                return;
            }
        }
        for side in [first, first.other()] {
            self.suffer_ailment(side);
        }
        self.announce_fainting(first.other());
    }

    fn first_to_move(&mut self, orders: Sides<Order>) -> Side {
        let haste = Sides::each(|side| {
            let priority = match orders[side] {
                Order::Move(slot) => self.duel.aimed[side][slot].known.does.priority.signed(),
                Order::Fallback => 0,
                Order::Nothing => i32::MAX,
            };
            (priority, self.duel.stat(self.bout, side, Stat::Speed))
        });
        match haste.player.cmp(&haste.foe) {
            Ordering::Greater => Side::Player,
            Ordering::Equal if self.dice.chance(50) => Side::Player,
            _ => Side::Foe,
        }
    }

    fn act(&mut self, side: Side, order: Order) {
        let commitment = self.vitals(side).commitment.take();
        let doublings = std::mem::take(&mut self.vitals(side).doublings);
        if commitment == Some(Commitment::Recharging) {
            return self.skip(side, Cause::Recharging);
        }
        if order == Order::Nothing || self.is_stopped_by_ailment(side) {
            return;
        }
        if std::mem::take(&mut self.vitals(side).blocked) {
            return self.skip(side, Cause::Blocked);
        }
        let Order::Move(slot) = order else {
            self.vitals(side).last_move = None;
            return self.attempt(side, self.duel.fallback());
        };

        let aimed = self.duel.aimed[side][slot];
        let vitals = self.vitals(side);
        if vitals.last_move.replace(slot) == Some(slot) {
            vitals.doublings = doublings;
        }
        if commitment.is_none() {
            vitals.pp[slot] = vitals.pp[slot].saturating_sub(1);
            if aimed.known.does.charge {
                vitals.commitment = Some(Commitment::Charged(slot));
                self.announce_use(side, &aimed);
                return self.skip(side, Cause::Charging);
            }
        }
        match aimed.known.does.copy {
            true => self.copy(side, &aimed),
            false => self.attempt(side, aimed),
        }
    }

    /// There is nothing to copy before the foe has moved, or in another copy.
    fn copy(&mut self, side: Side, copier: &Aimed) {
        let duel = self.duel;
        self.announce_use(side, copier);
        let last = self.vitals(side.other()).last_move;
        let original = last.map(|slot| duel.aimed[side.other()][slot].known);
        let Some(known) = original.filter(|known| !known.does.copy) else {
            return self.events.emit(Event::NothingHappened { side });
        };
        let target = duel.fighters[side.other()].kit;
        let effectiveness = duel.data.effectiveness(duel.rules, &known, target);
        self.attempt(
            side,
            Aimed {
                known,
                effectiveness,
            },
        );
    }

    fn attempt(&mut self, side: Side, aimed: Aimed) {
        let does = aimed.known.does;
        let accuracy = self.duel.stat(self.bout, side, Stat::Accuracy) * does.accuracy.get() / 100;
        if does.is_aimed() && !self.dice.chance(accuracy) {
            self.vitals(side).doublings = 0;
            return self.events.emit(Event::Miss {
                side,
                attacker: self.name(side),
                used: aimed.known.name,
            });
        }
        self.land(side, &aimed);
    }

    /// Says whether anybody has fainted, the one who was not `acting` first.
    #[inline(always)]
    fn announce_fainting(&mut self, acting: Side) -> bool {
        let mut announce = |side: Side| {
            let (name, fainted) = (self.name(side), self.vitals(side).hp == 0);
            if fainted {
                self.events.emit(Event::Faint { side, name });
            }
            fainted
        };
        announce(acting.other()) | announce(acting)
    }

    pub fn announce_use(&mut self, side: Side, aimed: &Aimed) {
        let (name, used) = (self.name(side), aimed.known.name);
        self.events.emit(Event::Use { side, name, used });
    }

    pub fn skip(&mut self, side: Side, cause: Cause) {
        let name = self.name(side);
        self.events.emit(Event::Skip { side, name, cause });
    }

    pub fn name(&self, side: Side) -> &'static str {
        self.duel.fighters[side].name
    }

    pub fn vitals(&mut self, side: Side) -> &mut Vitals {
        &mut self.bout.vitals[side]
    }
}

impl Duel {
    /// It ignores types, so that even a ghost and its foe can finish a battle without PP.
    pub(super) fn fallback(&self) -> Aimed {
        Aimed {
            known: self.data.known(&self.data.rules.full_only.fallback),
            effectiveness: Multiplier::ONE,
        }
    }
}
