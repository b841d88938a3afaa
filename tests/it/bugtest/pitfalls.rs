//! Sheets as a newcomer writes them, which must neither pass nor fail falsely.

use super::{
    assert_says, column, expect_grades, fixture, grades, run, sandbox_with, statuses, test,
};

const ONIX: &str = "battle pikachu --foe onix";

#[test]
fn steps_are_played_where_there_is_no_test_data() {
    let run = run("steps-and-data.csv", "");
    assert_eq!(grades(&run), ["FAIL"]);
    assert_says(&run, 0, "Magikarp fainted!");
    assert!(run.stderr.contains("\"Test Steps\""));
}

#[test]
fn a_column_that_looks_like_input_or_a_command_is_not_ignored_in_silence() {
    let sandbox = sandbox_with(
        "Input,Keys Typed,Run,Module,Expected\n\
         ,mew | auto,,,not: fainted\n\
         mew,,pocket battle --foe onix,,Mew\n\
         mew,,,Battle,Mew\n",
    );
    let run = |options| sandbox.run(&format!("test bugs.csv --json {options}"), "");
    assert_eq!(grades(&run("")), ["DOUBT", "DOUBT", "PASS"]);
    assert!(
        run("")
            .stderr
            .contains("\"Keys Typed\" was not read as Input")
    );
    let mapped = run("--column 'keys typed=ignore' --column Run=Command");
    assert_eq!(
        (grades(&mapped), &*mapped.stderr),
        (vec!["PASS".to_owned(); 3], "")
    );
    assert_says(&mapped, 1, "Onix");
}

#[test]
fn unplayed_answers_are_doubted() {
    let lenient = run("unplayed-answers.csv", "").ok();
    assert_eq!(grades(&lenient), ["DOUBT"; 2]);
    assert_says(&lenient, 0, "\"continue\" was left over");
    assert_says(&lenient, 1, "\"auto please\" was rejected");
    assert_eq!(lenient.named("summary")[0]["doubted"], 2);
    let strict = run("unplayed-answers.csv", "--strict");
    assert_eq!(
        (grades(&strict), strict.code),
        (vec!["FAIL".to_owned(); 2], 1)
    );
}

#[test]
fn a_rejection_that_is_checked_is_no_doubt() {
    expect_grades(&[
        ["battle", "banana", "no such Pokémon", "PASS"],
        ["battle", "banana", "event: rejected", "PASS"],
        [
            "battle",
            "banana | kiwi",
            "event: rejected answer=banana",
            "DOUBT",
        ],
        ["battle --strict", "banana | kiwi", "exit: 1", "PASS"],
    ]);
}

#[test]
fn weak_matches_are_doubted() {
    let grades = |options| grades(&run("weak-matches.csv", options)).join(" ");
    assert_eq!(
        grades(""),
        "DOUBT FAIL DOUBT DOUBT DOUBT DOUBT MANUAL MANUAL"
    );
    assert_eq!(
        grades("--strict"),
        "FAIL FAIL FAIL FAIL FAIL FAIL MANUAL MANUAL"
    );
    let summary = sandbox_with(fixture("pitfalls/weak-matches.csv")).run("test bugs.csv", "");
    assert!(
        summary
            .stdout
            .contains("DOUBT bugs.csv, row 2 (1)\n  Doubt: \"Go, Mew\"")
    );
    assert!(summary.stdout.contains("5 passes may be hollow"));
}

#[test]
fn a_number_never_matches_inside_a_longer_one() {
    expect_grades(&[
        [ONIX, "tackle", "= 12 damage", "PASS"],
        [ONIX, "tackle", "not: 2 damage", "PASS"],
        [ONIX, "tackle", "0.5 = 1", "FAIL"],
        [ONIX, "tackle", "5 = 12", "FAIL"],
        [ONIX, "tackle", "4 × 0", "FAIL"],
        [ONIX, "tackle", "42/154", "FAIL"],
    ]);
}

