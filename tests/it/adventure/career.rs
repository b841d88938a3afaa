//! Two bots that see only prompts and events, and take on every trainer.

use std::collections::BTreeMap;

use pocket_arcade::games::pokemon::adventure::Adventure;
use serde_json::Value;

use super::start;
use crate::support::{Driver, named};

const STARTERS: [&str; 3] = ["Bulbasaur", "Charmander", "Squirtle"];
const MAX_BATTLES: u64 = 120;

#[derive(Clone, Copy, PartialEq)]
enum Style {
    /// Takes every `hint`.
    Hints,
    /// The same, by `auto` against trainers, which plays what `hint` says in half the time.
    HintsQuickly,
    /// Keeps the first six that it gets, and always takes the biggest hit.
    BiggestHit,
}

struct Bot {
    driver: Driver<Adventure>,
    style: Style,
    position: Value,
    party: usize,
    battles: u64,
    badges: usize,
    is_champion: bool,
    /// Against each trainer, in order: whether it won.
    results: BTreeMap<String, Vec<bool>>,
    leaders: Vec<String>,
    facing_trainer: bool,
    /// It stands on the healing place.
    is_rested: bool,
}

impl Bot {
    fn new(driver: Driver<Adventure>, style: Style) -> Self {
        Self {
            driver,
            style,
            position: Value::Null,
            party: 1,
            battles: 0,
            badges: 0,
            is_champion: false,
            results: BTreeMap::new(),
            leaders: Vec::new(),
            facing_trainer: false,
            is_rested: false,
        }
    }

    fn with_seed(seed: u64, style: Style) -> Self {
        let mut driver = Driver::named(start(seed).0, "Sam");
        driver.answer(STARTERS[seed as usize % STARTERS.len()]);
        Self::new(driver, style)
    }

    fn play_until(mut self, is_done: impl Fn(&Self) -> bool) -> Self {
        while !is_done(&self) && self.battles <= MAX_BATTLES {
            let answer = self.answer();
            for event in self.driver.answer(&answer) {
                self.observe(event);
            }
        }
        self
    }

    fn observe(&mut self, event: Value) {
        let trainer = || event["trainer"].as_str().unwrap().to_owned();
        match event["event"].as_str().unwrap() {
            "battle_start" => self.battles += 1,
            "caught" | "prize_pokemon" => self.party += 1,
            "challenge" => {
                self.facing_trainer = true;
                if event["badge"].is_string() && !self.leaders.contains(&trainer()) {
                    self.leaders.push(trainer());
                }
            }
            "challenge_end" => {
                self.facing_trainer = false;
                self.results
                    .entry(trainer())
                    .or_default()
                    .push(event["won"] == true);
            }
            "walk" | "room" => self.is_rested = false,
            "healed" => self.is_rested = true,
            "badge" => self.badges += 1,
            "champion" => self.is_champion = true,
            "position" => self.position = event,
            _ => {}
        }
    }

    fn hint(&mut self) -> String {
        let hint = named(&self.driver.answer("hint"), "hint").remove(0);
        hint["answer"].as_str().unwrap().to_owned()
    }

    fn answer(&mut self) -> String {
        match (
            self.style,
            self.facing_trainer,
            self.driver.prompt_id().unwrap(),
        ) {
            (Style::HintsQuickly, true, _) => "auto".to_owned(),
            (Style::Hints | Style::HintsQuickly, ..) => self.hint(),
            (_, true, "action") => {
                let moves = self.position["player"]["moves"].as_array().unwrap().iter();
                let best = moves
                    .filter(|it| it["pp"] != 0)
                    .max_by_key(|it| it["damage"].as_u64());
                best.unwrap()["name"].as_str().unwrap().to_owned()
            }
            (_, true, _) => self.driver.choices().remove(0),
            (_, _, "action") if self.party >= 6 => "auto".to_owned(),
            // It walks and trains as the other does, but leaves the box alone.
            _ => match self.hint() {
                hint if hint.starts_with("box") => self.walk(),
                hint => hint,
            },
        }
    }

    fn walk(&mut self) -> String {
        let events = self.driver.answer("map");
        let (room, next) = (&events[0]["room"], &events[1]["room"]);
        let answer = match room == next {
            true if self.is_rested => "challenge",
            true => "heal",
            false => "onward",
        };
        answer.to_owned()
    }

    fn leaders_lost_to_at_first(&self) -> usize {
        let first_try = |leader| self.results.get(leader).map(|results| results[0]);
        self.leaders
            .iter()
            .filter(|&it| first_try(it) == Some(false))
            .count()
    }
}

fn sweep(seeds: u64, style: Style, is_done: fn(&Bot) -> bool) -> Vec<Bot> {
    let play = |seed| Bot::with_seed(seed, style).play_until(is_done);
    let bots: Vec<Bot> = (0..seeds).map(play).collect();
    let mut tries = BTreeMap::<&str, Vec<&[bool]>>::new();
    for (trainer, results) in bots.iter().flat_map(|bot| &bot.results) {
        tries.entry(trainer).or_default().push(results);
    }
    for (trainer, all) in tries {
        let (at_first, battles) = (all.iter().filter(|it| it[0]).count(), all.concat().len());
        println!(
            "{trainer}: {at_first} of {} won at the first try; {battles} battles",
            all.len()
        );
    }
    bots
}

#[test]
fn following_hints_wins_the_first_badges() {
    let bot = Bot::with_seed(1, Style::Hints).play_until(|it| it.badges == 2);
    assert_eq!(bot.driver.state()["badges"].as_array().unwrap().len(), 2);
}

#[test]
#[ignore = "a long sweep, which .ci/run includes"]
fn following_hints_makes_a_champion_within_120_battles() {
    let bots = sweep(seeds(), Style::HintsQuickly, |it| it.is_champion);
    let champions = bots
        .iter()
        .filter(|it| it.is_champion && it.battles <= MAX_BATTLES);
    let mut battles: Vec<u64> = champions.map(|it| it.battles).collect();
    battles.sort_unstable();
    println!(
        "{} champions of {}, after {battles:?} battles",
        battles.len(),
        bots.len()
    );
    assert!(battles.len() * 10 >= bots.len() * 9);
}

#[test]
#[ignore = "a long sweep, which .ci/run includes"]
fn the_biggest_hit_loses_to_three_leaders_at_the_first_try() {
    let bots = sweep(seeds(), Style::BiggestHit, |it| it.badges == 8);
    let mut lost: Vec<usize> = bots.iter().map(Bot::leaders_lost_to_at_first).collect();
    lost.sort_unstable();
    println!("leaders lost to at the first try: {lost:?}");
    assert!(lost[lost.len() / 10] >= 3);
}

#[test]
#[ignore = "a long sweep, which .ci/run includes"]
fn a_released_save_from_after_the_ending_can_become_champion() {
    let bot = Bot::new(
        super::trainers::finished_in_the_release(),
        Style::HintsQuickly,
    );
    let bot = bot.play_until(|it| it.is_champion);
    assert!(bot.is_champion && bot.badges == 8, "{:?}", bot.results);
}

/// `SEEDS` widens a sweep.
fn seeds() -> u64 {
    std::env::var("SEEDS").map_or(12, |count| count.parse().unwrap())
}
