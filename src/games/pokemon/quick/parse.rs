//! Says why an answer to the quick battle was not taken.

use super::state::{Phase, Step};
use crate::{
    engine::{MenuItem, Rejection, pick},
    games::pokemon::data::{BattleData, RuleSet},
};

/// A better reason for a rejection, where the phase knows one.
pub(super) fn explain(
    data: &'static BattleData,
    phase: &Phase,
    answer: &str,
    rejection: Rejection,
) -> Rejection {
    let game = match phase {
        Phase::Fighting(game) => game,
        Phase::Open { fight, .. } => return fight.explain(data, answer, rejection),
        _ => return rejection.or_because("There is no such Pokémon."),
    };
    let potion = MenuItem::new("potion", ());
    let potion = match game.step {
        Step::Instead => Some(potion.number(1)),
        Step::Attack => (game.rules == RuleSet::Full).then_some(potion),
        Step::Move => None,
    };
    if pick(potion.as_slice(), answer).is_ok() {
        return match game.potions {
            0 => Rejection::new("There are none left."),
            _ => Rejection::new("Its HP is already full."),
        };
    }
    let rejection = game
        .setup(data)
        .explain_spent(&game.battle, answer, rejection);
    match game.step {
        Step::Attack => {
            rejection.or_because("Type a move's name or number, y to see them, or n to hold back.")
        }
        _ => rejection,
    }
}
