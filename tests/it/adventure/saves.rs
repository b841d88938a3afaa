//! Saves of the releases' formats, which had other HP and PP, and hidden dice in the wild.

use std::{fs, time::Duration};

use pocket_arcade::{
    content::Id,
    engine::SaveState,
    games::pokemon::{
        adventure::{Adventure, State, data::AdventureData},
        battle::{Fighter, Scaling},
    },
};
use serde_json::{Value, json};

use super::{result, start};
use crate::support::{Driver, Sandbox, built_in, named};

fn file(name: &str) -> String {
    fs::read_to_string(format!("tests/fixtures/{name}.json")).unwrap()
}

fn stored(name: &str) -> Value {
    serde_json::from_str(&file(name)).unwrap()
}

pub fn released(name: &str) -> Driver<Adventure> {
    let mut save = stored(name);
    for step in &State::MIGRATIONS[save["version"].as_u64().unwrap() as usize - 1..] {
        step(&mut save["state"]).unwrap();
    }
    Driver::resume(start(0).0, &save["state"], Duration::ZERO)
}

fn every_fixture() -> Vec<String> {
    let mut names = Vec::new();
    for folder in ["released/adventure", "saves"] {
        for entry in fs::read_dir(format!("tests/fixtures/{folder}")).unwrap() {
            let path = entry.unwrap().path();
            names.push(format!("{folder}/{}", path.file_stem().unwrap().display()));
        }
    }
    names.retain(|name| name.contains("adventure") && !name.contains("format-3"));
    assert!(names.len() >= 12);
    names
}

/// Its HP and each move's PP, with what they were out of in the releases.
fn gauges_then(creature: &Value, vitals: &Value) -> Vec<(u64, u64)> {
    let world = built_in::<AdventureData>();
    let species = world
        .battle
        .species(&Id::new(creature["species"].as_str().unwrap()));
    let level = creature["experience"]["level"].as_u64().unwrap() as u32;
    let max_hp = Fighter::new(species, Scaling::at_level(level, &world.rules.levels)).max_hp;
    let moves = creature["moves"].as_array().unwrap().iter().enumerate();
    let pp = moves.map(|(at, id)| {
        let most = world.battle.moves[&Id::new(id.as_str().unwrap())].max_pp();
        (vitals["pp"][at].as_u64().unwrap(), most.into())
    });
    [(vitals["hp"].as_u64().unwrap(), max_hp.into())]
        .into_iter()
        .chain(pp)
        .collect()
}

fn assert_keeps_its_share(then: (u64, u64), now: (&Value, &Value), name: &str) {
    let now = (now.0.as_u64().unwrap(), now.1.as_u64().unwrap());
    assert_eq!(now.0, (then.0 * now.1).div_ceil(then.1), "{name}");
}

#[test]
fn everyone_keeps_their_level_moves_and_share_of_hp_and_pp() {
    for name in every_fixture() {
        let (old, mut driver) = (stored(&name)["state"].take(), released(&name));
        let (opening, new) = (driver.events(), driver.save());
        for field in [
            "room", "at", "bag", "seen", "caught", "battles", "question", "dice",
        ] {
            assert_eq!(new[field], old[field], "{field} of {name}");
        }
        for (at, creature) in old["party"].as_array().unwrap().iter().enumerate() {
            for field in ["species", "experience", "moves"] {
                assert_eq!(new["party"][at][field], creature[field], "{name}");
            }
            if old["duel"].is_object() {
                continue;
            }
            let page = driver.answer(&format!("party {}", at + 1)).remove(0);
            let then = gauges_then(creature, &creature["vitals"]);
            assert_keeps_its_share(then[0], (&page["hp"], &page["max_hp"]), &name);
            for (slot, &then) in then[1..].iter().enumerate() {
                assert_keeps_its_share(
                    then,
                    (&page["pp"][slot], &page["details"][slot]["max_pp"]),
                    &name,
                );
            }
        }
        if let Some(it) = old.get("encounter").filter(|it| it.is_object()) {
            let vitals = it
                .pointer("/bout/vitals/foe")
                .or(it.pointer("/battle/teams/foe/members/0"));
            let foe = &named(&opening, "position")[0]["foe"];
            assert_keeps_its_share(
                gauges_then(&it["foe"], vitals.unwrap())[0],
                (&foe["hp"], &foe["max_hp"]),
                &name,
            );
            assert!(
                foe["name"] == it["foe"]["species"] && foe["roll"] != 0,
                "{name}"
            );
        }
        if old["duel"].is_object() {
            let teams = |fight: &Value| {
                ["player", "foe"].map(|side| fight["battle"]["teams"][side]["members"].clone())
            };
            assert_eq!(
                teams(&new["battle"]["fight"]),
                teams(&old["duel"]["fight"]),
                "{name}"
            );
        }
    }
}

#[test]
fn a_battle_saved_half_way_is_played_to_its_end() {
    for name in [
        "saves/adventure-format-1",
        "saves/adventure-format-2",
        "saves/adventure-format-2-in-the-wild",
        "saves/adventure-format-3",
        "released/adventure/saved-before-a-charge",
    ] {
        let run = Sandbox::new().reopen("battle adventure", "adventure", &file(name));
        assert_eq!(run.named("battle_start")[0]["rules"], "open");
        let mut driver = released(name);
        driver.try_answer("back").ok();
        assert!(result(&driver.answer("auto")).is_string(), "{name}");
    }
}

#[test]
fn badges_bound_nothing_in_a_released_save() {
    let mut driver = released("released/adventure/saved-after-the-ending");
    assert_eq!(
        (&driver.state()["badges"], &driver.state()["level_cap"]),
        (&json!([]), &json!(100))
    );
    driver.answer("train");
    assert!(!named(&driver.answer("auto"), "experience").is_empty());
}
