//! Seeded mutation fuzzing of what the games read: packs, saves and scripts.
//!
//! `POCKET_FUZZ_CASES=100000 cargo test fuzzing -- --ignored` goes on for longer.

mod games;
pub mod mangle;
mod packs;
mod saves;
mod scripts;

use std::env;

use pocket_arcade::{
    engine::{Dice, Saveable, SeededDice},
    ui::View,
};
use serde_json::{Value, json};

use self::mangle::mangle;
use crate::support::{Driver, properties::check_view};

const PHRASES: [&str; 5] = [
    "use potion on 1",
    "wait 30 h",
    "switch 2",
    "buy 2 potions",
    "moves 1 2, 1",
];

pub fn cases(usual: u64) -> impl Iterator<Item = (u64, SeededDice)> {
    let asked = env::var("POCKET_FUZZ_CASES").map(|count| count.parse().unwrap());
    (0..asked.unwrap_or(usual)).map(|seed| (seed, SeededDice::new(seed)))
}

/// A fuzzer whose inputs are nearly all refused has tried only the parser.
#[track_caller]
pub fn assert_a_fair_share_played(played: &[bool]) {
    let count = played.iter().filter(|&&it| it).count();
    let share = format!("{count} of {} reached the rules", played.len());
    println!("{share}");
    assert!(count > 0 && count * 4 >= played.len(), "{share}");
}

/// Gives listed answers, some of them mangled. Every save on the way must pass its own checks.
fn play_on<V: View>(
    driver: &mut Driver<V::Game>,
    mut view: V,
    steps: usize,
    dice: &mut SeededDice,
) {
    for step in 0..steps {
        check_view(&mut view, driver, step);
        let Some(choice) = dice.pick(&driver.choices()).cloned() else {
            return;
        };
        let wish = match dice.roll(1..=6) {
            1 => mangle(dice.pick(&PHRASES).unwrap(), dice),
            2 => mangle(&format!("{choice} 1"), dice),
            _ => way_on(driver),
        };
        if driver.try_answer(&wish).is_err() {
            driver.answer(&choice);
        }
        if let Some(save) = driver.game.save() {
            driver.game.validate(save).unwrap();
        }
    }
}

/// An answer that may take the game further than chance would.
fn way_on<G: Saveable>(driver: &mut Driver<G>) -> String {
    let events = match driver.choices().iter().any(|it| it == "hint") {
        true => driver.answer("hint"),
        false => driver.events(),
    };
    let is_advice = |event: &&Value| event["event"] == "hint" || event["event"] == "lead";
    let advice = events.iter().rfind(is_advice);
    let answer = advice.and_then(|event| event["answer"].as_str());
    answer.unwrap_or("onward").to_owned()
}

fn play_new<V: View>((game, view): (V::Game, V), steps: usize, dice: &mut SeededDice) -> Value {
    let mut driver = Driver::named(game, "Sam");
    play_on(&mut driver, view, steps, dice);
    json!(driver.game.save())
}
