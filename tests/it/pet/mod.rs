//! The pet: its rules in process, and its command through pipes and a terminal.

mod care;
mod flows;
mod food;
mod games;
mod keepers;
mod packs;
mod properties;
mod scenes;
#[cfg(unix)]
mod terminal;
mod time;

use std::time::Duration;

use crate::support::{Driver, built_in, refuses};
use pocket_arcade::games::pet::{PetGame, Roster, Wishes, data::Kind};
use serde_json::{Value, json};

type Tom = Driver<PetGame>;

fn game(kind: Kind, seed: u64) -> PetGame {
    let wishes = Wishes {
        kind: Some(kind),
        clock: None,
    };
    PetGame::new(built_in(), seed, wishes, Roster::default())
}

fn hatch(kind: Kind, seed: u64) -> Tom {
    Driver::named(game(kind, seed), "Tom")
}

/// The same pet, with these fields of its save changed.
fn altered(tom: &Tom, fields: Value) -> Tom {
    let mut save = tom.save();
    for (field, value) in fields.as_object().unwrap() {
        *save["pet"].get_mut(field).expect("no such field") = value.clone();
    }
    reopened(&save, Duration::ZERO)
}

fn reopened(save: &Value, away: Duration) -> Tom {
    Driver::resume(game(Kind::Blob, 0), save, away)
}

/// A new blob, but for these fields.
fn baby(fields: Value) -> Tom {
    altered(&hatch(Kind::Blob, 1), fields)
}

/// A grown blob that is full, happy, well and clean, but for these fields.
fn adult(seed: u64, fields: Value) -> Tom {
    let grown = json!({"stage": "adult", "form": "Jelly", "hunger": 5, "happiness": 5});
    altered(&altered(&hatch(Kind::Blob, seed), grown), fields)
}

/// A figure of the save, hidden ones included.
fn figure(tom: &Tom, field: &str) -> i64 {
    tom.save()["pet"][field].as_i64().unwrap()
}

/// How far an answer moves each of these figures.
#[track_caller]
fn moves<const N: usize>(tom: &mut Tom, answer: &str, fields: [&str; N]) -> [i64; N] {
    let before = fields.map(|field| figure(tom, field));
    tom.answer(answer);
    std::array::from_fn(|n| figure(tom, fields[n]) - before[n])
}

/// Plays a game through with the first answer on offer, and returns its `game_end`.
fn play_out(tom: &mut Tom, game: &str) -> Value {
    let mut events = tom.answer(&format!("play {game}"));
    while tom.prompt_id() != Some("pet") {
        events = tom.answer("1");
    }
    events.pop().unwrap()
}
