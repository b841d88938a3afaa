//! Each kind of check, and the ways in which a row must not pass.

use super::{column, expect, sheet, statuses, test};

const DUEL: &str = "battle pikachu --foe bulbasaur";

#[test]
fn every_check_can_hold_and_can_fail() {
    let pairs = [
        ("USED   body slam", "used Thunder Shock"),
        ("“Body Slam”", "\"fainted\""),
        ("not: fainted", "Not : \"body slam\""),
        (r"regex: Pika\w+ used", r"regex: pika\w+ used"),
        (r"not regex: \d{9}", r"not regex: \d"),
        (
            "event: hit side=player move=“Body Slam”",
            "event: hit side=foe move=\"Body Slam\"",
        ),
        ("Event: hit roll>=1 roll<=3", "event: hit roll>3"),
        (
            "event: battle_start foe.types=grass",
            "event: battle_start foe.types=fire",
        ),
        ("not event: rejected", "not event: hit"),
        ("not: event: rejected", "not: event: hit"),
        ("state: wins=0 losses<1", "state: wins=1"),
        ("exit: 0", "exit: 2"),
        ("text: used", "text: event: hit"),
        ("used\nevent: hit", "used\nevent: faint"),
    ];
    let rows = pairs.map(|(holds, fails)| {
        [(holds, "PASS"), (fails, "FAIL")].map(|(check, status)| [DUEL, "body slam", check, status])
    });
    expect(rows.as_flattened());
}

#[test]
fn a_malformed_check_is_an_error_of_its_own_row() {
    let malformed = [
        "regex: (",
        "regex:",
        "not:",
        "\"\"",
        "event:",
        "event: side=foe",
        "event: hit move=Body Slam",
        "state: wins",
        "state: wins>few",
        "exit: two",
        "exit: 256",
        "Pikachu\nnot event:",
    ];
    let mut rows = malformed.map(|check| [DUEL, "", check, "ERROR"]).to_vec();
    rows.push([DUEL, "", "Pikachu", "PASS"]);
    let run = expect(&rows);
    assert_eq!(run.code, 1);
    assert_eq!(
        column(&run, "actual")[0],
        "ERROR\nMalformed check: regex: ( (unclosed group)"
    );
}

#[test]
fn the_testers_own_words_are_no_evidence() {
    expect(&[
        ["battle", "banana", "banana", "FAIL"],
        ["battle", "banana", "regex: banana", "FAIL"],
        ["battle", "banana", "not: banana", "PASS"],
        ["battle --strict", "banana", "exit: 1\nbanana", "FAIL"],
        ["battle --strict", "a\tbanana", "exit: 1\nbanana", "FAIL"],
        ["battle --strict", "banana", "exit: 1\nwas rejected", "PASS"],
        [
            "battle --strict",
            "quit | banana",
            "exit: 1\nbanana",
            "FAIL",
        ],
        ["battle banana", "", "exit: 2\nbanana", "FAIL"],
        ["battle --foe=banana", "", "exit: 2\nbanana", "FAIL"],
        ["battle --foe 'ripe Banana!'", "", "exit: 2\nbanana", "FAIL"],
        ["battle --banana", "", "exit: 2\nbanana", "FAIL"],
        ["battle --difficulty banana", "", "exit: 2\nbanana", "FAIL"],
        [
            "battle --difficulty banana",
            "",
            "exit: 2\ninvalid value",
            "PASS",
        ],
    ]);
}

#[test]
fn without_an_exit_check_the_status_must_be_zero() {
    let run = expect(&[
        ["battle --foe nobody", "", "not: fainted", "FAIL"],
        ["battle --foe nobody", "", "exit: 2", "PASS"],
        ["battle --seed many", "", "exit: 2", "PASS"],
        ["battle --strict", "banana", "event: rejected", "FAIL"],
    ]);
    assert!(column(&run, "actual")[0].contains("the exit status was 2"));
}

#[test]
fn a_row_with_no_checks_is_no_pass() {
    let manual = ["battle", "pikachu", " "];
    let run = test(sheet(&[manual]));
    assert_eq!((statuses(&run), run.code), (vec!["MANUAL".into()], 1));
    test(sheet(&[manual, [DUEL, "", "Pikachu"]])).ok();
}

#[test]
fn a_sheet_with_no_rows_is_no_pass() {
    test("Input,Expected\n").fails(1, "no rows");
    test("ID,Input,Expected\nOnly a section\n,,\n").fails(1, "no rows");
    test("").fails(2, "it is empty");
}

#[test]
fn an_old_status_is_no_evidence() {
    let run = test("Input,Expected,Actual,Status\nmew,fainted,fainted,PASS\nmew,,,PASS\n");
    assert_eq!(statuses(&run), ["FAIL", "MANUAL"]);
}

#[test]
fn colour_codes_do_not_come_between_words() {
    expect(&[[
        "battle pikachu --foe onix --color always",
        "tackle",
        "Pikachu used Tackle",
        "PASS",
    ]]);
}
