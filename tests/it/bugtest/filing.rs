//! `bug`, and the saves that rows start from.

use std::fs;

use super::{assert_says, cells, column, expect_in, files, sandbox_with, statuses};
use crate::support::{Run, Sandbox};

const LABEL: usize = 1;
const COMMAND: usize = 2;
const INPUT: usize = 4;
const ACTUAL: usize = 6;

fn rows(sandbox: &Sandbox, sheet: &str) -> Vec<Vec<String>> {
    cells(&sandbox.read(sheet)).split_off(1)
}

/// The one bug of a `--json` run was filed with no caveat.
#[track_caller]
fn assert_repeats(run: &Run) {
    let message = run.named("bug")[0]["message"].to_string();
    assert!(
        message.starts_with("\"Filed as") && !message.contains("The row"),
        "{message}"
    );
}

/// Plays the sheet on another machine, which has only these files.
fn test_elsewhere(sandbox: &Sandbox, names: &[&str]) -> Run {
    let other = Sandbox::new();
    for name in names {
        other.write(&format!("sent/{name}"), sandbox.read(name));
    }
    let before = files(&other);
    let run = other.run("test sent/bugs.csv --json", "");
    assert_eq!(files(&other), before);
    run
}

#[test]
fn a_bug_is_a_row_and_no_answer() {
    let sandbox = Sandbox::new();
    let args = "battle --foe onix --seed 5 --no-save";
    let answers = "pikachu\ntackle\nbug it did too little\nBug: again\nbug\ngrowl\nBUG last";
    let played = sandbox.run(args, answers).ok();
    assert!(played.stdout.contains("Filed as the last row of bugs.csv."));
    assert!(played.stdout.contains("Say what is wrong"));
    let rows = rows(&sandbox, "bugs.csv");
    let first = [
        "1",
        "it did too little",
        "battle --foe onix",
        "5",
        "pikachu\ntackle",
        "",
    ];
    assert_eq!(rows[0][..6], first);
    assert!(rows[0][ACTUAL].contains("Pikachu used Tackle!"));
    assert_eq!(
        [&rows[1][LABEL], &rows[2][INPUT]],
        ["again", "pikachu\ntackle\ngrowl"]
    );
    let hits = |answers| sandbox.run(&format!("{args} --json"), answers).named("hit");
    assert_eq!(hits(answers), hits("pikachu\ntackle\ngrowl"));
}

#[test]
fn every_game_files_a_row_that_repeats_it_fresh_or_resumed() {
    for (command, first, then) in [
        ("battle", "mew\npound", "pound"),
        ("battle team", "random\n1", "1"),
        ("battle gauntlet", "1\n1", "1"),
        ("battle daily", "1\n1", "1"),
        ("battle adventure", "squirtle\nonward", "1"),
        ("dungeon", "elf\nbard\nw", "look"),
        ("dungeon delve", "elf\nbard", "look"),
        ("pet --kind cat", "feed cake", "wait 1h"),
    ] {
        for (is_resumed, answers) in [(false, first), (true, then)] {
            let (sandbox, args) = (Sandbox::new(), format!("{command} --name Sam --json"));
            if is_resumed {
                sandbox
                    .run(&format!("{args} --now 2030-01-01T05:00:00Z"), first)
                    .ok();
            }
            assert_repeats(&sandbox.run(&args, format!("{answers}\nbug odd")).ok());
            let names = &["bugs.csv", "bugs-save-1.json"][..1 + usize::from(is_resumed)];
            assert_eq!(
                sandbox.path("bugs-save-1.json").exists(),
                is_resumed,
                "{command}"
            );
            let actual = &rows(&sandbox, "bugs.csv")[0][ACTUAL];
            assert_says(&test_elsewhere(&sandbox, names), 0, actual);
        }
    }
}

#[test]
fn a_save_picked_by_number_is_found_without_the_others() {
    let sandbox = Sandbox::new();
    for name in ["Ann", "Tom"] {
        sandbox
            .run(&format!("pet --name {name} --kind cat"), "")
            .ok();
    }
    let save = sandbox.read("saves/pet/tom.json");
    let args = "pet --json --no-save --now 2030-01-01T20:00:00Z";
    let played = sandbox.run(args, "6\nbug hungry\nclean\nbug dirty").ok();
    assert_eq!(played.state()["name"], "Tom");
    assert_repeats(&played);
    assert_eq!(rows(&sandbox, "bugs.csv")[1][INPUT], "Tom\nclean");
    assert!(!sandbox.path("bugs-save-2.json").exists());
    assert_eq!(sandbox.read("saves/pet/tom.json"), save);
}

#[test]
fn a_name_or_a_move_that_starts_with_bug_is_the_games() {
    let sandbox = Sandbox::new();
    let pet = sandbox.run("pet --json", "cat\nbug").ok();
    assert_eq!(pet.state()["name"], "bug");
    assert_eq!(sandbox.run("pet --json", "bug").ok().state()["name"], "bug");
    let moves = "Bug Hug: {type: bug, power: 2}";
    sandbox.write("pack/battle/moves.yaml", moves);
    let species = "Hugger: {types: [bug], hp: 100, attack: 3, moves: [Bug Hug]}";
    sandbox.write("pack/battle/pokemon.yaml", species);
    let run = sandbox
        .run("battle hugger --data pack --json", "bug hug")
        .ok();
    assert!(run.named("hit").iter().any(|it| it["move"] == "Bug Hug"));
    assert!(!sandbox.path("bugs.csv").exists());
}

