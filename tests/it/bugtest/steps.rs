//! Order, counts, steps, restarts and known bugs.

use super::{cells, column, expect_grades, files, grades, run, sandbox_with, sheet, test};

const DUEL: &str = "battle mewtwo --foe chansey";
const ONIX: &str = "battle pikachu --foe onix";

#[test]
fn checks_on_order() {
    expect_grades(&[
        [
            ONIX,
            "tackle",
            "used Tackle\nthen: 12 damage\nthen: Metal Claw",
            "PASS",
        ],
        [ONIX, "tackle", "Metal Claw\nthen: used Tackle", "FAIL"],
        [ONIX, "tackle", "12 damage\nthen: used Tackle", "FAIL"],
        [ONIX, "tackle", "Metal Claw\nthen not: used Tackle", "PASS"],
        [
            ONIX,
            "tackle",
            "event: hit side=player\nthen event: hit side=foe",
            "PASS",
        ],
        [
            ONIX,
            "tackle",
            "event: hit side=foe\nthen event: hit side=player",
            "FAIL",
        ],
        [
            ONIX,
            "tackle",
            "event: hit side=foe\nthen: used Tackle",
            "FAIL",
        ],
        [ONIX, "tackle", "used Tackle\nthen event: turn", "FAIL"],
    ]);
}

#[test]
fn checks_on_counts() {
    let holds = "2 times: used Tackle\ntwice event: hit side=player\ncount: turn=2 faint=0\n\
                 at least 2 times regex: \\d+ damage\nat most once: Go, Pikachu";
    expect_grades(&[
        [ONIX, "tackle x2", holds, "PASS"],
        [ONIX, "tackle x2", "once: used Tackle", "FAIL"],
        [ONIX, "tackle x2", "at least 3 times: used Tackle", "FAIL"],
        [ONIX, "tackle x2", "count: turn=1", "FAIL"],
        [ONIX, "tackle x2", "count: trun=0", "ERROR"],
        [ONIX, "tackle x10002", "count: turn=1", "ERROR"],
        [ONIX, "tackle", "twice state: wins=0", "ERROR"],
    ]);
}

#[test]
fn checks_on_the_last_reply_and_the_opening() {
    expect_grades(&[
        [
            ONIX,
            "tackle | growl",
            "last: used Growl\nlast not: used Tackle",
            "PASS",
        ],
        [ONIX, "tackle | growl", "last: used Tackle", "FAIL"],
        [ONIX, "tackle | growl", "last event: turn number=1", "FAIL"],
        [
            ONIX,
            "tackle",
            "opening: Rated 12+\nopening: Go, Pikachu!",
            "PASS",
        ],
        [ONIX, "tackle", "opening: used Tackle", "FAIL"],
        [DUEL, "", "Go, Mewtwo!", "PASS"],
    ]);
}

#[test]
fn a_step_is_checked_on_its_own_reply() {
    let sandbox = sandbox_with(
        "ID,Step,Command,Input,Expected\n\
         A,1,battle --foe onix,pikachu,event: battle_start\n\
         ,2,,tackle,event: turn number=1\n\
         A,3,,growl,event: turn number=1\n\
         ,4,,,used Growl\n\
         B,1,,mew,event: battle_start player.name=Mew\n\
         C,2,,eevee,event: battle_start player.name=Eevee\n",
    );
    let run = sandbox.run("test bugs.csv --json", "");
    assert_eq!(grades(&run).join(" "), "PASS PASS FAIL PASS PASS PASS");
    assert!(column(&run, "repeat")[2].contains("pikachu tackle growl"));
    assert_eq!(
        grades(&sandbox.run("test bugs.csv --json --only A", "")).len(),
        4
    );
}

#[test]
fn a_restart_finds_the_saves_of_its_own_row_and_no_other() {
    let pet = "pet --name Tom --clock always";
    let hero = "new game | Bob | y | elf | bard | e | quit | <restart> | Bob";
    let rows = [
        [
            pet,
            "feed rice bowl | <restart>",
            "state: hunger=4\nlast event: start resumed=yes",
        ],
        [pet, "<restart after 4h: pet status>", "state: hunger<3"],
        [pet, "", "event: start resumed=no"],
        ["dungeon", hero, "state: name=Bob class=Bard place!=Home"],
    ];
    let sandbox = sandbox_with(sheet(&rows));
    let before = files(&sandbox);
    let run = sandbox.run("test bugs.csv --json", "");
    assert_eq!(grades(&run), ["PASS"; 4], "{}", run.stdout);
    assert_eq!(files(&sandbox), before);
    expect_grades(&[
        [pet, "<restart: saves list>", "Tom", "ERROR"],
        [pet, "<restart soon>", "Tom", "ERROR"],
        [pet, "<restart after 99999y>", "Tom", "ERROR"],
    ]);
}

