//! Calls, sickness, the light, and the hidden care level.

use std::time::Duration;

use super::{PetDriver, adult, baby, changes, field_value, play_to_end, refuses, reopened};
use crate::support::built_in;
use pocket_arcade::{
    engine::{FixedDice, Saveable},
    games::pet::{Event, data::Biology},
};
use serde_json::{Value, json};

fn calling_for_nothing() -> PetDriver {
    let mut save = baby(json!({})).save();
    save["pet"]["countdowns"]["whim"] = 60.into();
    reopened(&save, Duration::ZERO)
}

#[test]
fn the_mood_is_the_worst_of_its_troubles() {
    let ailments = [
        ("sleepy", "energy", json!(20)),
        ("bored", "happiness", json!(1)),
        ("hungry", "hunger", json!(1)),
        ("sick", "sick", json!(true)),
    ];
    let mut fields = json!({});
    for (mood, field, value) in ailments {
        fields[field] = value;
        assert_eq!(baby(fields.clone()).state()["mood"], mood);
    }
}

#[test]
fn discipline_is_for_false_calls_only() {
    const BOTH: [&str; 2] = ["discipline", "care"];
    let mut tom = calling_for_nothing();
    assert_eq!(tom.state()["calling"], true);
    assert_eq!(changes(&mut tom, "discipline", BOTH), [1, 1]);
    assert_eq!(changes(&mut tom, "discipline", BOTH), [0, 0]);
    for need in [json!({"hunger": 1}), json!({"happiness": 1})] {
        let mut tom = baby(need);
        assert_eq!(changes(&mut tom, "discipline", BOTH), [0, -1]);
        assert_eq!(tom.state()["calling"], true);
    }
}

#[test]
fn cleaning_and_medicine_count_only_when_needed() {
    let mut tom = baby(json!({"poops": 3, "sick": true}));
    assert_eq!(changes(&mut tom, "clean", ["poops", "care"]), [-3, 1]);
    assert_eq!(changes(&mut tom, "clean", ["poops", "care"]), [0, 0]);
    assert_eq!(changes(&mut tom, "medicine", ["care"]), [1]);
    assert_eq!(tom.state()["sick"], false);
    assert_eq!(changes(&mut tom, "medicine", ["care"]), [-1]);
}

#[test]
fn each_review_judges_how_it_is_being_kept() {
    let review = |fields: Value| {
        let plain = super::with_fields(&adult(1, json!({"hunger": 3, "happiness": 3})), fields);
        let mut pet = plain.game.save().unwrap().pet.clone();
        let (biology, mut events) = (built_in::<Biology>(), Vec::new());
        pet.live(
            Duration::from_hours(3),
            biology,
            &mut NoLuckDice,
            &mut events,
        );
        pet.care.signed()
    };
    assert_eq!(review(json!({})), 0);
    assert_eq!(review(json!({"hunger": 5})), 1);
    assert_eq!(review(json!({"happiness": 5})), 1);
    assert_eq!(review(json!({"hunger": 0})), -1);
    assert_eq!(review(json!({"happiness": 1})), -1);
    assert_eq!(review(json!({"sick": true})), -1);
    assert_eq!(review(json!({"poops": 1})), 0);
    assert_eq!(review(json!({"poops": 1, "stale_mess": true})), -1);
}

/// Dice by which no chance ever comes up.
struct NoLuckDice;

impl pocket_arcade::engine::Dice for NoLuckDice {
    fn roll(&mut self, range: std::ops::RangeInclusive<u32>) -> u32 {
        *range.end()
    }
}

#[test]
fn it_may_fall_sick_only_when_starving_miserable_or_among_four_droppings() {
    let after_an_hour = |fields: Value, rolls: &[u32]| {
        let mut pet = adult(1, fields).game.save().unwrap().pet.clone();
        let (mut dice, mut events) = (FixedDice::new(rolls), Vec::new());
        pet.live(Duration::from_hours(1), built_in(), &mut dice, &mut events);
        (events == [Event::FellSick], pet.care.signed())
    };
    for exposed in [
        json!({"hunger": 0}),
        json!({"happiness": 0}),
        json!({"poops": 4}),
    ] {
        assert_eq!(after_an_hour(exposed, &[20]), (true, -1));
    }
    assert_eq!(after_an_hour(json!({"hunger": 0}), &[21]), (false, 0));
    assert_eq!(
        after_an_hour(json!({"hunger": 1, "poops": 3}), &[]),
        (false, 0)
    );
}

#[test]
fn it_sometimes_calls_for_nothing_and_gives_up() {
    let mut pet = adult(1, json!({})).game.save().unwrap().pet.clone();
    let biology = built_in::<Biology>();
    let mut calls_after = |hours, rolls: &[u32]| {
        let time = Duration::from_hours(hours);
        pet.live(time, biology, &mut FixedDice::new(rolls), &mut Vec::new());
        pet.call(&biology.rules).is_some()
    };
    assert!(!calls_after(1, &[16]));
    assert!(calls_after(1, &[15]));
    assert!(!calls_after(2, &[100]));
}

#[test]
fn in_the_dark_only_stats_light_exit_and_wait_are_allowed() {
    let mut tom = baby(json!({}));
    tom.answer("light");
    assert_eq!(tom.state()["asleep"], true);
    assert_eq!(tom.choices(), ["Stats", "Light", "Exit", "wait 1h"]);
    for answer in [
        "food",
        "2",
        "feed cake",
        "buy dice",
        "play",
        "clean",
        "sitter",
        "xyzzy",
    ] {
        refuses(&mut tom, answer, "Turn the light on");
    }
    tom.answer("wait 12h");
    assert_eq!(tom.state()["asleep"], true);
    tom.answer("light on");
    assert_eq!(tom.state()["asleep"], false);
}

#[test]
fn leaving_it_asleep_is_care_but_cannot_be_farmed() {
    assert_eq!(changes(&mut baby(json!({})), "exit", ["care"]), [0]);
    let mut tom = baby(json!({"sleep": "light_off"}));
    assert_eq!(changes(&mut tom, "exit", ["care"]), [1]);
    assert_eq!(tom.prompt_id(), None);
    let mut tom = reopened(&tom.save(), Duration::ZERO);
    assert_eq!(changes(&mut tom, "exit", ["care"]), [0]);
    let mut tom = reopened(&tom.save(), Duration::ZERO);
    tom.answer("wait 3h");
    assert_eq!(changes(&mut tom, "exit", ["care"]), [1]);
}

#[test]
fn games_cannot_be_farmed_for_care() {
    let mut tom = baby(json!({}));
    let games = (0..20).map(|_| play_to_end(&mut tom, "left or right"));
    assert!(games.filter(|end| end["cheered"] == true).count() > 10);
    assert_eq!(field_value(&tom, "care"), 1);
}
