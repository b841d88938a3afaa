//! The generated floors.

use std::collections::BTreeSet;

use super::{
    CLASSES, Game, RACES,
    bot::{Bot, DEFAULT_STRATEGY},
    dungeon_in, edited, hero, number, only, placed, play, refuses, text, world,
};
use crate::support::{Driver, named};
use pocket_arcade::content::Id;
use rayon::prelude::*;
use serde_json::{Value, json};

/// A hero on the throne after the ending, whose next descent starts at the floor after `passed`.
fn at_the_stairs(seed: u64, passed: u32) -> Game {
    let finished = edited(&hero("Human", "Warrior", seed), |state| {
        state["quests"]["Defeat Viktor"] = json!("done");
        state["defeated"] = json!(["Viktor One Foot"]);
        state["hero"]["bag"]["New World Crown"] = json!(1);
        state["deepest"] = json!(passed + passed.min(1));
    });
    placed(&finished, "Throne Room", &[])
}

fn floor_of(game: &Game) -> Value {
    game.save()["chapter"]["tale"]["floor"].clone()
}

/// The same floor with its monsters gone.
fn emptied(game: &Game) -> Game {
    edited(game, |state| {
        for room in state["floor"]["rooms"].as_array_mut().unwrap() {
            room["monster"] = Value::Null;
        }
    })
}

/// Follows the leads to the stairs, and goes down them.
fn next_floor(game: &Game) -> Game {
    let mut game = emptied(game);
    let mut events = game.events();
    for _ in 0..100 {
        events = game.answer(text(&only(&events, "lead")["answer"]));
        if !named(&events, "descended").is_empty() {
            return game;
        }
    }
    panic!("no way down from {}", floor_of(&game));
}

fn walk_down(seeds: u64, floors: u64) {
    (0..seeds).into_par_iter().for_each(|seed| {
        let passed = (seed % 8 * 5) as u32;
        let mut game = at_the_stairs(seed, passed);
        game.answer("down");
        for _ in 0..floors {
            game = next_floor(&game);
        }
        assert_eq!(game.state()["deepest"], u64::from(passed) + 1 + floors);
    });
}

#[test]
fn the_way_down_can_be_walked_to_for_a_thousand_seeds() {
    walk_down(1000, 1);
}

#[test]
#[ignore = "a long sweep"]
fn the_way_down_can_be_walked_to_on_twenty_floors_of_a_thousand_seeds() {
    walk_down(1000, 20);
}

#[test]
fn the_stairs_open_only_after_the_ending() {
    let mut early = placed(&hero("Human", "Warrior", 1), "Throne Room", &[]);
    refuses(&mut early, "down", "no stairs");
}

#[test]
fn a_floor_depends_on_the_seed_and_not_on_the_dice() {
    let first_floor = |mut game: Game| {
        game.answer("down");
        floor_of(&game)
    };
    let mut rolled = at_the_stairs(1, 0).save();
    rolled["dice"] = at_the_stairs(2, 0).save()["dice"].clone();
    let rolled = Driver::resume(dungeon_in(world(), 0), &rolled, Default::default());
    assert_eq!(first_floor(rolled), first_floor(at_the_stairs(1, 0)));
    assert_ne!(
        first_floor(at_the_stairs(2, 0)),
        first_floor(at_the_stairs(1, 0))
    );
}

#[test]
fn every_fifth_floor_has_a_boss_who_is_tougher_than_the_last() {
    let mut game = at_the_stairs(3, 0);
    game.answer("down");
    let mut last_boss_hp = 0;
    for floor in 1..=25 {
        let mut on_stairs = edited(&game, |state| {
            state["floor"]["here"] = state["floor"]["stairs"].clone()
        });
        refuses(&mut on_stairs, "down", "in the way");
        let fight = only(&on_stairs.answer("fight"), "fight_start");
        let is_boss = world().monsters[&Id::new(text(&fight["monster"]))].boss;
        assert_eq!(is_boss, floor % 5 == 0, "floor {floor}");
        if is_boss {
            assert!(number(&fight["foe"]["hp"]) > last_boss_hp);
            last_boss_hp = number(&fight["foe"]["hp"]);
        }
        game = next_floor(&game);
    }
}

