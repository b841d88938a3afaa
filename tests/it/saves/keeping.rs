//! Where saves go, what they are called, and the commands and options around them.

use std::fs;

use super::{BACKUP, SAVE, TOM, files_in, twice_fed};
use crate::support::Sandbox;

#[test]
fn a_save_of_format_1_always_loads() {
    let sandbox = Sandbox::new();
    sandbox.write(SAVE, include_str!("../../fixtures/saves/pet-format-1.json"));
    let run = sandbox
        .run(&format!("{TOM} --strict"), "light\nplay higher or lower\n")
        .ok();
    assert_eq!(run.stderr, "");
    assert_eq!(
        [&run.state()["kind"], &run.state()["form"]],
        ["cat", "Kitten"]
    );
}

#[test]
fn any_name_stays_in_the_folder_and_comes_back_unchanged() {
    let sandbox = Sandbox::new();
    let names = [
        "../x",
        "x",
        "a/b:\"c",
        "CON",
        "no",
        "123",
        "ピカ🐉",
        "..",
        "-x",
        "a\\b",
        "=1+1",
        "É",
    ];
    for name in names {
        let args = format!("pet --json --name={}", shlex::try_quote(name).unwrap());
        assert_eq!(
            sandbox.run(&args, "feed cake\n").ok().state()["hunger"],
            4,
            "{name}"
        );
        let state = sandbox.run(&args, "").ok().state();
        assert_eq!(
            (state["name"].as_str(), state["hunger"].as_u64()),
            (Some(name), Some(4))
        );
    }
    assert_eq!(
        [files_in(&sandbox, ""), files_in(&sandbox, "saves")],
        [["saves"], ["pet"]]
    );
    assert_eq!(files_in(&sandbox, "saves/pet").len(), 3 * names.len());
    let listed = sandbox.run("saves list --json", "").named("save");
    assert!(
        names
            .iter()
            .all(|name| listed.iter().any(|save| save["name"] == *name))
    );
    assert_eq!(
        sandbox.run("pet --json --name e\u{301}", "").state()["name"],
        "É"
    );
}

#[test]
fn a_saved_game_goes_on_with_its_own_dice() {
    let (straight, stopped) = (Sandbox::new(), Sandbox::new());
    let game = "play left or right\nleft\nleft\nleft\n";
    straight
        .run(
            "pet --name Tom --seed 5",
            format!("{game}back\n{game}wait 9h\n"),
        )
        .ok();
    stopped.run("pet --name Tom --seed 5", game).ok();
    let resumed = stopped
        .run(&format!("{TOM} --seed 6"), format!("{game}wait 9h\n"))
        .ok();
    assert_eq!(resumed.named("prompt")[0]["id"], "pet");
    assert_eq!(resumed.named("start")[0]["seed"], 5);
    assert_eq!(stopped.read(SAVE), straight.read(SAVE));
}

#[test]
fn no_save_reads_and_writes_nothing() {
    let sandbox = twice_fed();
    sandbox.write("saves/pet/bob.json", "{");
    let before = (sandbox.read(SAVE), files_in(&sandbox, "saves/pet"));
    let run = sandbox
        .run(&format!("{TOM} --no-save"), "wait 2h\nmute\n")
        .ok();
    assert_eq!(run.state()["hunger"], 4);
    assert!(run.named("end")[0]["saved"].is_null());
    sandbox.run("pet --name Bob --no-save", "").ok();
    sandbox
        .run("saves delete pet Tom --no-save", "")
        .fails(2, "--no-save");
    assert_eq!(
        (sandbox.read(SAVE), files_in(&sandbox, "saves/pet")),
        before
    );
    assert_eq!(files_in(&sandbox, "saves"), ["pet"]);
}

#[test]
fn the_flag_goes_before_the_variable() {
    let sandbox = Sandbox::new();
    sandbox
        .run("--save-dir 'else where/deep' pet --name Tom", "")
        .ok();
    assert_eq!(files_in(&sandbox, ""), ["else where"]);
    let on_a_file = "pet --name Tom --save-dir 'else where/deep/pet/tom.json'";
    sandbox.run(on_a_file, "").fails(2, "is a file");
}

