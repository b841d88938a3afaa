//! Several commands on a line, `again` and `save`.

use serde_json::{Value, json};

use crate::support::{Run, Sandbox, pocket};

const GAME: &str = "dungeon --name Sam --seed 1 --json";

fn played(lines: &str) -> Run {
    pocket(GAME, format!("elf\nbard\n{lines}")).ok()
}

/// All that the game itself reported.
fn story(run: &Run) -> Vec<Value> {
    let mut events = run.events();
    events.retain(|it| it["event"] != "prompt" && it["event"] != "chain_stopped");
    events
}

#[test]
fn a_chain_plays_as_its_lines_do() {
    for (chain, lines) in [
        ("e then s", "e\ns"),
        ("e. s.", "e\ns"),
        ("w, e, e, s", "w\ne\ne\ns"),
        ("e\ngo south and talk to james", "e\ns\ntalk"),
        ("e;s\nbuy bread and a potion", "e\ns\nbuy bread\nbuy potion"),
        ("e;s\nbuy 2 bread, potion", "e\ns\nbuy bread 2\nbuy potion"),
        (
            "drop potion\ntake potion and drop it",
            "drop potion\ntake potion\ndrop potion",
        ),
        ("go east and tavern", "e\ns"),
        ("e\nexamine compass and tavern", "e\nx compass\nx tavern"),
        ("e\nx compass then tavern", "e\nx compass\ns"),
        ("e;s;talk\nyes, I accept", "e\ns\ntalk\ny"),
        ("e;s\nhi james, what's for sale?", "e\ns\nbuy"),
        ("w\nleave and go north", "w\nn"),
        ("look. east", "look\ne"),
        ("e then again", "e\ne"),
        ("w\nfight\ndefend\ng", "w\nfight\ndefend\ndefend"),
        ("e then mute and quit", "e\nmute\nquit"),
    ] {
        assert_eq!(story(&played(chain)), story(&played(lines)), "{chain}");
    }
}

#[test]
fn a_chain_stops_when_something_happens_and_says_so() {
    let run = played("w then fight then attack then e");
    assert_eq!(story(&run), story(&played("w\nfight")));
    let left = json!(["attack", "e"]);
    assert_eq!(run.named("chain_stopped")[0]["left"], left);
    let text = pocket("dungeon --name Sam --strict", "1\n1\ne, s, talk, n").ok();
    assert!(text.stdout.contains("You stop there. Not done: \"n\"."));
}

#[test]
fn a_chain_with_a_bad_part_does_nothing() {
    for (chain, about) in [
        ("e then s then s", "s"),
        ("e then examine compass and home", "home"),
        ("w then blorp", "blorp"),
        ("w then fight then blorp", "blorp"),
    ] {
        let run = played(chain);
        assert_eq!(run.state(), played("").state(), "{chain}");
        assert_eq!(run.named("rejected")[0]["about"], about);
    }
    pocket("dungeon --name Sam --strict", "1\n1\ne then xyzzy").fails(1, "line 3");
}

#[test]
fn again_repeats_nothing_from_another_prompt() {
    for lines in ["again", "e\ns\nbuy\n1\nagain"] {
        let reason = &played(lines).named("rejected")[0]["reason"];
        assert_eq!(reason, "There is nothing to repeat here.");
    }
}

#[test]
fn a_name_is_never_a_chain() {
    for name in ["Tom and Jerry", "again", "save", "e then s"] {
        let run = pocket("dungeon --json", format!("1\n{name}\ny")).ok();
        assert_eq!(run.state()["name"], name);
    }
}

#[test]
fn save_says_whether_the_game_is_saved() {
    for (flag, name) in [("", json!("Sam")), ("--no-save", Value::Null)] {
        let run = Sandbox::new().run(&format!("{GAME} {flag}"), "1\n1\nsave the game");
        assert_eq!(run.ok().named("saved")[0]["name"], name);
    }
}

#[test]
fn a_recorded_row_and_a_filed_bug_play_their_chains_again() {
    let sandbox = Sandbox::new();
    let lines = "1\n1\ne then s\nbuy bread and bread\nagain\nn; w. w\nbug e then s";
    let run = sandbox.run(&format!("{GAME} --record rows.csv"), lines);
    assert_eq!(run.ok().state()["inventory"]["Sourdough Bread"], 3);
    assert_eq!(
        crate::bugtest::statuses(&sandbox.run("test rows.csv --json", "")),
        ["MANUAL", "PASS"]
    );
    assert_eq!(sandbox.read("rows.csv").matches("n; w. w").count(), 2);
}

#[test]
fn a_sheet_does_not_take_a_quoted_word_for_the_games() {
    let sandbox = Sandbox::new();
    let sheet = "Command,Input,Expected\ndungeon --name Sam,1 | 1 | e then xyzzy,xyzzy\n";
    sandbox.write("rows.csv", sheet);
    let run = sandbox.run("test rows.csv --json", "");
    assert_eq!(crate::bugtest::statuses(&run), ["FAIL"]);
}
