//! The quick battle's foe under the open rules.

use std::ops::Range;

use pocket_arcade::{
    content::{self, Id, Pack},
    games::pokemon::{
        data::{BattleData, Difficulty, RuleSet, Species},
        quick::{Pick, QuickBattle, Request},
    },
};
use rayon::prelude::*;

use crate::support::{Driver, built_in};

/// Ten times as quick as the real search.
const QUICK_SEARCH: (&str, &str) = ("battle/open_rules.yaml", "search: {steps: 300, depth: 10}");

fn loaded(files: &[(&str, &str)]) -> &'static BattleData {
    Box::leak(Box::new(content::load(&Pack::of(files)).unwrap()))
}

/// Of one battle for each seed, played by `--auto`.
fn percent_won(
    data: &'static BattleData,
    player: &'static Species,
    difficulty: Difficulty,
    seeds: Range<u64>,
) -> usize {
    let is_won = |&seed: &u64| {
        let request = Request {
            pokemon: Some(Pick::Pokemon(player)),
            rules: RuleSet::Open,
            auto: true,
            difficulty,
            ..Request::default()
        };
        Driver::new(QuickBattle::new(data, request, seed)).state()["wins"] == 1
    };
    100 * seeds.clone().filter(is_won).count() / seeds.count()
}

#[test]
fn the_boss_cannot_be_waited_out_by_one_who_is_immune_to_its_second_attack() {
    let data = loaded(&[QUICK_SEARCH]);
    let snorlax = data.species(&Id::new("Snorlax"));
    assert!(percent_won(data, snorlax, Difficulty::Boss, 0..6) <= 50);
}

#[test]
fn a_packs_pokemon_gets_a_fair_foe() {
    let sparkit = "Sparkit: {types: [electric], hp: 150, attack: 6, moves: [Thunderbolt, Bite]}";
    let data = loaded(&[QUICK_SEARCH, ("battle/pokemon.yaml", sparkit)]);
    let won = percent_won(
        data,
        data.species(&Id::new("Sparkit")),
        Difficulty::Normal,
        0..40,
    );
    assert!((45..=85).contains(&won), "{won} %");
}

#[test]
#[ignore = "a long sweep"]
fn the_foe_suits_the_difficulty() {
    let data: &'static BattleData = built_in();
    for (difficulty, wanted) in [
        (Difficulty::Easy, 80..=100),
        (Difficulty::Normal, 55..=75),
        (Difficulty::Hard, 20..=55),
    ] {
        let each = (0..).zip(data.all_species());
        let won = each.map(|(at, it)| percent_won(data, it, difficulty, at..at + 1));
        let mean = won.sum::<usize>() / data.all_species().len();
        println!("{difficulty:?}: {mean} %");
        assert!(wanted.contains(&mean), "{difficulty:?}: {mean} %");
    }
    let snorlax = data.species(&Id::new("Snorlax"));
    let won = percent_won(data, snorlax, Difficulty::Boss, 0..40);
    println!("Snorlax against the boss: {won} %");
    assert!(won <= 50);
}

/// At 60 battles each, chance alone puts a few outside the range.
#[test]
#[ignore = "a long sweep"]
fn the_151_win_50_to_80_percent_at_normal() {
    let data = loaded(&[QUICK_SEARCH]);
    let rate = |it: &'static Species| (it, percent_won(data, it, Difficulty::Normal, 0..60));
    let rates: Vec<_> = data.all_species().par_iter().map(rate).collect();
    let mut outside = 0;
    for (it, won) in rates.iter().filter(|(_, won)| !(50..=80).contains(won)) {
        // A point of edge is worth about a point and a half of wins.
        let edge = data.edge(it.id) as usize * (150 + won - 65) / 150;
        println!("{} wins {won} %: try an edge of {edge}", it.name());
        outside += 1;
    }
    assert!(outside <= 20, "{outside}");
}
