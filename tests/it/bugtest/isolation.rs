//! A row can only play.

use super::{expect, expect_in, files, sheet, statuses};
use crate::support::{Run, Sandbox};

#[test]
fn only_games_are_played() {
    let commands = [
        "saves delete pet Tom",
        "saves bogus",
        "music export title out.wav",
        "data export pack",
        "data import bugs.csv pack",
        "data check .",
        "--seed 1 data export pack",
        "battle --seed 1 sim mew mew",
        "test bugs.csv --out out.csv",
        "battle sim mew mew",
        "completions bash",
        "touch out.txt",
        "pocket",
        "--seed 1",
        "battle --help",
        "help battle",
        "--version",
    ];
    let sandbox = Sandbox::new();
    let before = files(&sandbox);
    expect_in(&sandbox, &commands.map(|it| [it, "", "exit: 2", "ERROR"]));
    assert_eq!(files(&sandbox), before);
}

#[test]
fn no_option_reaches_a_file() {
    let sandbox = Sandbox::new();
    sandbox.run("battle", "volume 13\nmusic saves").ok();
    sandbox.write("moves.txt", "pikachu");
    let before = files(&sandbox);
    assert!(before.contains_key(&sandbox.path("saves/options.json")));
    let untouched = "not: volume 13\nvolume 77";
    expect_in(
        &sandbox,
        &[
            ["battle", "options | volume 77", untouched, "PASS"],
            [
                "battle --save-dir saves",
                "options | volume 77",
                untouched,
                "PASS",
            ],
            [
                "--save-dir elsewhere battle",
                "options | volume 77",
                untouched,
                "PASS",
            ],
            [
                "battle",
                "options | music nowhere | music . | next track",
                "not: Music from\nnot: No folder\nNothing is playing",
                "PASS",
            ],
            [
                "battle --sound --music nowhere",
                "unmute | mew",
                "event: battle_start",
                "PASS",
            ],
            ["battle --record out.txt", "mew", "Mew", "ERROR"],
            ["--record=out.csv battle", "mew", "Mew", "ERROR"],
            ["battle --script moves.txt", "", "Pikachu", "ERROR"],
            ["battle --data saves", "mew", "Mew", "ERROR"],
            ["battle mew > out.txt", "", "exit: 2", "PASS"],
        ],
    );
    assert_eq!(files(&sandbox), before);
}

#[test]
fn the_players_pet_is_out_of_reach() {
    let sandbox = Sandbox::new();
    sandbox.run("pet --name Tom --kind cat", "").ok();
    let before = files(&sandbox);
    expect_in(
        &sandbox,
        &[
            ["pet --name Tom", "wait 30d", "state: kind=blob", "PASS"],
            [
                "pet --name Tom --save-dir saves",
                "",
                "state: kind=blob",
                "PASS",
            ],
            [
                "pet --name Tom --save-dir saves --no-save",
                "",
                "state: kind=blob",
                "PASS",
            ],
            ["pet --save-dir saves", "", "not: Tom", "PASS"],
            [
                "pet status --name Tom --save-dir saves",
                "",
                "exit: 2",
                "PASS",
            ],
        ],
    );
    assert_eq!(files(&sandbox), before);
}

#[test]
fn each_row_starts_fresh() {
    expect(&[["battle", "options | mute", "Sound on", "PASS"]; 8]);
}

#[test]
fn the_environment_does_not_reach_a_row() {
    let sandbox = Sandbox::new();
    sandbox.write("bugs.csv", sheet(&[["battle", "options", "colour on"]]));
    let mut command = sandbox.command("test bugs.csv --json");
    command.env("NO_COLOR", "1").env("TERM", "dumb");
    assert_eq!(statuses(&Run::of(command, "")), ["PASS"]);
}

#[test]
fn a_row_is_shown_its_own_banner_prompts_and_picture_whatever_was_drawn_before() {
    let rows = [
        [
            "battle pikachu --foe onix",
            "",
            "opening: P O C K E T\nOnix wants\nBody Slam (power 4, x0.5)",
        ],
        [
            "battle pikachu --foe onix --plain",
            "",
            "not: P O C K E T\nFoe Onix: rock",
        ],
        [
            "battle --foe onix",
            "eevee",
            "Go, Eevee!\nnot: Thunder Shock",
        ],
        ["battle --foe onix", "pikachu", "Go, Pikachu!\nnot: defence"],
        ["battle --foe onix --rules full", "pikachu", "defence"],
        ["battle --foe onix --name Sam", "pikachu", "Pikachu L1"],
        ["dungeon", "", "not: P O C K E T"],
    ];
    let passing = rows.map(|[command, answers, checks]| [command, answers, checks, "PASS"]);
    super::expect(&passing.repeat(20));
}
