//! The daily, and the greeting for a shell.

use serde_json::Value;

use crate::support::{Run, Sandbox, pocket};

pub const GIVE_UP: &str = "random\nrandom\nrandom\ngive up\n";

fn daily(sandbox: &Sandbox, time: &str, script: &str) -> Run {
    sandbox
        .run(
            &format!("battle daily --name Sam --json --now 2030-01-{time}:00:00Z"),
            script,
        )
        .ok()
}

fn today(sandbox: &Sandbox, time: &str) -> Value {
    sandbox
        .run(&format!("today --json --now 2030-01-{time}:00:00Z"), "")
        .ok()
        .events()
        .remove(0)
}

#[test]
fn it_is_the_gauntlet_with_the_date_as_its_seed_under_the_days_rules() {
    let opening = |args: &str| {
        let run = pocket(&format!("battle {args} --json"), GIVE_UP).ok();
        (run.named("prompt")[0].clone(), run.named("routes"))
    };
    let rules = today(&Sandbox::new(), "31T12")["rules"].take();
    let flags = rules.as_array().unwrap().iter();
    let flags = String::from_iter(flags.map(|name| format!(" --rule {name}")));
    let challenge = opening(&format!("gauntlet --seed 20300131{flags}"));
    assert_eq!(
        opening("daily --seed 5 --now 2030-01-31T00:30:00+05:00"),
        challenge
    );
    assert_eq!(
        opening("daily --date 2030-01-31 --now 2030-03-01T00:00Z"),
        challenge
    );
    assert_ne!(opening("daily --now 2030-01-30T23:30:00Z"), challenge);
}

#[test]
fn only_the_first_try_counts_and_a_missed_day_ends_the_streak() {
    let sandbox = Sandbox::new();
    let share =
        |time, script| super::result_in(&daily(&sandbox, time, script).named("gauntlet_end")[0]);
    let first =
        "Pocket Arcade daily 2030-01-01\nx . . . [.] . . . . [.]\n0 of 10, 0 points, streak 1";
    assert_eq!(share("01T01", GIVE_UP), first);
    assert!(share("01T23", "y\nhint\ngive up").ends_with("0 points, practice, with hints"));
    assert!(share("02T00", GIVE_UP).ends_with("streak 2"));
    assert!(share("01T12", "y\ngive up").ends_with("practice"));
    assert_eq!(
        (
            &today(&sandbox, "03T23")["streak"],
            &today(&sandbox, "04T00")["streak"]
        ),
        (&2.into(), &0.into())
    );
    assert!(share("04T00", GIVE_UP).ends_with("streak 1"));
}

#[test]
fn a_try_left_unfinished_waits_while_an_ordinary_run_is_played() {
    let sandbox = Sandbox::new();
    daily(&sandbox, "01T01", "random\nrandom\nrandom\n");
    sandbox.run("battle gauntlet --name Sam", GIVE_UP).ok();
    assert_eq!(today(&sandbox, "01T02")["daily"], "started");
    assert_eq!(
        daily(&sandbox, "01T02", "").named("prompt")[0]["id"],
        "route"
    );
}

#[cfg(unix)]
#[test]
fn a_recording_of_it_keeps_its_date() {
    let sandbox = Sandbox::new();
    let played = sandbox
        .run("battle daily --record run.txt", GIVE_UP)
        .ok()
        .stdout;
    let script = sandbox.read("run.txt");
    let command = script.lines().next().unwrap().trim_start_matches("# ");
    assert_eq!(
        sandbox
            .shell(&format!("POCKET_NOW=2031-05-05T00:00:00Z {command}"))
            .ok()
            .stdout,
        played
    );
}

#[test]
fn today_shows_one_of_the_draft_and_writes_nothing() {
    let sandbox = Sandbox::new();
    let greeting = today(&sandbox, "05T10");
    assert!(!sandbox.path("saves").exists());
    assert_eq!(
        (&greeting["daily"], &greeting["pet"]),
        (&"waiting".into(), &Value::Null)
    );
    let draft = daily(&sandbox, "05T11", "").named("prompt")[0]["choices"].clone();
    assert!(draft.as_array().unwrap().contains(&greeting["pokemon"]));
}

#[test]
fn today_has_the_pets_line_and_honours_plain_and_colour() {
    let sandbox = Sandbox::new();
    sandbox.run("pet --name Tom", "").ok();
    sandbox.write("saves/gauntlet/sam.json", "damaged");
    let text = |args| sandbox.run(&format!("today {args}"), "").ok().stdout;
    assert!(text("").contains("Tom") && !text("").contains('\x1b'));
    assert!(text("--color always").contains('\x1b'));
    assert!(text("--plain").lines().count() < text("").lines().count());
}

#[test]
fn the_greeting_counts_a_try_that_was_left_unfinished() {
    let sandbox = Sandbox::new();
    daily(&sandbox, "01T12", GIVE_UP);
    daily(&sandbox, "02T12", "random\nrandom\nrandom\n");
    for now in ["02T13", "03T12"] {
        assert_eq!(today(&sandbox, now)["streak"], 2, "{now}");
    }
}

#[test]
fn giving_up_at_the_draft_neither_keeps_the_streak_nor_spends_the_try() {
    let sandbox = Sandbox::new();
    let run = daily(&sandbox, "01T12", "hint\nrandom\ngive up\n");
    assert_eq!(run.state()["streak"], 0);
    assert_eq!(today(&sandbox, "01T13")["daily"], "waiting");
    let end = daily(&sandbox, "01T13", GIVE_UP).named("gauntlet_end");
    assert!(super::result_in(&end[0]).ends_with("streak 1, with hints"));
}

#[test]
fn its_seed_is_the_date_wherever_one_is_named() {
    let sandbox = Sandbox::new();
    let run = sandbox.run("battle daily --record bugs.csv", GIVE_UP).ok();
    assert!(!run.stdout.contains("--seed"));
    assert!(sandbox.read("bugs.csv").contains(",20300101,"));
}

#[test]
fn a_damaged_save_costs_the_pokedex_only_its_ribbons() {
    let sandbox = Sandbox::new();
    sandbox.write("saves/gauntlet/sam.json", "x");
    let run = sandbox.run("battle dex 25 --name Sam --json", "").ok();
    assert_eq!(run.named("pokemon")[0]["ribbon"], Value::Null);
}
