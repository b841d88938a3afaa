//! What the quick battle asks.

use super::{
    Choice, Pick,
    state::{Match, Phase, Step},
};
use crate::{
    engine::{Listing, MenuItem, Prompt, Rejection, pick},
    games::pokemon::{
        battle::Duel,
        data::{BattleData, RuleSet},
    },
};

pub(super) fn prompt(data: &'static BattleData, phase: &Phase) -> Option<Prompt<Choice>> {
    Some(match phase {
        Phase::Over => return None,
        Phase::Choosing => Prompt::choice("choose", "Choose your Pokémon, by name or number.")
            .with_items(picks(data, Choice::Choose)),
        Phase::Again { .. } => Prompt::confirm(
            "again",
            "Play again?",
            Choice::Again(true),
            Choice::Again(false),
        ),
        Phase::Fighting(game) => {
            let duel = game.duel(data);
            match game.step {
                Step::Attack => attack(&duel, game),
                Step::Move => which_move(&duel, game),
                Step::Instead => instead(&duel, game),
            }
        }
    })
}

/// Every Pokémon, and `random`: for the prompt and the command line alike.
pub fn picks<C>(data: &'static BattleData, choice: impl Fn(Pick) -> C) -> Vec<MenuItem<C>> {
    let mut items = data.items(|kit| choice(Pick::Pokemon(kit)));
    items.push(MenuItem::new("random", choice(Pick::Random)));
    items
}

fn attack(duel: &Duel, game: &Match) -> Prompt<Choice> {
    let no = match game.rules {
        RuleSet::Classic => Choice::Wait,
        RuleSet::Full => Choice::Go(Step::Instead),
    };
    // No numbers here: a 1 must never be mistaken for a yes.
    let moves = duel.move_offers(&game.bout, Choice::Attack).into_iter();
    Prompt::confirm("attack", "Attack?", Choice::Go(Step::Move), no)
        .with_items(moves.map(MenuItem::bare))
        .with_items([MenuItem::new("auto", Choice::Auto)])
}

fn which_move(duel: &Duel, game: &Match) -> Prompt<Choice> {
    duel.move_prompt(&game.bout, game.repeat, Choice::Attack)
        .with_items([
            MenuItem::new("back", Choice::Go(Step::Attack)),
            MenuItem::new("auto", Choice::Auto).listing(Listing::Unlisted),
        ])
}

fn instead(duel: &Duel, game: &Match) -> Prompt<Choice> {
    let useful = game.potions > 0 && game.bout.vitals.player.hp < duel.fighters.player.max_hp;
    let potion = MenuItem::new("potion", Choice::Potion).note(format!("{} left", game.potions));
    Prompt::choice("instead", "What instead?")
        .with_items(useful.then(|| potion.number(1)))
        .with_items([
            MenuItem::new("wait", Choice::Wait).number(2),
            MenuItem::new("run", Choice::Run).number(3),
            MenuItem::new("back", Choice::Go(Step::Attack)),
        ])
}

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
        _ => game.duel(data).explain_spent(&game.bout, answer, rejection),
    }
}
