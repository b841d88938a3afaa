//! Scripts and saves from release 0.1.0 still give the events that they gave then.
//! `tests/fixtures/released/README.md` describes the recordings.

use std::{fs, path::Path};

use serde_json::{Value, json};

use crate::support::Sandbox;

/// Objects whose keys are names from the game, so that a new key is a change and not a new field.
const TABLES: [&str; 5] = ["bag", "inventory", "items", "quests", "team"];

/// Whether the value of `field` holds all that it held in the release.
fn keeps(field: &str, released: &Value, now: &Value) -> bool {
    match (released, now) {
        (Value::Object(released), Value::Object(now)) => {
            let is_kept = |(key, old): (&String, &Value)| {
                now.get(key).is_some_and(|new| keeps(key, old, new))
            };
            released.iter().all(is_kept)
                && (released.len() == now.len() || !TABLES.contains(&field))
        }
        (Value::Array(released), Value::Array(now)) if field == "choices" => {
            let mut rest = now.iter();
            released.iter().all(|old| rest.any(|new| new == old))
        }
        (Value::Array(released), Value::Array(now)) => {
            released.len() == now.len()
                && released
                    .iter()
                    .zip(now)
                    .all(|(old, new)| keeps("", old, new))
        }
        _ => released == now,
    }
}

/// Events that are not of the release's `kinds` are passed over.
fn compare(kinds: &[&str], released: &[Value], now: &[Value]) -> Result<(), String> {
    let mut now = now
        .iter()
        .filter(|event| kinds.iter().any(|kind| event["event"] == *kind));
    let nothing = json!("no more events");
    for (line, old) in (1..).zip(released.iter().chain([&nothing])) {
        let new = now.next().unwrap_or(&nothing);
        let mut wanted = old.clone();
        if old["event"] == "start" && new["version"].is_string() {
            wanted["version"] = new["version"].clone();
        }
        if !keeps("", &wanted, new) {
            return Err(format!("line {line}\n  released: {old}\n  now:      {new}"));
        }
    }
    Ok(())
}

fn replay(game: &str, kinds: &[&str], path: &Path) -> Result<(), String> {
    let read = |extension| fs::read_to_string(path.with_extension(extension)).unwrap();
    let script = read("txt");
    let header = |key| {
        script
            .lines()
            .find_map(|line| line.strip_prefix(key))
            .unwrap()
    };
    let sandbox = Sandbox::new();
    if path.with_extension("json").exists() {
        sandbox.write(&format!("saves/{game}/sam.json"), read("json"));
    }
    let run = sandbox.run(header("# pocket "), &script);

    let parse = |line| serde_json::from_str(line).unwrap();
    let released: Vec<Value> = read("jsonl").lines().map(parse).collect();
    compare(kinds, &released, &run.events()).map_err(|why| format!("{why}\n{}", run.stderr))?;
    let (status, code) = (header("# status "), run.code);
    if status != code.to_string() {
        return Err(format!("status {code}, not {status}\n{}", run.stderr));
    }
    Ok(())
}

fn replay_all(game: &str) {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("tests/fixtures/released")
        .join(game);
    let kinds = fs::read_to_string(folder.join("events.list")).unwrap();
    let kinds: Vec<&str> = kinds.lines().collect();
    let mut recordings: Vec<_> = fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().path())
        .filter(|path| path.extension().is_some_and(|it| it == "jsonl"))
        .collect();
    recordings.sort();
    assert!(!recordings.is_empty());

    let mut failures = Vec::new();
    for path in recordings {
        if let Err(why) = replay(game, &kinds, &path) {
            failures.push(format!("{}: {why}", path.display()));
        }
    }
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}

#[test]
fn the_battle_plays_as_released() {
    replay_all("battle");
}

#[test]
fn the_adventure_plays_as_released() {
    replay_all("adventure");
}

#[test]
fn the_dungeon_plays_as_released() {
    replay_all("dungeon");
}

#[test]
fn the_pet_plays_as_released() {
    replay_all("pet");
}

/// Compares a short recording with a copy that has been through `change`.
fn after(change: impl FnOnce(&mut Vec<Value>)) -> Result<(), String> {
    let released = vec![
        json!({"event": "start", "version": "0.1.0"}),
        json!({"event": "prompt", "choices": ["y", "n"]}),
        json!({"event": "state", "party": [{"hp": 5, "status": null}], "bag": {"Potion": 1}}),
    ];
    let mut now = released.clone();
    change(&mut now);
    compare(&["start", "prompt", "hit", "state"], &released, &now)
}

#[test]
fn additions_and_a_new_version_pass() {
    let result = after(|now| {
        now[0]["version"] = json!("0.2.0");
        now[1]["choices"] = json!(["undo", "y", "maybe", "n"]);
        now[2]["party"][0]["mood"] = json!("glad");
        now.insert(1, json!({"event": "weather"}));
    });
    assert_eq!(result, Ok(()));
}

#[test]
fn a_changed_value_fails_with_its_line_and_both_events() {
    let why = after(|now| now[2]["party"][0]["hp"] = json!(6)).unwrap_err();
    for part in ["line 3", r#""hp":5"#, r#""hp":6"#] {
        assert!(why.contains(part), "{why}");
    }
}

#[test]
fn a_dropped_field_or_a_longer_list_or_table_fails() {
    assert!(after(|now| now[2]["party"][0] = json!({"hp": 5})).is_err());
    assert!(after(|now| now[2]["party"].as_array_mut().unwrap().push(json!({}))).is_err());
    assert!(after(|now| now[2]["bag"]["Ether"] = json!(1)).is_err());
}

#[test]
fn a_dropped_event_fails() {
    for at in 0..3 {
        assert!(after(|now| drop(now.remove(at))).is_err());
    }
}

#[test]
fn a_dropped_or_moved_choice_fails() {
    assert!(after(|now| now[1]["choices"] = json!(["y"])).is_err());
    assert!(after(|now| now[1]["choices"] = json!(["n", "y"])).is_err());
}

#[test]
fn an_extra_event_of_a_released_kind_fails() {
    for at in 0..=3 {
        assert!(after(|now| now.insert(at, json!({"event": "hit"}))).is_err());
    }
}