#[test]
fn saves_are_listed_and_deleted() {
    let sandbox = twice_fed();
    let list = || sandbox.run("saves list", "").ok().stdout;
    assert!(list().contains("pet        Tom                  2030-01-01 12:00\n"));
    let in_tokyo = sandbox.run("saves list --now 2030-01-02T09:00:00+09:00", "");
    assert!(in_tokyo.stdout.contains("2030-01-01 21:00\n"));
    sandbox
        .run("saves delete pet Bob", "")
        .fails(2, "no pet save called \"Bob\"");
    sandbox
        .run("saves delete chess Tom", "")
        .fails(2, "the games are");
    sandbox.run("saves delete pet TOM", "").ok();
    assert!(list().starts_with("No saves yet"));
    assert_eq!(sandbox.run(TOM, "").state()["hunger"], 3);
}

#[test]
fn a_copy_and_a_lone_backup_are_listed_by_the_names_that_open_them() {
    let sandbox = twice_fed();
    fs::rename(sandbox.path(SAVE), sandbox.path("saves/pet/bob.json")).unwrap();
    let listed = sandbox.run("saves list --json", "").named("save");
    assert_eq!(
        Vec::from_iter(listed.iter().map(|save| &save["name"])),
        ["bob", "Tom"]
    );
    sandbox.run("saves delete pet Tom", "").ok();
    assert!(!sandbox.path(BACKUP).exists());
    assert_eq!(
        sandbox.run("pet --json --name bob", "").state()["hunger"],
        5
    );
}

#[test]
fn a_save_past_reading_can_still_be_deleted_by_its_name() {
    let sandbox = Sandbox::new();
    sandbox.run("pet --name ピカ", "").ok();
    for file in files_in(&sandbox, "saves/pet") {
        sandbox.write(&format!("saves/pet/{file}"), "");
    }
    assert!(
        sandbox
            .run("saves list", "")
            .stdout
            .contains("cannot be read")
    );
    sandbox.run("saves delete pet ピカ", "").ok();
    assert!(sandbox.run("saves list --json", "").events().is_empty());
}

#[test]
fn options_given_as_answers_are_remembered_and_flags_are_not() {
    let sandbox = Sandbox::new();
    let options = |flags: &str| {
        let found = sandbox
            .run(&format!("{TOM} {flags}"), "options\n")
            .named("options")
            .remove(0);
        ["muted", "volume", "colour"].map(|field| found[field].to_string())
    };
    let defaults = options("");
    sandbox.run(TOM, "mute\nvolume 30\ncolour off\n").ok();
    assert_eq!(options("--volume 80"), ["true", "80", "false"]);
    assert_eq!(options(""), ["true", "30", "false"]);
    sandbox.write("saves/options.json", "{\"volume\": ");
    assert_eq!(options(""), defaults);
    sandbox
        .run(TOM, "mute\n")
        .fails(0, "options.json in the save folder is damaged");
    assert_eq!(sandbox.run(TOM, "").stderr, "");
}

#[test]
fn a_row_of_a_sheet_neither_reads_nor_changes_them() {
    let sandbox = twice_fed();
    let before = (sandbox.read(SAVE), files_in(&sandbox, "saves/pet"));
    let rows = "Command,Input,Expected\n\
        pet --name Tom,feed cake,state: hunger=4\n\
        pet --name Tom --save-dir saves,wait 14d,not event: resumed\n\
        pet --name Tom --save-dir saves --no-save,stats,state: hunger=3\n\
        pet --save-dir saves,quit,not: Tom\n\
        pet status --name Tom --save-dir saves,,exit: 2\n";
    sandbox.write("bugs.csv", rows);
    sandbox.run("test bugs.csv --save-dir saves", "").ok();
    assert_eq!(
        (sandbox.read(SAVE), files_in(&sandbox, "saves/pet")),
        before
    );
}
