//! The built-in rules of the day, of the bosses and of the bargains, with fixed dice.

use std::sync::LazyLock;

use pocket_arcade::{
    content::Id,
    engine::NullSink,
    games::pokemon::{
        battle::{
            Action::{Guard, Switch},
            Side::{self, Foe, Player},
        },
        data::BattleData,
    },
};
use serde_json::json;

use super::{TAP, TRIAL, Table, made_up};

/// A die of a rule's own is thrown by the place of its face, from 0.
fn under(rule: &str, rolls: &[u32]) -> Table {
    static DATA: LazyLock<&BattleData> = LazyLock::new(|| made_up("type: fighting, power: 1", ""));
    Table::set(*DATA, &[Id::new(rule)], rolls)
}

/// Each side's plain move, which is 10 a pip.
fn taps(table: &Table) -> [u32; 2] {
    Side::BOTH.map(|side| table.setup.damage_now(&table.battle, side, TAP))
}

#[test]
fn a_rule_changes_what_the_dice_show_or_what_they_are_worth() {
    for (rule, rolls, damage) in [
        ("Fourth Face", [3, 0], [40, 10]),
        ("Feast or Famine", [1, 2], [10, 40]),
        ("Second Thoughts", [1, 0], [10, 20]),
        ("Snake Eyes", [1, 2], [40, 20]),
        ("Pecking Order", [2, 3], [2, 30]),
        ("Pecking Order", [2, 2], [20, 20]),
        ("Snap", [2, 2], [60, 60]),
        ("Snap", [2, 1], [20, 10]),
        ("Evil Eye", [3, 3], [10, 30]),
        ("Cold Iron", [2, 2], [6, 20]),
        ("Cold Iron", [3, 2], [30, 20]),
        ("Contrariwise", [3, 1], [12, 10]),
        ("House Edge", [2, 2], [2, 40]),
        ("Long Shot", [2, 3], [50, 30]),
        ("Glass Jaw", [1, 2], [10, 24]),
    ] {
        assert_eq!(taps(&under(rule, &rolls)), damage, "{rule}");
    }
}

#[test]
fn a_die_that_runs_in_order_is_never_thrown_and_tells_its_next_face() {
    let mut table = under("Clockwork", &[]);
    for (now, next) in [([1, 2], [2, 1]), ([2, 1], [3, 3]), ([3, 3], [1, 2])] {
        assert_eq!(table.dice(), now);
        assert_eq!(
            Side::BOTH.map(|it| table.position(it)["next_roll"].take()),
            next
        );
        table.turn(TAP, TAP, &[]);
    }
    let mut table = under("Third Wave", &[2]);
    assert!(table.position(Player)["next_roll"].is_null());
    table.turn(TAP, TAP, &[2]);
    table.turn(TAP, TAP, &[2]);
    assert_eq!(table.turn(Guard, TAP, &[1])[1], "foe hit 25");
}

#[test]
fn the_dice_are_swapped_once() {
    let mut table = under("Light Fingers", &[1, 3]);
    let swaps = |table: &Table| Side::BOTH.map(|side| table.battle.teams[side].swaps);
    assert_eq!(swaps(&table), [1, 0]);
    table
        .setup
        .swap_dice(&mut table.battle, Player, &mut NullSink);
    assert_eq!((table.dice(), swaps(&table)), ([3, 1], [0, 0]));
}

#[test]
fn what_a_rule_bars_cannot_be_chosen() {
    for (rule, side, left) in [
        ("No Hiding", Foe, vec![TRIAL, TAP, Switch(1)]),
        ("No Retreat", Player, vec![TRIAL, TAP, Guard]),
        ("Code of Honour", Foe, vec![TRIAL, TAP]),
        ("Too Proud", Player, vec![TRIAL, TAP, Switch(1)]),
        ("Too Proud", Foe, vec![TRIAL, TAP, Guard, Switch(1)]),
    ] {
        assert_eq!(under(rule, &[1, 1]).actions(side), left, "{rule}");
    }
}

