//! Each status condition, with fixed dice.

use super::fixture::{TAP, TRIAL, TestBattle, WAIT};
use pocket_arcade::games::pokemon::{Outcome, data::RuleSet};
use serde_json::json;

fn inflicting(ailment: &str) -> TestBattle {
    TestBattle::full(&format!("type: normal, inflicts: {ailment}"))
}

#[test]
fn a_burn_saps_hp_and_weakens_attacks() {
    assert_eq!(
        inflicting("burn").turn(TRIAL, TAP, &[3]),
        [
            "player use",
            "foe status burn 60",
            "foe hit 12",
            "foe sap burn 12"
        ]
    );
}

#[test]
fn poison_saps_a_tenth_after_every_turn() {
    let mut fixture = inflicting("poison");
    fixture.turn(TRIAL, WAIT, &[]);
    assert_eq!(
        fixture.turn(WAIT, TAP, &[1]),
        ["foe hit 5", "foe sap poison 20"]
    );
    assert_eq!(fixture.hp(), (195, 160));
}

#[test]
fn paralysis_halves_speed_and_stops_one_move_in_four() {
    let mut fixture = inflicting("paralysis");
    assert_eq!(
        fixture.turn(WAIT, TRIAL, &[]),
        ["foe use", "player status paralysis 50"]
    );
    assert_eq!(
        fixture.turn(TAP, TAP, &[1, 25]),
        ["foe hit 5", "player skip paralysis"]
    );
    assert_eq!(
        fixture.turn(TAP, TAP, &[1, 26, 2]),
        ["foe hit 5", "player hit 10"]
    );
}

#[test]
fn sleep_and_freeze_stop_every_move_for_the_turns_rolled() {
    for ailment in ["sleep", "freeze"] {
        let mut fixture = inflicting(ailment);
        let [status, end] =
            ["status", "status_end"].map(|event| format!("foe {event} {ailment} 60"));
        let skip = format!("foe skip {ailment}");
        assert_eq!(
            fixture.turn(TRIAL, TAP, &[2]),
            ["player use", &status, &skip]
        );
        assert_eq!(fixture.turn(WAIT, TAP, &[]), [skip]);
        assert_eq!(fixture.turn(WAIT, TAP, &[1]), [&end, "foe hit 5"]);
    }
}

#[test]
fn confusion_may_backfire_and_then_wears_off() {
    let mut fixture = inflicting("confusion");
    assert_eq!(
        fixture.turn(TRIAL, TAP, &[2, 40]),
        [
            "player use",
            "foe status confusion 60",
            "foe skip confusion",
            "foe sap confusion 20"
        ]
    );
    assert_eq!(fixture.turn(WAIT, TAP, &[41, 1]), ["foe hit 5"]);
    assert_eq!(
        fixture.turn(WAIT, TAP, &[1]),
        ["foe status_end confusion 60", "foe hit 5"]
    );
}

#[test]
fn an_ailment_takes_no_hold_on_the_immune_or_the_already_ill() {
    let (trial, nothing) = ("type: normal, inflicts: burn", "player nothing_happened");
    let mut fixture = TestBattle::new(RuleSet::Full, trial, json!({}), json!({"types": ["fire"]}));
    assert_eq!(fixture.turn(TRIAL, WAIT, &[]), ["player use", nothing]);
    let mut fixture = inflicting("paralysis");
    fixture.turn(TRIAL, WAIT, &[]);
    assert_eq!(fixture.turn(TRIAL, WAIT, &[]), ["player use", nothing]);
}

#[test]
fn the_classic_rules_have_no_ailments() {
    let mut fixture = TestBattle::classic("type: normal, power: 1, inflicts: sleep");
    assert_eq!(
        fixture.turn(TRIAL, TAP, &[1, 1]),
        ["player hit 5", "foe hit 5"]
    );
}

#[test]
fn both_fainting_to_poison_is_a_draw() {
    let mut fixture = inflicting("poison").with_hp(25, 25);
    fixture.turn(TRIAL, TRIAL, &[]);
    let events = fixture.turn(WAIT, WAIT, &[]);
    assert_eq!(events.iter().filter(|it| it.ends_with("faint")).count(), 2);
    assert_eq!(fixture.outcome(), Some(Outcome::Draw));
}

#[test]
fn winning_at_1_hp_while_poisoned_is_a_win() {
    let mut fixture = inflicting("poison").with_hp(21, 5);
    fixture.turn(WAIT, TRIAL, &[]);
    assert_eq!(fixture.turn(TAP, TAP, &[1]), ["player hit 5", "foe faint"]);
    assert_eq!(
        (fixture.hp(), fixture.outcome()),
        ((1, 0), Some(Outcome::Win))
    );
}

#[test]
fn no_status_move_gives_its_ailment_to_a_type_that_is_immune_to_it() {
    for (kind, immune) in [
        ("electric", "ground"),
        ("normal", "ghost"),
        ("ghost", "normal"),
        ("psychic", "dark"),
    ] {
        let trial = format!("type: {kind}, inflicts: sleep");
        let mut fixture =
            TestBattle::new(RuleSet::Full, &trial, json!({}), json!({"types": [immune]}));
        assert_eq!(fixture.turn(TRIAL, WAIT, &[]), ["player use", "foe immune"]);
    }
}
