//! The market: aids, treats, hats and furniture.

use serde_json::{Value, json};

use super::{PetDriver, adult, baby, changes, field_value, on_day, refuses, with_fields};
use crate::support::named;

fn rich(fields: Value) -> PetDriver {
    let tom = on_day(&adult(1, json!({"money": 99_999, "stars": 999})), 300);
    with_fields(&tom, fields)
}

#[test]
fn a_new_keeper_can_afford_every_aid_but_only_one_of_each() {
    let mut tom = baby(json!({}));
    for aid in ["feeder", "tray", "ball"] {
        tom.answer(&format!("buy {aid}"));
        refuses(&mut tom, &format!("buy {aid}"), "have that already");
    }
    refuses(&mut tom, "buy ginger tea", "costs $25, and you have $20");
    refuses(&mut tom, "buy flower", "costs 2 stars, and you have 0");
    refuses(&mut tom, "buy rocket", "does not sell");
    refuses(&mut tom, "buy bow 2", "only room for 1");
    refuses(&mut tom, "feed ginger tea", "none of that at home");
}

#[test]
fn the_feeder_serves_until_it_is_empty_and_is_filled_by_a_meal() {
    let mut tom = rich(json!({"hunger": 3}));
    tom.answer("buy feeder");
    tom = with_fields(
        &tom,
        json!({"aids": {"feeder": 4, "tray": null, "toys": 0, "plays": 0}}),
    );
    assert_eq!(named(&tom.answer("wait 12h"), "helped")[0]["meals"], 4);
    assert_eq!(field_value(&tom, "hunger"), 3);
    assert_eq!(changes(&mut tom, "wait 3h", ["hunger"]), [-1]);
    assert_eq!(named(&tom.answer("feed rice bowl"), "refilled").len(), 1);
    assert_eq!(tom.save()["pet"]["aids"]["feeder"], 18);
}

#[test]
fn the_tray_overflows_and_is_emptied_by_cleaning() {
    let mut tom = rich(json!({}));
    tom.answer("buy tray");
    assert_eq!(changes(&mut tom, "wait 9h", ["poops"]), [0]);
    assert_eq!(named(&tom.answer("clean"), "cleaned")[0]["count"], 3);
    let mut tom = rich(json!({"aids": {"feeder": null, "tray": 17, "toys": 0, "plays": 0}}));
    assert_eq!(changes(&mut tom, "wait 9h", ["poops"]), [2]);
}

#[test]
fn toys_keep_it_from_boredom_and_two_do_better_than_one() {
    let mut tom = rich(json!({"happiness": 0}));
    for (toy, happiness) in [("ball", 2), ("yo-yo", 3), ("drum", 3)] {
        tom.answer(&format!("buy {toy}"));
        tom.answer("wait 5m");
        assert_eq!(field_value(&tom, "happiness"), happiness);
    }
}

#[test]
fn no_aid_keeps_a_forgotten_pet_alive() {
    let mut tom = rich(json!({}));
    for answer in ["buy feeder", "buy tray", "buy ball", "wait 14d"] {
        tom.answer(answer);
    }
    assert_eq!(tom.state()["alive"], false);
}

#[test]
fn each_treat_has_an_effect_of_its_own() {
    let poorly = json!({"hunger": 1, "happiness": 1, "energy": 9, "sick": true, "coat": "Comet"});
    for (treat, field, value) in [
        ("stew", "/hunger", json!(5)),
        ("ginger tea", "/sick", json!(false)),
        ("ice cream", "/happiness", json!(5)),
        ("salad", "/weight", json!(5)),
        ("fizzy pop", "/energy", json!(100)),
        ("blueberries", "/coat", json!("Sir Wobble")),
        ("milk", "/coat", json!(null)),
        ("cloud floss", "/countdowns/floating", json!(480)),
    ] {
        let mut tom = rich(poorly.clone());
        tom.answer(&format!("buy {treat}"));
        assert_ne!(tom.save()["pet"].pointer(field), Some(&value), "{treat}");
        tom.answer(&format!("feed {treat}"));
        assert_eq!(tom.save()["pet"].pointer(field), Some(&value), "{treat}");
        refuses(&mut tom, &format!("feed {treat}"), "none of that");
    }
}

#[test]
fn a_head_holds_one_hat_and_a_corner_one_thing() {
    let mut tom = rich(json!({}));
    for answer in [
        "buy bow",
        "buy crown",
        "buy pot plant",
        "buy bookcase",
        "buy armchair",
    ] {
        tom.answer(answer);
    }
    assert_eq!(
        [&tom.state()["hat"], &tom.state()["stars"]],
        [&json!("Crown"), &json!(974)]
    );
    for (answer, hat) in [
        ("wear bow", json!("Bow")),
        ("wear bow", json!("Bow")),
        ("wear nothing", json!(null)),
    ] {
        tom.answer(answer);
        assert_eq!(tom.state()["hat"], hat);
    }
    tom.answer("place pot plant");
    assert_eq!(
        tom.save()["belongings"]["placed"],
        json!(["Armchair", "Pot Plant"])
    );
    refuses(&mut tom, "wear halo", "no such hat");
}

#[test]
fn a_word_that_means_something_else_never_buys_or_starts_what_it_is_part_of() {
    let mut tom = rich(json!({}));
    tom.answer("market");
    assert_eq!(changes(&mut tom, "clock", ["money"]), [0]);
    assert_eq!(changes(&mut tom, "buy fish", ["money"]), [0]);
    assert_eq!(
        tom.choices(),
        ["Cooked Fish", "Raw Fish", "Fish Tank", "back"]
    );
    tom.answer("games");
    refuses(&mut tom, "right", "no such game");
}

#[test]
fn feed_fish_asks_which_fish() {
    let mut tom = baby(json!({}));
    assert_eq!(changes(&mut tom, "feed fish", ["hunger"]), [0]);
    assert_eq!(tom.prompt_id(), Some("which"));
    assert_eq!(tom.choices(), ["Cooked Fish", "Raw Fish", "back"]);
    assert_eq!(
        named(&tom.answer("cooked"), "ate")[0]["food"],
        "Cooked Fish"
    );
    assert_eq!(
        named(&tom.answer("feed eggs"), "ate")[0]["food"],
        "Fried Eggs"
    );
    tom.answer("buy fish 2");
    assert_eq!(changes(&mut tom, "raw", ["money"]), [-6]);
    tom.answer("feed fish");
    tom.answer("stats");
    assert_eq!(tom.prompt_id(), Some("pet"));
}
