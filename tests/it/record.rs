//! `--record`

use crate::{
    bugtest::{cells, column, fixture, sandbox_with, sheet, statuses},
    support::Sandbox,
};

const BATTLE: &str = "pikechu\npikachu\ny\ntackle\nauto\nn\n";

#[cfg(unix)]
#[test]
fn a_script_replays_with_the_command_at_its_top() {
    let sandbox = Sandbox::new();
    let answers = "<enter>\n\\#pikachu\n\\<enter>\nbody slam\nauto";
    let played = sandbox
        .run("--record 'my bug.txt' battle --foe 'mr mime'", answers)
        .ok();
    assert!(played.stdout.contains("fainted"));
    let script = sandbox.read("my bug.txt");
    let (command, lines) = script.split_once('\n').unwrap();
    assert_eq!(lines.split_once("\n# Made by").unwrap().0, answers);
    let replayed = sandbox.shell(command.strip_prefix("# ").unwrap()).ok();
    assert_eq!(replayed.stdout, played.stdout);
}

#[test]
fn a_row_passes_and_fails_with_another_seed() {
    let sandbox = Sandbox::new();
    sandbox
        .run(
            "battle --foe onix --seed=41 --json --record bugs.csv",
            BATTLE,
        )
        .ok();
    sandbox.run("battle --auto --record bugs.csv", "").ok();
    let rows = cells(&sandbox.read("bugs.csv"));
    assert_eq!(
        rows[1][..5],
        [
            "1",
            "Recorded battle",
            "battle --foe onix",
            "41",
            BATTLE.trim()
        ]
    );
    assert_eq!(rows[2][..3], ["2", "Recorded battle", "battle --auto"]);
    assert_eq!(
        statuses(&sandbox.run("test bugs.csv --json", "")),
        ["PASS", "PASS"]
    );

    let recorded = sandbox.read("bugs.csv");
    for seed in 42..47 {
        sandbox.write(
            "bugs.csv",
            recorded.replacen(",41,", &format!(",{seed},"), 1),
        );
        assert_eq!(
            statuses(&sandbox.run("test bugs.csv --json", "")),
            ["FAIL", "PASS"]
        );
    }
}

#[test]
fn every_game_is_recorded_as_a_row_that_passes() {
    let sandbox = Sandbox::new();
    let games = [
        ("battle --name Sam", BATTLE, "hit"),
        (
            "battle adventure --name Sam",
            "squirtle\nonward\n1\n1",
            "hit",
        ),
        (
            "dungeon",
            "new game\nSam\ny\nelf\nbard\nw\nfight\n1",
            "blow",
        ),
        ("pet", "new egg\ncat\nTom\nfeed cake\nwait 9h", "evolved"),
    ];
    for (command, answers, _) in games {
        let args = format!("{command} --seed 1 --record bugs.csv");
        sandbox.run(&args, answers).ok();
    }
    let run = sandbox.run("test bugs.csv --json", "");
    assert_eq!(statuses(&run), ["PASS"; 4]);
    for (row, (_, _, event)) in cells(&sandbox.read("bugs.csv"))[1..].iter().zip(games) {
        assert!(row[5].contains(&format!("event: {event} ")), "{}", row[5]);
    }
}

#[test]
fn a_row_gives_back_any_answer() {
    let odd = [
        "a, b", "a | b", "x -> y", "1. no", "2) no", "\"no\"", "“no”", "=1+1", "'-1", "999.0",
        "<enter>", "\\#x", "ピカ",
    ];
    let sandbox = Sandbox::new();
    let scripts = odd.map(str::to_owned).into_iter().chain([odd.join("\n")]);
    for script in scripts {
        sandbox.run("battle --record bugs.csv", script).ok();
    }
    // The checks are written from a replay, so they show what the row really types.
    let rows = cells(&sandbox.read("bugs.csv"));
    let meant = [
        "a, b", "a | b", "x -> y", "1. no", "2) no", "'no'", "'no'", "=1+1", "'-1", "999.0", "",
        "#x",
    ];
    for (row, answer) in rows[1..].iter().zip(meant) {
        let checks = &row[5];
        assert!(
            checks.contains(&format!("answer=\"{answer}\"")),
            "{answer}\n{checks}"
        );
    }
    assert!(rows.last().unwrap()[5].contains("count: rejected=13 "));
    assert_eq!(
        statuses(&sandbox.run("test bugs.csv --json", "")),
        ["PASS"; 14]
    );
}

