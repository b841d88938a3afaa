//! Seeded mutation fuzzing of what the games read: packs, saves and scripts.
//!
//! `POCKET_FUZZ_CASES=100000 cargo test fuzzing -- --ignored` goes on for longer.

use std::{env, time::Duration};

use crate::support::{Driver, Sandbox, built_in, named, properties::check_view};
use pocket_arcade::{
    content::{self, GameData, Pack, built_in_files},
    engine::{Dice, Name, Saveable, SeededDice},
    games::{
        dungeon::{self, Dungeon, DungeonView},
        pet::{
            PetGame, PetView, SavedPets, StartOptions,
            data::{Kind, PetData},
        },
        pokemon::{
            adventure::{Adventure, data::AdventureData, view::AdventureView},
            data::RuleSet,
            quick::{QuickBattle, Request, view::QuickView},
        },
    },
    ui::View,
};
use serde_json::{Value, json};

const FIGURES: &str = "0 1 -1 4 9 99 100 255 999 1000 9999 4294967295 1e9";
const SPLINTERS: &str = "[] {} '' null true \n : , [ * # é 🐉 \u{1b} \u{301} <enter> on Mew Home";

fn one_of(words: &'static str, dice: &mut SeededDice) -> &'static str {
    dice.pick(&words.split(' ').collect::<Vec<_>>()).unwrap()
}

fn cases(usual: u64) -> impl Iterator<Item = (u64, SeededDice)> {
    let asked = env::var("POCKET_FUZZ_CASES").map(|count| count.parse().unwrap());
    (0..asked.unwrap_or(usual)).map(|seed| (seed, SeededDice::new(seed)))
}

/// Replaces, drops or repeats a few words, and favours the figures.
fn mangle(text: &str, dice: &mut SeededDice) -> String {
    let mut words: Vec<&str> = text
        .split_inclusive(|c: char| !c.is_alphanumeric())
        .collect();
    words = words.iter().flat_map(split_off_last).collect();
    let is_figure = |at: &usize| words[*at].parse::<u64>().is_ok();
    let figures: Vec<usize> = (0..words.len()).filter(is_figure).collect();
    for _ in 0..dice.roll(1..=3) {
        let anywhere = dice.roll(0..=words.len() as u32 - 1) as usize;
        let (at, word) = match dice.roll(1..=6) {
            1 => (anywhere, ""),
            2 => (anywhere, *dice.pick(&words).unwrap()),
            3 => (anywhere, one_of(SPLINTERS, dice)),
            _ => (
                *dice.pick(&figures).unwrap_or(&anywhere),
                one_of(FIGURES, dice),
            ),
        };
        words[at] = word;
    }
    words.concat()
}

fn split_off_last<'a>(piece: &&'a str) -> [&'a str; 2] {
    let word = piece.trim_end_matches(|c: char| !c.is_alphanumeric());
    [word, &piece[word.len()..]]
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
        let wish = match dice.roll(1..=4) {
            1 => mangle(dice.pick(&["use potion on 1", "wait 30 h"]).unwrap(), dice),
            2 => mangle(&format!("{choice} 1"), dice),
            _ => way_on(&driver.events()),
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
fn way_on(events: &[Value]) -> String {
    let lead = named(events, "lead").pop().unwrap_or_default();
    lead["answer"].as_str().unwrap_or("onward").to_owned()
}

fn sam() -> Name {
    Name::new("Sam", Name::LONGEST).unwrap()
}

fn quick(world: &'static AdventureData, seed: u64) -> (QuickBattle, QuickView) {
    let request = Request {
        rules: [RuleSet::Classic, RuleSet::Full][seed as usize % 2],
        ..Request::default()
    };
    (
        QuickBattle::new(&world.battle, request, seed),
        QuickView::new(&world.battle),
    )
}

fn adventure(world: &'static AdventureData, seed: u64) -> (Adventure, AdventureView) {
    (
        Adventure::new(world, sam(), seed),
        AdventureView::new(world, None),
    )
}

fn dungeon(world: &'static dungeon::World, seed: u64) -> (Dungeon, DungeonView) {
    let game = Dungeon::new(world, seed, Vec::new());
    (game, DungeonView::new(world))
}

fn pet(data: &'static PetData, seed: u64) -> (PetGame, PetView) {
    let options = StartOptions {
        kind: Some([Kind::Blob, Kind::Cat][seed as usize % 2]),
        clock: None,
    };
    let game = PetGame::new(data, seed, options, SavedPets::default());
    (game, PetView::new(data))
}

fn play_new<V: View>((game, view): (V::Game, V), steps: usize, dice: &mut SeededDice) -> Value {
    let mut driver = Driver::named(game, "Sam");
    play_on(&mut driver, view, steps, dice);
    json!(driver.game.save())
}

fn play_mangled_packs<D: GameData + 'static>(
    folder: &str,
    play: impl Fn(&'static D, u64, &mut SeededDice),
) {
    let mut files = built_in_files();
    files.retain(|(path, _)| path.starts_with(folder));
    let mut played = 0;
    for (seed, mut dice) in cases(1000) {
        let (path, bytes) = dice.pick(&files).unwrap();
        let text = mangle(str::from_utf8(bytes).unwrap(), &mut dice);
        println!("case {seed}: {}", path.display());
        if let Ok(loaded) = content::load(&Pack::of(&[(path.to_str().unwrap(), &text)])) {
            play(Box::leak(Box::new(loaded)), seed, &mut dice);
            played += 1;
        }
    }
    assert!(played > 0);
}

#[test]
#[ignore = "a long sweep"]
fn a_mangled_battle_pack_is_refused_or_plays() {
    play_mangled_packs("battle", |world, seed, dice| {
        play_new(quick(world, seed), 30, dice);
        play_new(adventure(world, seed), 100, dice);
    });
}

#[test]
#[ignore = "a long sweep"]
fn a_mangled_dungeon_pack_is_refused_or_plays() {
    play_mangled_packs("dungeon", |world, seed, dice| {
        play_new(dungeon(world, seed), 300, dice);
    });
}

#[test]
#[ignore = "a long sweep"]
fn a_mangled_pet_pack_is_refused_or_plays() {
    play_mangled_packs("pet", |data, seed, dice| {
        play_new(pet(data, seed), 60, dice);
    });
}

/// Says whether the mangled save was accepted.
fn resume_mangled<V: View>(start: impl Fn() -> (V::Game, V), dice: &mut SeededDice) -> bool {
    let steps = dice.roll(3..=100) as usize;
    let text = mangle(&play_new(start(), steps, dice).to_string(), dice);
    let (game, view) = start();
    let sound = serde_json::from_str(&text)
        .ok()
        .filter(|save| game.validate(save).is_ok());
    sound.is_some_and(|save| {
        let mut driver = Driver::resume(game, &json!(save), Duration::ZERO);
        play_on(&mut driver, view, 30, dice);
        true
    })
}

#[test]
#[ignore = "a long sweep"]
fn a_mangled_save_is_refused_or_plays() {
    let mut accepted = [0; 4];
    for (seed, mut dice) in cases(2000) {
        println!("case {seed}");
        accepted[0] += u32::from(resume_mangled(|| quick(built_in(), seed), &mut dice));
        accepted[1] += u32::from(resume_mangled(|| adventure(built_in(), seed), &mut dice));
        accepted[2] += u32::from(resume_mangled(|| dungeon(built_in(), seed), &mut dice));
        accepted[3] += u32::from(resume_mangled(|| pet(built_in(), seed), &mut dice));
    }
    assert!(!accepted.contains(&0));
}

#[test]
#[ignore = "a long sweep"]
fn a_mangled_script_gives_clean_output_in_every_game() {
    let sandbox = Sandbox::new();
    let games = [
        (
            "battle --rules full",
            "mr. mime\ny\n1\nn\npotion\nvolume 40\nauto\ny\n",
        ),
        (
            "battle adventure",
            "squirtle\ns 5\nonward\nattack 1\nuse potion on 1\nrun\nfly 2\n",
        ),
        (
            "dungeon --name Sam",
            "elf\nbard\ne\nbuy potion 3\ndrop stick 1\ngo home\nw\nf\n2\n",
        ),
        (
            "pet --name Tom",
            "feed rice bowl\nwait 1.5h\nbuy 2\nplay\n1\n3\nback\nwait 10m\n",
        ),
    ];
    for (seed, mut dice) in cases(1000) {
        let (game, script) = dice.pick(&games).unwrap();
        let mut bytes: Vec<u8> = (0..10)
            .flat_map(|_| mangle(script, &mut dice).into_bytes())
            .collect();
        let at = dice.roll(0..=bytes.len() as u32 - 1) as usize;
        bytes[at] = dice.roll(0..=255) as u8;
        let run = sandbox
            .run(&format!("{game} --no-save --seed {seed}"), bytes)
            .ok();
        let is_clean = !run.stdout.contains(|c: char| c.is_control() && c != '\n');
        assert!(is_clean && run.stderr.is_empty(), "case {seed}: {run:?}");
    }
}
