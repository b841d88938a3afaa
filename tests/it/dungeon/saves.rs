//! Saves: resuming, the roster, old files and mangled ones.

use pocket_arcade::engine::{SaveState, Saveable};
use pocket_arcade::games::dungeon::Dungeon;
use serde_json::{Value, json};

use super::{
    bot::{Bot, DEFAULT_STRATEGY},
    dungeon_in, world,
};
use crate::support::{Driver, Sandbox};

/// In mid-fight on the second floor. Never regenerate it: it stands for players' own files.
const VERSION_1: &str = include_str!("../../fixtures/dungeon/version-1.json");

#[test]
fn a_known_name_resumes_at_the_very_prompt() {
    let sandbox = Sandbox::new();
    for (answers, prompt) in [
        ("", "race"),
        ("orc", "class"),
        ("mage\ne\ns\ntalk", "offer"),
        ("y\nbuy", "buy"),
        ("back\ngo home\nw\nfight", "fight"),
    ] {
        let stopped = sandbox
            .run("dungeon --name Sam --json --strict", answers)
            .ok();
        let resumed = sandbox.run("dungeon --name sAM --json", "").ok();
        assert_eq!(resumed.named("prompt")[0]["id"], prompt);
        assert_eq!(resumed.state(), stopped.state());
    }
}

#[test]
fn a_pending_quest_is_saved_as_the_release_spelt_it() {
    let mut game = super::hero("Elf", "Bard", 1);
    super::play(&mut game, &["e", "s", "talk"]);
    assert_eq!(game.save()["chapter"]["tale"]["question"], "offer");
}

#[test]
fn the_title_lists_saved_heroes_between_new_game_and_credits() {
    let sandbox = Sandbox::new();
    for name in ["Zed", "1", "quit", "Credits"] {
        sandbox
            .run(&format!("dungeon --name {name}"), "elf\nbard")
            .ok();
    }
    let title = sandbox.run("dungeon --json", "").ok().named("prompt");
    assert_eq!(
        title[0]["choices"],
        json!([
            "New Game",
            "load 1",
            "load Credits",
            "load quit",
            "Zed",
            "Credits"
        ])
    );
    for (answer, name) in [
        ("zed", "Zed"),
        ("2", "1"),
        ("load quit", "quit"),
        ("1\nZED\ny", "Zed"),
    ] {
        let state = sandbox.run("dungeon --json --strict", answer).ok().state();
        assert_eq!([&state["name"], &state["class"]], [name, "Bard"]);
    }
    assert_eq!(
        sandbox.run("dungeon --json", "1").named("prompt")[1]["id"],
        "name"
    );
}

#[test]
fn a_save_of_format_version_1_loads_and_plays_on() {
    let sandbox = Sandbox::new();
    sandbox.write("saves/dungeon/sam.json", VERSION_1);
    let run = sandbox
        .run("dungeon --name Sam --json --strict", "attack")
        .ok();
    assert_eq!(run.stderr, "");
    assert_eq!(run.named("prompt")[0]["id"], "fight");
    let state = run.state();
    assert_eq!(
        json!([state["class"], state["finished"], state["floor"]]),
        json!(["Mage", true, 2])
    );
}

fn old_state() -> Value {
    let mut state = serde_json::from_str::<Value>(VERSION_1).unwrap()["state"].take();
    for migrate in <Dungeon as Saveable>::Save::MIGRATIONS {
        migrate(&mut state).unwrap();
    }
    state
}

#[test]
fn the_migration_remembers_which_rooms_of_this_floor_have_no_chest_left() {
    let state = &old_state()["chapter"]["tale"];
    let looted = state["looted"].as_array().unwrap();
    assert!(!looted.is_empty());
    for (index, room) in state["floor"]["rooms"]
        .as_array()
        .unwrap()
        .iter()
        .enumerate()
    {
        assert_eq!(looted.contains(&json!([2, index])), room["chest"] == false);
    }
}

/// Never regenerate these either.
#[test]
fn saves_of_the_story_in_format_2_and_of_the_delve_load() {
    for (command, folder, file) in [
        ("dungeon", "dungeon", "version-2.json"),
        ("dungeon delve", "delve", "delve-version-1.json"),
    ] {
        let path = format!(
            "{}/tests/fixtures/dungeon/{file}",
            env!("CARGO_MANIFEST_DIR")
        );
        let sandbox = Sandbox::new();
        sandbox.write(
            &format!("saves/{folder}/sam.json"),
            std::fs::read(path).unwrap(),
        );
        let run = sandbox
            .run(&format!("{command} --name Sam --json --strict"), "defend")
            .ok();
        assert_eq!((run.stderr.as_str(), run.named("defended").len()), ("", 1));
    }
}

fn loads(state: &Value) -> bool {
    serde_json::from_value(state.clone())
        .is_ok_and(|save| dungeon_in(world(), 1).validate(&save).is_ok())
}

#[test]
fn an_impossible_save_is_refused() {
    for (path, value) in [
        ("/hero/hp", json!(0)),
        ("/hero/hp", json!(9999)),
        ("/hero/weapon", json!("Cabin Key")),
        ("/hero/bag/Cabin Key", json!(0)),
        ("/place", json!("Narnia")),
        ("/floor/here", json!(99)),
        ("/floor/rooms/1/spot", json!([i32::MAX, 0])),
        ("/fight/turns", json!(200)),
        ("/question", json!("offer")),
    ] {
        let mut state = old_state();
        *state["chapter"]["tale"].pointer_mut(path).unwrap() = value;
        assert!(!loads(&state), "{path}");
    }
    let mut keyless = old_state();
    keyless["chapter"]["tale"]["hero"]["bag"]
        .as_object_mut()
        .unwrap()
        .remove("Dungeon Key");
    assert!(loads(&old_state()) && !loads(&keyless));
}

fn leaves(value: &Value, path: &str) -> Vec<String> {
    match value {
        Value::Object(map) => map
            .iter()
            .flat_map(|(key, v)| leaves(v, &format!("{path}/{key}")))
            .collect(),
        Value::Array(list) => list
            .iter()
            .enumerate()
            .flat_map(|(i, v)| leaves(v, &format!("{path}/{i}")))
            .collect(),
        _ => vec![path.to_owned()],
    }
}

#[test]
fn a_save_with_any_one_value_mangled_is_refused_or_plays_on() {
    let mut played = 0;
    for path in leaves(&old_state(), "") {
        for value in [
            json!(0),
            json!(u32::MAX),
            json!(i32::MAX),
            json!(i32::MIN),
            json!("Goblin"),
            Value::Null,
        ] {
            let mut state = old_state();
            *state.pointer_mut(&path).unwrap() = value;
            if loads(&state) {
                let game = Driver::resume(dungeon_in(world(), 1), &state, Default::default());
                let bot = Bot::new(game, DEFAULT_STRATEGY).until(|bot| bot.answers > 10);
                assert!(loads(&bot.game.save()), "{path}");
                played += 1;
            }
        }
    }
    assert!(played > 20);
}
