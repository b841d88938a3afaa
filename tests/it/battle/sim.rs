//! The simulator, against odds worked out by other means.

use std::collections::BTreeMap;

use crate::support::{Sandbox, built_in, pocket};
use pocket_arcade::{
    engine::{NullSink, SeededDice},
    games::pokemon::{
        battle::{BattleSetup, Fighter, Scaling, Side, Sides, ai::Random},
        data::{BattleData, RuleSet},
        open::Roster,
    },
};
use serde_json::Value;

const BATTLES: f64 = 400_000.0;

/// The chance of needing exactly 1, 2, ... turns to take `hp`, each blow being equally likely.
fn turns_to_fell(hp: u32, blows: &[u32]) -> Vec<f64> {
    let mut standing = BTreeMap::from([(hp, 1.0)]);
    let turn = |_| {
        let (mut next, mut felled) = (BTreeMap::new(), 0.0);
        for (&hp, &chance) in &standing {
            for &blow in blows {
                let percent_of = chance / blows.len() as f64;
                match hp.saturating_sub(blow) {
                    0 => felled += percent_of,
                    left => *next.entry(left).or_default() += percent_of,
                }
            }
        }
        standing = next;
        felled
    };
    (0..200).map(turn).collect()
}

/// The player's chance to win, and the mean turns. The player moves first, so takes a tie.
fn exact_odds(player: &[f64], foe: &[f64]) -> (f64, f64) {
    let (mut win, mut turns) = (0.0, 0.0);
    for (own, p) in player.iter().enumerate() {
        for (other, q) in foe.iter().enumerate() {
            win += if own <= other { p * q } else { 0.0 };
            turns += p * q * (own.min(other) + 1) as f64;
        }
    }
    (win, turns)
}

fn simulated(pokemon: &str) -> Value {
    let sandbox = Sandbox::new();
    sandbox.write("pack/battle/pokemon.yaml", pokemon);
    let args = format!("battle sim ace rival --data pack --battles {BATTLES} --seed 1 --json");
    sandbox.run(&args, "").ok().events().remove(0)
}

#[test]
fn the_rates_match_the_exact_odds() {
    // Tackle is normal and Ember fire, both with a power of 2; Splash does nothing.
    type HpAndBlows = (u32, &'static [u32]);
    let cases: [(&str, [HpAndBlows; 2]); 3] = [
        (
            "Ace: {types: [normal], hp: 40, attack: 3, moves: [Tackle]}\n\
             Rival: {types: [normal], hp: 40, attack: 3, moves: [Tackle]}",
            [(40, &[6, 12, 18]), (40, &[6, 12, 18])],
        ),
        (
            "Ace: {types: [fire], hp: 70, attack: 3, moves: [Ember, Tackle, Splash]}\n\
             Rival: {types: [grass], hp: 90, attack: 5, moves: [Tackle, Ember]}",
            [
                (90, &[12, 24, 36, 6, 12, 18, 0, 0, 0]),
                (70, &[10, 20, 30, 5, 10, 15]),
            ],
        ),
        (
            "Ace: {types: [ghost], hp: 30, attack: 1, moves: [Tackle]}\n\
             Rival: {types: [rock, steel], hp: 9, attack: 2, moves: [Tackle, Ember]}",
            [(9, &[0, 1, 1]), (30, &[0, 0, 0, 4, 8, 12])],
        ),
    ];
    for (pokemon, sides) in cases {
        let [player, foe] = sides.map(|(hp, blows)| turns_to_fell(hp, blows));
        let (win, turns) = exact_odds(&player, &foe);
        let odds = simulated(pokemon);
        let rate = odds["wins"].as_f64().unwrap() / BATTLES;
        let standard_error = (win * (1.0 - win) / BATTLES).sqrt();
        assert!(
            (rate - win).abs() < 4.0 * standard_error,
            "{rate} for {win}"
        );
        let mean = odds["mean_turns"].as_f64().unwrap();
        assert!((mean - turns).abs() < 0.02, "{mean} for {turns}");
    }
}

#[test]
fn the_result_depends_on_the_seed_and_not_on_the_threads() {
    for rules in ["classic", "full"] {
        let args = format!("battle sim pikachu bulbasaur --battles 30001 --rules {rules} --json");
        let odds = |extra| {
            pocket(&format!("{args} {extra}"), "")
                .ok()
                .events()
                .remove(0)
        };
        let alone = odds("--seed 1 --threads 1");
        assert_eq!(alone, odds("--seed 1 --threads 3"));
        assert_ne!(
            alone["histogram"],
            odds("--seed 2 --threads 1")["histogram"]
        );
        let counts = ["wins", "losses", "draws"].map(|it| alone[it].as_u64().unwrap());
        assert_eq!(
            (counts.iter().sum::<u64>(), &alone["battles"]),
            (30001, &30001.into())
        );
    }
}

#[test]
fn the_report_reads_well() {
    insta::assert_snapshot!(
        pocket("battle sim pikachu bulbasaur --seed 1", "")
            .ok()
            .stdout
    );
}

#[test]
fn no_battles_or_no_threads_is_refused() {
    pocket("battle sim pikachu onix --battles 0", "").fails(2, "--battles");
    pocket("battle sim pikachu onix --threads 0", "").fails(2, "--threads");
    pocket("battle sim pikachu onyx", "").fails(2, "Did you mean Onix?");
}

#[test]
fn choices_and_pokemon_are_counted_under_every_rule_set() {
    for rules in ["classic", "full", "open"] {
        let args = format!("battle sim pikachu onix --battles 50 --rules {rules} --seed 1 --json");
        let odds = pocket(&args, "").ok().events().remove(0);
        assert!(odds["choices"]["attack"].as_u64().unwrap() >= 50, "{rules}");
        assert_eq!(odds["pokemon"]["Pikachu"]["wins"], odds["wins"]);
        assert_eq!(odds["pokemon"]["Onix"]["wins"], odds["losses"]);
        assert_eq!(odds["pokemon"]["Onix"]["battles"], 50);
    }
}

#[test]
fn a_turn_allocates_nothing() {
    let (data, mut dice) = (built_in::<BattleData>(), SeededDice::new(1));
    let mut charms = data.charms.ids().cycle().cloned();
    for four in data.all_species().windows(4) {
        let [player, foe] = [&four[..2], &four[2..]].map(Vec::from_iter);
        let teams = Sides { player, foe };
        let older = |rules, size| {
            let fighter = |it: &&'static _| Fighter::new(it, Scaling::default());
            let team = |side: Side| teams[side][..size].iter().map(fighter).collect();
            BattleSetup::new(data, rules, Sides::each(team))
        };
        let mut rosters = Roster::pair(data, &teams, Scaling::default());
        rosters.player.charms.extend(charms.by_ref().take(3));
        let open = Roster::setup(&rosters, data);
        for setup in [older(RuleSet::Classic, 1), older(RuleSet::Full, 2), open] {
            let mut play = || {
                let mut battle = setup.start();
                setup.roll_dice(&mut battle, &mut dice, &mut NullSink);
                setup
                    .run(&mut battle, Random, Random, &mut dice, &mut NullSink)
                    .unwrap();
            };
            let counted = allocation_counter::measure(|| (0..10).for_each(|_| play()));
            assert_eq!(counted.count_total, 0, "{}, {four:?}", setup.rules);
        }
    }
}
