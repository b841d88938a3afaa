//! A save of an older format is upgraded or refused, and never taken for damaged.

use std::fs;

use serde_json::{Value, json};

use crate::{
    arcade::{run, tests},
    support::{NOW, Sandbox},
};

const SAVE: &str = "saves/roll/sam.json";
const KEPT: &str = "saves/roll/sam.json.format-1";
const SAM: &str = "roll --name Sam --json";

fn with_format_1_save(mut state: Value) -> (Sandbox, String) {
    state["dice"] = json!({ "s": [1, 2, 3, 4] });
    let file = json!({
        "version": 1, "game": "roll", "name": "Sam", "seed": 1, "saved_at": NOW, "state": state,
    });
    let sandbox = Sandbox::new();
    sandbox.write(SAVE, file.to_string());
    (sandbox, file.to_string())
}

fn assert_untouched(sandbox: &Sandbox, old: &str) {
    assert_eq!(sandbox.read(SAVE), old);
    for file in fs::read_dir(sandbox.path("saves/roll")).unwrap() {
        let name = file.unwrap().file_name();
        assert!(name == "sam.json" || name == "sam.lock", "{name:?}");
    }
}

tests! {
    fn a_format_1_save_is_upgraded_and_the_old_file_kept() {
        let (sandbox, old) = with_format_1_save(json!({ "points": 40 }));
        let opened = run(&sandbox, SAM, "").ok();
        assert_eq!((opened.state()["total"].as_u64(), &*opened.stderr), (Some(40), ""));
        let saved: Value = serde_json::from_str(&sandbox.read(SAVE)).unwrap();
        assert_eq!([&saved["version"], &saved["state"]["score"]["total"]], [2, 40]);

        // The backup moves on with each save, and the kept file does not.
        for _ in 0..2 {
            run(&sandbox, SAM, "cube\n").ok();
        }
        assert_eq!(sandbox.read(KEPT), old);
    }

    fn a_second_upgrade_replaces_no_file_that_the_first_kept() {
        let (sandbox, old) = with_format_1_save(json!({ "points": 40 }));
        let played_on = old.replace("40", "41");
        for save in [&old, &played_on, &old] {
            sandbox.write(SAVE, save);
            run(&sandbox, SAM, "").ok();
        }
        assert_eq!([sandbox.read(KEPT), sandbox.read(&format!("{KEPT}-2"))], [old, played_on]);
        assert!(!sandbox.path(&format!("{KEPT}-3")).exists());
    }

    fn no_save_upgrades_only_in_memory() {
        let (sandbox, old) = with_format_1_save(json!({ "points": 40 }));
        let opened = run(&sandbox, &format!("{SAM} --no-save"), "").ok();
        assert_eq!(opened.state()["total"], 40);
        assert_untouched(&sandbox, &old);
    }

    fn an_old_save_that_cannot_be_upgraded_is_refused_and_left_untouched() {
        // The migration finds nothing to move; it moves something that then cannot be read.
        for state in [json!({}), json!({ "points": "many" })] {
            let (sandbox, old) = with_format_1_save(state);
            run(&sandbox, SAM, "cube\n").fails(2, "cannot be upgraded from format 1");
            assert_untouched(&sandbox, &old);
        }
    }
}
