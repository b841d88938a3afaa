//! Says why an answer to the quick battle was not taken.

use super::state::{Phase, Step};
use crate::{
    engine::{MenuItem, Rejection, pick},
    games::pokemon::data::BattleData,
};

/// A better reason for a rejection, where the phase knows one.
pub(super) fn explain(
    data: &'static BattleData,
    phase: &Phase,
    answer: &str,
    rejection: Rejection,
) -> Rejection {
    let Phase::Fighting(game) = phase else {
        return rejection.or_because("There is no such Pokémon.");
    };
    let potion = [MenuItem::new("potion", ()).number(1)];
    match game.step {
        Step::Instead if pick(&potion, answer).is_ok() => match game.potions {
            0 => Rejection::new("There are none left."),
            _ => Rejection::new("Its HP is already full."),
        },
        _ => game
            .setup(data)
            .explain_spent(&game.battle, answer, rejection),
    }
}
