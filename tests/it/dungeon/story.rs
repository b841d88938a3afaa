//! Quests, and that no choice can spoil them.

use pocket_arcade::engine::{Dice, SeededDice};
use rayon::prelude::*;
use serde_json::json;

use super::{
    CLASSES, Game, RACES,
    bot::{Bot, DEFAULT_STRATEGY},
    edited, hero, only, placed, play, refuses, text,
};
use crate::support::named;

#[test]
fn a_no_can_be_taken_back_and_items_won_before_the_offer_count() {
    let mut game = placed(
        &hero("Elf", "Bard", 1),
        "White Horse Tavern",
        &[("Goblin Ear", 4)],
    );
    play(&mut game, &["talk", "n"]);
    assert_eq!(game.state()["quests"], json!({}));
    play(&mut game, &["talk to james", "y"]);
    let state = game.state();
    let got = json!([
        state["quests"],
        state["xp"],
        state["gold"],
        state["inventory"]["Healing Potion"],
        state["inventory"]["Goblin Ear"]
    ]);
    assert_eq!(got, json!([{"Clear the Forest": "done"}, 20, 35, 2, 1]));
}

#[test]
fn each_giver_has_words_for_every_stage_and_pays_once() {
    for (place, item, count) in [
        ("White Horse Tavern", "Goblin Ear", 3),
        ("Alchemist's House", "Troll Eye", 3),
        ("Nerd Shrine", "Spell Book of Repair", 1),
        ("Cabin in the Woods", "Viktor's Broken Toe", 1),
    ] {
        let mut game = placed(&hero("Elf", "Bard", 1), place, &[]);
        let mut events = play(&mut game, &["t", "n", "t", "y", "t"]);
        let mut game = placed(&game, place, &[(item, 3 * count)]);
        events.extend(game.answer("t"));
        let paid = game.state();
        events.extend(play(&mut game, &["t", "t"]));
        assert_eq!(game.state(), paid);
        only(&events, "quest_done");
        let mut speeches: Vec<_> = named(&events, "said")
            .iter()
            .map(|said| said["text"].to_string())
            .collect();
        speeches.sort();
        speeches.dedup();
        assert_eq!(speeches.len(), 6, "{place}");
    }
}

#[test]
fn the_quest_book_shows_progress_and_the_way() {
    let mut game = hero("Elf", "Bard", 1);
    play(&mut game, &["w", "e", "e", "s", "t", "y"]);
    let mut game = placed(&game, "White Horse Tavern", &[("Goblin Ear", 2)]);
    let book = only(&game.answer("quests"), "quests");
    assert_eq!(
        [&book["quests"][0]["have"], &book["quests"][0]["count"]],
        [2, 3]
    );
    assert_eq!(
        book["next"],
        json!({"aim": "win Goblin Ear 3 of 3", "place": "Red Forest", "answer": "go forest"})
    );
}

#[test]
fn go_reaches_only_places_already_visited() {
    let mut game = hero("Elf", "Bard", 1);
    refuses(&mut game, "go red lake", "not been there");
    refuses(&mut game, "go narnia", "no such place");
    play(&mut game, &["w", "w", "go home", "go lake"]);
    assert_eq!(game.state()["place"], "Red Lake");
}

#[test]
fn resting_heals_at_home_and_in_the_tavern_only() {
    let hurt = edited(&hero("Elf", "Bard", 1), |state| {
        state["hero"]["hp"] = json!(1)
    });
    for place in ["Home", "White Horse Tavern"] {
        assert_eq!(
            only(&placed(&hurt, place, &[]).answer("rest"), "rested")["hp"],
            10
        );
    }
    refuses(&mut placed(&hurt, "Red Forest", &[]), "rest", "no bed");
}

/// No shopping list, no potions and no abilities: only the `lead` event, `y` and `attack`.
#[test]
fn typing_only_what_the_lead_says_reaches_the_ending() {
    for class in CLASSES {
        let mut game = hero("Human", class, 1);
        let mut hint = only(&game.events(), "lead");
        let ends = (0..5000).any(|_| {
            let events = game.answer(match game.prompt_id() {
                Some("offer") => "y",
                Some("fight") => "attack",
                _ => text(&hint["answer"]),
            });
            hint = named(&events, "lead").pop().unwrap_or(hint.take());
            !named(&events, "ending").is_empty()
        });
        assert!(ends, "{class}: {}", game.state());
    }
}

