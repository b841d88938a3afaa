//! Two bots that play the whole adventure by its prompts and events.

use std::collections::BTreeMap;

use pocket_arcade::games::pokemon::adventure::Adventure;
use rayon::prelude::*;
use serde_json::{Value, json};

use super::{edited, saves::released, start};
use crate::support::{Driver, named};

const STARTERS: [&str; 3] = ["Bulbasaur", "Charmander", "Squirtle"];
const MAX_BATTLES: u64 = 140;
const LEAGUE: &str = "the League";

#[derive(Clone, Copy, PartialEq)]
enum Style {
    /// Takes every `hint`.
    Hints,
    /// Walks, trains and shops as the other does, but keeps the first six that it gets, and always
    /// takes the biggest hit.
    BiggestHit,
}

struct Bot {
    driver: Driver<Adventure>,
    style: Style,
    position: Value,
    facing_trainer: bool,
    party: usize,
    record: Record,
}

#[derive(Debug, Default)]
struct Record {
    battles: u64,
    turns: u64,
    badges: usize,
    is_champion: bool,
    is_finished: bool,
    /// Against each trainer, in order, and the League as a whole: whether it won.
    results: BTreeMap<String, Vec<bool>>,
}

impl Bot {
    fn new(driver: Driver<Adventure>, style: Style) -> Self {
        Self {
            driver,
            style,
            position: Value::Null,
            facing_trainer: false,
            party: 1,
            record: Record::default(),
        }
    }

    fn with_seed(seed: u64, style: Style) -> Self {
        let mut driver = Driver::named(start(seed).0, "Sam");
        driver.answer(STARTERS[seed as usize % STARTERS.len()]);
        Self::new(driver, style)
    }

    fn play_until(mut self, is_done: fn(&Record) -> bool) -> Record {
        for _ in 0..20_000 {
            if is_done(&self.record) || self.record.battles > MAX_BATTLES {
                return self.record;
            }
            let answer = self.answer();
            for event in self.driver.answer(&answer) {
                self.observe(event);
            }
        }
        panic!(
            "it goes in circles: {} at {}",
            self.answer(),
            self.driver.state()
        );
    }

    fn observe(&mut self, event: Value) {
        let record = &mut self.record;
        let mut note =
            |whom: &str, won| record.results.entry(whom.to_owned()).or_default().push(won);
        match event["event"].as_str().unwrap() {
            "battle_start" => record.battles += 1,
            "turn" => record.turns += 1,
            "caught" | "prize_pokemon" => self.party += 1,
            "challenge" => self.facing_trainer = true,
            "challenge_end" => {
                self.facing_trainer = false;
                let (trainer, won) = (event["trainer"].as_str().unwrap(), event["won"] == true);
                note(trainer, won);
                if !won && super::trainers::is_of_league(trainer) {
                    note(LEAGUE, false);
                }
            }
            "wake" => note("the wild", false),
            "badge" => record.badges += 1,
            "champion" => {
                note(LEAGUE, true);
                record.is_champion = true;
            }
            "ending" => record.is_finished = true,
            "position" => self.position = event,
            _ => {}
        }
    }

    fn hint(&mut self) -> String {
        let hint = named(&self.driver.answer("hint"), "hint").remove(0);
        hint["answer"].as_str().unwrap().to_owned()
    }

    fn answer(&mut self) -> String {
        match (self.style, self.driver.prompt_id().unwrap()) {
            // `auto` plays what `hint` would say there, in half the time.
            (Style::Hints, _) if self.facing_trainer => "auto".to_owned(),
            (Style::Hints, _) => self.hint(),
            (_, "replace") => self.driver.choices().remove(0),
            (_, "action") if self.facing_trainer || self.party >= 6 => {
                let moves = self.position["player"]["moves"].as_array().unwrap().iter();
                let usable = moves.filter(|it| it["pp"] != 0);
                let best = usable.max_by_key(|it| it["damage"].as_u64());
                best.unwrap()["name"].as_str().unwrap().to_owned()
            }
            _ => match self.hint() {
                // With the box emptied, `hint` has its other advice to give.
                hint if hint.starts_with("box") => {
                    self.driver = edited(&self.driver, |save| save["boxed"] = json!([]));
                    self.hint()
                }
                hint => hint,
            },
        }
    }
}

/// `SEEDS` changes its width. Prints each trainer's record, and the battles that the champions took.
fn sweep(style: Style) -> (Vec<Record>, usize) {
    let seeds = std::env::var("SEEDS").map_or(40, |count| count.parse().unwrap());
    let play = |seed| Bot::with_seed(seed, style).play_until(|it| it.is_champion);
    let records: Vec<Record> = (0..seeds).into_par_iter().map(play).collect();
    for (trainer, (at_first, met, battles)) in first_tries(&records) {
        println!("{trainer}: {at_first} of {met} won at the first try; {battles} tries");
    }
    let champions = records.iter().filter(|it| it.is_champion);
    let mut battles: Vec<_> = champions.map(|it| (it.battles, it.turns)).collect();
    battles.sort_unstable();
    let badges: Vec<_> = records.iter().map(|it| it.badges).collect();
    println!(
        "{} champions of {seeds}; battles and turns {battles:?}; badges {badges:?}",
        battles.len()
    );
    (records, battles.len())
}

/// For each trainer: the bots that won at the first try, those that tried, and all the tries.
fn first_tries(records: &[Record]) -> BTreeMap<&str, (usize, usize, usize)> {
    let mut all = BTreeMap::<&str, (usize, usize, usize)>::new();
    for (trainer, results) in records.iter().flat_map(|it| &it.results) {
        let it = all.entry(trainer).or_default();
        *it = (
            it.0 + usize::from(results[0]),
            it.1 + 1,
            it.2 + results.len(),
        );
    }
    all
}

#[test]
fn following_hints_wins_the_first_badge() {
    let record = Bot::with_seed(1, Style::Hints).play_until(|it| it.badges == 1);
    assert!(record.badges == 1 && record.battles <= 15, "{record:?}");
}

#[test]
#[ignore = "a long sweep, which .ci/run includes"]
fn following_hints_makes_a_champion_and_the_league_is_the_hardest_part() {
    let (records, champions) = sweep(Style::Hints);
    assert!(champions * 10 >= records.len() * 9);
    let mut tries = first_tries(&records);
    tries.retain(|&trainer, _| !super::trainers::is_of_league(trainer));
    tries.retain(|_, it| it.1 * 2 >= records.len() && it.0 > 0);
    let hardest = tries.iter().min_by_key(|(_, it)| 1000 * it.0 / it.1);
    assert_eq!(hardest.map(|(trainer, _)| *trainer), Some(LEAGUE));
}

#[test]
#[ignore = "a long sweep, which .ci/run includes"]
fn the_first_six_and_the_biggest_hit_seldom_make_a_champion() {
    let (records, champions) = sweep(Style::BiggestHit);
    assert!(champions * 10 < records.len());
}

#[test]
#[ignore = "a long sweep, which .ci/run includes"]
fn hints_lead_to_both_endings_from_a_released_save_and_from_the_start() {
    let resumed = Bot::new(
        released("released/adventure/saved-after-the-ending"),
        Style::Hints,
    );
    let record = resumed.play_until(|it| it.is_champion);
    assert!(record.is_champion && record.badges == 8, "{record:?}");
    let record = Bot::with_seed(2, Style::Hints).play_until(|it| it.is_finished);
    assert!(record.is_champion && record.is_finished, "{record:?}");
}
