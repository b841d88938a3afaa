//! The pet: its rules in process, and its command through pipes and a terminal.

mod buttons;
mod calendar;
mod care;
mod days;
mod flows;
mod food;
mod games;
mod hours;
mod keepers;
mod market;
#[cfg(unix)]
mod mouse;
mod packs;
mod properties;
mod routines;
mod scenes;
mod status;
#[cfg(unix)]
mod terminal;
mod time;
mod wrong_clock;

use std::time::Duration;

use crate::support::{Driver, built_in, named, refuses};
use jiff::civil::DateTime;
use pocket_arcade::games::pet::{PetGame, SavedPets, StartOptions, data::Kind, state::Clock};
use serde_json::{Value, json};

type PetDriver = Driver<PetGame>;

fn game(kind: Kind, seed: u64) -> PetGame {
    let options = StartOptions {
        kind: Some(kind),
        ..StartOptions::default()
    };
    PetGame::new(built_in(), seed, options, SavedPets::default())
}

fn hatch(kind: Kind, seed: u64) -> PetDriver {
    Driver::named(game(kind, seed), "Tom")
}

/// The same pet, with these fields of its save changed.
fn with_fields(tom: &PetDriver, fields: Value) -> PetDriver {
    let mut save = tom.save();
    for (field, value) in fields.as_object().unwrap() {
        *save["pet"].get_mut(field).expect("no such field") = value.clone();
    }
    reopened(&save, Duration::ZERO)
}

/// The same pet, in a home of this many days.
fn on_day(tom: &PetDriver, day: u32) -> PetDriver {
    let mut save = tom.save();
    save["diary"]["day"] = day.into();
    reopened(&save, Duration::ZERO)
}

fn reopened(save: &Value, away: Duration) -> PetDriver {
    Driver::resume(game(Kind::Blob, 0), save, away)
}

/// In January 2030, whose 4th is a Friday.
fn january(day: i8, hour: i8) -> DateTime {
    jiff::civil::date(2030, 1, day).at(hour, 0, 0, 0)
}

/// A game that knows the keeper's time.
fn game_at(now: DateTime, clock: Option<Clock>, seed: u64) -> PetGame {
    let options = StartOptions {
        kind: Some([Kind::Blob, Kind::Cat][seed as usize % 2]),
        clock,
        is_live: false,
        now: Some(now),
    };
    PetGame::new(built_in(), seed, options, SavedPets::default())
}

fn hatch_at(now: DateTime, clock: Clock, seed: u64) -> PetDriver {
    Driver::named(game_at(now, Some(clock), seed), "Tom")
}

/// Closed for so long, and opened when the keeper's clock shows `now`.
fn reopened_at(tom: &PetDriver, away: Duration, now: DateTime) -> PetDriver {
    Driver::resume(game_at(now, None, 0), &tom.save(), away)
}

/// A new blob, but for these fields.
fn baby(fields: Value) -> PetDriver {
    with_fields(&hatch(Kind::Blob, 1), fields)
}

/// A grown blob that is full, happy, well and clean, but for these fields.
fn adult(seed: u64, fields: Value) -> PetDriver {
    let grown = json!({"stage": "adult", "form": "Jelly", "hunger": 5, "happiness": 5});
    with_fields(&with_fields(&hatch(Kind::Blob, seed), grown), fields)
}

/// A figure of the save, hidden ones included.
fn field_value(tom: &PetDriver, field: &str) -> i64 {
    tom.save()["pet"][field].as_i64().unwrap()
}

/// How far an answer moves each of these figures.
#[track_caller]
fn changes<const N: usize>(tom: &mut PetDriver, answer: &str, fields: [&str; N]) -> [i64; N] {
    let before = fields.map(|field| field_value(tom, field));
    tom.answer(answer);
    std::array::from_fn(|n| field_value(tom, fields[n]) - before[n])
}

/// Plays a game through with the first answer on offer, and returns its `game_end`.
fn play_to_end(tom: &mut PetDriver, game: &str) -> Value {
    let mut events = tom.answer(&format!("play {game}"));
    while tom.prompt_id() != Some("pet") {
        events = tom.answer("1");
    }
    named(&events, "game_end").remove(0)
}
