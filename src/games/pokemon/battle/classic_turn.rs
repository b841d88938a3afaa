//! One turn under the classic rules, where a move concerns only the two who are out. It is inlined
//! whole, which doubles the simulator's speed.

use super::{
    Action, BattleSetup, BattleState, Fighter, FighterState, Side, Sides,
    ai::Random,
    event::{Cause, Event, Hit, Outcome},
    fighter::at_least,
    fighter_state::MAX_STAGES,
    percent_of,
    setup::AimedMove,
    turn::Turn,
};
use crate::{
    engine::{Dice, MAX_TURNS, NullSink, SeededDice, Sink},
    games::pokemon::data::{DamageScale, Move, RuleSet, Stat},
};

/// A copy of the one who is out.
struct Duelist<'a> {
    side: Side,
    fighter: &'a Fighter,
    state: FighterState,
}

impl Duelist<'_> {
    /// `damage = floor(roll × power × attack × type)`
    #[inline(always)]
    fn use_move<S: Sink<Event>>(
        &mut self,
        aimed: &AimedMove,
        foe: &mut Self,
        scale: &DamageScale,
        dice: &mut impl Dice,
        events: &mut S,
    ) {
        let (side, name, does) = (self.side, self.fighter.name, aimed.known.does);
        if does.power.get() == 0 {
            let used = aimed.known.name;
            events.report(|| Event::Use { side, name, used });
            if !self.apply_effects(does, foe, events) {
                events.report(|| Event::NothingHappened { side });
            }
            return;
        }
        let mut hit = Hit::new(side, [name, foe.fighter.name], aimed, does.power.get());
        (hit.roll, hit.attack) = (dice.roll(scale.roll.range()), self.attack());
        hit.damage = u32::try_from(aimed.effectiveness.of(hit.product())).unwrap_or(u32::MAX);
        let taken = foe.state.lose(hit.damage);
        hit.hp = foe.state.hp;
        events.report(|| Event::Hit(hit));
        if !aimed.has_classic_effects || taken == 0 {
            return;
        }
        self.heal(taken, does.drain.get(), Cause::Drain, events);
        if does.recoil.get() > 0 {
            let amount = self.state.lose(percent_of(taken, does.recoil.get()));
            let (cause, hp) = (Cause::Recoil, self.state.hp);
            events.report(|| Event::Sap {
                side,
                name,
                cause,
                amount,
                hp,
            });
        }
        if self.state.hp > 0 {
            self.apply_effects(does, foe, events);
        }
    }

    /// Attack is the only stat that these rules have, and the roll their only luck.
    #[inline(always)]
    fn apply_effects(
        &mut self,
        does: &Move,
        foe: &mut Self,
        events: &mut impl Sink<Event>,
    ) -> bool {
        let mut changed = self.heal(self.fighter.max_hp, does.heal.get(), Cause::Move, events);
        changed |= self.change_attack(does.raise.attack(), events);
        if does.chance.get() == 100 && foe.state.hp > 0 {
            changed |= foe.change_attack(-does.lower.attack(), events);
        }
        changed
    }

    #[inline(always)]
    fn heal(
        &mut self,
        whole: u32,
        percent: u32,
        cause: Cause,
        events: &mut impl Sink<Event>,
    ) -> bool {
        if percent == 0 {
            return false;
        }
        let amount = self
            .state
            .heal(percent_of(whole, percent), self.fighter.max_hp);
        let (side, name, hp) = (self.side, self.fighter.name, self.state.hp);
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
        let (stat, lowest) = (Stat::Attack, self.fighter.lowest_attack_stage());
        let before = self.state.stat_stages.get(stat);
        let change = at_least(lowest, before + stages).min(MAX_STAGES) - before;
        self.state.stat_stages.set(stat, before + change);
        if change != 0 {
            let (side, name, value) = (self.side, self.fighter.name, self.attack());
            events.report(|| Event::Stat {
                side,
                name,
                stat,
                change,
                value,
            });
        }
        change != 0
    }

    #[inline(always)]
    fn attack(&self) -> u32 {
        self.fighter
            .staged_attack(self.state.stat_stages.get(Stat::Attack))
    }
}

impl<D: Dice, S: Sink<Event>> Turn<'_, D, S> {
    /// The player moves first, and every move lands.
    pub fn play_classic(&mut self, actions: Sides<Action>) {
        for side in Side::BOTH {
            if let Action::Move(slot) = actions[side] {
                let [mut user, mut foe] =
                    [side, side.other()].map(|it| self.setup.duelist(self.state, it));
                let aimed = self.aimed(side, slot);
                user.use_move(aimed, &mut foe, self.setup.scale, self.dice, self.events);
                self.state.take_back([user, foe]);
            }
            if self.announce_fainting(side) {
                return;
            }
        }
    }
}

impl BattleState {
    #[inline(always)]
    fn take_back(&mut self, both: [Duelist; 2]) {
        for it in both {
            *self.active_mut(it.side) = it.state;
        }
    }
}

impl BattleSetup {
    #[inline(always)]
    fn duelist(&self, state: &BattleState, side: Side) -> Duelist<'_> {
        Duelist {
            side,
            fighter: self.fighter(state, side),
            state: *state.active(side),
        }
    }

    /// As [`Self::run`] with two random players. One on one under the classic rules, nobody
    /// switches, changes shape or is held to a move, so none of that is looked at in each turn.
    #[inline(always)]
    pub fn run_at_random(&self, state: &mut BattleState, dice: &mut SeededDice) -> Option<Outcome> {
        let is_duel = self.teams.player.len() == 1 && self.teams.foe.len() == 1;
        if !is_duel || self.rules != RuleSet::Classic {
            return self.run(state, Random, Random, dice, &mut NullSink);
        }
        let moves = Sides::each(|side| self.moves(state, side));
        let Sides {
            mut player,
            mut foe,
        } = Sides::each(|side| self.duelist(state, side));
        // A copy can stay in registers.
        let mut own_dice = dice.clone();
        while state.turns < MAX_TURNS && player.state.hp > 0 && foe.state.hp > 0 {
            let (own, foes) = (own_dice.pick(moves.player)?, own_dice.pick(moves.foe)?);
            state.turns += 1;
            player.use_move(own, &mut foe, self.scale, &mut own_dice, &mut NullSink);
            if player.state.hp > 0 && foe.state.hp > 0 {
                foe.use_move(foes, &mut player, self.scale, &mut own_dice, &mut NullSink);
            }
        }
        *dice = own_dice;
        state.take_back([player, foe]);
        self.outcome(state)
    }
}
