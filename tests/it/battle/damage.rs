//! The damage formula and the order of a turn, with fixed dice.

use super::{
    dex_with_one_of_each_type,
    fixture::{TAP, TRIAL, TestBattle, WAIT},
};
use pocket_arcade::games::pokemon::{Outcome, battle::Action, data::RuleSet};
use serde_json::{Value, json};

fn against(rules: RuleSet, trial: &str, foe: Value) -> TestBattle {
    TestBattle::new(rules, trial, json!({}), foe)
}

#[test]
fn classic_damage_is_roll_times_power_times_attack() {
    for (roll, hit) in [
        (1, "player hit 15"),
        (2, "player hit 30"),
        (3, "player hit 45"),
    ] {
        let mut fixture = TestBattle::classic("type: normal, power: 3");
        assert_eq!(fixture.turn(TRIAL, WAIT, &[roll]), [hit]);
    }
}

#[test]
fn types_multiply_and_the_product_is_floored() {
    for (types, classic, full) in [
        (json!(["normal"]), 15, 15),
        (json!(["water"]), 30, 22),
        (json!(["water", "flying"]), 60, 33),
        (json!(["grass"]), 7, 7),
        (json!(["grass", "dragon"]), 3, 3),
        (json!(["water", "grass"]), 15, 11),
        (json!(["water", "ground"]), 0, 0),
    ] {
        for (rules, damage) in [(RuleSet::Classic, classic), (RuleSet::Full, full)] {
            let mut fixture = against(rules, "type: electric, power: 3", json!({"types": types}));
            let expected = format!("player hit {damage}");
            assert_eq!(fixture.turn(TRIAL, WAIT, &[1]), [expected], "{types}");
        }
    }
}

#[test]
fn the_chart_has_18_types_with_51_advantages_61_disadvantages_and_8_immunities() {
    let entries = dex_with_one_of_each_type().split_off(151);
    let count = |multiplier: Value| {
        let tables = entries
            .iter()
            .flat_map(|it| [&it["weaknesses"], &it["resistances"]]);
        let cells = tables.flat_map(|table| table.as_object().unwrap().values());
        cells.filter(|&cell| *cell == multiplier).count()
    };
    let counts = [json!(2), json!(0.5), json!(0)].map(count);
    assert_eq!((entries.len(), counts), (18, [51, 61, 8]));
}

#[test]
fn classic_rules_know_no_speed_defence_misses_criticals_or_pp() {
    let foe = json!({"speed": 999, "defence": 99});
    let trial = "type: normal, power: 2, accuracy: 1, pp: 1, high_critical: true";
    let mut fixture = against(RuleSet::Classic, trial, foe);
    for _ in 0..2 {
        assert_eq!(
            fixture.turn(TRIAL, TAP, &[1, 2]),
            ["player hit 10", "foe hit 10"]
        );
    }
}

#[test]
fn a_fainted_pokemon_does_nothing_more_and_hp_stops_at_0() {
    for fixture in [TestBattle::classic, TestBattle::full] {
        let mut fixture = fixture("type: normal, power: 9").with_hp(200, 7);
        assert_eq!(
            fixture.turn(TRIAL, TRIAL, &[3]),
            ["player hit 135", "foe faint"]
        );
        assert_eq!(
            (fixture.hp(), fixture.outcome()),
            ((200, 0), Some(Outcome::Win))
        );
    }
}

#[test]
fn defence_reduces_damage_but_never_to_nothing() {
    let mut fixture = against(
        RuleSet::Full,
        "type: normal, power: 4",
        json!({"defence": 30}),
    );
    assert_eq!(fixture.turn(TRIAL, WAIT, &[2]), ["player hit 20"]);
    let wall = json!({"defence": 99, "types": ["rock", "steel"]});
    let mut fixture = against(RuleSet::Full, "type: normal", wall);
    assert_eq!(fixture.turn(TAP, WAIT, &[1]), ["player hit 1"]);
}

#[test]
fn a_critical_hit_counts_one_and_a_half_times() {
    let lucky = |trial| TestBattle::new(RuleSet::Full, trial, json!({"critical": 10}), json!({}));
    let mut fixture = lucky("type: normal, power: 4, high_critical: true");
    assert_eq!(fixture.turn(TAP, WAIT, &[2, 10]), ["player hit 15"]);
    assert_eq!(fixture.turn(TAP, WAIT, &[2, 11]), ["player hit 10"]);
    assert_eq!(fixture.turn(TRIAL, WAIT, &[1, 35]), ["player hit 30"]);
    assert_eq!(fixture.turn(TRIAL, WAIT, &[1, 36]), ["player hit 20"]);
}

#[test]
fn the_chance_to_land_is_the_pokemons_accuracy_times_the_moves() {
    let trial = "type: normal, power: 1, accuracy: 50";
    let mut fixture = TestBattle::new(RuleSet::Full, trial, json!({"accuracy": 80}), json!({}));
    assert_eq!(fixture.turn(TRIAL, WAIT, &[40, 1]), ["player hit 5"]);
    assert_eq!(fixture.turn(TRIAL, WAIT, &[41]), ["player miss"]);
}

#[test]
fn attacks_go_by_priority_then_speed_then_a_coin() {
    let first = |fixture: &mut TestBattle, foe: Action, rolls: &[u32]| {
        fixture.turn(TAP, foe, rolls).remove(0)
    };
    let mut fixture = TestBattle::full("type: normal, power: 1, priority: 1");
    assert_eq!(first(&mut fixture, TAP, &[1, 1]), "player hit 5");
    assert_eq!(first(&mut fixture, TRIAL, &[1, 1]), "foe hit 5");
    let mut fixture = against(RuleSet::Full, "type: normal", json!({"speed": 101}));
    assert_eq!(first(&mut fixture, TAP, &[1, 1]), "foe hit 5");
    let mut fixture = against(RuleSet::Full, "type: normal", json!({"speed": 100}));
    assert_eq!(first(&mut fixture, TAP, &[50, 1, 1]), "player hit 5");
    assert_eq!(first(&mut fixture, TAP, &[51, 1, 1]), "foe hit 5");
}

#[test]
fn a_move_costs_one_pp_even_when_it_misses() {
    let mut fixture = TestBattle::full("type: normal, power: 1, accuracy: 50, pp: 2");
    fixture.turn(TRIAL, WAIT, &[1, 1]);
    fixture.turn(TRIAL, WAIT, &[100]);
    assert_eq!(fixture.battle.teams.player.members[0].pp[..2], [0, 20]);
}
