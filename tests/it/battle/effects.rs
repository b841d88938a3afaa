//! Each effect that a move can be given, with fixed dice.

use super::fixture::{TAP, TRIAL, TestBattle, WAIT};
use pocket_arcade::games::pokemon::{Outcome, data::RuleSet};
use serde_json::json;

const BOTH_RULES: [fn(&str) -> TestBattle; 2] = [TestBattle::classic, TestBattle::full];

#[test]
fn recoil_and_drain_are_shares_of_the_hp_really_taken() {
    for fixture in BOTH_RULES {
        let mut rash = fixture("type: normal, power: 8, recoil: 25");
        assert_eq!(
            rash.turn(TRIAL, WAIT, &[1]),
            ["player hit 40", "player sap recoil 10"]
        );
        let mut leech = fixture("type: normal, power: 8, drain: 50").with_hp(100, 10);
        assert_eq!(
            leech.turn(TRIAL, WAIT, &[1]),
            ["player hit 40", "player heal drain 5", "foe faint"]
        );
    }
}

#[test]
fn both_fainting_to_recoil_is_a_draw() {
    for fixture in BOTH_RULES {
        let mut fixture = fixture("type: normal, power: 8, recoil: 50").with_hp(3, 40);
        assert_eq!(
            fixture.turn(TRIAL, TAP, &[1]),
            [
                "player hit 40",
                "player sap recoil 3",
                "foe faint",
                "player faint"
            ]
        );
        assert_eq!(fixture.outcome(), Some(Outcome::Draw));
    }
}

#[test]
fn healing_stops_at_full_hp() {
    for fixture in BOTH_RULES {
        let mut fixture = fixture("type: normal, heal: 30").with_hp(100, 200);
        for result in [
            "player heal move 60",
            "player heal move 40",
            "player nothing_happened",
        ] {
            assert_eq!(fixture.turn(TRIAL, WAIT, &[]), ["player use", result]);
        }
    }
}

#[test]
fn attack_is_lowered_to_1_and_no_further() {
    for fixture in BOTH_RULES {
        let mut fixture = fixture("type: normal, lower: {attack: 3}");
        for result in [
            "foe stat attack 2",
            "foe stat attack 1",
            "player nothing_happened",
        ] {
            assert_eq!(fixture.turn(TRIAL, WAIT, &[]), ["player use", result]);
        }
        assert_eq!(fixture.turn(WAIT, TAP, &[3]), ["foe hit 3"]);
    }
}

#[test]
fn a_stat_rises_four_steps_at_most() {
    for fixture in BOTH_RULES {
        let mut fixture = fixture("type: normal, raise: {attack: 3}");
        for result in [
            "player stat attack 8",
            "player stat attack 9",
            "player nothing_happened",
        ] {
            assert_eq!(fixture.turn(TRIAL, WAIT, &[]), ["player use", result]);
        }
        assert_eq!(fixture.turn(TAP, WAIT, &[1]), ["player hit 9"]);
    }
}

#[test]
fn lowered_defence_and_accuracy_count_in_the_next_blows() {
    let trial = "type: normal, lower: {defence: 1, accuracy: 1}";
    let mut fixture = TestBattle::new(
        RuleSet::Full,
        trial,
        json!({"attack": 50}),
        json!({"defence": 24}),
    );
    assert_eq!(fixture.turn(TAP, WAIT, &[1]), ["player hit 27"]);
    assert_eq!(
        fixture.turn(TRIAL, TAP, &[84]),
        [
            "player use",
            "foe stat defence 20",
            "foe stat accuracy 83",
            "foe miss"
        ]
    );
    assert_eq!(fixture.turn(TAP, WAIT, &[1]), ["player hit 30"]);
}

#[test]
fn raised_speed_changes_who_goes_first() {
    for (trial, news) in [
        ("type: normal, raise: {speed: 4}", "foe stat speed 108"),
        ("type: normal, party_speed: 4", "foe party_speed 108"),
    ] {
        let mut fixture = TestBattle::full(trial);
        assert_eq!(fixture.turn(WAIT, TRIAL, &[]), ["foe use", news]);
        assert_eq!(
            fixture.turn(TAP, TAP, &[1, 2]),
            ["foe hit 5", "player hit 10"]
        );
    }
}

#[test]
fn party_speed_outlasts_a_switch_and_a_pokemons_own_does_not() {
    for (trial, first) in [
        ("type: normal, party_speed: 4", "foe hit 5"),
        ("type: normal, raise: {speed: 4}", "player hit 5"),
    ] {
        let mut fixture = TestBattle::full(trial);
        fixture.turn(WAIT, TRIAL, &[]);
        let foe = &mut fixture.battle.teams.foe.members[0];
        *foe = foe.withdrawn();
        assert_eq!(fixture.turn(TAP, TAP, &[1, 1])[0], first);
    }
}

