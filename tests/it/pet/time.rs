//! Pet time, both clocks, and dying.

use std::time::Duration;

use super::{adult, baby, changes, field_value, hatch, refuses, reopened};
use crate::support::{built_in, named};
use pocket_arcade::{
    engine::Game,
    games::pet::{PetView, data::Kind},
    ui::{Live, RenderOptions, View},
};
use serde_json::json;

#[test]
fn hunger_falls_every_three_hours_and_sooner_in_a_baby() {
    let mut tom = adult(1, json!({}));
    assert_eq!(changes(&mut tom, "wait 179m", ["hunger", "poops"]), [0, 0]);
    assert_eq!(changes(&mut tom, "wait 1m", ["hunger", "poops"]), [-1, 1]);
    assert_eq!(changes(&mut tom, "wait 1.5h", ["happiness"]), [-1]);
    assert_eq!(changes(&mut baby(json!({})), "wait 3h", ["hunger"]), [-2]);
}

#[test]
fn starving_takes_weight_and_health() {
    let mut tom = adult(1, json!({"hunger": 0}));
    assert_eq!(
        changes(&mut tom, "wait 3h", ["weight", "health", "poops"]),
        [-1, -3, 0]
    );
}

#[test]
fn a_night_asleep_does_no_harm() {
    let mut tom = adult(1, json!({"sleep": "light_off"}));
    assert_eq!(changes(&mut tom, "wait 719m", ["hunger"]), [0]);
    assert_eq!(changes(&mut tom, "wait 1m", ["hunger"]), [-1]);
    for seed in 0..20 {
        let mut tom = hatch(Kind::Cat, seed);
        tom.answer("light");
        assert_eq!(
            changes(&mut tom, "wait 12h", ["health", "mistakes", "care"]),
            [0, 0, 0]
        );
    }
}

#[test]
fn darkness_beyond_a_night_earns_nothing_however_the_light_is_flicked() {
    let after = |answers: &[&str]| {
        let mut tom = adult(1, json!({"sleep": "light_off"}));
        tom.answer("wait 12h");
        answers.iter().for_each(|answer| drop(tom.answer(answer)));
        assert_eq!(tom.state()["asleep"], false);
        ["hunger", "happiness", "energy", "care"].map(|field| field_value(&tom, field))
    };
    let [hunger, happiness, energy, care] = after(&["light on", "wait 9h"]);
    for answers in [&["wait 9h"][..], &["light on", "light off", "wait 9h"]] {
        let dark = after(answers);
        assert_eq!(dark[..3], [hunger, happiness, energy]);
        assert!(dark[3] < care);
    }
}

#[test]
fn worn_out_it_falls_asleep_and_wakes_rested() {
    let mut tom = adult(1, json!({"energy": 2}));
    assert_eq!(named(&tom.answer("wait 20m"), "fell_asleep").len(), 1);
    assert_eq!(
        (field_value(&tom, "energy"), &tom.state()["asleep"]),
        (0, &json!(true))
    );
    assert_eq!(named(&tom.answer("wait 500m"), "woke")[0]["rested"], true);
    assert_eq!(field_value(&tom, "energy"), 100);
}

#[test]
fn a_nap_gives_way_to_food() {
    let mut tom = baby(json!({"sleep": "napping", "energy": 30}));
    assert_eq!(changes(&mut tom, "feed rice bowl", ["hunger"]), [1]);
    assert_eq!(tom.state()["asleep"], false);
}

#[test]
fn durations_are_read_as_typed_up_to_ten_years() {
    for (answer, seconds) in [
        ("90m", 5400),
        ("1.5H", 5400),
        ("1h 30M", 5400),
        ("2 days", 172_800),
    ] {
        let events = adult(1, json!({})).answer(&format!("wait {answer}"));
        assert_eq!(events[0]["seconds"], seconds);
    }
    let mut tom = baby(json!({}));
    for answer in ["wait", "wait 8", "wait -1h", "wait soon", "wait 1,5h"] {
        refuses(&mut tom, answer, "Say how long");
    }
    for answer in ["wait 3654d", "wait 11y", "wait 99999999999999999999d"] {
        refuses(&mut tom, answer, "10 years");
    }
    tom.answer("wait 10y");
}

#[test]
fn left_in_good_shape_it_lives_two_days_whatever_its_past() {
    for seed in 0..100 {
        let mut tom = adult(seed, json!({"mistakes": 9999, "health": 40}));
        tom.answer("wait 48h");
        let state = tom.state();
        assert_eq!(
            (&state["alive"], &state["age_days"]),
            (&json!(true), &json!(2))
        );
    }
}

