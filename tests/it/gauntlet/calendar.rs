//! Whose day it is: time zones, travel, midnight, and clocks that are wrong.

#[cfg(unix)]
use jiff::{Timestamp, ToSpan, tz::Offset};
use serde_json::Value;

use super::daily::GIVE_UP;
use crate::support::{NOW, Run, Sandbox};

const DRAFT: &str = "random\nrandom\nrandom\n";
const SAVE: &str = "saves/gauntlet/sam.json";
const PAUSED: &str = include_str!("../../fixtures/saves/daily-format-1.json");

fn daily(sandbox: &Sandbox, now: &str, script: &str) -> Run {
    let args = format!("battle daily --name Sam --json --strict --now {now}");
    sandbox.run(&args, script).ok()
}

fn today(sandbox: &Sandbox, now: &str) -> Value {
    let run = sandbox.run(&format!("today --json --now {now}"), "");
    run.ok().events().remove(0)
}

/// The streak after a try at each time, or 0 for a day that is done.
fn streaks<const N: usize>(sandbox: &Sandbox, times: [&str; N]) -> [u64; N] {
    times.map(|now| {
        let run = sandbox.run(
            &format!("battle daily --name Sam --json --now {now}"),
            GIVE_UP,
        );
        let end = run.ok().named("gauntlet_end").pop();
        end.and_then(|it| it["streak"].as_u64()).unwrap_or(0)
    })
}

#[test]
fn the_day_turns_at_the_players_midnight() {
    let sandbox = Sandbox::new();
    let times = [
        "2030-03-04T09:00-08:00",
        "2030-03-05T18:00-08:00",
        "2030-03-06T09:00-08:00",
    ];
    assert_eq!(streaks(&sandbox, times), [1, 2, 3]);
    let evening = "2030-03-06T18:30-08:00";
    assert_eq!(
        today(&sandbox, evening)["next"],
        "2030-03-07T00:00:00-08:00"
    );
    for command in ["today", "battle daily"] {
        let run = sandbox.run(&format!("{command} --now {evening}"), GIVE_UP);
        assert!(run.stdout.contains("at midnight, in 5h 30m."), "{run:?}");
    }
}

#[cfg(unix)]
#[test]
fn the_systems_zone_names_the_day_unless_the_clock_is_set() {
    let sandbox = Sandbox::new();
    for (zone, hours) in [("<+14>-14", 14), ("<-12>12", -12)] {
        let date = |now: &str| {
            let run = sandbox.shell(&format!("TZ='{zone}' POCKET_NOW={now} pocket today --json"));
            run.ok().events()[0]["date"].clone()
        };
        let offset = Offset::constant(hours);
        let there = || offset.to_datetime(Timestamp::now()).date().to_string();
        let (before, told, after) = (there(), date(""), there());
        assert!(told == before || told == after, "{told} in {zone}");
        assert_eq!(date(NOW), "2030-01-01");
    }
}

#[test]
fn travel_and_summer_time_cost_no_streak_and_excuse_no_missed_day() {
    for (why, then, streak) in [
        ("over the date line", "2030-03-11T23:30+11:00", 2),
        ("east, overnight", "2030-03-11T08:00+01:00", 2),
        ("east, and a day missed", "2030-03-11T23:00-03:00", 1),
        ("summer time", "2030-03-10T23:59-07:00", 2),
        ("summer time, and a day missed", "2030-03-11T00:30-07:00", 1),
        ("west, to the same date", "2030-03-09T22:00-10:00", 0),
    ] {
        let times = ["2030-03-09T09:00-08:00", then];
        assert_eq!(streaks(&Sandbox::new(), times), [1, streak], "{why}");
    }
    let west = [
        "2030-03-08T09:00+13:00",
        "2030-03-09T09:00+13:00",
        "2030-03-08T15:00-10:00",
        "2030-03-10T09:00-10:00",
    ];
    assert_eq!(streaks(&Sandbox::new(), west), [1, 2, 0, 3]);
}

#[test]
fn a_try_paused_over_midnight_is_finished_for_its_own_day() {
    for (later, streak) in [("2030-01-02T00:10Z", 2), ("2030-01-05T12:00Z", 1)] {
        let sandbox = Sandbox::new();
        let script = format!("{DRAFT}easy\nauto\n");
        let score = daily(&sandbox, "2030-01-01T23:50Z", &script).state()["score"].take();
        assert_ne!(score, 0);
        assert_eq!(today(&sandbox, later)["paused"], "2030-01-01");
        let run = daily(&sandbox, later, &format!("give up\ny\n{GIVE_UP}"));
        let (starts, ends) = (run.named("gauntlet_start"), run.named("gauntlet_end"));
        assert_eq!(
            [&starts[0]["date"], &starts[1]["date"]],
            ["2030-01-01", &later[..10]]
        );
        assert_eq!(ends[0]["score"], score);
        assert_eq!([&ends[0]["streak"], &ends[1]["streak"]], [1, streak]);
    }
}

