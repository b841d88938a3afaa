//! A move under the classic rules, where it concerns only the two who are out. It is inlined whole,
//! which doubles the simulator's speed.

use std::{hint::select_unpredictable, ops::RangeInclusive};

use super::{
    BattleSetup, BattleState, Fighter, Side,
    event::{Cause, Event, Hit},
    fighter::{at_least, at_most},
    fighter_state::MAX_STAGES,
    percent_of,
    setup::AimedMove,
};
use crate::{
    engine::{Dice, Sink},
    games::pokemon::data::{Move, Stat},
};

/// All that the classic rules know of a move. Attack is their only stat, and the roll their only luck.
#[derive(Clone, Copy, Debug)]
pub(super) struct ClassicMove {
    power: u8,
    drain: u8,
    recoil: u8,
    heal: u8,
    raise: i8,
    lower: i8,
}

impl ClassicMove {
    /// Each figure is bounded by 100 as it is read.
    pub fn of(does: &Move) -> Self {
        let is_certain = does.chance.get() == 100;
        Self {
            power: does.power.get() as u8,
            drain: does.drain.get() as u8,
            recoil: does.recoil.get() as u8,
            heal: does.heal.get() as u8,
            raise: does.raise.attack() as i8,
            lower: does.lower.attack() as i8 * i8::from(is_certain),
        }
    }

    pub fn only_hits(self) -> bool {
        self.power > 0 && self.drain == 0 && !self.has_other_effects()
    }

    /// Most attacks have none, which is found with one branch.
    #[inline(always)]
    fn has_other_effects(self) -> bool {
        (self.recoil | self.heal | (self.raise | self.lower).cast_unsigned()) != 0
    }
}

/// All that they know of the one who is out. It is small enough for registers.
#[derive(Clone, Copy)]
pub(super) struct Duelist<'a> {
    side: Side,
    fighter: &'a Fighter,
    pub hp: u32,
    attack_stage: i32,
    attack: u32,
}

impl<'a> Duelist<'a> {
    pub fn of(setup: &'a BattleSetup, state: &BattleState, side: Side) -> Self {
        let (fighter, own) = (setup.fighter(state, side), state.active(side));
        let attack_stage = own.stat_stages.get(Stat::Attack);
        Self {
            side,
            fighter,
            hp: own.hp,
            attack_stage,
            attack: fighter.staged_attack(attack_stage),
        }
    }

    pub fn store(self, state: &mut BattleState) {
        let own = state.active_mut(self.side);
        own.hp = self.hp;
        own.stat_stages.set(Stat::Attack, self.attack_stage);
    }

    /// `damage = floor(roll × power × attack × type)`
    #[inline(always)]
    pub fn use_move(
        &mut self,
        aimed: &AimedMove,
        foe: &mut Self,
        die: RangeInclusive<u32>,
        dice: &mut impl Dice,
        events: &mut impl Sink<Event>,
    ) {
        let (side, name, does) = (self.side, self.fighter.name, aimed.classic);
        if does.power == 0 {
            let used = aimed.known.name;
            events.report(|| Event::Use { side, name, used });
            if !self.apply_effects(does, foe, events) {
                events.report(|| Event::NothingHappened { side });
            }
            return;
        }
        let mut hit = Hit::new(side, [name, foe.fighter.name], aimed, does.power.into());
        (hit.roll, hit.attack) = (dice.roll(die), self.attack);
        hit.damage = u32::try_from(aimed.effectiveness.of(hit.product())).unwrap_or(u32::MAX);
        let taken = foe.lose(hit.damage);
        hit.hp = foe.hp;
        events.report(|| Event::Hit(hit));
        if taken == 0 {
            return;
        }
        self.heal(taken, does.drain, Cause::Drain, events);
        if !does.has_other_effects() {
            return;
        }
        if does.recoil > 0 {
            let amount = self.lose(percent_of(taken, does.recoil.into()));
            let (cause, hp) = (Cause::Recoil, self.hp);
            events.report(|| Event::Sap {
                side,
                name,
                cause,
                amount,
                hp,
            });
        }
        if self.hp > 0 {
            self.apply_effects(does, foe, events);
        }
    }

    /// Says whether anything changed.
    #[inline(always)]
    fn apply_effects(
        &mut self,
        does: ClassicMove,
        foe: &mut Self,
        events: &mut impl Sink<Event>,
    ) -> bool {
        let mut changed =
            does.heal > 0 && self.heal(self.fighter.max_hp, does.heal, Cause::Move, events);
        changed |= self.change_attack(does.raise.into(), events);
        if foe.hp > 0 {
            changed |= foe.change_attack((-does.lower).into(), events);
        }
        changed
    }

    /// Returns how much was lost.
    #[inline(always)]
    fn lose(&mut self, amount: u32) -> u32 {
        let lost = at_most(self.hp, amount);
        self.hp -= lost;
        lost
    }

    #[inline(always)]
    fn heal(
        &mut self,
        whole: u32,
        percent: u8,
        cause: Cause,
        events: &mut impl Sink<Event>,
    ) -> bool {
        // With no branch, since whether a move picked at random drains cannot be foreseen.
        let share = select_unpredictable(percent > 0, percent_of(whole, percent.into()), 0);
        let amount = at_most(
            self.fighter.max_hp - at_most(self.fighter.max_hp, self.hp),
            share,
        );
        self.hp += amount;
        let (side, name, hp) = (self.side, self.fighter.name, self.hp);
        if amount > 0 {
            events.report(|| Event::Heal {
                side,
                name,
                cause,
                amount,
                hp,
            });
        }
        amount > 0
    }

    #[inline(always)]
    fn change_attack(&mut self, stages: i32, events: &mut impl Sink<Event>) -> bool {
        if stages == 0 {
            return false;
        }
        let (lowest, before) = (self.fighter.lowest_attack_stage(), self.attack_stage);
        self.attack_stage = at_most(MAX_STAGES, at_least(lowest, before + stages));
        self.attack = self.fighter.staged_attack(self.attack_stage);
        let change = self.attack_stage - before;
        if change != 0 {
            events.report(|| Event::Stat {
                side: self.side,
                name: self.fighter.name,
                stat: Stat::Attack,
                change,
                value: self.attack,
            });
        }
        change != 0
    }
}
