//! The right clock finds the pet as it would have been, had the wrong one never been used.

use jiff::{Timestamp, ToSpan};
use serde_json::Value;

use crate::support::{NOW, Sandbox};

const SAVE: &str = "saves/pet/sam.json";
const CARE: &str = "medicine\nclean\nfeed cake\nfeed cake\nfeed cake\nfeed rice bowl\npet\n";

fn hours_on(hours: i64) -> String {
    (NOW.parse::<Timestamp>().unwrap() + hours.hours()).to_string()
}

/// An empty `now` is the system's clock.
fn state(sandbox: &Sandbox, args: &str, now: &str, script: &str) -> Value {
    let mut command = sandbox.command(&format!("{args} --json"));
    command.env("POCKET_NOW", now);
    let run = crate::support::Run::of(command, script).ok();
    run.events().pop().unwrap()
}

fn visit(sandbox: &Sandbox, now: &str, script: &str) -> Value {
    state(
        sandbox,
        "pet --name Sam --seed 1 --clock always",
        now,
        script,
    )
}

#[test]
fn clocks_ahead_behind_and_both_in_turn_change_nothing() {
    let year = 365 * 24;
    let days_ahead = Vec::from_iter((0..20).map(|day| year + 24 * day));
    let mistakes = [
        &days_ahead[..],
        &[-year, 24 - year, 48 - year],
        &[year, -year, 2 * year],
    ];
    let [sandbox, control] = [Sandbox::new(), Sandbox::new()];
    for (hours, wrong) in (0..).step_by(8).zip(mistakes) {
        let now = hours_on(hours);
        assert_eq!(visit(&sandbox, &now, CARE), visit(&control, &now, CARE));
        for &hours in wrong {
            assert_eq!(
                visit(&sandbox, &hours_on(hours), "wait 30d\n")["alive"],
                false
            );
        }
        for command in ["pet status", "today"] {
            let told = |it| state(it, command, &hours_on(hours + 2), "");
            assert_eq!(told(&sandbox), told(&control));
        }
    }
    assert_eq!(visit(&sandbox, &hours_on(24), "")["alive"], true);
}

#[test]
fn a_death_in_the_future_is_forgotten_by_the_time_that_it_comes() {
    let sandbox = Sandbox::new();
    visit(&sandbox, NOW, CARE);
    assert_eq!(visit(&sandbox, &hours_on(96), "wait 30d\n")["alive"], false);
    for hours in (8..=112).step_by(8) {
        assert_eq!(
            visit(&sandbox, &hours_on(hours), CARE)["alive"],
            true,
            "at {hours}"
        );
    }
    assert!(sandbox.read(SAVE).matches("jump_seconds").count() <= 8);
}

#[test]
fn two_visits_disprove_a_death_three_days_ahead() {
    let sandbox = Sandbox::new();
    visit(&sandbox, NOW, CARE);
    assert_eq!(visit(&sandbox, &hours_on(72), "wait 30d\n")["alive"], false);
    for hours in [8, 16, 73] {
        let sam = visit(&sandbox, &hours_on(hours), "sitter on\n");
        assert_eq!(sam["alive"], true, "at {hours}");
    }
}

#[test]
fn a_pet_that_died_stays_dead() {
    let sandbox = Sandbox::new();
    visit(&sandbox, NOW, "");
    assert_eq!(visit(&sandbox, &hours_on(720), "")["alive"], false);
    assert_eq!(visit(&sandbox, &hours_on(2), "sitter on\n")["alive"], true);
    assert_eq!(visit(&sandbox, &hours_on(721), "")["alive"], false);
}

#[test]
fn the_systems_clock_never_finds_what_a_set_clock_did_to_its_pet() {
    let sandbox = Sandbox::new();
    let hatched = visit(&sandbox, "", "sitter on\n");
    for hours in [0, 5, -5, -3, -2] {
        let now = (Timestamp::now() + hours.hours()).to_string();
        assert_eq!(
            visit(&sandbox, &now, "sitter off\nwait 30d\n")["alive"],
            false
        );
    }
    assert_eq!(visit(&sandbox, "", ""), hatched);
}

#[test]
fn a_pet_hatched_under_a_clock_that_was_ahead_lives_by_the_right_one() {
    let sandbox = Sandbox::new();
    visit(&sandbox, &hours_on(9000), "");
    visit(&sandbox, NOW, "");
    assert_eq!(visit(&sandbox, &hours_on(3), "")["hunger"], 1);
}

#[test]
fn a_released_pet_that_a_wrong_clock_killed_comes_back_from_its_backup() {
    let sandbox = Sandbox::new();
    let backup = include_str!("../../fixtures/saves/pet-format-2-harmed-backup.json");
    sandbox.write(
        SAVE,
        include_str!("../../fixtures/saves/pet-format-2-harmed.json"),
    );
    sandbox.write(&format!("{SAVE}.bak"), backup);
    for command in ["pet status", "pet --name Sam", "pet --name Sam"] {
        let sam = state(&sandbox, command, NOW, "");
        assert_eq!((&sam["alive"], &sam["hunger"]), (&true.into(), &4.into()));
    }
}
