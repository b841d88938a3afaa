//! The three games. Costs and prizes are settled as they fall due, so a game can be left, or the
//! program stopped, at any moment with nothing owing.

use crate::games::pet::{
    data::{GameRules, MiniGame, Rules},
    event::Event,
    state::{Guess, Meter, MiniGameState, Pet, Puzzle, RoundResult},
};
use crate::{
    content::Id,
    engine::{Dice, Sink},
};

const MAX_NUMBER: u32 = 9;
/// Sizes of a pile that whoever goes first can win, when the last berry is sweet.
const WINNABLE_PILES: [u32; 5] = [4, 5, 7, 8, 10];

impl MiniGameState {
    pub fn begin(
        (id, game): (&Id<MiniGame>, &MiniGame),
        pet: &mut Pet,
        rules: &Rules,
        dice: &mut impl Dice,
        events: &mut impl Sink<Event>,
    ) -> Self {
        pet.weight.shift(-rules.game_weight.signed());
        let mini_game = Self {
            game: id.clone(),
            round: 1,
            points: 0,
            puzzle: match game.rules {
                GameRules::Pointing => Puzzle::Pointing {},
                GameRules::Numbers => Puzzle::Number {
                    number: dice.roll(1..=MAX_NUMBER),
                },
                GameRules::Berries => new_pile(dice),
            },
        };
        events.emit(Event::GameStart { game: id.clone() });
        events.emit(mini_game.turn());
        mini_game
    }

    /// Plays one answer, and says whether the game goes on.
    pub fn play(
        &mut self,
        guess: Guess,
        pet: &mut Pet,
        rules: &Rules,
        dice: &mut impl Dice,
        events: &mut impl Sink<Event>,
    ) -> bool {
        if let Some((won, outcome)) = self.resolve(guess, dice, events) {
            self.points += u32::from(won);
            if won {
                pet.money.shift(rules.prize.signed());
            }
            if won && self.points == rules.cheering_points.get() {
                pet.cheer_up(rules);
            }
            events.emit(Event::RoundEnd {
                round: self.round,
                won,
                points: self.points,
                outcome,
            });
            if self.round >= rules.rounds.get() {
                return false;
            }
            self.round += 1;
            if let Puzzle::Berries { .. } = self.puzzle {
                self.puzzle = new_pile(dice);
            }
        }
        events.emit(self.turn());
        true
    }

    pub fn end(&self, rules: &Rules) -> Event {
        Event::GameEnd {
            game: self.game.clone(),
            points: self.points,
            earned: self.points * rules.prize.get(),
            cheered: self.points >= rules.cheering_points.get(),
        }
    }

    fn turn(&self) -> Event {
        Event::Turn {
            round: self.round,
            puzzle: self.puzzle,
        }
    }

    /// Whether the round was won, and how; `None` while berries remain.
    fn resolve(
        &mut self,
        guess: Guess,
        dice: &mut impl Dice,
        events: &mut impl Sink<Event>,
    ) -> Option<(bool, RoundResult)> {
        let first = guess == Guess::First;
        match &mut self.puzzle {
            Puzzle::Pointing {} => {
                let left = dice.roll(0..=1) == 0;
                Some((left == first, RoundResult::Pointed { left }))
            }
            Puzzle::Number { number } => {
                let other = dice.roll(1..=MAX_NUMBER - 1);
                let lower = other < *number;
                *number = other + u32::from(!lower);
                Some((lower == first, RoundResult::Drew { number: *number }))
            }
            Puzzle::Berries { berries, sour } => {
                let you = if first { 1 } else { 2.min(*berries) };
                let pet = best_pick(*berries - you, *sour, dice);
                *berries -= you + pet;
                let left = *berries;
                events.emit(Event::Picked { you, pet, left });
                let (yours, sour) = (pet == 0, *sour);
                (left == 0).then_some((yours != sour, RoundResult::LastBerry { yours, sour }))
            }
        }
    }
}

fn new_pile(dice: &mut impl Dice) -> Puzzle {
    let sour = dice.roll(0..=1) == 1;
    let pile = dice.pick(&WINNABLE_PILES).copied().unwrap_or(1);
    let berries = pile + u32::from(sour);
    Puzzle::Berries { berries, sour }
}

/// The pet never slips: it leaves a multiple of three, not counting a sour berry, if it can.
fn best_pick(berries: u32, sour: bool, dice: &mut impl Dice) -> u32 {
    if berries <= 1 {
        return berries;
    }
    match (berries - u32::from(sour)) % 3 {
        0 => dice.roll(1..=2),
        surplus => surplus,
    }
}
