//! The quick battle's foe under the open rules.

use std::{fs, ops::Range};

use pocket_arcade::{
    content::{self, Id, Pack},
    engine::{NullSink, SeededDice},
    games::pokemon::{
        Outcome,
        battle::{Scaling, Sides, ai::Search},
        data::{BattleData, Difficulty, RuleSet, Species},
        open::Roster,
        quick::{Contender, Pick, QuickBattle, Request},
    },
};
use rayon::prelude::*;

use crate::support::{Driver, named, on_trial, pocket};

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
fn the_boss_is_made_stronger_only_for_one_who_would_beat_it() {
    let boss_hp = |args: &str| {
        let run = pocket(&format!("battle {args} --rules open --seed 1 --json"), "");
        named(&run.ok().events(), "battle_start")[0]["foe"]["max_hp"].as_u64()
    };
    let own = boss_hp("snorlax --foe mewtwo --difficulty boss");
    assert!(boss_hp("snorlax --difficulty boss") > own);
    assert_eq!(boss_hp("magikarp --difficulty boss"), own);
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

/// A staircase: each win raises the edge and each loss lowers it, by steps that balance at 65 %.
fn fitted_edge(data: &'static BattleData, species: &'static Species) -> u32 {
    const ROUNDS: u32 = 100;
    let (mut dice, mut edge) = (SeededDice::new(1), f64::from(data.edge(species.id)));
    for round in 0..ROUNDS {
        let contender = Contender {
            species,
            edge: edge as u32,
        };
        let foe = contender.draw_foe(data, Difficulty::Normal, &mut dice);
        let teams = Sides {
            player: species,
            foe,
        }
        .map(|it| vec![it]);
        let setup = Roster::setup(&Roster::pair(data, &teams, Scaling::default()), data);
        for _ in 0..2 {
            let mut battle = setup.start();
            setup.roll_dice(&mut battle, &mut dice, &mut NullSink);
            let outcome = setup.run(&mut battle, Search, Search, &mut dice, &mut NullSink);
            let surprise = f64::from(u8::from(outcome == Some(Outcome::Win))) - 0.65;
            edge = (edge * (0.8 * surprise / f64::from(round + 5)).exp()).clamp(40.0, 400.0);
        }
    }
    edge.round() as u32
}

#[test]
#[ignore = "a long sweep"]
fn fits_the_edges_and_finds_them_as_they_are_kept() {
    let data = loaded(&[QUICK_SEARCH]);
    let fit = |it: &'static Species| (it, fitted_edge(data, it));
    let fitted: Vec<_> = data.all_species().par_iter().map(fit).collect();
    let entry = |&(it, edge): &(&Species, u32)| {
        let moves = Vec::from_iter(data.open_moves_of(it).iter().map(Id::as_str)).join(", ");
        format!(
            "{}: {{cost: {}, edge: {edge}, moves: [{moves}]}}\n",
            it.name(),
            it.cost()
        )
    };
    let path = concat!(env!("CARGO_TARGET_TMPDIR"), "/open_sets.yaml");
    fs::write(path, String::from_iter(fitted.iter().map(entry))).unwrap();
    println!("The entries for data/battle/open_sets.yaml are in {path}");
    let has_drifted = |(it, edge): &&(&Species, u32)| 5 * edge.abs_diff(data.edge(it.id)) > *edge;
    let drifted = Vec::from_iter(fitted.iter().filter(has_drifted));
    assert!(drifted.len() <= 8, "{drifted:?}");
}

#[test]
#[ignore = "a long sweep"]
fn the_foe_suits_the_difficulty() {
    let data: &'static BattleData = on_trial();
    for (difficulty, wanted) in [(Difficulty::Easy, 80..=100), (Difficulty::Hard, 20..=55)] {
        let each = (0..).zip(data.all_species());
        let won = each.map(|(at, it)| percent_won(data, it, difficulty, 2 * at..2 * at + 2));
        let mean = won.sum::<usize>() / data.all_species().len();
        println!("{difficulty:?}: {mean} %");
        assert!(wanted.contains(&mean), "{difficulty:?}: {mean} %");
    }
    let snorlax = data.species(&Id::new("Snorlax"));
    let won = percent_won(data, snorlax, Difficulty::Boss, 0..100);
    println!("Snorlax against the boss: {won} %");
    assert!((5..=65).contains(&won));
}

/// Chance alone puts a few outside the range, at this number of battles.
#[test]
#[ignore = "a long sweep"]
fn each_of_the_151_wins_50_to_80_percent_at_normal() {
    let data: &'static BattleData = on_trial();
    let rate =
        |it: &'static Species| (percent_won(data, it, Difficulty::Normal, 0..100), it.name());
    let mut rates: Vec<_> = data.all_species().par_iter().map(rate).collect();
    rates.sort_unstable();
    println!("{rates:?}");
    rates.retain(|(won, _)| !(50..=80).contains(won));
    assert!(rates.len() <= 15, "{rates:?}");
}