#[test]
fn wrong_clocks_leave_the_streak_and_todays_try_as_they_were() {
    let wrong = [
        "2035-01-31T09:00Z",
        "2035-02-01T09:00Z",
        "2020-01-01T09:00Z",
        "2020-01-02T09:00Z",
        "2020-01-03T09:00Z",
        "2029-12-31T09:00Z",
        "2029-12-30T09:00Z",
    ];
    let [sandbox, control] = [Sandbox::new(), Sandbox::new()];
    streaks(&sandbox, ["2029-12-31T12:00Z"]);
    streaks(&control, ["2029-12-31T12:00Z"]);
    for script in ["random\n", "random\nrandom\neasy\n", "give up\n", ""] {
        let found = |it: &Sandbox| (today(it, NOW), daily(it, NOW, script).stdout);
        assert_eq!(found(&sandbox), found(&control));
        streaks(&sandbox, wrong);
    }
    assert_eq!(streaks(&sandbox, ["2030-01-02T12:00Z"]), [3]);
}

#[test]
fn a_day_played_early_can_be_played_when_it_comes() {
    let times = [
        NOW,
        "2035-01-31T09:00Z",
        "2030-01-02T12:00Z",
        "2035-01-31T12:00Z",
    ];
    assert_eq!(streaks(&Sandbox::new(), times), [1, 1, 2, 1]);
    let times = [
        NOW,
        "2030-01-03T09:00Z",
        "2030-01-02T12:00Z",
        "2030-01-03T12:00Z",
    ];
    assert_eq!(streaks(&Sandbox::new(), times), [1, 1, 2, 3]);
}

#[cfg(unix)]
#[test]
fn a_try_under_a_set_clock_does_not_spend_the_real_one() {
    let sandbox = Sandbox::new();
    streaks(&sandbox, [&Timestamp::now().to_string()]);
    let run = sandbox.shell("TZ=UTC0 POCKET_NOW= pocket battle daily --name Sam --json");
    assert_eq!(run.ok().named("gauntlet_start")[0]["practice"], false);
}

#[cfg(unix)]
#[test]
fn days_under_a_set_clock_add_nothing_to_the_real_streak() {
    let sandbox = Sandbox::new();
    let days_ago = |days: i64| (Timestamp::now() - (24 * days).hours()).to_string();
    assert_eq!(streaks(&sandbox, [&days_ago(2), &days_ago(1)]), [1, 2]);
    sandbox.write("try.txt", GIVE_UP);
    let real = |args: &str| {
        let line = format!("TZ=UTC0 POCKET_NOW= pocket {args} --name Sam --json");
        sandbox.shell(&line).ok()
    };
    assert_eq!(real("today").events()[0]["streak"], 0);
    assert_eq!(real("daily --script try.txt").state()["streak"], 1);
    let record = real("trainer").events().remove(0);
    assert_eq!(record["best_streak"], 1);
    assert_eq!(record["dailies"].as_array().unwrap().len(), 1);
}

#[test]
fn a_released_save_keeps_its_streak_and_its_try() {
    let sandbox = Sandbox::new();
    let run = sandbox.reopen("battle daily", "gauntlet", PAUSED);
    assert_eq!(run.named("prompt")[0]["id"], "route");
    assert_eq!(daily(&sandbox, NOW, "give up\n").state()["streak"], 3);
}

#[test]
fn a_released_save_that_a_wrong_clock_harmed_recovers_from_its_backup() {
    let sandbox = Sandbox::new();
    sandbox.write(
        SAVE,
        include_str!("../../fixtures/saves/daily-format-1-harmed.json"),
    );
    assert_eq!(today(&sandbox, NOW)["daily"], "waiting");
    sandbox.write(&format!("{SAVE}.bak"), PAUSED);
    assert_eq!(today(&sandbox, NOW)["daily"], "started");
    assert_eq!(daily(&sandbox, NOW, "give up\n").state()["streak"], 3);
    assert_eq!(streaks(&sandbox, ["2030-01-02T12:00Z"]), [4]);
}
