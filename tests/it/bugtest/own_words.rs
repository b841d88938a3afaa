//! Steps and checks in a tester's own words.

use super::{assert_says, column, expect_grades, fixture, grades, run, sandbox_with, test};

const ONIX: &str = "battle pikachu --foe onix";

#[test]
fn plain_words_pass_and_what_cannot_be_checked_is_manual() {
    assert_eq!(grades(&run("plain-words.csv", "--strict")), ["PASS"; 8]);
    assert_eq!(grades(&run("bug-report-headings.csv", "")), ["PASS"]);
    let run = run("cannot-check.csv", "--strict").ok();
    assert_eq!(grades(&run), ["PASS", "MANUAL", "PASS"]);
    assert_says(
        &run,
        1,
        "To judge: both Pokemon are shown with health bars\n",
    );
    assert_says(&run, 1, "The game said last:\nGo, Pikachu!");
}

/// Each row's label is the grade that it deserves.
#[test]
fn a_plan_gets_the_verdicts_that_it_deserves() {
    for game in ["battle", "dungeon", "pet"] {
        let run = test(fixture(&format!("plans/{game}.csv")));
        let (grades, actual) = (grades(&run), column(&run, "actual"));
        assert!(grades.len() > 20, "{}", run.stderr);
        for (row, deserved) in column(&run, "label").iter().enumerate() {
            assert_eq!(
                &grades[row],
                deserved,
                "{game}, {}\n{}",
                row + 1,
                actual[row]
            );
        }
    }
}

#[test]
fn an_apostrophe_does_not_end_a_quotation() {
    let game = "battle squirtle --foe onix";
    expect_grades(&[
        [game, "water gun", "\"It's super effective!\"", "PASS"],
        [game, "water gun", "'It’s super effective!'", "PASS"],
        [game, "water gun", "not: \"It's super effective!\"", "FAIL"],
    ]);
}

#[test]
fn words_that_the_game_has_only_by_chance_settle_nothing() {
    let dungeon = "new game | Bob | y | Elf | Mage";
    expect_grades(&[
        [ONIX, "tackle", "Onix does not attack", "MANUAL"],
        [ONIX, "n", "Pikachu does not attack", "MANUAL"],
        [ONIX, "tackle", "\"Pikachu used <move>!\"", "MANUAL"],
        ["dungeon", dungeon, "\"Warrior\"", "DOUBT"],
        [
            "dungeon",
            &format!("{dungeon} | w"),
            "\"Compass House\" is displayed",
            "DOUBT",
        ],
        [
            "dungeon",
            &format!("{dungeon} | w"),
            "\"Red Forest\" is displayed",
            "PASS",
        ],
    ]);
}

#[test]
fn lists_and_repeats_are_followed() {
    expect_grades(&[
        [
            "Team battle",
            "Pick Pikachu, Mew and Onix",
            "event: battle_start",
            "PASS",
        ],
        [
            ONIX,
            "Press 2 twice",
            "2 times: Pikachu used Tackle",
            "PASS",
        ],
        [
            "Mini Dungeon",
            "Click New game",
            "last event: prompt id=name",
            "PASS",
        ],
    ]);
}

#[test]
fn what_the_game_takes_or_the_tester_quotes_is_never_reinterpreted() {
    let naming = "new game | Type O";
    expect_grades(&[
        ["dungeon", naming, "Type O. Is that what", "PASS"],
        ["battle", "\"Choose Pikachu\"", "no such Pokémon", "PASS"],
        ["battle", "Choose Pikachu", "no such Pokémon", "FAIL"],
        [
            "battle",
            "choose mew",
            "event: rejected answer=\"choose mew\"",
            "PASS",
        ],
        ["battle", "Choose Mr. Mime", "Go, Mr. Mime!", "PASS"],
        [
            ONIX,
            "use potion",
            "event: rejected answer='use potion'",
            "PASS",
        ],
    ]);
}

#[test]
fn a_recorded_instruction_is_played_as_it_was_typed() {
    let sandbox = sandbox_with("");
    let typed = "choose the one with the long name, Charmander\nmew";
    sandbox.run("battle --record bugs.csv", typed).ok();
    assert_eq!(grades(&sandbox.run("test bugs.csv --json", "")), ["PASS"]);
}

#[test]
fn instructions_are_followed_in_every_step_and_in_the_repeat() {
    let run = test(
        "Step,Input,Expected\n\
         1,Start the game and choose Pikachu,Go\n\
         2,Use Tackle,Pikachu uses Tackle\n\
         3,Use Growl,Pikachu uses Tackle\n",
    );
    assert_eq!(grades(&run), ["PASS", "PASS", "FAIL"]);
    assert!(column(&run, "repeat")[2].contains(" Pikachu Tackle Growl | "));
    expect_grades(&[[ONIX, "Type help x201", "event: help", "ERROR"]]);
}

#[test]
fn a_game_is_named_as_people_name_it() {
    let row = |command, check| [command, "", check, "PASS"];
    expect_grades(&[
        row("Battle Adventure", "event: start game=adventure"),
        row("Adventure mode", "event: start game=adventure"),
        row("cargo run --release -- pet --name Tom", "state: name=Tom"),
        row("Pokémon battle", "event: prompt id=choose"),
        ["Battle.", "Choose\u{A0}Mew.", "Go, Mew!", "PASS"],
        row("battle pet", "exit: 2"),
        ["Chess game", "", "exit: 2", "ERROR"],
    ]);
}

#[test]
fn a_manual_row_tells_the_terminal_what_to_judge() {
    let sandbox = sandbox_with("Input,Expected\nmew,Mew!\nmew,The art is pretty\nmew,\n");
    let said = sandbox.run("test bugs.csv", "").ok().stdout;
    assert!(said.starts_with("MANUAL bugs.csv, row 3\n  To judge: The art is pretty\n"));
    assert_eq!(said.matches("MANUAL").count(), 1);
}
