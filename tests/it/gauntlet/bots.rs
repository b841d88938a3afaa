//! Players that see only prompts and events, and how far each gets.

use std::collections::BTreeMap;

use pocket_arcade::{
    engine::{Dice, SeededDice},
    games::pokemon::gauntlet::{Gauntlet, Mode, data::GauntletData},
};
use rayon::prelude::*;
use serde_json::Value;

use crate::support::{Driver, built_in, named};

#[derive(Clone, Copy, Debug)]
pub enum Bot {
    Random,
    /// The biggest hit, and the first of every offer.
    Greedy,
    Hinted,
}

impl Bot {
    pub fn answer(self, driver: &mut Driver<Gauntlet>, dice: &mut SeededDice) -> String {
        let mut choices = driver.choices();
        choices.retain(|it| !["hint", "auto", "team"].contains(&it.as_str()));
        let text = |value: &Value| value.as_str().unwrap().to_owned();
        match (self, driver.prompt_id()) {
            (Self::Random, _) => dice.pick(&choices).unwrap().clone(),
            (Self::Hinted, _) => text(&named(&driver.answer("hint"), "hint")[0]["answer"]),
            (Self::Greedy, Some("action")) => {
                let position = named(&driver.events(), "position").pop().unwrap();
                let usable = position["player"]["moves"]
                    .as_array()
                    .unwrap()
                    .iter()
                    .filter(|it| it["pp"] != 0);
                text(&usable.rev().max_by_key(|it| it["damage"].as_u64()).unwrap()["name"])
            }
            (Self::Greedy, _) => choices.remove(0),
        }
    }

    /// The `gauntlet_end` event, and the answers given, hints apart.
    pub fn play(self, driver: &mut Driver<Gauntlet>, seed: u64) -> (Value, Vec<String>) {
        let (mut dice, mut answers) = (SeededDice::new(seed), Vec::new());
        loop {
            answers.push(self.answer(driver, &mut dice));
            if let Some(end) = named(&driver.answer(answers.last().unwrap()), "gauntlet_end").pop()
            {
                return (end, answers);
            }
        }
    }

    fn runs(self, rank: u32) -> Vec<(Value, Vec<String>)> {
        let play = |seed| {
            let game = Gauntlet::new(built_in(), Mode::Free { rank: Some(rank) }, seed);
            self.play(&mut Driver::new(game), seed)
        };
        let runs: Vec<_> = (1..=200).into_par_iter().map(play).collect();
        println!(
            "{self:?} at rank {rank}: {} of 200 cleared, median {} won",
            cleared(&runs).len(),
            median_won(&runs)
        );
        runs
    }
}

fn cleared(runs: &[(Value, Vec<String>)]) -> Vec<&(Value, Vec<String>)> {
    runs.iter()
        .filter(|(end, _)| end["cleared"] == true)
        .collect()
}

fn median_won(runs: &[(Value, Vec<String>)]) -> u64 {
    let mut won: Vec<u64> = runs
        .iter()
        .map(|(end, _)| end["won"].as_u64().unwrap())
        .collect();
    won.sort_unstable();
    won[(won.len() - 1) / 2]
}

#[test]
#[ignore = "a long sweep"]
fn careless_players_seldom_clear_it() {
    assert!(cleared(&Bot::Random.runs(1)).len() < 4);
    let greedy = Bot::Greedy.runs(1);
    assert!(cleared(&greedy).len() < 30 && median_won(&greedy) >= 3);
}

#[test]
#[ignore = "a long sweep"]
fn hints_mostly_clear_the_first_rank_with_all_kinds_of_charms() {
    let runs = Bot::Hinted.runs(1);
    let clears = cleared(&runs);
    let mut lengths: Vec<usize> = clears.iter().map(|(_, answers)| answers.len()).collect();
    lengths.sort_unstable();
    let mut counts = BTreeMap::<_, usize>::new();
    for charm in clears
        .iter()
        .flat_map(|(end, _)| end["charms"].as_array().unwrap())
    {
        *counts.entry(charm.as_str().unwrap()).or_default() += 1;
    }
    let [shortest, low, median, high, longest] =
        [0, 5, 50, 95, 100].map(|at| lengths[(lengths.len() - 1) * at / 100]);
    println!("answers: {shortest}, {low}, {median}, {high}, {longest}; {counts:?}");
    assert!((110..=180).contains(&clears.len()));
    assert!(low >= 90 && high <= 160);
    assert_eq!(counts.len(), built_in::<GauntletData>().battle.charms.len());
    assert!(counts.values().all(|&count| 2 * count <= clears.len()));
}

#[test]
#[ignore = "a long sweep"]
fn hints_sometimes_clear_the_fifth_rank() {
    assert!((20..=80).contains(&cleared(&Bot::Hinted.runs(5)).len()));
}
