//! `--name`: a record and Pokémon that grow; and the properties of the quick battle.

use crate::support::{Sandbox, built_in, named, properties::Subject};
use pocket_arcade::games::pokemon::{
    data::RuleSet,
    quick::{QuickBattle, Request, view::QuickView},
};
use serde_json::Value;

const SURE_WIN: &str = "battle mewtwo --foe weedle --auto --json --seed 1 --name";

#[test]
fn the_record_and_the_levels_last_from_one_run_to_the_next() {
    let sandbox = Sandbox::new();
    let [first, second] =
        ["Sam", "SAM"].map(|name| sandbox.run(&format!("{SURE_WIN} {name}"), "").ok());
    let [before, after] = [&first, &second].map(|run| run.named("battle_start").remove(0));
    assert_eq!(
        [&before["player"]["level"], &after["player"]["level"]],
        [1, 2]
    );
    for side in ["player", "foe"] {
        assert!(after[side]["hp"].as_u64() > before[side]["hp"].as_u64());
    }
    assert_eq!([&second.state()["wins"], &second.state()["streak"]], [2, 2]);

    let rout = "battle weedle --difficulty boss --auto --json --name Sam";
    let state = sandbox.run(rout, "").ok().state();
    assert_eq!(
        [&state["wins"], &state["losses"], &state["streak"]],
        [2, 1, 0]
    );
    let team = &state["team"];
    assert_eq!([&team["Mewtwo"]["level"], &team["Weedle"]["level"]], [3, 1]);
}

#[test]
fn the_trainer_and_the_adventure_have_a_save_each() {
    let sandbox = Sandbox::new();
    sandbox
        .run("battle adventure --name Sam", "squirtle\n")
        .ok();
    assert_eq!(
        sandbox.run(&format!("{SURE_WIN} Sam"), "").ok().state()["wins"],
        1
    );
    let adventure = sandbox.run("battle adventure --name Sam --json", "").ok();
    assert_eq!(adventure.state()["party"][0]["name"], "Squirtle");
}

#[test]
fn a_battle_without_a_name_writes_no_save() {
    let sandbox = Sandbox::new();
    sandbox.run("battle --auto", "").ok();
    assert!(!sandbox.path("saves").exists());
}

#[test]
fn a_save_of_format_1_resumes_in_mid_battle() {
    let save = include_str!("../../fixtures/saves/battle-format-1.json");
    let run = Sandbox::new().reopen("battle", "battle", save);
    assert_eq!(run.named("prompt")[0]["id"], "move");
    assert_eq!(run.state()["losses"], 1);
}

#[test]
fn a_save_of_format_2_resumes_under_the_open_rules() {
    let save = include_str!("../../fixtures/saves/battle-format-2.json");
    let run = Sandbox::new().reopen("battle", "battle", save);
    assert_eq!(run.named("prompt")[0]["id"], "action");
    assert_eq!(run.named("battle_start")[0]["turns"], 2);
}

fn start(seed: u64) -> (QuickBattle, QuickView) {
    // By the count of ones, so that a seed and its complement play under the same rules.
    let full = seed.count_ones().is_multiple_of(2);
    let request = Request {
        rules: if full {
            RuleSet::Full
        } else {
            RuleSet::Classic
        },
        ..Request::default()
    };
    (
        QuickBattle::new(built_in(), request, seed),
        QuickView::new(built_in()),
    )
}

const SUBJECT: Subject<QuickView> = Subject {
    start: &start,
    extra_answers: &[
        "YES", "1", "5", "0", "tackle", "potion", "auto", "mew", "151",
    ],
    cases: 200,
    steps: 60,
};

#[test]
fn any_answers_keep_hp_in_range() {
    let most = std::cell::RefCell::new(Value::Null);
    SUBJECT.survives_any_answers(|_, events| {
        if let Some(start) = named(events, "battle_start").pop() {
            *most.borrow_mut() = start;
        }
        for event in events.iter().filter(|event| event.get("hp").is_some()) {
            let is_players = (event["side"] == "player") != (event["event"] == "hit");
            let whose = if is_players { "player" } else { "foe" };
            let max_hp = most.borrow()[whose]["max_hp"].as_u64().unwrap();
            assert!(event["hp"].as_u64().unwrap() <= max_hp, "{event}");
        }
    });
}

#[test]
fn stopping_at_every_prompt_changes_nothing() {
    SUBJECT.resumes_exactly(|_| true);
}
