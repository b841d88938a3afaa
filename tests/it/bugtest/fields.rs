//! The events and fields that a check may name.

use std::fs;

use pocket_arcade::{bugtest::EventSchemas, games::GAMES, runtime::Role};
use serde_json::Value;

use super::{column, expect};
use crate::support::pocket;

#[test]
fn what_cannot_occur_is_an_error_that_lists_what_can() {
    let run = expect(&[
        ["battle", "mew", "not event: fiant", "ERROR"],
        ["battle", "mew", "not event: blow", "ERROR"],
        [
            "battle",
            "mew",
            "not event: battle_start foe.hitpoints=0",
            "ERROR",
        ],
        ["battle", "mew", "not event: battle_start foe=Onix", "ERROR"],
        ["battle", "mew", "not event: hit move>3", "ERROR"],
        ["battle", "mew", "not event: hit critical=maybe", "ERROR"],
        ["battle dex mew", "", "not state: hp=0", "ERROR"],
        [
            "battle dex mew",
            "",
            "event: pokemon moves.1.power>0",
            "PASS",
        ],
        [
            "battle adventure",
            "squirtle",
            "state: bag.Poké Ball>0",
            "PASS",
        ],
    ]);
    let actual = column(&run, "actual");
    assert!(
        actual[0].contains("Did you mean faint? It has start, prompt"),
        "{}",
        actual[0]
    );
    assert!(
        actual[2].contains("foe has no field hitpoints: it has name, hp"),
        "{}",
        actual[2]
    );
}

#[test]
fn every_game_lists_its_fields() {
    for command in GAMES.commands().filter(|it| !matches!(it.role, Role::Tool)) {
        let listing = pocket(&format!("test --fields {}", command.words.join(" ")), "")
            .ok()
            .stdout;
        assert!(
            EventSchemas::of([command]).names().next().is_some(),
            "{:?}",
            command.words
        );
        assert!(
            listing.lines().all(|line| line.chars().count() <= 80),
            "{listing}"
        );
    }
    let listing = pocket("test --fields battle", "").ok().stdout;
    for part in [
        "\nfaint ",
        " side=player|foe ",
        "foe{<battle_start.player>}",
        " types[] ",
        " wins# ",
    ] {
        assert!(listing.contains(part), "{part}\n{listing}");
    }
    pocket("test --fields chess", "").fails(2, "battle adventure");
}

/// A field that the schemas lack could not be checked, though the game reports it.
#[test]
fn the_schemas_hold_all_that_the_recorded_games_report() {
    let mut events = 0;
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/released");
    let paths = walkdir::WalkDir::new(folder)
        .into_iter()
        .map(|it| it.unwrap().into_path());
    for path in paths.filter(|it| it.extension().is_some_and(|it| it == "jsonl")) {
        let script = fs::read_to_string(path.with_extension("txt")).unwrap();
        let line = script.lines().next().unwrap();
        let played = GAMES
            .commands()
            .filter(|it| line.contains(&it.words.join(" ")));
        let schemas = EventSchemas::of(played.max_by_key(|it| it.words.len()));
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
            events += 1;
        }
    }
    assert!(events > 1000, "{events}");
}
