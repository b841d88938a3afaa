//! The faults that games like this ship with, each shown to be absent from whole battles.

use serde_json::{Value, json};

use super::{quick, result_of};
use crate::support::{Sandbox, named, pocket};

/// Every answer's events, from battles played on `y` alone under both rule sets.
fn turns_of_many_battles() -> Vec<(Vec<Value>, &'static str)> {
    let mut turns = Vec::new();
    for seed in 0..100 {
        let mut driver = quick(seed, seed % 2 == 1);
        driver.answer("random");
        while driver.prompt_id() != Some("again") {
            let events = driver.answer("y");
            turns.push((events, driver.prompt_id().unwrap()));
        }
    }
    turns
}

#[test]
fn nobody_acts_or_is_asked_to_after_a_faint() {
    let mut fainted_sides = Vec::new();
    for (events, prompt) in turns_of_many_battles() {
        let Some(faint) = events.iter().position(|event| event["event"] == "faint") else {
            continue;
        };
        let after = events[faint..]
            .iter()
            .map(|event| event["event"].as_str().unwrap());
        let after: Vec<_> = after.filter(|&name| name != "faint").collect();
        assert_eq!((after, prompt), (vec!["battle_end", "tally"], "again"));
        fainted_sides.push(events[faint]["side"].clone());
    }
    assert!(fainted_sides.contains(&json!("foe")) && fainted_sides.contains(&json!("player")));
}

#[test]
fn the_foe_moves_once_a_turn_after_the_player() {
    for seed in 0..100 {
        let mut driver = quick(seed, false);
        driver.answer("random");
        let events = driver.answer("auto");
        let turns = events.split(|event| event["event"] == "turn").skip(1);
        let movers = |turn: &[Value]| -> Vec<Value> {
            let moves = turn.iter().filter(|it| it.get("move").is_some());
            moves.map(|event| event["side"].clone()).collect()
        };
        let mut movers: Vec<_> = turns.map(movers).collect();
        let last = movers.pop().unwrap();
        assert!(movers.iter().all(|turn| *turn == ["player", "foe"]));
        assert!(last == ["player"] || last == ["player", "foe"]);
    }
}

#[test]
fn hp_is_never_shown_below_0() {
    let args = "battle mewtwo --foe zubat --seed 1";
    let script = "mind storm\n".repeat(3);
    let blow = pocket(&format!("{args} --json"), &script)
        .named("hit")
        .pop()
        .unwrap();
    assert_eq!(blow["hp"], 0);
    assert!(blow["damage"].as_u64() > Some(0));
    let text = pocket(args, &script).ok().stdout;
    assert!(text.contains(" 0/"), "{text}");
    assert!(!regex::Regex::new(r"-\d+/").unwrap().is_match(&text));
}

#[test]
fn nothing_carries_into_the_next_battle() {
    for rules in ["classic", "full"] {
        let args = format!("battle pikachu --foe pikachu --rules {rules} --seed 1 --json --strict");
        let run = pocket(&args, "growl\nauto\ny\npikachu\n").ok();
        assert!(!run.named("stat").is_empty() && !run.named("hit").is_empty());
        let starts = run.named("battle_start");
        assert_eq!((starts.len(), &starts[0]), (2, &starts[1]));
    }
}

#[test]
fn two_of_a_species_have_their_own_hp() {
    let run = pocket(
        "battle pikachu --foe pikachu --seed 1 --json",
        "body slam\nn\nn\n",
    )
    .ok();
    let full = run.named("battle_start")[0]["foe"]["hp"].as_u64().unwrap();
    let mut left = [full; 2];
    for hit in run.named("hit") {
        let hp = &mut left[usize::from(hit["side"] == "foe")];
        *hp -= hit["damage"].as_u64().unwrap();
        assert_eq!(hit["hp"], *hp);
    }
    assert!(left.iter().all(|&hp| hp < full));
}

#[test]
fn two_word_moves_and_capitals_are_accepted() {
    let script = "YES\nThunder Shock\nYeah\nelectric shock\nBODYSLAM\n";
    let run = pocket(
        "battle pikachu --foe snorlax --seed 1 --json --strict",
        script,
    )
    .ok();
    let own = run
        .named("hit")
        .into_iter()
        .filter(|hit| hit["side"] == "player");
    let moves: Vec<_> = own.map(|hit| hit["move"].clone()).collect();
    assert_eq!(moves, ["Thunder Shock", "Thunder Shock", "Body Slam"]);
}

#[test]
fn only_a_yes_starts_another_battle() {
    let mut driver = quick(1, false);
    driver.answer("pikachu");
    driver.answer("auto");
    for answer in ["", "maybe", "nay", "yy", "ye", "1", "pikachu", "y e s!?x"] {
        assert!(driver.try_answer(answer).is_err(), "{answer}");
    }
    assert!(named(&driver.answer("NOPE"), "battle_start").is_empty());
    assert_eq!(driver.prompt_id(), None);
}

#[test]
fn two_that_cannot_hurt_each_other_draw_after_200_turns() {
    let sandbox = Sandbox::new();
    let wisp = "Wisp: {types: [ghost], hp: 50, attack: 1, moves: [Tackle]}";
    sandbox.write("pack/battle/pokemon.yaml", wisp);
    let run = sandbox
        .run("battle wisp --foe wisp --data pack --auto --json", "")
        .ok();
    assert_eq!(result_of(&run.events()), ("draw".to_owned(), 200));
    assert_eq!(run.state()["draws"], 1);
}
