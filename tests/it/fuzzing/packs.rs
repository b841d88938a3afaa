//! A built-in file, mangled and given as a pack.

use pocket_arcade::{
    content::{self, GameData, Pack, built_in_files},
    engine::{Dice, SeededDice},
    games::pokemon::{adventure::data::AdventureData, gauntlet::data::GauntletData},
};
use serde_json::json;

use super::{
    assert_a_fair_share_played, cases,
    games::*,
    mangle::{edit, mangle},
    play_new,
};

fn play_mangled_packs<D: GameData + 'static>(play: impl Fn(&'static D, u64, &mut SeededDice)) {
    let mut files = built_in_files();
    files.retain(|(path, _)| path.starts_with(D::FOLDER));
    let mut played = Vec::new();
    for (seed, mut dice) in cases(160) {
        let (path, bytes) = dice.pick(&files).unwrap();
        let text = str::from_utf8(bytes).unwrap();
        let text = if dice.chance(25) {
            mangle(text, &mut dice)
        } else {
            let yaml: serde_yaml::Value = serde_yaml::from_str(text).unwrap();
            serde_yaml::to_string(&edit(&json!(yaml), &[], &mut dice)).unwrap()
        };
        println!("case {seed}: {}", path.display());
        let pack = Pack::of(&[(path.to_str().unwrap(), &text), SHORT_SEARCH]);
        let loaded = content::load(&pack);
        played.push(loaded.is_ok());
        if let Ok(loaded) = loaded {
            play(Box::leak(Box::new(loaded)), seed, &mut dice);
        }
    }
    assert_a_fair_share_played(&played);
}

#[test]
#[ignore = "a long sweep"]
fn the_battles_refuse_it_or_play() {
    play_mangled_packs(|data: &GauntletData, seed, dice| {
        play_new(quick(&data.battle, seed), 30, dice);
        play_new(team(&data.battle, seed), 40, dice);
        play_new(gauntlet(data, seed), 120, dice);
    });
}

#[test]
#[ignore = "a long sweep"]
fn the_adventure_refuses_it_or_plays() {
    play_mangled_packs(|world: &AdventureData, seed, dice| {
        play_new(adventure(world, seed), 200, dice);
    });
}

#[test]
#[ignore = "a long sweep"]
fn the_dungeon_refuses_it_or_plays() {
    play_mangled_packs(|world, seed, dice| drop(play_new(dungeon(world, seed), 300, dice)));
}

#[test]
#[ignore = "a long sweep"]
fn the_delve_refuses_it_or_plays() {
    play_mangled_packs(|world, seed, dice| drop(play_new(delve(world, seed), 300, dice)));
}

#[test]
#[ignore = "a long sweep"]
fn the_pet_refuses_it_or_plays() {
    play_mangled_packs(|data, seed, dice| drop(play_new(pet(data, seed), 60, dice)));
}
