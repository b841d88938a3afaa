//! A clean pass is earned: the check could have failed, and no cell was passed over.

use super::{assert_says, expect_grades, grades, run, test};

const ONIX: &str = "battle pikachu --foe onix";
const HERO: &str = "dungeon --name Sam";

#[test]
fn no_hollow_row_is_a_clean_pass() {
    let grades = grades(&run("hollow.csv", "")).join(" ");
    assert_eq!(grades, "DOUBT DOUBT DOUBT DOUBT DOUBT ERROR");
}

#[test]
fn a_denial_is_clean_only_of_what_the_game_can_say() {
    let row = |check, grade| [ONIX, "tackle", check, grade];
    let run = expect_grades(&[
        row("not: Geodude fainted", "DOUBT"),
        row("not: Pikachu fainted", "PASS"),
        row("not: Foe Onix fainted!", "PASS"),
        row("not: You win, in 12 turns", "PASS"),
        row("not: super effective", "PASS"),
        row("not: Mewtwo", "PASS"),
        row(r"not regex: \w+ fainted", "PASS"),
        row("not: Pikachu wins", "DOUBT"),
        row("not: Pikachu feinted", "DOUBT"),
        row("not: fainted or lose", "DOUBT"),
        row("not: crashed", "DOUBT"),
        row("not regex: Fainted", "DOUBT"),
        row("at most once: feinted", "DOUBT"),
        row("\"feinted\" is not shown", "DOUBT"),
        ["pet --name Tom", "wait 1h", "not: Tom fell sick", "PASS"],
        ["pet --name Tom", "wait 1h", "not: Tom fainted", "DOUBT"],
    ]);
    assert_says(&run, 0, "there is no \"geodude\" in this run");
}

#[test]
fn a_denied_value_must_be_one_that_the_game_has() {
    let row = |check, grade| [ONIX, "thunder shock", check, grade];
    let run = expect_grades(&[
        row("not event: hit side=player move=Thundershock", "DOUBT"),
        row("not event: faint name=Geodude", "DOUBT"),
        row("event: hit move!=Takle", "DOUBT"),
        row("not event: hit move=Surf", "PASS"),
        row("not event: hit side=foe attacker=Pikachu", "PASS"),
        row("not event: prompt id=again", "PASS"),
        [HERO, "elf | bard", "not state: inventory.Potoin>0", "DOUBT"],
    ]);
    assert_says(&run, 0, "but there is \"thunder shock\"");
}

#[test]
fn a_match_must_be_whole_and_be_the_games_reply() {
    let mirror = "battle pikachu --foe pikachu";
    expect_grades(&[
        [ONIX, "tackle", "very effective", "DOUBT"],
        [ONIX, "tackle", "It's not very effective", "PASS"],
        [ONIX, "tackle", "Onix used Metal Claw", "PASS"],
        [mirror, "n", "Pikachu used Body Slam", "DOUBT"],
        [mirror, "n", "Foe Pikachu used", "PASS"],
        [ONIX, "tackle", "12", "DOUBT"],
        ["battle", "pikachu | tackle", "Growl", "DOUBT"],
        ["battle", "pikachu | tackle", "last: Growl", "PASS"],
        ["battle", "pikachu", "Growl", "PASS"],
        [HERO, "elf | bard | look", "Inventory", "DOUBT"],
        [HERO, "elf | bard | i", "Inventory", "PASS"],
    ]);
}

#[test]
fn checks_that_hold_whatever_is_typed_are_doubted() {
    let run = expect_grades(&[
        [ONIX, "tackle", "regex: .", "DOUBT"],
        [ONIX, "tackle", "event: end", "DOUBT"],
        [ONIX, "tackle", "exit: 0", "DOUBT"],
        [ONIX, "tackle", "state: wins>=0", "DOUBT"],
        [ONIX, "tackle", "state: losses=0", "PASS"],
        [ONIX, "tackle", "count: turn=1", "PASS"],
    ]);
    assert_says(&run, 0, "hold with other answers and other dice too");
}

#[test]
fn every_column_of_checks_is_checked() {
    assert_eq!(grades(&run("second-expected.csv", "")), ["FAIL"]);
    let run = test(
        "Input,Expected,Expected Output,Expected Message,Notes\n\
         mew,,Mew!,,\n\
         mew,Mew!,,Zapdos!,\n\
         mew,Mew!,,,state: wins=9\n\
         mew,Mew!,,-,seen on Tuesday\n",
    );
    assert_eq!(grades(&run), ["PASS", "DOUBT", "DOUBT", "PASS"]);
}

#[test]
fn a_cell_that_was_not_played_is_accounted_for() {
    assert_eq!(grades(&run("steps-beside-data.csv", "")), ["PASS"]);
    let run = test(
        "Game,Mode,Steps,Test Data,Expected\n\
         ,,Type mew,mew,Mew!\n\
         ,,mew,N/A,Mew!\n\
         ,,auto,mew,Mew!\n\
         ,,Choose Pikachu and enter the move,tackle,used Tackle\n\
         ,,,#1 Fan,Choose your Pokémon\n\
         Battle,Gauntlet,,mew,Mew!\n\
         Battle,Automated,,mew,Mew!\n",
    );
    assert_eq!(
        grades(&run).join(" "),
        "PASS PASS DOUBT MANUAL DOUBT DOUBT PASS"
    );
}
