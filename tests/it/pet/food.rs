//! Food, the pantry and the shop.

use super::{baby, changes, hatch, refuses, with_fields};
use crate::support::named;
use pocket_arcade::games::pet::data::Kind;
use serde_json::json;

const FED: [&str; 4] = ["hunger", "weight", "happiness", "care"];

#[test]
fn a_hatchling_starts_with_these_figures() {
    let state = hatch(Kind::Cat, 1).state();
    let expected = json!({
        "name": "Tom", "kind": "cat", "stage": "baby", "form": "Bean", "alive": true,
        "age_days": 0, "hunger": 3, "happiness": 3, "discipline": 0, "energy": 100, "health": 75,
        "weight": 10, "money": 150, "poops": 0, "sick": false, "asleep": false, "mood": "content",
        "calling": false, "light": true, "clock": "playing", "sitter": false, "stars": 0, "generation": 1, "hat": null,
    });
    assert_eq!(state, expected);
}

#[test]
fn meals_and_snacks_fill_alike_and_differ_in_the_rest() {
    for meal in ["feed rice bowl", "feed fried eggs"] {
        assert_eq!(changes(&mut baby(json!({})), meal, FED), [1, 1, 0, 1]);
    }
    let mut tom = baby(json!({}));
    tom.answer("buy steak");
    for snack in ["feed cake", "feed steak"] {
        assert_eq!(changes(&mut tom, snack, FED), [1, 2, 1, -1]);
    }
}

#[test]
fn a_full_pet_refuses_food_and_none_is_wasted() {
    let mut tom = baby(json!({"hunger": 5}));
    let pantry = tom.save()["belongings"].clone();
    assert_eq!(changes(&mut tom, "feed apple", FED), [0, 0, 0, -1]);
    assert_eq!(tom.events()[0]["event"], "refused");
    assert_eq!(tom.save()["belongings"], pantry);
}

#[test]
fn each_pantry_food_moves_health_and_energy_in_its_own_way() {
    let foods = [
        "apple",
        "banana",
        "strawberry",
        "cooked fish",
        "raw fish",
        "chocolate",
    ];
    for kind in [Kind::Blob, Kind::Cat] {
        let effects = foods.map(|food| {
            let mut tom = with_fields(&hatch(kind, 1), json!({"energy": 50}));
            changes(&mut tom, &format!("feed {food}"), ["health", "energy"])
        });
        assert_eq!(
            effects.map(|[health, _]| health.signum()),
            [1, 1, 1, 1, -1, -1]
        );
        assert_eq!(std::collections::BTreeSet::from(effects).len(), foods.len());
    }
}

#[test]
fn chocolate_is_labelled_a_danger_to_cats_alone() {
    use pocket_arcade::engine::Game;
    for (kind, menu) in [
        (Kind::Cat, "food"),
        (Kind::Cat, "shop"),
        (Kind::Blob, "food"),
    ] {
        let mut tom = hatch(kind, 1);
        tom.answer(menu);
        let items = tom.game.prompt().unwrap().items;
        let chocolate = items.iter().find(|o| o.name == "Chocolate").unwrap();
        assert_eq!(chocolate.note.contains("DANGER"), kind == Kind::Cat);
    }
}

#[test]
fn the_pantry_runs_out_and_is_bought_again() {
    let mut tom = baby(json!({"hunger": 0}));
    (0..3).for_each(|_| drop(tom.answer("feed apple")));
    refuses(&mut tom, "feed apple", "none of that");
    assert_eq!(changes(&mut tom, "buy apple 2", ["money"]), [-10]);
    (0..2).for_each(|_| drop(tom.answer("feed apple")));
    refuses(&mut tom, "feed apple", "none of that");
}

#[test]
fn what_is_bought_once_is_then_sold_out_and_never_runs_out() {
    let mut tom = baby(json!({"hunger": 0, "money": 200}));
    refuses(&mut tom, "feed steak", "none of that");
    refuses(&mut tom, "play higher or lower", "needs the Dice");
    assert_eq!(changes(&mut tom, "buy steak", ["money"]), [-50]);
    assert_eq!(changes(&mut tom, "buy dice", ["money"]), [-150]);
    refuses(&mut tom, "buy dice", "Sold Out");
    (0..5).for_each(|_| drop(tom.answer("feed steak")));
    let shop = named(&tom.answer("shop"), "shop").remove(0);
    let sold_out = [0, 1, 2].map(|n| shop["wares"][n]["sold_out"] == true);
    assert_eq!(sold_out, [true, true, false]);
    tom.answer("play higher or lower");
}

#[test]
fn the_shop_gives_no_credit_and_reads_counts_as_typed() {
    let mut tom = baby(json!({"money": 49}));
    refuses(&mut tom, "buy steak", "costs $50, and you have $49");
    for count in ["-1", "0", "1.5", "4294967296"] {
        refuses(&mut tom, &format!("buy apple {count}"), "whole number");
    }
    let mut tom = baby(json!({"money": 9000}));
    refuses(&mut tom, "buy dice 2", "only room for 1");
    tom.answer("buy apple 96");
    refuses(&mut tom, "buy apple", "full");
}

#[test]
fn a_menu_stays_open_for_its_own_entries_and_takes_any_other_word() {
    let mut tom = baby(json!({"hunger": 0}));
    for (answer, prompt) in [
        ("feed", "food"),
        ("1", "food"),
        ("fried", "food"),
        ("wait 1m", "food"),
        ("clean", "pet"),
        ("3", "shop"),
        ("apple 2", "shop"),
        ("games", "games"),
        ("back", "pet"),
        ("back", "pet"),
    ] {
        tom.answer(answer);
        assert_eq!(tom.prompt_id(), Some(prompt), "after {answer}");
    }
    tom.answer("games");
    refuses(&mut tom, "7", "no such game");
    let slip = tom.try_answer("feed bananna").unwrap_err();
    assert_eq!(slip.suggestion.as_deref(), Some("Banana"));
}