/// Takes a few good steps, then sells, drops, refuses and picks fights at random, over and over.
fn play_wastefully(seed: u64) {
    let mut dice = SeededDice::new(seed);
    let mut bot = Bot::new(
        hero(
            RACES[seed as usize % 4],
            CLASSES[seed as usize / 4 % 4],
            seed,
        ),
        DEFAULT_STRATEGY,
    );
    for _ in 0..12 {
        let goal = bot.answers + 12;
        bot = bot.until(|bot| bot.finished || bot.answers >= goal);
        for _ in 0..12 {
            let choices = bot.game.choices();
            let wasteful = choices
                .iter()
                .find(|c| c.starts_with("sell ") || c.starts_with("drop "));
            bot.say(wasteful.or(dice.pick(&choices)).unwrap());
        }
        while !matches!(bot.game.prompt_id(), Some("explore" | "fight")) {
            bot.say(&bot.game.choices().pop().unwrap());
        }
        bot.say("look");
    }
    let mut paid = bot.finish().quests_paid;
    paid.sort();
    assert_eq!(
        paid,
        [
            "Clear the Forest",
            "Defeat Viktor",
            "Easy Repairs",
            "The Eye of Madness"
        ]
    );
}

#[test]
fn no_selling_dropping_refusing_or_losing_makes_the_story_unwinnable() {
    (0..16).into_par_iter().for_each(play_wastefully);
}

#[test]
#[ignore = "a long sweep"]
fn nor_does_it_over_many_seeds() {
    (16..256).into_par_iter().for_each(play_wastefully);
}

#[test]
fn a_hero_with_nothing_left_before_viktor_is_led_to_earn_a_weapon() {
    for class in CLASSES {
        let bot =
            Bot::new(hero("Human", class, 1), DEFAULT_STRATEGY).until(|bot| bot.is_about_to("Toe"));
        let pauper = edited(&bot.game, |state| {
            let hero = &mut state["hero"];
            hero["gold"] = json!(0);
            (hero["weapon"], hero["armour"]) = (
                json!("The Mighty Wooden Stick"),
                json!("The Mighty Useless Clothes"),
            );
            hero["bag"]
                .as_object_mut()
                .unwrap()
                .retain(|item, _| item.contains("Key") || item.starts_with("The Mighty"));
        });
        let bot = Bot::new(pauper, DEFAULT_STRATEGY).finish();
        assert!(bot.tries_at_viktor.len() < 10, "{class}");
        assert_ne!(bot.game.state()["weapon"], "The Mighty Wooden Stick");
    }
}

fn next_answer(game: &mut Game) -> String {
    text(&only(&game.answer("look"), "lead")["answer"]).to_owned()
}

#[test]
fn below_half_hp_the_lead_goes_from_a_monster_to_a_bed() {
    let with_hp = |hp: u32, place| {
        let game = placed(&hero("Elf", "Warrior", 1), place, &[]);
        next_answer(&mut edited(&game, |state| state["hero"]["hp"] = json!(hp)))
    };
    assert_eq!(with_hp(9, "Red Lake"), "go home");
    assert_eq!(with_hp(9, "Home"), "rest");
    assert_eq!(with_hp(10, "Home"), "e");
    assert_eq!(with_hp(9, "Compass House"), "s");
}

#[test]
fn following_the_leads_meets_every_monster_of_the_story() {
    let bot = Bot::new(hero("Elf", "Mage", 1), DEFAULT_STRATEGY).finish();
    let defeated = &bot.game.save()["chapter"]["tale"]["defeated"];
    assert_eq!(defeated.as_array().unwrap().len(), 5, "{defeated}");
}

#[test]
fn the_quest_book_gives_a_valid_answer_in_a_fight_too() {
    let mut game = hero("Elf", "Bard", 1);
    let book = only(&play(&mut game, &["w", "fight", "quests"]), "quests");
    assert!(!named(&game.answer(text(&book["next"]["answer"])), "blow").is_empty());
}
