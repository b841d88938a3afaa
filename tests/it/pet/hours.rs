//! The night of an `always` pet, and leaving it.

use std::time::Duration;

use pocket_arcade::{
    clock::WallClock,
    games::pet::{PetView, state::Clock},
    ui::Live,
};
use proptest::{collection::vec, prelude::*, sample::select};
use serde_json::{Value, json};

use super::{PetDriver, changes, field_value, hatch_at, january, refuses, reopened_at};
use crate::support::{Sandbox, built_in, named, properties::for_all};

fn tom_at(hour: i8) -> PetDriver {
    hatch_at(january(1, hour), Clock::Always, 1)
}

fn is_asleep_after(tom: &mut PetDriver, answer: &str) -> bool {
    tom.answer(answer);
    tom.state()["asleep"] == true
}

#[test]
fn it_goes_to_bed_and_gets_up_by_itself_even_in_the_dark() {
    for light in ["light on", "light off"] {
        let mut tom = tom_at(21);
        assert!(!is_asleep_after(&mut tom, "wait 59m"));
        assert_eq!(named(&tom.answer("wait 1m"), "bedtime").len(), 1);
        tom.answer(light);
        assert!(is_asleep_after(&mut tom, "wait 8h 59m"));
        assert_eq!(named(&tom.answer("wait 1m"), "woke").len(), 1);
        assert_eq!(tom.state()["light"], true);
    }
}

#[test]
fn food_at_night_wakes_it_for_half_an_hour() {
    let mut tom = tom_at(21);
    assert!(is_asleep_after(&mut tom, "wait 2h"));
    assert_eq!(changes(&mut tom, "feed rice bowl", ["hunger"]), [1]);
    assert!(!is_asleep_after(&mut tom, "wait 29m"));
    assert!(is_asleep_after(&mut tom, "wait 1m"));
}

#[test]
fn the_keeper_sets_its_hours_and_a_night_is_never_too_long() {
    let mut tom = tom_at(12);
    for (answer, hours) in [
        ("bedtime 10:30", ["22:30", "07:00"]),
        ("bedtime 7", ["19:00", "07:00"]),
        ("bedtime at midnight", ["00:00", "07:00"]),
        ("wake noon", ["00:00", "12:00"]),
        ("bedtime 07:00", ["07:00", "12:00"]),
        ("bedtime 10:30am", ["10:30", "15:30"]),
        ("bedtime 22:30", ["22:30", "03:30"]),
        ("wake 7", ["22:30", "07:00"]),
        ("bedtime 11:30pm", ["23:30", "07:00"]),
        ("wake at 8", ["23:30", "08:00"]),
        ("wake up at 8.15 am", ["23:30", "08:15"]),
        ("bedtime 9am", ["09:00", "17:45"]),
        ("wake 16:00", ["09:00", "16:00"]),
    ] {
        let set = named(&tom.answer(answer), "hours").remove(0);
        assert_eq!([&set["bedtime"], &set["waking"]], hours, "{answer}");
    }
    tom.answer("bedtime");
    assert_eq!(tom.answer("bed earlier")[0]["bedtime"], "08:30");
    assert!(is_asleep_after(&mut tom, "wait 1h"));
    for answer in ["bedtime 25:00", "bedtime 13pm", "wake soon"] {
        refuses(&mut tom, answer, "Give a time");
    }
    for answer in ["bedtime 1", "bedtime 5:30", "bedtime 12"] {
        refuses(&mut tom, answer, "day or night");
    }
    assert!(!is_asleep_after(&mut tom, "clock playing"));
    refuses(&mut tom, "bedtime 9pm", "always clock");
}

#[test]
fn it_takes_up_the_hours_of_a_keeper_who_has_travelled() {
    let sandbox = Sandbox::new();
    sandbox.run("pet --name Tom --clock always", "").ok();
    for (now, asleep) in [
        ("2030-01-01T14:00:00Z", false),
        ("2030-01-01T23:00:00+09:00", true),
    ] {
        for command in ["pet status", "pet --name Tom --no-save"] {
            let run = sandbox.run(&format!("{command} --json --now {now}"), "");
            assert_eq!(run.ok().state()["asleep"], asleep, "{command} {now}");
        }
    }
}

#[test]
fn a_terminal_puts_its_hours_right_after_a_wait_and_then_leaves_them_be() {
    let clock = WallClock::Set("2030-01-01T12:00:00Z".parse().unwrap());
    let (mut tom, mut view) = (tom_at(12), PetView::new(built_in()).on_the_wall(clock));
    assert!(is_asleep_after(&mut tom, "wait 11h 30s"));
    let mut dates = 0;
    for _ in 0..600 {
        if let Some(answer) = view.tick(&tom.game, Duration::from_secs(1), Duration::ZERO) {
            dates += usize::from(answer.starts_with("date"));
            assert!(!is_asleep_after(&mut tom, &answer));
        }
    }
    assert_eq!(dates, 1);
}

