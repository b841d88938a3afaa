//! The run: its options, and what the terminal is told.

use super::{cells, column, csv, fixture, sandbox_with, sheet, statuses, test};
use crate::support::{Sandbox, pocket};

#[test]
fn a_row_gives_the_transcript_of_the_same_answers_piped() {
    let answers = "pikechu\npikachu\nhelp\ny\ntackle\nauto\nn";
    let piped = pocket("battle --seed 7", answers).ok().stdout;
    let said = piped.lines().filter(|line| !line.starts_with("> "));
    let said: String = said.map(|line| regex::escape(line) + r"\n").collect();
    let whole = format!(r"regex: \A{said}\z");
    let rows = [
        ["Seed", "Input", "Expected"],
        ["7", answers, &whole],
        ["8", answers, &whole],
    ];
    assert_eq!(statuses(&test(csv(rows, b','))), ["PASS", "FAIL"]);
}

#[test]
fn the_terminal_gets_each_failure_and_a_count() {
    let run = sandbox_with(sheet(&[
        [
            "battle pikachu --foe onix",
            "tackle",
            "event: hit side=player",
        ],
        [
            "battle pikachu --foe onix",
            "y | body slam",
            "event: hit side=player roll>3\nfainted",
        ],
        ["battle", "", "regex: ["],
        ["battle", "mew", ""],
    ]))
    .run("test bugs.csv", "");
    assert_eq!(run.code, 1);
    for line in [
        "FAIL bugs.csv, row 3\n",
        "  Failed: event: hit side=player roll>3 (the nearest of ",
        "  Failed: fainted (the game never said it",
        ")\n  The game said last:\n",
        "printf '%s\\n' y 'body slam' | pocket battle pikachu --foe onix --seed 1 ",
        "ERROR bugs.csv, row 4\n  Malformed check: regex: [ (unclosed character class)\n",
        "\n4 rows: 1 passed, 1 failed, 1 error, 1 manual.\n",
    ] {
        assert!(run.stdout.contains(line), "{line}\n{}", run.stdout);
    }
}

#[cfg(unix)]
#[test]
fn the_command_line_of_a_failure_repeats_it() {
    let answers = "farfetch'd\n$HOME `x`\nauto";
    let sandbox = sandbox_with(csv(
        [["Seed", "Input", "Expected"], ["5", answers, "banana"]],
        b',',
    ));
    let repeat = &column(&sandbox.run("test bugs.csv --json", ""), "repeat")[0];
    let piped = sandbox.run("battle --seed 5", answers).stdout;
    assert_eq!(sandbox.shell(repeat).ok().stdout, piped);
}

#[test]
fn a_seed_comes_from_its_cell_or_the_command_and_is_otherwise_one() {
    let run = test(
        "Command;Seed;Input;Expected\n\
         ;;;event: start seed=1\n\
         ;7.0;;event: start seed=7\n\
         ;7,0;;event: start seed=7\n\
         battle --seed 8;;;event: start seed=8\n\
         battle --seed 8;9;;event: start\n",
    );
    assert_eq!(statuses(&run), ["PASS", "PASS", "PASS", "PASS", "ERROR"]);
}

#[test]
fn the_actual_result_ends_with_the_reply_to_the_last_answer() {
    let run = test("Input,Expected\npikechu,Pikachu\nmew | auto | n,fainted\n").ok();
    let actual = column(&run, "actual");
    let (_, last) = actual[0].split_once("The game said last:\n").unwrap();
    let lines: Vec<&str> = last.lines().collect();
    assert!(lines[0].ends_with("Did you mean Pikachu?"), "{lines:?}");
    assert!(lines[1].starts_with("Choose") && lines.len() == 2);
    assert!(actual[1].contains("fainted"));
}

#[test]
fn a_reply_that_is_mostly_signs_is_shown_all_the_same() {
    let row = "pet --name T --clock always,<restart after 8h: pet status>,zebra";
    let run = test(format!("Command,Input,Expected\n{row}\n"));
    let actual = &column(&run, "actual")[0];
    assert!(actual.contains("The game said last:\nT ("), "{actual}");
}

#[test]
fn the_actual_result_begins_with_the_verdict() {
    let run = test(fixture("clean.csv"));
    for (actual, status) in column(&run, "actual").iter().zip(statuses(&run)) {
        assert!(actual.starts_with(&status), "{actual}");
    }
}