#[test]
fn leaving_keeps_the_record_and_the_stairs_return_below_the_last_boss() {
    let mut game = at_the_stairs(4, 5);
    game.answer("down");
    let mut game = next_floor(&game);
    game.answer("up");
    let state = game.state();
    assert_eq!(
        [&state["place"], &state["deepest"]],
        [&json!("Throne Room"), &json!(7)]
    );
    let descent = only(&play(&mut game, &["down"]), "descended");
    assert_eq!(
        [&descent["floor"], &descent["record"]],
        [&json!(6), &json!(false)]
    );
}

#[test]
fn a_guarded_chest_is_told_of_and_a_hurt_hero_is_led_to_the_potion_that_fits() {
    let mut game = placed(
        &at_the_stairs(1, 0),
        "Throne Room",
        &[("Cave Cheese", 1), ("Dragon Tea", 1)],
    );
    game.answer("down");
    let mut game = edited(&game, |state| {
        let room = &mut state["floor"]["rooms"][0];
        (room["monster"], room["chest"]) = (json!("Mimic"), json!(true));
        state["hero"]["hp"] = json!(6);
    });
    let events = game.events();
    assert_eq!(only(&events, "place")["chest"], true);
    assert_eq!(only(&events, "lead")["answer"], "drink cheese");
    assert_eq!(
        only(&game.answer("drink cheese"), "lead")["answer"],
        "fight"
    );
}

#[test]
fn the_depths_have_monsters_and_items_of_their_own() {
    let monsters = world().monsters.iter().filter_map(|(_, it)| it.depth);
    let items = world().items.iter().filter_map(|(_, it)| it.depth);
    assert!(monsters.count() >= 10);
    assert!(items.count() >= 15);
}

/// One real game: no edited save, and whatever loot its dice happen to withhold.
#[test]
fn every_item_can_be_obtained_in_one_game() {
    let mut bot = Bot::new(hero("Dwarf", "Paladin", 5), DEFAULT_STRATEGY);
    let kit = bot.game.state()["inventory"].as_object().unwrap().clone();
    bot.gained.extend(kit.into_iter().map(|(item, _)| item));
    let missing = |bot: &Bot| -> BTreeSet<_> {
        let unseen = world()
            .items
            .iter()
            .filter(|(id, _)| !bot.gained.contains(id.as_str()));
        unseen
            .map(|(id, item)| (id.as_str(), item.sold_by.first()))
            .collect()
    };
    let mut bot = bot.until(|bot| {
        bot.game.prompt_id() == Some("explore")
            && missing(bot).iter().all(|(_, seller)| seller.is_some())
    });
    for (item, seller) in missing(&bot) {
        bot.say("go home");
        bot.say(&format!("go {}", world().people[seller.unwrap()].place));
        bot.say(&format!("buy {item}"));
    }
    assert_eq!(missing(&bot), BTreeSet::new());
}

#[test]
#[ignore = "a long sweep; its figures are in docs/balance.md"]
fn the_depths_end_every_run_sooner_or_later() {
    for class in CLASSES {
        let run = |seed: u64| {
            let bot = Bot::new(
                hero(RACES[seed as usize % 4], class, seed),
                DEFAULT_STRATEGY,
            )
            .finish();
            let before = bot.knock_outs;
            number(&bot.until(|bot| bot.knock_outs > before).game.state()["deepest"])
        };
        let mut floors: Vec<_> = (0..40).into_par_iter().map(run).collect();
        floors.sort();
        println!("{class}: first knocked out on floors {floors:?}");
        assert!((5..=25).contains(&floors[20]));
    }
}

#[test]
fn a_chest_pays_once_however_often_its_floor_is_visited() {
    let mut game = at_the_stairs(7, 0);
    let mut chests_opened = || {
        game.answer("down");
        let mut opened = 0;
        for room in 0..floor_of(&game)["rooms"].as_array().unwrap().len() {
            game = edited(&emptied(&game), |state| {
                state["floor"]["here"] = json!(room)
            });
            let way = only(&game.events(), "place")["exits"][0]["direction"].clone();
            let events = play(&mut game, &[text(&way), "go back"]);
            opened += named(&events, "treasure").len();
        }
        game.answer("up");
        opened
    };
    assert!(chests_opened() > 0);
    assert_eq!(chests_opened(), 0);
}