#[test]
fn ignored_for_two_weeks_it_is_gone_even_asleep() {
    for seed in 0..50 {
        for sleep in ["awake", "light_off"] {
            let mut tom = adult(seed, json!({"sleep": sleep, "health": 100}));
            assert_eq!(named(&tom.answer("wait 14d"), "died").len(), 1);
            assert_eq!(tom.prompt_id(), Some("farewell"));
        }
    }
}

#[test]
fn death_mistakes_grow_while_it_ails_and_fade_slowly() {
    let mut tom = adult(1, json!({"sick": true}));
    assert_eq!(changes(&mut tom, "wait 6h", ["mistakes"]), [6]);
    tom.answer("medicine");
    tom.answer("clean");
    assert_eq!(changes(&mut tom, "wait 6h", ["mistakes"]), [-1]);
}

#[test]
fn at_no_health_it_is_gone() {
    let mut tom = adult(1, json!({"sick": true, "health": 2}));
    assert_eq!(
        named(&tom.answer("wait 1d"), "died")[0]["cause"],
        "weakness"
    );
    assert_eq!(field_value(&tom, "lived_ms"), 2 * 3_600_000);
}

#[test]
fn an_absence_is_a_wait_only_on_the_always_clock_without_a_sitter() {
    let away = Duration::from_hours(9);
    for fields in [json!({}), json!({"clock": "always", "sitter": true})] {
        let save = baby(fields).save();
        assert_eq!(reopened(&save, away).save(), save);
    }
    let mut tom = baby(json!({"clock": "always"}));
    let returned = reopened(&tom.save(), away);
    tom.answer("wait 9h");
    assert_eq!(returned.save(), tom.save());
    assert_eq!(
        named(&returned.events(), "returned")[0]["after"],
        tom.state()
    );
}

#[test]
fn the_sitter_stops_time_until_sent_home() {
    let mut tom = baby(json!({}));
    tom.answer("sitter");
    assert_eq!(changes(&mut tom, "wait 30d", ["lived_ms"]), [0]);
    tom.answer("sitter");
    assert_eq!(changes(&mut tom, "wait 1s", ["lived_ms"]), [1000]);
}

/// The pet time that a terminal gives in so many seconds, the last key being `idle` ago.
fn ticked(fields: serde_json::Value, seconds: u64, idle: Duration) -> i64 {
    let (mut tom, mut view) = (baby(fields), PetView::new(built_in()));
    for _ in 0..=seconds * 8 {
        if let Some(answer) = view.tick(&tom.game, Duration::from_millis(125), idle) {
            tom.answer(&answer);
        }
    }
    field_value(&tom, "lived_ms") / 1000
}

#[test]
fn on_a_terminal_the_playing_clock_runs_fast_and_pauses_when_forgotten() {
    let (watched, forgotten) = (Duration::from_mins(19), Duration::from_mins(20));
    assert_eq!(ticked(json!({}), 300, watched), 3 * 3600);
    assert_eq!(ticked(json!({}), 300, forgotten), 0);
    assert_eq!(ticked(json!({"clock": "always"}), 300, forgotten), 300);
}

#[test]
fn a_wait_whose_terms_overflow_is_past_the_limit_even_when_recorded() {
    let answer = format!("wait {}s 999999999ns 1ns", u64::MAX);
    let run = crate::support::pocket("pet --name Tom --record waits.txt", answer).ok();
    assert!(run.stdout.contains("The limit for one wait is 10 years."));
}

#[test]
fn an_always_pet_left_open_lives_through_a_laptops_sleep() {
    let (mut tom, mut view) = (baby(json!({"clock": "always"})), PetView::new(built_in()));
    let night = Duration::from_hours(8);
    assert_eq!(view.tick(&tom.game, Duration::ZERO, Duration::ZERO), None);
    tom.answer(&view.tick(&tom.game, night, night).unwrap());
    assert_eq!(field_value(&tom, "lived_ms"), 8 * 3_600_000);
    view.follow(&tom.game, &tom.last[0]);
    let told = view.tell(
        &tom.game,
        &tom.last[0],
        RenderOptions::scrolling(true, false),
    );
    assert_eq!(told, ["Time passes: 8 hours."]);
}

#[test]
fn a_wait_is_asked_about_when_it_is_long_or_would_be_the_last() {
    let warns = |fields, answer| {
        let (game, view) = (adult(1, fields).game, PetView::new(built_in()));
        let choice = game.parse(&game.prompt().unwrap(), answer).unwrap();
        view.warning(&game, &choice).is_some()
    };
    assert!(warns(json!({}), "wait 2d") && !warns(json!({}), "wait 8h"));
    assert!(warns(json!({"sick": true, "health": 2}), "wait 2h"));
    assert!(!warns(json!({"sitter": true}), "wait 5d"));
}