#[test]
fn leaving_costs_care_only_when_it_is_up_at_night_by_exit_and_quit_alike() {
    for (clock, hour, first, care) in [
        ("always", 12, "", 0),
        ("always", 23, "", -1),
        ("always", 23, "sleep", 1),
        ("playing", 23, "", 0),
    ] {
        for way in ["exit", "quit"] {
            let sandbox = Sandbox::new();
            let args =
                format!("pet --name Tom --json --clock {clock} --now 2030-01-01T{hour}:00:00Z");
            let run = sandbox.run(&args, format!("{first}\n{way}\n")).ok();
            assert_eq!(run.named("goodbye")[0]["kept_up"], care < 0);
            let save: Value = serde_json::from_str(&sandbox.read("saves/pet/tom.json")).unwrap();
            assert_eq!(save["state"]["pet"]["care"], care, "{clock} {hour} {way}");
        }
    }
}

#[test]
fn the_goodbye_offers_the_sitter_even_in_the_dark() {
    let mut tom = tom_at(12);
    tom.answer("sleep");
    tom.answer("goodbye");
    assert_eq!(tom.choices(), ["Exit", "Exit with sitter", "back"]);
    let goodbye = named(&tom.answer("exit with sitter"), "goodbye").remove(0);
    assert_eq!(goodbye["safe_seconds"], json!(null));
    let tom = reopened_at(&tom, Duration::from_hours(480), january(21, 12));
    assert_eq!(field_value(&tom, "lived_ms"), 0);
}

#[test]
fn a_late_night_the_sitter_and_the_farewell_each_have_their_words() {
    for (answers, words) in [
        ("", "Tom is content, and up past bedtime."),
        ("sitter on\nexit\n", "Time stays stopped"),
        ("wait 30d\nhelp\n", "A new egg starts"),
    ] {
        let args = "pet --name Tom --clock always --seed 1 --now 2030-01-01T23:30:00Z";
        let told = Sandbox::new().run(args, answers).ok().stdout;
        assert!(
            told.contains(words) && !told.contains("Keep its food"),
            "{told}"
        );
    }
}

#[cfg(unix)]
#[test]
fn a_terminal_offers_the_sitter_before_a_short_leave_and_the_recording_replays() {
    use crate::support::pty::Pty;
    for (way, then) in [("exit", "exit with sitter"), ("quit", "quit")] {
        let sandbox = Sandbox::new();
        let args = "pet --name Tom --clock always --seed 1 --mute";
        let mut pty = Pty::start(&sandbox, &format!("{args} --record left.txt"), (60, 20));
        pty.wait_for(">Stats");
        pty.type_line(way);
        pty.wait_for("Exit with sitter");
        pty.type_line(then);
        assert_eq!(pty.finish(), 0);
        let replay = format!("{args} --script left.txt --save-dir fresh --json --strict");
        for command in ["pet status --json", &replay] {
            let sitter = &sandbox.run(command, "").ok().state()["sitter"];
            assert_eq!(*sitter, way == "exit");
        }
    }
}

#[cfg(unix)]
#[test]
fn ctrl_c_leaves_at_once_and_says_how_long_is_safe_and_how_to_call_the_sitter() {
    use crate::support::pty::{CTRL_C, Pty};
    for (look, ready) in [("", ">Stats"), ("--plain", "Album")] {
        let sandbox = Sandbox::new();
        let args = format!("pet --name Tom --clock always --seed 1 --mute {look}");
        let mut pty = Pty::start(&sandbox, &args, (80, 24));
        pty.wait_for(ready);
        pty.press(CTRL_C);
        pty.wait_for("Tom can be left for");
        pty.wait_for("exit with sitter");
        assert_eq!(pty.finish(), 130);
        let state = sandbox.run("pet status --json", "").ok().state();
        assert_eq!(state["sitter"], false);
    }
}

fn is_at_risk(state: &Value) -> bool {
    let count = |field: &str| state[field].as_u64().unwrap();
    state["sick"] == true || count("hunger") == 0 || count("happiness") == 0 || count("poops") >= 4
}

#[test]
fn it_is_safe_for_as_long_as_the_goodbye_says_and_not_a_minute_longer() {
    let answers = select(vec![
        "buy feeder",
        "buy tray",
        "buy ball",
        "feed rice bowl",
        "feed cake",
        "feed cake",
        "clean",
        "medicine",
        "hug",
        "light",
        "light on",
        "wait 97m 13s",
        "wait 9h",
        "bedtime 19:00",
        "wake 3:10",
    ]);
    let cases = (
        any::<u64>(),
        0..24_i8,
        vec(answers, 0..24),
        0..=100_u32,
        0..24_i8,
    );
    for_all(200, cases, |(seed, hour, answers, percent, hour_abroad)| {
        let mut tom = hatch_at(january(1, hour), Clock::Always, seed);
        answers
            .iter()
            .for_each(|answer| drop(tom.try_answer(answer)));
        let goodbye = named(&tom.answer("exit"), "goodbye").remove(0);
        let safe = Duration::from_secs(goodbye["safe_seconds"].as_u64().unwrap());
        let left = tom.state();
        if safe.is_zero() && is_at_risk(&left) {
            return;
        }
        // Other luck, and a keeper who comes back in any time zone.
        let mut save = tom.save();
        save["dice"] = json!({"s": [seed | 1, 2, 3, 4]});
        tom = super::reopened(&save, Duration::ZERO);
        let after = |away| reopened_at(&tom, away, january(3, hour_abroad)).state();
        for state in [safe * percent / 100, safe].map(after) {
            assert!(state["alive"] == true && !is_at_risk(&state), "{state}");
            assert_eq!(state["health"], left["health"]);
        }
        assert!(is_at_risk(&after(safe + Duration::from_mins(1))));
    });
}
