//! What the quick battle asks.

use super::{
    Choice, Pick,
    state::{Match, Phase, Step},
};
use crate::{
    engine::{Listing, MenuItem, Prompt},
    games::pokemon::{
        battle::{BattleSetup, Side},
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
        Phase::Open { fight, .. } => fight.prompt(data).map(Choice::Open),
        Phase::Fighting(game) => {
            let setup = game.setup(data);
            match game.step {
                Step::Attack => attack(&setup, game),
                Step::Move => which_move(&setup, game),
                Step::Instead => instead(&setup, game),
            }
        }
    })
}

/// Every Pokémon, and `random`: for the prompt and the command line alike.
pub fn picks<C>(data: &'static BattleData, choice: impl Fn(Pick) -> C) -> Vec<MenuItem<C>> {
    let random = MenuItem::new("random", choice(Pick::Random));
    let all = data.items(|species| choice(Pick::Pokemon(species)));
    all.chain([random]).collect()
}

fn attack(setup: &BattleSetup, game: &Match) -> Prompt<Choice> {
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

fn which_move(setup: &BattleSetup, game: &Match) -> Prompt<Choice> {
    setup
        .move_prompt(&game.battle, game.repeat, Choice::Attack)
        .with_items([
            MenuItem::new("back", Choice::Go(Step::Attack)),
            MenuItem::new("auto", Choice::Auto).listing(Listing::Unlisted),
        ])
}

fn instead(setup: &BattleSetup, game: &Match) -> Prompt<Choice> {
    Prompt::choice("instead", "What instead?")
        .with_items(other_actions(setup, game))
        .with_items([MenuItem::new("back", Choice::Go(Step::Attack))])
}

fn other_actions(setup: &BattleSetup, game: &Match) -> Vec<MenuItem<Choice>> {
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