#[test]
fn no_negative_is_a_clean_pass() {
    let run = run("negatives.csv", "");
    assert_eq!(
        grades(&run).join(" "),
        "ERROR ERROR FAIL ERROR ERROR FAIL DOUBT FAIL FAIL"
    );
    assert_says(&run, 0, "state has no field hp: it has wins, losses");
    assert_says(&run, 3, "side can only be player or foe");
    assert_says(&run, 4, "hp can only be a number");
}

#[test]
fn a_blessed_row_fails_when_something_more_happens() {
    let sandbox = sandbox_with(fixture("pitfalls/bless.csv"));
    sandbox.run("test bugs.csv --bless --out b.csv", "").ok();
    sandbox.run("test b.csv --strict", "").ok();
    let claw = "Metal Claw: {type: steel, power: 3, pp: 30, lower: {attack: 1}}";
    sandbox.write("pack/battle/moves.yaml", claw);
    let run = sandbox.run("test b.csv --data pack --json", "");
    assert_eq!(statuses(&run), ["FAIL"]);
    assert_says(&run, 0, "(it has others=1; the others are stat)");
}

#[test]
fn a_tab_with_a_typo_in_its_header_is_read() {
    assert_eq!(grades(&run("tab-typo.xlsx", "")), ["PASS", "FAIL"]);
}

#[test]
fn a_formula_without_a_value_is_an_error() {
    let run = run("formula.xlsx", "");
    assert_eq!(grades(&run), ["PASS", "ERROR"]);
    assert_says(&run, 1, "a formula with no stored value");
}

#[test]
fn only_what_an_error_repeats_is_the_testers_own() {
    let run = run("said-it.csv", "");
    assert_eq!(grades(&run), ["PASS", "PASS", "FAIL"]);
    assert_says(&run, 2, "words that you typed");
}

#[test]
fn natural_spellings_pass() {
    assert_eq!(grades(&run("natural.csv", "")), ["PASS"; 11]);
    expect_grades(&[
        [ONIX, "tackle", "The game shows “used Tackle”.", "PASS"],
        [ONIX, "tackle", "It should not say \"used Tackle\"", "FAIL"],
        [ONIX, "tackle", "• Pikachu used.", "DOUBT"],
        [ONIX, "tackle", "Pikachu used Tack.", "FAIL"],
        [ONIX, "tackle", "2. Pikachu used Tackle", "FAIL"],
        [
            ONIX,
            "auto",
            "event: battle end result=lose.\nexit code: 0",
            "PASS",
        ],
    ]);
}

#[test]
fn a_result_shows_what_matched_or_what_came_nearest() {
    let run = expect_grades(&[
        [
            ONIX,
            "tackle",
            "metal claw\nevent: turn\nstate: wins<1",
            "PASS",
        ],
        [ONIX, "tackle", "Onix used Metal Paw", "FAIL"],
    ]);
    assert_says(
        &run,
        0,
        "metal claw (the game said \"Foe Onix used Metal Claw!",
    );
    assert_says(&run, 0, "\"number\":1");
    assert_says(&run, 0, "(it has wins=0)");
    assert_says(&run, 1, "the nearest is \"Foe Onix used Metal Claw!");
}

#[test]
fn any_heading_can_be_mapped() {
    assert_eq!(column(&run("headings.csv", "").ok(), "label"), ["A"]);
    let sheet = "Eingabe;Ergebnis\nmew;Go, Mew!\n";
    test(sheet).fails(2, "no row is a header");
    let run = |options| sandbox_with(sheet).run(&format!("test bugs.csv {options}"), "");
    let both = "--column Eingabe=Input --column expected=ergebnis";
    run(both.to_owned()).ok();
    run("--column Eingabe=Inlet".to_owned()).fails(2, "where COLUMN is ID, Test Case");
    run(format!("{both} --column Befehl=Command")).fails(2, "which no header has");
}

#[test]
fn a_step_goes_on_from_the_one_before() {
    assert_eq!(grades(&run("step-rows.csv", "")), ["PASS"; 2]);
}

#[test]
fn a_number_is_played_as_it_is_displayed() {
    assert_eq!(grades(&run("almost-seven.xlsx", "")), ["PASS"]);
}
