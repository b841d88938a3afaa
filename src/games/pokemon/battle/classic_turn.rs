//! A turn under the classic rules: the player moves first, and every move lands.

use std::array;

use super::{
    Action, BattleSetup, Side, Sides,
    duelist::Duelist,
    event::{Event, Outcome},
    setup::AimedMove,
    turn::Turn,
};
use crate::{
    engine::{Dice, MAX_TURNS, NullSink, SeededDice, Sink},
    games::pokemon::data::{MAX_MOVES, RuleSet},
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
    fresh: Sides<Duelist<'a>>,
    /// Each side's moves, filled out with repeats, and the place of its last.
    moves: Sides<([AimedMove; MAX_MOVES], u8)>,
    /// The lowest roll, and how many more there are, up to 10. As bytes, they spare each roll the
    /// checks for a range that is empty or has every number.
    die: (u8, u8),
}

impl<'a> Duel<'a> {
    /// `None` for any other battle.
    pub fn of(setup: &'a BattleSetup) -> Option<Self> {
        let is_single = |side| setup.teams[side].len() == 1;
        let (state, roll) = (setup.start(), setup.scale.roll);
        (setup.rules == RuleSet::Classic && Side::BOTH.into_iter().all(is_single)).then(|| Self {
            fresh: Sides::each(|side| Duelist::of(setup, &state, side)),
            moves: Sides::each(|side| {
                let moves = setup.moves(&state, side);
                (
                    array::from_fn(|slot| moves[slot % moves.len()]),
                    moves.len() as u8 - 1,
                )
            }),
            die: (roll.low() as u8, (roll.high() - roll.low()) as u8),
        })
    }

    /// The battle that [`BattleSetup::run`] plays with two random players, and its turns.
    #[inline(never)]
    pub fn play_at_random(&self, dice: &mut SeededDice) -> (Option<Outcome>, u32) {
        let Sides {
            mut player,
            mut foe,
        } = self.fresh;
        let die = u32::from(self.die.0)..=u32::from(self.die.0) + u32::from(self.die.1);
        // A copy can stay in registers.
        let (mut own_dice, mut turns) = (dice.clone(), 0);
        while turns < MAX_TURNS && player.hp > 0 && foe.hp > 0 {
            let own = self.pick(Side::Player, &mut own_dice);
            let foes = self.pick(Side::Foe, &mut own_dice);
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

    #[inline(always)]
    fn pick(&self, side: Side, dice: &mut SeededDice) -> &AimedMove {
        let (moves, last) = &self.moves[side];
        // The remainder changes nothing, and spares a bounds check.
        &moves[dice.roll(0..=u32::from(*last)) as usize % MAX_MOVES]
    }
}
