//! One turn under the classic rules. A move is inlined whole, which doubles the simulator's speed.

use super::{
    Action, BattleSetup, BattleState, Side, Sides, ai::Random, setup::AimedMove, turn::Turn,
};
use crate::{
    engine::{Dice, MAX_TURNS, NullSink, SeededDice, Sink},
    games::pokemon::{
        Event, Outcome,
        data::{Move, RuleSet, Stat},
    },
};

impl<D: Dice, S: Sink<Event>> Turn<'_, D, S> {
    /// The player moves first, and every move lands.
    pub fn play_classic(&mut self, actions: Sides<Action>) {
        for side in Side::BOTH {
            if let Action::Move(slot) = actions[side] {
                self.land_classic(side, self.aimed(side, slot));
            }
            if self.announce_fainting(side) {
                return;
            }
        }
    }

    /// `damage = floor(roll × power × attack × type)`
    #[inline(always)]
    fn land_classic(&mut self, side: Side, aimed: &AimedMove) {
        let does = aimed.known.does;
        if does.power.get() == 0 {
            self.announce_use(side, aimed);
            if !self.apply_classic_effects(side, does) {
                self.emit(Event::NothingHappened { side });
            }
            return;
        }
        let mut hit = self.begin_hit(side, aimed, does.power.get());
        let stages = self.active_mut(side).stat_stages.get(Stat::Attack);
        hit.roll = self.dice.roll(self.setup.scale.roll.range());
        hit.attack = self.fighter(side).staged_attack(stages);
        let damage = aimed.effectiveness.of(hit.product());
        hit.damage = u32::try_from(damage).unwrap_or(u32::MAX);
        let taken = self.deal(hit);
        if aimed.has_classic_effects && taken > 0 && self.drain_and_recoil(side, does, taken) {
            self.apply_classic_effects(side, does);
        }
    }

    /// Attack is the only stat that these rules have, and the roll their only luck.
    #[inline(always)]
    fn apply_classic_effects(&mut self, side: Side, does: &Move) -> bool {
        let mut changed = self.heal_user(side, does);
        changed |= self.change_stat(side, Stat::Attack, does.raise.attack());
        let lowering = does.lower.attack();
        if lowering > 0 && does.chance.get() == 100 && self.active_mut(side.other()).hp > 0 {
            changed |= self.change_stat(side.other(), Stat::Attack, -lowering);
        }
        changed
    }
}

impl BattleSetup {
    /// As [`Self::run`] with two random players. One on one under the classic rules, nobody
    /// switches, changes shape or is held to a move, so none of that is looked at in each turn.
    #[inline(always)]
    pub fn run_at_random(&self, state: &mut BattleState, dice: &mut SeededDice) -> Option<Outcome> {
        let is_duel = self.teams.player.len() == 1 && self.teams.foe.len() == 1;
        if !is_duel || self.rules != RuleSet::Classic {
            return self.run(state, Random, Random, dice, &mut NullSink);
        }
        let moves = Sides::each(|side| self.moves(state, side));
        // A copy can stay in registers.
        let mut own_dice = dice.clone();
        let mut turn = Turn {
            setup: self,
            state,
            dice: &mut own_dice,
            events: &mut NullSink,
        };
        while turn.state.turns < MAX_TURNS {
            let own = &moves.player[turn.dice.roll(0..=moves.player.len() as u32 - 1) as usize];
            let foes = &moves.foe[turn.dice.roll(0..=moves.foe.len() as u32 - 1) as usize];
            turn.state.turns += 1;
            turn.land_classic(Side::Player, own);
            if turn.state.is_replacing() {
                break;
            }
            turn.land_classic(Side::Foe, foes);
            if turn.state.is_replacing() {
                break;
            }
        }
        *dice = own_dice;
        self.outcome(state)
    }
}