#[test]
fn charging_takes_a_turn_before_the_blow_and_one_pp() {
    let mut fixture = TestBattle::full("type: normal, power: 6, charge: true");
    assert_eq!(
        fixture.turn(TRIAL, WAIT, &[]),
        ["player use", "player skip charging"]
    );
    assert_eq!(fixture.forced_action(), Some(TRIAL));
    assert_eq!(fixture.turn(TRIAL, WAIT, &[1]), ["player hit 30"]);
    let vitals = fixture.battle.teams.player.members[0];
    assert_eq!((fixture.forced_action(), vitals.pp[0]), (None, 19));
}

#[test]
fn recharging_takes_the_turn_after() {
    let mut fixture = TestBattle::full("type: normal, power: 6, recharge: true");
    assert_eq!(fixture.turn(TRIAL, WAIT, &[1]), ["player hit 30"]);
    assert_eq!(fixture.forced_action(), Some(WAIT));
    assert_eq!(fixture.turn(WAIT, WAIT, &[]), ["player skip recharging"]);
    assert_eq!(fixture.turn(TAP, WAIT, &[1]), ["player hit 5"]);
}

#[test]
fn several_hits_each_roll_and_stop_at_a_faint() {
    let mut fixture = TestBattle::full("type: normal, power: 1, hits: [2, 5]").with_hp(200, 35);
    assert_eq!(
        fixture.turn(TRIAL, WAIT, &[3, 1, 2, 3]),
        ["player hit 5", "player hit 10", "player hit 15"]
    );
    assert_eq!(
        fixture.turn(TRIAL, WAIT, &[5, 1]),
        ["player hit 5", "foe faint"]
    );
}

#[test]
fn power_doubles_in_a_row_up_to_8_times_and_another_move_resets_it() {
    let trial = "type: normal, power: 1, builds_up: true";
    let mut fixture = TestBattle::full(trial);
    let orders = [TRIAL, TRIAL, TRIAL, TRIAL, TRIAL, TAP, TRIAL];
    let hits = orders.map(|order| fixture.turn(order, WAIT, &[1]).remove(0));
    assert_eq!(
        hits,
        [5, 10, 20, 40, 40, 5, 5].map(|it| format!("player hit {it}"))
    );
}

#[test]
fn a_block_makes_one_attack_fail() {
    let mut fixture = TestBattle::full("type: normal, blocks: true");
    assert_eq!(
        fixture.turn(TRIAL, TAP, &[]),
        ["player use", "foe block", "foe skip blocked"]
    );
    assert_eq!(fixture.turn(WAIT, TAP, &[1]), ["foe hit 5"]);
}

#[test]
fn a_copy_uses_the_foes_last_move() {
    let mut fixture = TestBattle::full("type: normal, copy: true");
    assert_eq!(
        fixture.turn(TRIAL, TAP, &[1]),
        ["player use", "player nothing_happened", "foe hit 5"]
    );
    assert_eq!(
        fixture.turn(TRIAL, WAIT, &[3]),
        ["player use", "player hit 15"]
    );
}

#[test]
fn a_copy_of_a_copy_does_nothing() {
    let mut fixture = TestBattle::full("type: normal, copy: true");
    for _ in 0..2 {
        assert_eq!(
            fixture.turn(TRIAL, TRIAL, &[]),
            [
                "player use",
                "player nothing_happened",
                "foe use",
                "foe nothing_happened"
            ]
        );
    }
}

#[test]
fn an_effect_with_a_chance_takes_a_roll_and_none_under_the_classic_rules() {
    let trial = "type: normal, power: 1, lower: {attack: 1}, chance: 30";
    let mut fixture = TestBattle::full(trial);
    assert_eq!(fixture.turn(TRIAL, WAIT, &[1, 31]), ["player hit 5"]);
    assert_eq!(
        fixture.turn(TRIAL, WAIT, &[1, 30]),
        ["player hit 5", "foe stat attack 4"]
    );
    assert_eq!(
        TestBattle::classic(trial).turn(TRIAL, WAIT, &[1]),
        ["player hit 5"]
    );
}

#[test]
fn a_move_without_effect_on_its_target_has_no_side_effects_either() {
    let trial = "type: normal, power: 4, recoil: 50, inflicts: burn";
    let mut fixture = TestBattle::new(RuleSet::Full, trial, json!({}), json!({"types": ["ghost"]}));
    assert_eq!(fixture.turn(TRIAL, WAIT, &[3]), ["player hit 0"]);
}
