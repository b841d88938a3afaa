//! Seeded mutation fuzzing of what the battle and the adventure read: packs, saves and scripts.
//!
//! `POCKET_FUZZ_CASES=100000 cargo test fuzzing -- --ignored` goes on for longer.

use std::{env, time::Duration};

use pocket_arcade::{
    battle::{
        adventure::{Adventure, view::AdventureView, world::World},
        data::RuleSet,
        quick::{QuickBattle, Request},
        view::QuickView,
    },
    data::{self, Pack, built_in_files},
    engine::{Dice, Game, Name, SeededDice},
    ui::View,
};
use serde_json::{Value, json};

use crate::support::{Driver, Sandbox, built_in, properties::check_view};

const SPLINTERS: &[&str] = &[
    "0",
    "1",
    "-1",
    "4",
    "9",
    "99",
    "100",
    "255",
    "999",
    "1000",
    "9999",
    "4294967295",
    "1e9",
    "[]",
    "{}",
    "''",
    "null",
    "true",
    "\n",
    " ",
    ":",
    ",",
    "[",
    "*",
    "#",
    "é",
    "🐉",
    "\u{1b}",
    "\u{301}",
    "<enter>",
    "on",
    "Mew",
    "Splash",
    "ghost",
];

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
            3 => (anywhere, *dice.pick(SPLINTERS).unwrap()),
            _ => (
                *dice.pick(&figures).unwrap_or(&anywhere),
                *dice.pick(&SPLINTERS[..12]).unwrap(),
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
            1 => "onward".to_owned(),
            2 => mangle("use potion on 1", dice),
            _ => mangle(&format!("{choice} 1"), dice),
        };
        if driver.try_answer(&wish).is_err() {
            driver.answer(&choice);
        }
        driver.game.vet(driver.game.save().unwrap()).unwrap();
    }
}

fn sam() -> Name {
    Name::new("Sam", Name::LONGEST).unwrap()
}

fn quick(world: &'static World, seed: u64) -> (QuickBattle, QuickView) {
    let request = Request {
        rules: [RuleSet::Classic, RuleSet::Full][seed as usize % 2],
        trainer: Some(sam()),
        ..Request::default()
    };
    (
        QuickBattle::new(&world.battle, request, seed),
        QuickView::new(&world.battle),
    )
}

fn adventure(world: &'static World, seed: u64) -> (Adventure, AdventureView) {
    (
        Adventure::new(world, sam(), true, seed),
        AdventureView::new(world, None),
    )
}

fn play_new<V: View>((game, view): (V::Game, V), steps: usize, dice: &mut SeededDice) -> Value {
    let mut driver = Driver::new(game);
    play_on(&mut driver, view, steps, dice);
    json!(driver.game.save())
}

#[test]
#[ignore = "a long sweep"]
fn a_mangled_pack_is_refused_or_plays() {
    let mut files = built_in_files();
    files.retain(|(path, _)| path.starts_with("battle"));
    let mut played = 0;
    for (seed, mut dice) in cases(1500) {
        let (path, bytes) = dice.pick(&files).unwrap();
        let text = mangle(str::from_utf8(bytes).unwrap(), &mut dice);
        println!("case {seed}: {}", path.display());
        if let Ok(world) = data::load::<World>(&Pack::of(&[(path.to_str().unwrap(), &text)])) {
            let world = Box::leak(Box::new(world));
            play_new(quick(world, seed), 30, &mut dice);
            play_new(adventure(world, seed), 100, &mut dice);
            played += 1;
        }
    }
    assert!(played > 0);
}

/// Says whether the mangled save was accepted.
fn resume_mangled<V: View>(start: impl Fn() -> (V::Game, V), dice: &mut SeededDice) -> bool {
    let steps = dice.roll(1..=40) as usize;
    let text = mangle(&play_new(start(), steps, dice).to_string(), dice);
    let (game, view) = start();
    let sound = serde_json::from_str(&text)
        .ok()
        .filter(|save| game.vet(save).is_ok());
    sound.is_some_and(|save| {
        let mut driver = Driver::resume(game, &json!(save), Duration::ZERO);
        play_on(&mut driver, view, 30, dice);
        true
    })
}

#[test]
#[ignore = "a long sweep"]
fn a_mangled_save_is_refused_or_plays() {
    let mut accepted = [0, 0];
    for (seed, mut dice) in cases(3000) {
        println!("case {seed}");
        accepted[0] += u32::from(resume_mangled(|| quick(built_in(), seed), &mut dice));
        accepted[1] += u32::from(resume_mangled(|| adventure(built_in(), seed), &mut dice));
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