#[cfg(unix)]
#[test]
fn the_command_line_of_a_failure_repeats_its_restarts() {
    let answers = "feed rice bowl | <restart after 2h> | stats";
    let sandbox = sandbox_with(sheet(&[[
        "pet --name Tom --clock always",
        answers,
        "event: stats hunger=9",
    ]]));
    let run = sandbox.run("test bugs.csv --json", "");
    assert!(
        column(&run, "actual")[0].contains("has hunger=3"),
        "{}",
        run.stdout
    );
    let repeated = sandbox.shell(&column(&run, "repeat")[0]).ok().stdout;
    assert!(
        repeated
            .split_once("> stats")
            .unwrap()
            .1
            .contains("Hunger 3/5"),
        "{repeated}"
    );
}

#[test]
fn a_known_bug_may_fail_and_is_reported_when_it_passes() {
    let rows = "Input,Expected,Known Bug\nmew,Zapdos!,BUG-1\nmew,\"known bug: slow\nZapdos!\",no\n";
    assert_eq!(grades(&test(rows).ok()), ["KNOWN"; 2]);
    assert_eq!(grades(&test(format!("{rows}mew,Zapdos!,no\n")))[2], "FAIL");
    let sandbox = sandbox_with(format!("{rows}mew,Mew!,BUG-2\n"));
    let said = sandbox.run("test bugs.csv", "").ok().stdout;
    assert!(said.starts_with("FIXED bugs.csv, row 4\n"), "{said}");
    assert!(said.contains("2 known bugs, 1 fixed."));
    assert_eq!(sandbox.run("test bugs.csv --strict", "").code, 1);
}

#[test]
fn a_bug_that_is_closed_fails_when_it_is_back() {
    assert_eq!(grades(&run("closed-bugs.csv", "")), ["FAIL"; 4]);
    let grade = |marks: &[&str]| {
        let rows = String::from_iter(marks.iter().map(|it| format!("mew,Zapdos!,{it}\n")));
        grades(&test(format!("Input,Expected,Known Bug\n{rows}")))
    };
    assert_eq!(
        grade(&["BUG-7 (resolved)", "FALSE", "not a bug", "N/A"]),
        ["FAIL"; 4]
    );
    assert_eq!(
        grade(&["Not fixed", "won't fix", "☑", "x", "#12"]),
        ["KNOWN"; 5]
    );
}

#[test]
fn a_row_of_only_checks_belongs_to_the_row_above() {
    assert_eq!(grades(&run("continued-row.csv", "")), ["PASS", "FAIL"]);
    let run = test(
        "ID,Step,Input,Expected\n\
         A,1,pikachu,Go\n\
         ,2,tackle | growl,used Growl\n\
         ,,,used Tackle\n\
         ,,,wants to battle\n\
         ,3,tackle,Turn 3\n\
         B,,,Choose your Pokémon\n",
    );
    assert_eq!(grades(&run).join(" "), "PASS PASS PASS FAIL PASS PASS");
}

#[test]
fn a_skipped_row_is_not_played_and_passes_no_run() {
    let head = "Input,Expected,Skip\nmew,regex: (,waits for the new map\n,Zapdos!,\n";
    let sandbox = sandbox_with(format!("{head}mew,Mew!,no\n"));
    let run = sandbox.run("test bugs.csv --out out.csv --junit out.xml", "");
    assert!(run.ok().stdout.ends_with("0 manual, 2 skipped.\n"));
    let filled = &cells(&sandbox.read("out.csv"))[1];
    assert_eq!(
        filled[3..],
        ["SKIP\nIts Skip cell says: waits for the new map", "SKIP"]
    );
    assert_eq!(sandbox.read("out.xml").matches("<skipped ").count(), 2);
    assert_eq!(test(head).code, 1);
}

#[test]
fn an_absurd_wait_costs_only_its_own_row() {
    let rows = "Command,Input,Expected\n\
        pet --name Tom,<restart after 18446744073709551615s 1000ms>,Tom\n\
        pet --name Tom --clock always,<restart after 30M>,state: alive=true\n";
    assert_eq!(super::statuses(&super::test(rows)), ["ERROR", "PASS"]);
}
