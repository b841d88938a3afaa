//! What a move does besides damage. Each effect says whether it changed anything.

use super::{
    Side,
    fighter_state::{Borrowed, MAX_STAGES},
    percent_of,
    turn::Turn,
};
use crate::{
    engine::Dice,
    games::pokemon::{
        Cause, Event,
        data::{Ailment, Move, RuleSet, Stat, StatChanges},
    },
};

impl<D: Dice> Turn<'_, D> {
    #[inline(always)]
    pub fn apply_effects(&mut self, side: Side, does: &Move) -> bool {
        let healed = does.heal.get() > 0 && {
            let healing = percent_of(self.fighter(side).max_hp, does.heal.get());
            self.heal(side, healing, Cause::Move)
        };
        match self.setup.rules {
            RuleSet::Classic => healed | self.change_attacks(side, does),
            RuleSet::Full | RuleSet::Open => self.apply_all_effects(side, does, healed),
        }
    }

    fn apply_all_effects(&mut self, side: Side, does: &Move, healed: bool) -> bool {
        if does.sleeps && healed {
            self.set_ailment(side, Ailment::Sleep);
        }
        let mut changed = healed | self.change_stats(side, &does.raise, 1);
        changed |= self.speed_up_party(side, does.party_speed.signed());
        changed |= does.clears && self.clear_stages(side);
        changed |= does.transforms && self.transform(side);
        if self.active_mut(side.other()).hp > 0
            && does.affects_foe()
            && self.side_effect_lands(side, does)
        {
            changed |= self.apply_to_foe(side.other(), does);
        }
        changed
    }

    /// Attack is the classic rules' only stat, and the roll their only luck.
    #[inline(always)]
    fn change_attacks(&mut self, side: Side, does: &Move) -> bool {
        let (raise, lower, foe) = (does.raise.attack(), does.lower.attack(), side.other());
        let raised = raise > 0 && self.change_stat(side, Stat::Attack, raise);
        let lands = lower > 0 && does.chance.get() == 100 && self.state.active(foe).hp > 0;
        raised | (lands && self.change_stat(foe, Stat::Attack, -lower))
    }

    /// Under the open rules the die that is showing decides, and no other.
    fn side_effect_lands(&mut self, side: Side, does: &Move) -> bool {
        let Some(open) = self.setup.open else {
            return self.dice.chance(does.chance.get());
        };
        let is_highest = u32::from(self.state.teams[side].roll) == open.scale.roll.high();
        does.chance.get() == 100 || (is_highest && does.chance >= open.side_effects_from)
    }

    fn clear_stages(&mut self, side: Side) -> bool {
        let mut changed = false;
        for stat in [Stat::Attack, Stat::Defence, Stat::Speed, Stat::Accuracy] {
            let [own, foes] =
                [side, side.other()].map(|it| self.state.active(it).stat_stages.get(stat));
            changed |= self.change_stat(side, stat, -own.min(0));
            changed |= self.change_stat(side.other(), stat, -foes.max(0));
        }
        changed
    }

    fn transform(&mut self, side: Side) -> bool {
        let (foe, member) = (
            *self.state.active(side.other()),
            self.state.teams[side.other()].active,
        );
        if foe.borrowed.is_some() || !self.setup.can_borrow(side, member) {
            return false;
        }
        let (into, name) = (self.fighter(side.other()), self.name(side));
        let own = self.active_mut(side);
        // Taking the same shape again gives no new PP, or a borrowed Transform would never run out.
        let kept = own.borrowed.filter(|it| it.member == member);
        let pp = into.fresh().pp;
        own.borrowed = kept.or(Some(Borrowed { member, pp }));
        own.last_move = None;
        self.events.emit(Event::Transform {
            side,
            name,
            into: into.name,
        });
        true
    }

    /// `sign` is 1 to raise them, and -1 to lower them.
    pub fn change_stats(&mut self, side: Side, changes: &StatChanges, sign: i32) -> bool {
        let each = changes
            .iter()
            .map(|(stat, stages)| self.change_stat(side, stat, sign * stages));
        each.fold(false, |any, changed| any | changed)
    }

    fn apply_to_foe(&mut self, side: Side, does: &Move) -> bool {
        let mut changed = self.change_stats(side, &does.lower, -1);
        if does.seeds.get() > 0 && self.active_mut(side).seeded == 0 {
            self.active_mut(side).seeded = does.seeds.get() as u8;
            self.events.emit(Event::Seeded {
                side,
                name: self.name(side),
            });
            changed = true;
        }
        if let Some(ailment) = does.inflicts {
            changed |= self.inflict(side, ailment);
        }
        if does.blocks && !std::mem::replace(&mut self.active_mut(side).blocked, true) {
            let name = self.name(side);
            self.events.emit(Event::Block { side, name });
            changed = true;
        }
        changed
    }

    #[inline(always)]
    fn change_stat(&mut self, side: Side, stat: Stat, stages: i32) -> bool {
        if stages == 0 {
            return false;
        }
        let before = self.active_mut(side).stat_stages.get(stat);
        let change = self.setup.stages_after(self.state, side, stat, stages) - before;
        self.active_mut(side).stat_stages.set(stat, before + change);
        if change != 0 && self.is_heard {
            self.events.emit(Event::Stat {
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
            self.events.emit(Event::PartySpeed { side, speed });
        }
        changed
    }

    pub fn heal(&mut self, side: Side, amount: u32, cause: Cause) -> bool {
        let max_hp = self.fighter(side).max_hp;
        let amount = self.active_mut(side).heal(amount, max_hp);
        if amount > 0 && self.is_heard {
            self.events.emit(Event::Heal {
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
        let amount = self.active_mut(side).lose(amount);
        if self.is_heard {
            self.events.emit(Event::Sap {
                side,
                name: self.name(side),
                cause,
                amount,
                hp: self.state.active(side).hp,
            });
        }
    }
}
