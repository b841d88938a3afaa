//! What a match with hidden dice asks, and why an answer was not taken.

use super::{HiddenMatch, Step};
use crate::{
    engine::{Listing, MenuItem, Prompt, Rejection, pick},
    games::pokemon::{
        battle::{BattleSetup, Side},
        data::RuleSet,
        quick::Choice,
    },
};

pub(super) fn prompt(setup: &BattleSetup, game: &HiddenMatch) -> Prompt<Choice> {
    match game.step {
        Step::Attack => attack(setup, game),
        Step::Move => which_move(setup, game),
        Step::Instead => instead(setup, game),
    }
}

fn attack(setup: &BattleSetup, game: &HiddenMatch) -> Prompt<Choice> {
    let no = match game.rules {
        RuleSet::Classic => Choice::Wait,
        _ => Choice::Go(Step::Instead),
    };
    let has_more = game.rules != RuleSet::Classic;
    let others = has_more.then(|| other_actions(setup, game));
    let others = others
        .into_iter()
        .flatten()
        .filter(|it| !matches!(it.choice, Choice::Wait));
    Prompt::confirm("attack", "Attack?", Choice::Go(Step::Move), no)
        .with_items(setup.brief_move_items(&game.battle, Choice::Attack))
        .with_items([MenuItem::new("auto", Choice::Auto)])
        .with_items(others.map(MenuItem::bare))
}

fn which_move(setup: &BattleSetup, game: &HiddenMatch) -> Prompt<Choice> {
    setup
        .move_prompt(&game.battle, game.repeat, Choice::Attack)
        .with_items([
            MenuItem::new("back", Choice::Go(Step::Attack)),
            MenuItem::new("auto", Choice::Auto).listing(Listing::Unlisted),
        ])
}

fn instead(setup: &BattleSetup, game: &HiddenMatch) -> Prompt<Choice> {
    Prompt::choice("instead", "What instead?")
        .with_items(other_actions(setup, game))
        .with_items([MenuItem::new("back", Choice::Go(Step::Attack))])
}

fn other_actions(setup: &BattleSetup, game: &HiddenMatch) -> Vec<MenuItem<Choice>> {
    let useful =
        game.potions > 0 && game.battle.active(Side::Player).hp < setup.teams.player[0].max_hp;
    let potion = MenuItem::new("potion", Choice::Potion).note(format!("{} left", game.potions));
    let always = [
        MenuItem::new("wait", Choice::Wait).number(2),
        MenuItem::new("run", Choice::Run).number(3),
    ];
    useful
        .then(|| potion.number(1))
        .into_iter()
        .chain(always)
        .collect()
}

pub(super) fn explain(
    setup: &BattleSetup,
    game: &HiddenMatch,
    answer: &str,
    rejection: Rejection,
) -> Rejection {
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
    let rejection = setup.explain_spent(&game.battle, answer, rejection);
    match game.step {
        Step::Attack => {
            rejection.or_because("Type a move's name or number, y to see them, or n to hold back.")
        }
        _ => rejection,
    }
}
