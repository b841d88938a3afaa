//! A turn under the classic rules: the player moves first, and every move lands.

use super::{
    Action, BattleSetup, Side, Sides,
    duelist::Duelist,
    event::{Event, Outcome},
    setup::AimedMove,
    turn::Turn,
};
use crate::{
    engine::{Dice, MAX_TURNS, NullSink, SeededDice, Sink},
    games::pokemon::data::RuleSet,
};

impl<D: Dice, S: Sink<Event>> Turn<'_, D, S> {
    pub fn play_classic(&mut self, actions: Sides<Action>) {
        for side in Side::BOTH {
            if let Action::Move(slot) = actions[side] {
                let [mut user, mut foe] =
                    [side, side.other()].map(|it| Duelist::of(self.setup, self.state, it));
                let (aimed, die) = (self.aimed(side, slot), self.setup.scale.roll.range());
                user.use_move(aimed, &mut foe, die, self.dice, self.events);
                user.store(self.state);
                foe.store(self.state);
            }
            if self.announce_fainting(side) {
                return;
            }
        }
    }
}

/// One on one under the classic rules, for the simulator. Nobody switches, changes shape or is held
/// to a move, so none of that is looked at in each turn.
pub struct Duel<'a> {
    setup: &'a BattleSetup,
    fresh: Sides<Duelist<'a>>,
    moves: Sides<&'a [AimedMove]>,
}

impl<'a> Duel<'a> {
    /// `None` for any other battle.
    pub fn of(setup: &'a BattleSetup) -> Option<Self> {
        let is_single = |side| setup.teams[side].len() == 1;
        let state = setup.start();
        (setup.rules == RuleSet::Classic && Side::BOTH.into_iter().all(is_single)).then(|| Self {
            setup,
            fresh: Sides::each(|side| Duelist::of(setup, &state, side)),
            moves: Sides::each(|side| setup.moves(&state, side)),
        })
    }

    /// The battle that [`BattleSetup::run`] plays with two random players, and its turns.
    #[inline(never)]
    pub fn play_at_random(&self, dice: &mut SeededDice) -> (Option<Outcome>, u32) {
        let Sides {
            mut player,
            mut foe,
        } = self.fresh;
        let die = self.setup.scale.roll.range();
        // A copy can stay in registers.
        let (mut own_dice, mut turns) = (dice.clone(), 0);
        while turns < MAX_TURNS && player.hp > 0 && foe.hp > 0 {
            let mut pick = |moves| own_dice.pick(moves).expect("everybody has a move");
            let (own, foes) = (pick(self.moves.player), pick(self.moves.foe));
            turns += 1;
            player.use_move(own, &mut foe, die.clone(), &mut own_dice, &mut NullSink);
            if player.hp > 0 && foe.hp > 0 {
                foe.use_move(foes, &mut player, die.clone(), &mut own_dice, &mut NullSink);
            }
        }
        *dice = own_dice;
        let is_beaten = Sides { player, foe }.map(|it| it.hp == 0);
        (Outcome::of(is_beaten, turns), turns)
    }
}
