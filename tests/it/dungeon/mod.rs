//! Mini Dungeon, from its rules to its screens.

mod balance;
mod bot;
mod chains;
mod commands;
mod delve;
mod delve_balance;
mod delve_bot;
mod delve_fights;
mod delve_tactics;
mod depths;
mod facts;
mod fights;
mod flow;
mod packs;
mod properties;
mod puzzles;
mod saves;
mod sentences;
mod story;
#[cfg(unix)]
mod terminal;
mod trade;

use std::{sync::LazyLock, time::Duration};

use crate::support::{Driver, built_in, named, refuses};
use pocket_arcade::{
    content::{Pack, load},
    games::dungeon::{Dungeon, World},
};
use serde_json::{Value, json};

type Game = Driver<Dungeon>;

const RACES: [&str; 4] = ["Human", "Elf", "Dwarf", "Orc"];
const CLASSES: [&str; 4] = ["Warrior", "Paladin", "Mage", "Bard"];

fn world() -> &'static World {
    built_in()
}

/// As a pack makes it that has the places without their puzzles: a key is enough.
fn world_without_puzzles() -> &'static World {
    static WORLD: LazyLock<World> = LazyLock::new(|| {
        let places = include_str!("../../../data/dungeon/places.yaml");
        let mut places: serde_yaml::Mapping = serde_yaml::from_str(places).unwrap();
        for place in places.values_mut() {
            place.as_mapping_mut().unwrap().remove("puzzle");
        }
        let places = serde_yaml::to_string(&places).unwrap();
        load(&Pack::of(&[("dungeon/places.yaml", &places)])).unwrap()
    });
    &WORLD
}

fn dungeon_in(world: &'static World, seed: u64) -> Dungeon {
    Dungeon::new(world, seed, Vec::new())
}

/// A new hero, at Home.
fn hero(race: &str, class: &str, seed: u64) -> Game {
    let mut game = Driver::named(dungeon_in(world(), seed), "Sam");
    play(&mut game, &[race, class]);
    game
}

/// The same game, resumed after a change to the state in its save.
fn edited(game: &Game, change: impl FnOnce(&mut Value)) -> Game {
    let mut save = game.save();
    change(&mut save["chapter"]["tale"]);
    Driver::resume(dungeon_in(world(), 0), &save, Duration::ZERO)
}

/// The same hero, put down in a place with some more things.
fn placed(game: &Game, place: &str, items: &[(&str, u32)]) -> Game {
    edited(game, |state| {
        state["place"] = json!(place);
        state["visited"].as_array_mut().unwrap().push(json!(place));
        for (item, count) in items {
            state["hero"]["bag"][item] = json!(count);
        }
    })
}

/// Gives answers that must be accepted, and returns all their events.
#[track_caller]
fn play(game: &mut Game, answers: &[&str]) -> Vec<Value> {
    let mut events = Vec::new();
    for answer in answers {
        events.extend(game.answer(answer));
    }
    events
}

/// The one event of this name.
#[track_caller]
fn only(events: &[Value], name: &str) -> Value {
    let mut found = named(events, name);
    assert_eq!(found.len(), 1, "{name} in {events:?}");
    found.remove(0)
}

fn number(value: &Value) -> u64 {
    value.as_u64().unwrap_or(0)
}

fn text(value: &Value) -> &str {
    value.as_str().unwrap()
}