#[test]
fn a_row_is_played_only_with_its_pack() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "packs/hard/battle/moves.yaml",
        "Tackle: {type: normal, power: 5}",
    );
    let args = "battle pikachu --foe mew --json --data packs/hard";
    assert_repeats(&sandbox.run(args, "tackle\nbug too hard").ok());
    assert_eq!(
        statuses(&sandbox.run("test bugs.csv --json", "")),
        ["ERROR"]
    );
    let run = sandbox.run("test bugs.csv --json --data packs/hard", "");
    assert_says(&run, 0, &rows(&sandbox, "bugs.csv")[0][ACTUAL]);
}

#[test]
fn a_bug_goes_to_the_sheet_that_is_recorded_to() {
    let sandbox = Sandbox::new();
    sandbox
        .run("battle --record plan.xlsx", "mew\nbug odd\npound")
        .ok();
    let run = sandbox.run("test plan.xlsx --json", "").ok();
    assert_eq!(column(&run, "label"), ["odd", "Recorded battle"]);
    assert_eq!(statuses(&run), ["MANUAL", "PASS"]);
    assert!(!sandbox.path("bugs.csv").exists());
}

#[test]
fn no_file_is_lost_and_no_bug_either() {
    let sandbox = sandbox_with("Species,Legs\nAnt,6\n");
    fs::create_dir(sandbox.path("bugs-2.csv")).unwrap();
    sandbox.write("bugs-3-save-1.json", "mine");
    sandbox.run("battle --name Sam", "mew").ok();
    let run = sandbox
        .run("battle --name Sam --json", "bug odd\npound")
        .ok();
    assert_eq!(run.named("bug")[0]["sheet"], "bugs-3.csv");
    assert!(!run.named("turn").is_empty());
    assert!(rows(&sandbox, "bugs-3.csv")[0][COMMAND].contains("bugs-3-save-2.json"));
    assert_eq!(sandbox.read("bugs.csv"), "Species,Legs\nAnt,6\n");
    assert_eq!(sandbox.read("bugs-3-save-1.json"), "mine");
}

#[test]
fn a_row_files_nothing() {
    let sandbox = Sandbox::new();
    let before = files(&sandbox);
    let row = [
        "battle",
        "mew | bug odd | pound",
        "\"Mew used Pound\"",
        "PASS",
    ];
    let run = expect_in(&sandbox, &[row]);
    assert_eq!(
        column(&run, "status").len(),
        rows(&sandbox, "bugs.csv").len()
    );
    assert_eq!(files(&sandbox), before);
}

#[cfg(unix)]
#[test]
fn a_row_names_only_a_save_under_its_sheets_folder() {
    use std::os::unix::fs::symlink;

    let (sandbox, outside) = (Sandbox::new(), Sandbox::new());
    outside.run("battle --name Sam", "mew").ok();
    let (save, text) = (
        outside.path("saves/battle/sam.json"),
        outside.read("saves/battle/sam.json"),
    );
    sandbox.write("kept/sam.json", &text);
    sandbox.write("damaged.json", text.replace("\"state\"", "\"other\""));
    symlink(&save, sandbox.path("link.json")).unwrap();
    symlink(outside.path("saves"), sandbox.path("folder")).unwrap();
    let up = format!(
        "../{}/saves/battle/sam.json",
        outside.root().file_name().unwrap().display()
    );
    let files = [
        ("kept/sam.json", ""),
        (&up, "under its sheet's folder"),
        (save.to_str().unwrap(), "under its sheet's folder"),
        ("link.json", "under its sheet's folder"),
        ("folder/battle/sam.json", "under its sheet's folder"),
        ("gone.json", "not beside the sheet"),
        ("bugs.csv", "not a save"),
        ("damaged.json", "damaged"),
    ];
    for (file, why) in files {
        let command = format!("battle --name Sam --from-save {file}");
        let status = if why.is_empty() { "PASS" } else { "ERROR" };
        let row = [
            &command,
            "pound | <restart> | pound",
            "event: turn number=2",
            status,
        ];
        assert_says(&expect_in(&sandbox, &[row]), 0, why);
    }
    assert_eq!(sandbox.read("kept/sam.json"), text);
}

#[cfg(unix)]
#[test]
fn a_row_keeps_back_a_choice_that_is_still_secret() {
    use crate::support::pty::Pty;

    let sandbox = Sandbox::new();
    let args = "battle team pikachu --versus --foe snorlax --seed 1 --plain --mute";
    let mut terminal = Pty::start(&sandbox, args, (80, 100));
    terminal.wait_for("(hidden)");
    terminal.type_line("thunderbolt");
    terminal.wait_for("Player 2, your move");
    terminal.type_line("bug early");
    terminal.wait_for("still secret");
    terminal.type_line("1");
    terminal.wait_for("used Thunderbolt");
    terminal.type_line("bug late");
    terminal.wait_until("a second bug", |it| it.matches("Filed as").count() == 2);
    let rows = rows(&sandbox, "bugs.csv");
    assert_eq!([&rows[0][INPUT], &rows[1][INPUT]], ["", "thunderbolt\n1"]);
}

#[cfg(unix)]
#[test]
fn a_game_from_the_menu_is_filed_with_the_save_that_it_took() {
    use crate::support::pty::Pty;

    let sandbox = Sandbox::new();
    sandbox
        .run("battle adventure --name Trainer", "squirtle")
        .ok();
    let mut terminal = Pty::start(&sandbox, "--plain --mute --pace fast", (80, 100));
    terminal.wait_for("What would you like to play?");
    terminal.type_line("adventure");
    terminal.wait_for("Where to?");
    terminal.type_line("bug lost");
    terminal.wait_for("which needs bugs-save-1.json.");
    let row = &rows(&sandbox, "bugs.csv")[0];
    assert!(row[COMMAND].contains("--name=Trainer") && !row[ACTUAL].contains("The row"));
}
