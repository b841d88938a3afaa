//! Wishes, visitors, birthdays, tricks, the album and retiring.

use std::time::Duration;

use serde_json::{Value, json};

use super::{PetDriver, adult, baby, changes, on_day, refuses, reopened};
use crate::support::{Sandbox, named};

fn with_diary(tom: &PetDriver, field: &str, value: Value) -> PetDriver {
    let mut save = tom.save();
    save["diary"][field] = value;
    reopened(&save, Duration::ZERO)
}

#[test]
fn a_wish_earns_one_star_and_no_money() {
    let mut tom = with_diary(&baby(json!({})), "wish", json!("An Apple"));
    assert_eq!(changes(&mut tom, "feed banana", ["stars", "money"]), [0, 0]);
    assert_eq!(changes(&mut tom, "feed apple", ["stars", "money"]), [1, 0]);
    assert_eq!(tom.answer("wish")[0]["wish"], json!(null));
    assert_eq!(named(&tom.answer("wait 1d"), "wish").len(), 1);
}

#[test]
fn the_days_dice_never_touch_the_pets() {
    let tom = baby(json!({}));
    let other_dice = json!({"s": [1, 2, 3, 4]});
    let [first, second] = [with_diary(&tom, "dice", other_dice), tom].map(|mut tom| {
        tom.answer("wait 3d");
        tom.save()
    });
    assert_ne!(first["diary"]["wished"], second["diary"]["wished"]);
    assert_eq!(
        [&first["pet"], &first["dice"]],
        [&second["pet"], &second["dice"]]
    );
}

#[test]
fn a_visitor_brings_a_present_once_and_then_stars() {
    let mut tom = baby(json!({}));
    refuses(&mut tom, "greet", "Nobody is visiting");
    for (gift, stars) in [(json!("Acorn Cap"), 0), (json!(null), 1)] {
        tom = with_diary(&tom, "visitor", json!("Bramble"));
        assert_eq!(named(&tom.events(), "visitor")[0]["visitor"], "Bramble");
        assert_eq!(tom.answer("greet")[0]["gift"], gift);
        assert_eq!(tom.state()["stars"], stars);
    }
    assert_eq!(tom.state()["hat"], "Acorn Cap");
}

#[test]
fn a_trick_takes_lessons_with_a_rest_or_a_cookie_between() {
    let mut tom = baby(json!({}));
    refuses(&mut tom, "teach jump", "no such trick yet");
    assert_eq!(tom.answer("teach wave")[0]["lessons_left"], 1);
    refuses(&mut tom, "teach wave", "again in 6 hours");
    let mut tom = on_day(&tom, 13);
    for answer in ["buy clever cookie", "feed cookie"] {
        tom.answer(answer);
    }
    assert_eq!(tom.answer("teach wave")[0]["lessons_left"], 0);
    assert_eq!(changes(&mut tom, "trick wave", ["happiness"]), [1]);
    tom.answer("tricks");
    refuses(&mut tom, "play dead", "learnt enough");
}

#[test]
fn pet_stroke_and_hug_cheer_it_once_in_three_hours() {
    for word in ["pet", "stroke", "hug"] {
        let mut tom = baby(json!({}));
        assert_eq!(changes(&mut tom, word, ["happiness"]), [1]);
        assert_eq!(changes(&mut tom, word, ["happiness"]), [0]);
        tom.answer("wait 3h");
        assert_eq!(changes(&mut tom, word, ["happiness"]), [1]);
    }
}

#[test]
fn the_album_is_shared_by_every_pet_and_hints_at_the_rest() {
    let sandbox = Sandbox::new();
    sandbox.run("pet --name Tom --kind cat", "wait 6h\n").ok();
    let album = sandbox
        .run("pet --name Bob --json", "album\n")
        .named("album")
        .remove(0);
    let pages = album["pages"].as_array().unwrap();
    let raised = Vec::from_iter(pages.iter().filter_map(|page| page["form"].as_str()));
    assert_eq!(raised, ["Drip", "Bean", "Kitten"]);
    assert!(
        pages
            .iter()
            .all(|page| page["form"].is_null() == page["hint"].is_string())
    );
}

#[test]
fn an_adult_retires_when_asked_twice_and_its_egg_takes_after_it() {
    refuses(&mut baby(json!({})), "retire", "Only an adult");
    let tom = adult(1, json!({"discipline": 5, "care": 20, "money": 500}));
    let mut tom = with_diary(&tom, "lessons", json!({"Wave": 2, "Jump": 1}));
    for answer in ["buy feeder", "retire", "wait 1m", "n"] {
        tom.answer(answer);
    }
    assert_eq!(tom.state()["stage"], "adult");
    tom.answer("retire");
    assert_eq!(named(&tom.answer("y"), "retired")[0]["form"], "Jelly");
    let save = tom.save();
    let heir =
        ["form", "coat", "generation", "discipline", "care", "money"].map(|it| &save["pet"][it]);
    assert_eq!(json!(heir), json!(["Drip", "Jelly", 2, 2, 5, 440]));
    assert_eq!(save["pet"]["aids"]["feeder"], 18);
    assert_eq!(save["diary"]["lessons"], json!({"Wave": 1}));
    assert_eq!(save["forebears"][0]["cause"], "retired");
}

#[test]
fn a_save_of_format_1_keeps_its_pantry_even_where_that_is_bare() {
    let sandbox = Sandbox::new();
    let mut save: Value = serde_json::from_str(include_str!(
        "../../fixtures/released/pet/saved-as-an-adult.json"
    ))
    .unwrap();
    save["state"]["belongings"]["pantry"] = json!({"Apple": 0, "Banana": 7});
    sandbox.write("saves/pet/sam.json", save.to_string());
    let run = sandbox
        .run("pet --name Sam --json --strict", "light on\nshop\nalbum\n")
        .ok();
    let wares = run.named("shop").remove(0)["wares"].take();
    let owned = Vec::from_iter(
        wares
            .as_array()
            .unwrap()
            .iter()
            .filter_map(|it| it["owned"].as_u64()),
    );
    assert_eq!(owned, [0, 7, 3, 3, 3, 3]);
    assert_eq!(run.named("new_day")[0]["day"], 1);
    let album = run.named("album")[0].to_string();
    assert!(album.contains("\"form\":\"Bean\"") && album.contains("\"form\":\"Kitten\""));
}

#[test]
fn a_save_of_format_2_always_loads() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "saves/pet/tom.json",
        include_str!("../../fixtures/saves/pet-format-2.json"),
    );
    let run = sandbox
        .run("pet --name Tom --json --strict", "wear bow\ntrick wave\n")
        .ok();
    assert_eq!(run.stderr, "");
    assert_eq!(run.named("performed").len(), 1);
    assert_eq!(run.state()["hat"], "Bow");
}
