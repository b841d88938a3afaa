//! A pack does not touch the real record.

use serde_json::{Value, json};

use super::{EASY, bots::Bot, daily::GIVE_UP, easy_game};
use crate::support::{Driver, Run, Sandbox};

const SAVE: &str = "saves/gauntlet/sam.json";

fn with_pack(files: &[(&str, &str)]) -> Sandbox {
    let sandbox = Sandbox::new();
    for (path, text) in files {
        sandbox.write(&format!("pack/{path}"), text);
    }
    sandbox
}

fn sam(sandbox: &Sandbox, args: &str, script: &str) -> Run {
    let run = sandbox.run(&format!("battle {args} --name Sam --json"), script);
    assert_eq!(run.stderr, "");
    run.ok()
}

fn is_practice(run: &Run) -> bool {
    run.named("gauntlet_start")[0]["practice"] == true
}

#[test]
fn a_clear_with_a_pack_earns_nothing_and_the_real_run_waits() {
    let (_, answers) = Bot::Greedy.play(&mut Driver::new(easy_game(None, 2)), 2);
    let sandbox = with_pack(&EASY);
    let real = sam(&sandbox, "gauntlet --seed 1", "random").state();
    let run = sam(
        &sandbox,
        "gauntlet --seed 2 --data pack",
        &answers.join("\n"),
    );
    let end = run.named("gauntlet_end").remove(0);
    assert_eq!(
        [&end["cleared"], &end["ribbons"]],
        [&json!(true), &json!([])]
    );
    assert_eq!(sam(&sandbox, "gauntlet", "").state(), real);
}

#[test]
fn a_daily_with_a_pack_is_practice_unless_the_pack_is_for_another_game() {
    let sandbox = with_pack(&EASY);
    assert!(is_practice(&sam(&sandbox, "daily --data pack", GIVE_UP)));
    assert_eq!(sam(&sandbox, "daily", GIVE_UP).state()["streak"], 1);
    let sandbox = with_pack(&[("pet/rules.yaml", "prize: 99")]);
    assert!(!is_practice(&sam(&sandbox, "daily --data pack", "")));
}

#[test]
fn a_run_that_needs_its_pack_waits_for_it_and_locks_nobody_out() {
    let sandbox = with_pack(&[("battle/charms.yaml", "Odd Pip: {about: Odd., worth: 1}")]);
    let released = include_str!("../../fixtures/saves/gauntlet-format-1.json");
    let mut save: Value = serde_json::from_str(released).unwrap();
    save["pack"] = "pack".into();
    save["state"]["run"]["charms"] = json!(["Odd Pip"]);
    save["state"]["profile"]["ribbons"] = json!({"Oddmon": 1});
    sandbox.write(SAVE, save.to_string());
    for _ in 0..2 {
        assert!(!is_practice(&sam(&sandbox, "daily", "")));
        assert_eq!(sam(&sandbox, "gauntlet", "").state()["won"], 0);
        let state = sam(&sandbox, "gauntlet --data ./pack/", "").state();
        assert_eq!(state["charms"], json!(["Odd Pip"]));
    }
}