#[test]
fn a_row_joins_a_sheet_as_that_sheet_is_written() {
    let utf16 = "\u{FEFF}Expected\tSteps\tGame".encode_utf16();
    for before in [
        fixture("clean.csv"),
        fixture("excel-semicolons.csv"),
        utf16.flat_map(u16::to_le_bytes).collect(),
    ] {
        let sandbox = sandbox_with(&before);
        let mut expected = statuses(&sandbox.run("test bugs.csv --json", ""));
        sandbox
            .run("battle --seed 9 --record bugs.csv", "Pokémon\nmew\nauto")
            .ok();
        let after = std::fs::read(sandbox.path("bugs.csv")).unwrap();
        assert!(after.starts_with(&before));
        expected.push("PASS".to_owned());
        assert_eq!(statuses(&sandbox.run("test bugs.csv --json", "")), expected);
    }
}

#[test]
fn a_sheet_that_cannot_hold_an_answer_becomes_utf8() {
    let sandbox = sandbox_with(fixture("excel-semicolons.csv"));
    sandbox.run("battle --record bugs.csv", "ピカ").ok();
    let text = sandbox.read("bugs.csv");
    assert!(text.starts_with("\u{FEFF}Pokémon battle") && text.contains("ピカ"));
    let run = sandbox.run("test bugs.csv --json", "").ok();
    assert_eq!(column(&run, "id"), ["1", "2", "3", "4"]);
}

#[test]
fn a_pet_is_recorded_with_its_name_and_its_time() {
    let sandbox = Sandbox::new();
    let args = "pet --name '“ピカ” #1' --kind cat --record bugs.tsv";
    let played = sandbox
        .run(&format!("{args} --json"), "wait 4h 12s\nclean")
        .ok();
    let hunger = format!(" hunger={} ", played.state()["hunger"]);
    assert!(sandbox.read("bugs.tsv").contains(&hunger));
    assert!(
        played
            .named("rejected")
            .iter()
            .all(|it| it["answer"] == "clean")
    );
    sandbox.run("test bugs.tsv", "").ok();
}

#[test]
fn a_resumed_game_is_recorded_with_its_save() {
    let sandbox = Sandbox::new();
    sandbox.run("battle --name Sam", BATTLE).ok();
    sandbox
        .run("battle --name Sam --record bugs.csv", BATTLE)
        .ok();
    assert!(
        sandbox
            .read("bugs.csv")
            .contains("--from-save=bugs-save-1.json")
    );
    sandbox.run("test bugs.csv", "").ok();
}