#[test]
fn a_failure_shows_the_nearest_event_whole() {
    let check = "event: battle_start player.name=Pikachu foe.name=Onix foe.hp=1";
    let run = test(sheet(&[
        ["battle pikachu --foe onix", "", check],
        [
            "battle pikachu --foe onix",
            "tackle",
            "event: hit side=player move=\"Metal Claw\"",
        ],
    ]));
    let piped = pocket("battle pikachu --foe onix --seed 1 --json", "")
        .ok()
        .stdout;
    let start = piped
        .lines()
        .find(|it| it.contains("battle_start"))
        .unwrap();
    let actual = column(&run, "actual");
    assert!(
        actual[0].contains(&format!("has foe.hp=154: {start})")),
        "{}",
        actual[0]
    );
    assert!(actual[1].contains("has move=\"Tackle\""), "{}", actual[1]);
}

#[test]
fn an_earlier_verdict_gives_way_to_manual_but_a_testers_own_stays() {
    let sandbox = sandbox_with("Input,Expected\nmew,Mew!\nmew,Mew looks good\n");
    sandbox.run("test bugs.csv --out first.csv", "").ok();
    let judged = sandbox
        .read("first.csv")
        .replace(",MANUAL\n", ",PASS\n")
        .replace(",MANUAL\r", ",PASS\r");
    sandbox.write("bugs.csv", judged.replace("mew,Mew!", "mew,It looks good"));
    sandbox.run("test bugs.csv --out second.csv", "");
    let rows = cells(&sandbox.read("second.csv"));
    assert_eq!([&rows[1][3], &rows[2][3]], ["MANUAL", "PASS"]);
    assert!(rows[1][2].starts_with("MANUAL\nTo judge: It looks good\n"));
}

#[test]
fn a_pack_applies_to_every_row_and_a_broken_one_passes_none() {
    let sandbox = sandbox_with(sheet(&[["battle mew", "", "exit: 2"]]));
    sandbox.write("pack/battle/moves.yaml", "[not, a, table");
    let run = sandbox.run("test bugs.csv --data pack --json", "");
    assert_eq!(statuses(&run), ["ERROR"]);
    assert!(column(&run, "actual")[0].contains("moves.yaml"));
}

#[test]
fn only_picks_by_id_before_label() {
    let sandbox = sandbox_with(fixture("clean.csv"));
    let picked = |text| {
        column(
            &sandbox.run(&format!("test bugs.csv --json --only {text}"), ""),
            "id",
        )
    };
    assert_eq!(picked("1"), ["1"]);
    assert_eq!(picked("3"), ["3", "3"]);
    assert_eq!(picked("NAME"), ["1", "2"]);
    sandbox
        .run("test bugs.csv --only zzz", "")
        .fails(1, "no row has \"zzz\"");
}

#[test]
fn command_is_for_the_rows_that_have_none() {
    let check = "event: battle_start foe.name=Onix";
    let sandbox = sandbox_with(sheet(&[
        ["", "mew", check],
        ["battle --foe mew", "mew", check],
    ]));
    let run = sandbox.run("test bugs.csv --json --command 'battle --foe onix'", "");
    assert_eq!(statuses(&run), ["PASS", "FAIL"]);
}

#[test]
fn bless_fills_only_the_empty_cells_with_checks_that_can_fail() {
    let sandbox = sandbox_with(sheet(&[["", "mew | auto", ""], ["", "mew", "banana"]]));
    sandbox.run("test bugs.csv --bless", "").fails(2, "--out");
    sandbox.run("test bugs.csv --bless --out blessed.csv", "");
    let rows = cells(&sandbox.read("blessed.csv"));
    assert!(rows[1][2].contains("\nblessed: "));
    assert_eq!(rows[2][2], "banana");
    let again = |args| statuses(&sandbox.run(&format!("test blessed.csv --json {args}"), ""));
    assert_eq!(again(""), ["PASS", "FAIL"]);
    assert_eq!(again("--seed 2"), ["FAIL", "FAIL"]);
}

#[test]
fn a_sheets_text_cannot_drive_the_terminal() {
    let sandbox =
        sandbox_with("Name,Command,Input,Expected\n\x1b[2J,,\x1b[2J,\x1b[2J\nx,\x1b[2J,,x\n");
    let run = sandbox.run("test bugs.csv", "");
    assert!(run.stdout.contains(r"\u{1b}[2J") && !run.stdout.contains('\x1b'));
}

#[test]
fn an_unreadable_sheet_is_named() {
    Sandbox::new()
        .run("test gone.csv", "")
        .fails(2, "cannot read the sheet gone.csv");
}

#[cfg(unix)]
#[test]
fn a_long_run_has_a_progress_bar() {
    let sandbox = sandbox_with(sheet(&[["", "", "Rated"]; 1000]));
    let mut terminal = crate::support::pty::Pty::start(&sandbox, "test bugs.csv", (80, 24));
    let screen = terminal.wait_for("1000 passed");
    assert_eq!(terminal.finish(), 0);
    assert!(terminal.output().contains("/1,000 rows") && !screen.contains("/1,000"));
}
