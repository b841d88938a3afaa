//! The home's day is the keeper's, on both clocks and wherever the keeper goes.

use std::time::Duration;

use pocket_arcade::{
    clock::WallClock,
    games::pet::{PetView, state::Clock},
    ui::Live,
};
use serde_json::{Value, json};

use super::{field_value, hatch_at, january, reopened_at};
use crate::support::{Sandbox, built_in, named};

const CARE: &str = "light on\nmedicine\nclean\nfeed cake\nfeed cake\nfeed cake\n";

/// The `new_day` of a visit at each of these times, or 0.
fn days_begun(clock: &str, times: &[&str]) -> Vec<u64> {
    let sandbox = Sandbox::new();
    let visit = |now| {
        let args = format!("pet --name Tom --seed 1 --json --clock {clock} --now {now}");
        let run = sandbox.run(&args, CARE).ok();
        assert_eq!(run.state()["alive"], true);
        let day = run.named("new_day").pop();
        day.map_or(0, |it| it["day"].as_u64().unwrap())
    };
    times.iter().map(visit).collect()
}

#[test]
fn the_day_turns_at_the_keepers_midnight_and_not_at_the_hour_of_hatching() {
    let times = [
        "2030-01-01T23:50:00+09:00",
        "2030-01-02T00:10:00+09:00",
        "2030-01-02T23:55:00+09:00",
        "2030-01-04T00:00:00+09:00",
    ];
    for clock in ["playing", "always"] {
        assert_eq!(days_begun(clock, &times), [1, 2, 0, 4]);
    }
}

#[test]
fn summer_time_and_travel_give_no_day_twice() {
    let clocks_go_back = [
        "2030-04-06T12:00:00-03:00",
        "2030-04-07T00:10:00-03:00",
        "2030-04-06T23:30:00-04:00",
        "2030-04-07T00:10:00-04:00",
    ];
    let over_the_date_line = [
        "2030-01-02T12:00:00+14:00",
        "2030-01-03T00:30:00+14:00",
        "2030-01-01T23:45:00-11:00",
        "2030-01-03T08:00:00-11:00",
        "2030-01-04T10:00:00+14:00",
    ];
    for clock in ["playing", "always"] {
        assert_eq!(days_begun(clock, &clocks_go_back), [1, 2, 0, 0]);
        assert_eq!(days_begun(clock, &over_the_date_line), [1, 2, 0, 0, 3]);
    }
}

#[test]
fn a_clock_that_is_years_out_neither_stops_nor_spends_a_playing_pets_days() {
    for (wrong, days) in [("2035", [1, 2, 0, 3]), ("1999", [1, 0, 2, 3])] {
        let wrong = format!("{wrong}-01-01T12:00:00Z");
        let times = [
            "2030-01-01T12:00:00Z",
            &wrong,
            "2030-01-01T13:00:00Z",
            "2030-01-02T08:00:00Z",
        ];
        assert_eq!(days_begun("playing", &times), days);
    }
}

#[test]
fn a_wait_brings_a_day_every_24_hours_and_a_tick_brings_none() {
    for clock in [Clock::Playing, Clock::Always] {
        let mut tom = hatch_at(january(1, 20), clock, 1);
        let mut days = |answer| named(&tom.answer(answer), "new_day").len();
        assert_eq!(
            ["wait 23h", "wait 1h", "tick 24h"].map(&mut days),
            [0, 1, 0]
        );
    }
}

#[test]
fn a_birthday_comes_a_week_on_by_the_calendar_and_only_once() {
    let tom = hatch_at(january(1, 23), Clock::Playing, 1);
    let tom = reopened_at(&tom, Duration::ZERO, january(8, 0));
    let birthday = json!({"event": "birthday", "weeks": 1, "stars": 3, "gift": "Party Hat"});
    assert_eq!(named(&tom.events(), "birthday"), [birthday]);
    let tom = reopened_at(&tom, Duration::ZERO, january(7, 22));
    let tom = reopened_at(&tom, Duration::ZERO, january(8, 1));
    assert_eq!(field_value(&tom, "stars"), 3);
}

#[test]
fn a_terminal_left_open_begins_the_day_at_midnight_even_when_paused() {
    let clock = WallClock::Set("2030-01-01T23:00:00+01:00".parse().unwrap());
    let mut tom = hatch_at(january(1, 23), Clock::Playing, 1);
    let mut view = PetView::new(built_in()).on_the_wall(clock);
    let (step, idle) = (Duration::from_mins(20), Duration::from_hours(1));
    let mut answers = Vec::new();
    for _ in 0..6 {
        let answer = view.tick(&tom.game, step, idle);
        answers.extend(answer.inspect(|answer| drop(tom.answer(answer))));
    }
    assert_eq!(answers, ["date 2030-01-02 00:00"]);
    assert_eq!(tom.save()["diary"]["day"], 2);
}

#[test]
fn a_released_pet_keeps_its_day_and_then_follows_the_calendar() {
    let sandbox = Sandbox::new();
    let text = include_str!("../../fixtures/saves/pet-format-2.json");
    sandbox.write("saves/pet/tom.json", text);
    let old: Value = serde_json::from_str(text).unwrap();
    let visit = |args: &str| {
        sandbox
            .run(&format!("pet --name Tom --json {args}"), "")
            .ok()
    };
    let saved_at: jiff::Timestamp = old["saved_at"].as_str().unwrap().parse().unwrap();
    assert!(
        visit(&format!("--now {saved_at}"))
            .named("new_day")
            .is_empty()
    );
    let new: Value = serde_json::from_str(&sandbox.read("saves/pet/tom.json")).unwrap();
    for (field, value) in old["state"]["diary"].as_object().unwrap() {
        assert_eq!(&new["state"]["diary"][field], value);
    }
    let next = visit(&format!("--now {}", saved_at + Duration::from_hours(24)));
    let day = old["state"]["diary"]["day"].as_u64().unwrap();
    assert_eq!(next.named("new_day")[0]["day"], day + 1);
}