#[test]
fn a_battle_mode_resumes_a_copied_save_without_its_name() {
    for (command, folder) in [
        ("battle", "battle"),
        ("battle team", "team"),
        ("battle gauntlet", "gauntlet"),
        ("battle daily", "gauntlet"),
        ("battle adventure", "adventure"),
    ] {
        let sandbox = Sandbox::new();
        sandbox.run(&format!("{command} --name Sam"), "1").ok();
        let copy = format!("{command} --from-save saves/{folder}/sam.json");
        let resumed = sandbox.run(&format!("{copy} --json"), "").ok();
        assert!(resumed.stdout.contains(r#""resumed":true"#), "{command}");
        assert_eq!(resumed.stderr, "");

        let other = sandbox.run(&format!("{copy} --name Bob"), "");
        assert!(other.stderr.contains("holds Sam, but --name plays as Bob"));

        let row = [&copy, "", "opening event: start resumed=true"];
        sandbox.write("bugs.csv", sheet(&[row]));
        assert_eq!(statuses(&sandbox.run("test bugs.csv --json", "")), ["PASS"]);
    }
}

#[cfg(unix)]
#[test]
fn a_script_of_a_resumed_game_plays_from_a_copy() {
    let sandbox = Sandbox::new();
    sandbox.run("pet --name Tom --kind cat", "feed cake").ok();
    let args = "pet --name Tom --now 2030-01-01T18:00:00Z --record game.txt";
    let played = sandbox.run(args, "clean").ok();
    let (script, save) = (sandbox.read("game.txt"), sandbox.read("saves/pet/tom.json"));
    let replayed = sandbox.shell(&script.lines().next().unwrap()[2..]).ok();
    assert_eq!(replayed.stdout, played.stdout);
    let copy = "pet --name Tom --from-save game-save-1.json";
    sandbox.run(copy, "wait 1h").ok();
    let into_own = sandbox.run(&format!("{copy} --save-dir saves"), "");
    into_own.fails(2, "there is a save called Tom already");
    assert_eq!(sandbox.read("saves/pet/tom.json"), save);
}

#[cfg(unix)]
#[test]
fn games_that_end_together_each_add_their_row() {
    let sandbox = Sandbox::new();
    let line = "for n in 1 2 3 4 5 6 7 8; do pocket battle --auto --record bugs.csv & done; wait";
    sandbox.shell(line).ok();
    assert_eq!(
        statuses(&sandbox.run("test bugs.csv --json", "")),
        ["PASS"; 8]
    );
}

#[test]
fn a_run_that_fails_is_recorded_too() {
    let sandbox = Sandbox::new();
    sandbox
        .run("battle --strict --record bugs.csv", "banana")
        .fails(1, "rejected");
    assert!(sandbox.read("bugs.csv").contains("exit: 1"));
    sandbox.run("test bugs.csv", "").ok();
}

#[test]
fn what_could_not_be_kept_is_refused_before_the_game() {
    let sandbox = sandbox_with("Shopping,Price\nMilk,2\n");
    sandbox.write("moves.txt", "mew");
    for (args, cause) in [
        ("--record bugs.csv", "no row is a header"),
        ("--record plan.ods", "record to a .csv or .xlsx file"),
        ("--record gone/moves.txt", "there is no folder gone"),
        (
            "--record moves.txt --script moves.txt",
            "the script being played",
        ),
    ] {
        let run = sandbox.run(&format!("battle {args}"), BATTLE);
        assert_eq!(run.fails(2, cause).stdout, "");
    }
    assert_eq!(sandbox.read("bugs.csv"), "Shopping,Price\nMilk,2\n");
}

#[cfg(unix)]
#[test]
fn a_terminal_game_is_recorded_even_when_interrupted() {
    use crate::support::pty::{CTRL_C, Pty};

    let sandbox = Sandbox::new();
    let args = "battle pikachu --foe snorlax --seed 3 --pace fast --mute --record bugs.csv";
    let mut terminal = Pty::start(&sandbox, args, (80, 24));
    terminal.wait_for("Snorlax");
    terminal.type_line("body slam");
    terminal.wait_for("used Body Slam");
    terminal.press(CTRL_C);
    assert_eq!(terminal.finish(), 130);
    let rows = cells(&sandbox.read("bugs.csv"));
    assert_eq!(
        rows[1][2..5],
        ["battle pikachu --foe snorlax", "3", "body slam"]
    );
    sandbox.run("test bugs.csv", "").ok();
}

#[test]
fn a_recording_is_played_with_its_own_seed_unless_another_is_given() {
    let sandbox = Sandbox::new();
    let played = sandbox.run("battle --json --record game.txt", BATTLE).ok();
    let again = |seed| sandbox.run(&format!("battle --json --script game.txt {seed}"), "");
    assert_eq!(again("").ok().stdout, played.stdout);
    assert_eq!(again("--seed 2").ok().named("start")[0]["seed"], 2);
}