#[test]
fn a_toll_is_paid_for_that_deed_alone() {
    for (rule, roll, action, toll) in [
        ("Hot Dice", 3, TAP, 20),
        ("Hot Dice", 3, Guard, 0),
        ("Hot Dice", 2, TAP, 0),
        ("Thorn Hedge", 2, TAP, 16),
        ("Thorn Hedge", 3, TAP, 0),
        ("Toll Road", 1, Switch(1), 24),
        ("Toll Road", 1, TAP, 0),
    ] {
        let mut table = under(rule, &[roll, 1]);
        table.turn(action, Guard, &[1, 1]);
        assert_eq!(table.position(Player)["hp"], 200 - toll, "{rule}");
    }
}

#[test]
fn a_rule_can_rewrite_the_type_chart() {
    for (rule, damage) in [("Snap", 30), ("Looking Glass", 14), ("Type Cast", 50)] {
        let shown = under(rule, &[2, 1]).position(Player)["moves"][0]["damage"].take();
        assert_eq!(shown, damage, "{rule}");
    }
}

#[test]
fn a_boss_can_start_strong_grow_or_heal() {
    let mut table = under("Ambush", &[1, 2]);
    assert_eq!(taps(&table), [10, 50]);
    table.turn(TAP, TAP, &[1, 2]);
    assert_eq!(taps(&table), [10, 20]);

    let mut table = under("Avalanche", &[1, 2]);
    assert_eq!(taps(&table), [10, 15]);
    (0..4).for_each(|_| _ = table.turn(TAP, TAP, &[1, 2]));
    assert_eq!(taps(&table), [10, 30]);

    let mut table = under("House Call", &[3, 2]);
    table.turn(TAP, TAP, &[3, 1]);
    table.turn(TAP, TAP, &[1, 2]);
    assert_eq!(table.position(Foe)["hp"], 200 - 60 + 40);
}

#[test]
fn a_position_names_what_is_due_and_a_dies_damage_comes_before_the_moves() {
    let due = under("Thorn Hedge", &[1, 1]).position(Player)["charms"].take();
    assert_eq!(
        due,
        json!([{"name": "Thorn Hedge", "first": null, "costs": 16, "on_attack": true}])
    );
    let mut table = Table::with_charm("type: normal, power: 1", "when: one, saps: 10", [1, 3]);
    assert_eq!(table.position(Player)["charms"][0]["first"], 20);
    assert_eq!(
        table.turn(TAP, TAP, &[1, 1]),
        [
            "player charm",
            "foe sap charm 20",
            "player hit 10",
            "foe hit 30"
        ]
    );
}

#[test]
fn the_next_face_is_told_as_paralysis_or_a_charm_will_leave_it() {
    let data = made_up("type: normal, inflicts: paralysis", "when: one, roll: 1");
    let mut table = Table::set(data, &[Id::new("Clockwork")], &[]);
    table.turn(TRIAL, TAP, &[]);
    for faces in [[3, 2], [2, 2]] {
        let told = Side::BOTH.map(|it| table.position(it)["next_roll"].take());
        table.turn(TAP, TAP, &[]);
        assert_eq!(told, faces);
        assert_eq!(table.dice(), faces);
    }
}

#[test]
fn the_hp_that_a_turn_will_cost_is_told_beforehand() {
    for (trial, rolls, field, cost) in [
        ("power: 2, recoil: 25", vec![1, 3], "/moves/0/costs", 15),
        ("inflicts: confusion", vec![3, 1, 3], "/moves/1/costs", 18),
        ("inflicts: poison", vec![1, 3], "/status_costs", 18),
        ("inflicts: burn", vec![1, 3], "/status_costs", 10),
        ("seeds: 8", vec![1, 3], "/seeds_cost", 16),
    ] {
        let mut table = Table::new(&format!("type: dragon, {trial}"), [1, 1]);
        table.turn(TRIAL, TAP, &rolls);
        assert_eq!(table.position(Foe).pointer(field).unwrap(), cost, "{trial}");
        let action = if trial.contains("recoil") { TRIAL } else { TAP };
        let told = table.turn(TAP, action, &[1, 1]);
        let is_paid = |it: &String| it.starts_with("foe sap") && it.ends_with(&format!(" {cost}"));
        assert!(told.iter().any(is_paid), "{told:?}");
    }
}
