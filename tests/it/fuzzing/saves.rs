//! A save from a game in play, mangled and resumed.

use std::time::Duration;

use pocket_arcade::{
    content::{self, GameData, Pack},
    engine::{Dice, Saveable, SeededDice},
    ui::View,
};
use serde_json::json;

use super::{
    assert_a_fair_share_played, cases,
    games::*,
    mangle::{edit, mangle},
    play_new, play_on,
};
use crate::support::Driver;

/// Playing up to a save takes far longer than mangling it.
const MANGLINGS_OF_A_SAVE: u32 = 12;
/// So many earlier saves lend their fields.
const DONORS: usize = 8;

fn resume_mangled_saves<D: GameData + 'static, V: View>(
    start: fn(&'static D, u64) -> (V::Game, V),
) {
    let data = Box::leak(Box::new(content::load(&Pack::of(&[SHORT_SEARCH])).unwrap()));
    let (mut played, mut donors) = (Vec::new(), Vec::new());
    for (seed, mut dice) in cases(60) {
        println!("case {seed}");
        let save = play_new(start(data, seed), dice.roll(3..=150) as usize, &mut dice);
        if save.is_null() {
            continue;
        }
        for _ in 0..MANGLINGS_OF_A_SAVE {
            let text = match dice.chance(25) {
                true => mangle(&save.to_string(), &mut dice),
                false => edit(&save, &donors, &mut dice).to_string(),
            };
            played.push(resume(start(data, seed), &text, &mut dice));
        }
        donors.insert(0, save);
        donors.truncate(DONORS);
    }
    assert_a_fair_share_played(&played);
}

/// Says whether the save was accepted.
fn resume<V: View>((game, view): (V::Game, V), text: &str, dice: &mut SeededDice) -> bool {
    let sound = serde_json::from_str(text)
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
fn the_quick_battle_refuses_it_or_plays() {
    resume_mangled_saves(quick);
}

#[test]
#[ignore = "a long sweep"]
fn the_team_battle_refuses_it_or_plays() {
    resume_mangled_saves(team);
}

#[test]
#[ignore = "a long sweep"]
fn the_gauntlet_refuses_it_or_plays() {
    resume_mangled_saves(gauntlet);
}

#[test]
#[ignore = "a long sweep"]
fn the_adventure_refuses_it_or_plays() {
    resume_mangled_saves(adventure);
}

#[test]
#[ignore = "a long sweep"]
fn the_dungeon_refuses_it_or_plays() {
    resume_mangled_saves(dungeon);
}

#[test]
#[ignore = "a long sweep"]
fn the_delve_refuses_it_or_plays() {
    resume_mangled_saves(delve);
}

#[test]
#[ignore = "a long sweep"]
fn the_pet_refuses_it_or_plays() {
    resume_mangled_saves(pet);
}
