//! What scripts and saves are promised, against the releases' own output.
//! `tests/fixtures/released/README.md` describes it.

use std::{
    fs,
    path::{Path, PathBuf},
};

use pocket_arcade::{bugtest::EventSchemas, games::GAMES};
use serde_json::{Value, json};

use crate::support::Sandbox;

/// Its keys are names from the game, so a new key is a change and not a new field.
const TABLE: &str = "team";
const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/released");

fn files(folder: &str, extension: &str) -> Vec<PathBuf> {
    let entries = fs::read_dir(Path::new(FOLDER).join(folder)).unwrap();
    let mut paths: Vec<_> = entries.map(|entry| entry.unwrap().path()).collect();
    paths.retain(|path| path.extension().is_some_and(|it| it == extension));
    paths.sort();
    assert!(!paths.is_empty());
    paths
}

/// Whether the value of `field` holds all that it held in the release.
fn keeps(field: &str, released: &Value, now: &Value) -> bool {
    match (released, now) {
        (Value::Object(released), Value::Object(now)) => {
            let is_kept = |(key, old): (&String, &Value)| {
                now.get(key).is_some_and(|new| keeps(key, old, new))
            };
            released.iter().all(is_kept) && (released.len() == now.len() || field != TABLE)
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

fn replay(kinds: &[&str], path: &Path) -> Result<(), String> {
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
        sandbox.write("saves/battle/sam.json", read("json"));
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

#[test]
fn a_seed_gives_the_released_quick_battle() {
    let kinds = include_str!("../fixtures/released/battle/events.list");
    let kinds: Vec<&str> = kinds.lines().collect();
    let mut failures = Vec::new();
    for path in files("battle", "jsonl") {
        if let Err(why) = replay(&kinds, &path) {
            failures.push(format!("{}: {why}", path.display()));
        }
    }
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}

#[test]
fn every_released_save_opens_whole() {
    for (command, folder) in [
        ("battle adventure", "adventure"),
        ("dungeon", "dungeon"),
        ("pet", "pet"),
    ] {
        for path in files(folder, "json") {
            println!("{}", path.display());
            let save = fs::read_to_string(path).unwrap();
            let run = Sandbox::new().reopen(command, folder, &save);
            assert_eq!(run.events()[0]["resumed"], true);
        }
    }
}

#[test]
fn every_released_event_keeps_its_name_fields_and_types() {
    for path in files("events", "jsonl") {
        let mut commands = GAMES.commands();
        let command = commands.find(|it| path.file_stem().unwrap() == &*it.words.join("-"));
        let schemas = EventSchemas::of(Some(command.unwrap()));
        for line in fs::read_to_string(&path).unwrap().lines() {
            let mut event: Value = serde_json::from_str(line).unwrap();
            let name = event.as_object_mut().unwrap().remove("event").unwrap();
            let mut pending = vec![(&event, schemas.get(name.as_str().unwrap()))];
            while let Some((value, shape)) = pending.pop() {
                let shape = shape.unwrap_or_else(|| panic!("{value} in {line}"));
                match value {
                    Value::Object(all) => {
                        pending.extend(all.iter().map(|(name, it)| (it, shape.step(name))))
                    }
                    Value::Array(all) => pending.extend(all.iter().map(|it| (it, Some(shape)))),
                    Value::String(text) => assert!(
                        shape.is_text || shape.values.contains(text),
                        "{text} in {line}"
                    ),
                    Value::Number(_) => assert!(shape.is_number, "{value} in {line}"),
                    Value::Bool(_) => assert!(shape.is_boolean, "{value} in {line}"),
                    Value::Null => assert!(shape.is_nullable, "{line}"),
                }
            }
        }
    }
}

/// Compares a short recording with a copy that has been through `change`.
fn after(change: impl FnOnce(&mut Vec<Value>)) -> Result<(), String> {
    let released = vec![
        json!({"event": "start", "version": "0.1.0"}),
        json!({"event": "prompt", "choices": ["y", "n"]}),
        json!({"event": "state", "party": [{"hp": 5, "status": null}], "team": {"Mew": 1}}),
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
    assert!(after(|now| now[2]["team"]["Onix"] = json!(1)).is_err());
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
