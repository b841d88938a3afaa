//! Each kind of charm, with fixed dice.

use pocket_arcade::{
    engine::{FixedDice, NullSink},
    games::pokemon::battle::{
        Action::{Guard, Switch},
        Side::Player,
    },
};

use super::{TAP, TRIAL, Table};

const TOOL: &str = "type: normal, raise: {speed: 1}";

#[test]
fn a_trigger_on_the_dice_holds_for_just_those_dice() {
    for (when, holds, fails) in [
        ("one", [1, 2], [2, 1]),
        ("two", [2, 1], [3, 2]),
        ("three", [3, 1], [2, 3]),
        ("foe_one", [2, 1], [1, 2]),
        ("foe_three", [1, 3], [3, 2]),
        ("doubles", [2, 2], [2, 3]),
        ("higher", [2, 1], [2, 2]),
        ("lower", [2, 3], [2, 2]),
    ] {
        for (dice, factor) in [(holds, 20), (fails, 10)] {
            let mut table = Table::with_charm(TOOL, &format!("when: {when}, dealt: 100"), dice);
            let damage = dice[0] * factor;
            assert_eq!(
                table.position(Player)["moves"][1]["damage"],
                damage,
                "{when}"
            );
            assert_eq!(
                table.turn(TAP, TAP, &[1, 1])[0],
                format!("player hit {damage}")
            );
        }
    }
}

#[test]
fn a_charm_can_move_either_die() {
    let mut table = Table::with_charm(TOOL, "when: first_turn, roll: 2, foe_roll: -1", [1, 3]);
    assert_eq!(table.dice(), [3, 2]);
    table.turn(TAP, TAP, &[1, 3]);
    assert_eq!(table.dice(), [1, 3]);
}

#[test]
fn a_reroll_replaces_one_die_and_is_spent() {
    let Table { setup, mut battle } = Table::with_charm(TOOL, "rerolls: 1", [1, 2]);
    assert_eq!(battle.teams.player.rerolls, 1);
    setup.reroll(
        &mut battle,
        Player,
        &mut FixedDice::new(&[3]),
        &mut NullSink,
    );
    let teams = battle.teams;
    assert_eq!(
        (teams.player.roll, teams.foe.roll, teams.player.rerolls),
        (3, 2, 0)
    );
}

#[test]
fn a_charm_on_an_action_acts_after_that_action_alone() {
    for (when, action) in [("guard", Guard), ("tool", TRIAL), ("switch", Switch(1))] {
        let mut table = Table::with_charm(TOOL, &format!("when: {when}, saps: 10"), [1, 1]);
        assert!(
            !table
                .turn(TAP, TAP, &[1, 1])
                .contains(&"player charm".to_owned())
        );
        let events = table.turn(action, TAP, &[1, 1]);
        assert_eq!(
            events[events.len() - 2..],
            ["player charm", "foe sap charm 20"],
            "{when}"
        );
    }
}

#[test]
fn a_charm_can_fell_the_foe() {
    let mut table = Table::with_charm(TOOL, "saps: 100", [1, 1]);
    assert_eq!(table.turn(TAP, TAP, &[]).last().unwrap(), "foe faint");
    assert!(table.battle.is_replacing());
}

#[test]
fn a_position_says_when_a_charm_decides_the_order() {
    for (dice, is_first) in [([3, 1], true), ([2, 1], false)] {
        let table = Table::with_charm(TOOL, "when: three, first: true", dice);
        assert_eq!(table.position(Player)["goes_first"], is_first);
    }
}

#[test]
fn transforming_counts_as_the_tool_that_it_was() {
    let charm = "when: tool, raise: {attack: 1}";
    let mut table = Table::with_charm("type: normal, transforms: true", charm, [1, 1]);
    table.turn(TRIAL, TAP, &[1, 1]);
    assert_eq!(table.position(Player)["stages"]["attack"], 1);
}
