//! Single turns, with fixed dice.

use pocket_arcade::games::pokemon::battle::{
    Action::{Guard, Pass, Switch},
    Side::{Foe, Player},
};

use super::{TAP, TRIAL, Table};

#[test]
fn the_die_that_is_showing_is_the_roll_and_its_own_type_adds_a_quarter() {
    let mut table = Table::new("type: normal, power: 2", [3, 2]);
    assert_eq!(table.position(Player)["moves"][0]["damage"], 75);
    assert_eq!(
        table.turn(TRIAL, TAP, &[1, 3]),
        ["player hit 75", "foe hit 20"]
    );
    assert_eq!(table.dice(), [1, 3]);
}

#[test]
fn a_guard_halves_a_hit_lifts_the_next_die_and_cannot_be_repeated() {
    let mut table = Table::new("type: dragon, power: 2, pierces: true", [1, 3]);
    assert_eq!(
        table.turn(Guard, TAP, &[1, 1]),
        ["player guard", "foe hit 15"]
    );
    assert_eq!(table.dice(), [2, 1]);
    assert_eq!(table.actions(Player), [TRIAL, TAP, Switch(1)]);
    assert_eq!(
        table.turn(TRIAL, Guard, &[1, 3]),
        ["foe guard", "player hit 40"]
    );
    assert_eq!(table.dice(), [1, 3]);
    assert!(table.actions(Player).contains(&Guard));
}

#[test]
fn a_switch_takes_the_turn_and_the_hit_and_clears_stages() {
    let mut table = Table::new("type: normal, raise: {attack: 2}", [1, 1]);
    assert_eq!(table.turn(TRIAL, TAP, &[1, 1])[1], "player stat attack 15");
    assert_eq!(
        table.turn(Switch(1), TAP, &[1, 1]),
        ["player switch", "foe hit 10"]
    );
    assert_eq!(table.position(Player)["hp"], 190);
    table.turn(Switch(0), Guard, &[1, 1]);
    assert_eq!(table.position(Player)["stages"]["attack"], 0);
}

#[test]
fn a_replacement_takes_no_turn_and_the_dice_wait_for_it() {
    let mut table = Table::new("type: dragon, power: 20", [1, 1]);
    assert_eq!(table.turn(TRIAL, TAP, &[]), ["player hit 200", "foe faint"]);
    assert_eq!(
        (table.actions(Player), table.actions(Foe)),
        (vec![Pass], vec![Switch(1)])
    );
    assert_eq!(table.turn(Pass, Switch(1), &[2, 3]), ["foe switch"]);
    assert_eq!((table.battle.turns, table.dice()), (1, [2, 3]));
}

#[test]
fn a_type_is_immune_to_tools_too() {
    for trial in ["inflicts: paralysis", "lower: {attack: 1}", "blocks: true"] {
        let mut table = Table::new(&format!("type: electric, {trial}"), [1, 1]);
        assert_eq!(
            table.turn(TRIAL, Switch(1), &[1, 1]),
            ["foe switch", "player use", "foe immune"]
        );
        assert_eq!(table.position(Player)["moves"][0]["works"], false);
    }
}

#[test]
fn a_side_effect_waits_for_a_three_and_paralysis_caps_the_die() {
    let mut table = Table::new(
        "type: dragon, power: 1, inflicts: paralysis, chance: 30",
        [2, 1],
    );
    assert_eq!(
        table.turn(TRIAL, TAP, &[3, 1]),
        ["player hit 20", "foe hit 10"]
    );
    assert_eq!(
        table.turn(TRIAL, TAP, &[1, 3])[1],
        "foe status paralysis 30"
    );
    assert_eq!(table.dice(), [1, 2]);
}

#[test]
fn sleep_takes_two_turns_one_of_a_team_and_nobody_twice() {
    let mut table = Table::new("type: grass, inflicts: sleep", [1, 1]);
    assert_eq!(
        table.turn(TRIAL, TAP, &[2, 1, 1]).last().unwrap(),
        "foe skip sleep"
    );
    assert!(!table.actions(Foe).contains(&Guard));
    assert_eq!(
        table.turn(TRIAL, Switch(1), &[1, 1]).last().unwrap(),
        "player nothing_happened"
    );
    table.turn(Guard, Switch(0), &[1, 1]);
    assert_eq!(
        table.turn(TAP, TAP, &[1, 1])[1..],
        ["foe skip sleep", "foe status_end sleep 60"]
    );
    assert_eq!(
        table.turn(TRIAL, TAP, &[1, 1])[1],
        "player nothing_happened"
    );
}

#[test]
fn confusion_turns_a_hit_on_its_user_and_seeds_feed_the_other_side() {
    let mut table = Table::new("type: ghost, inflicts: confusion", [1, 3]);
    table.turn(Guard, Switch(1), &[1, 3]);
    assert_eq!(
        table.turn(TRIAL, TAP, &[3, 1, 1])[2..],
        ["foe hit 30", "foe sap confusion 18"]
    );
    let mut table = Table::new("type: grass, seeds: 5", [1, 3]);
    assert_eq!(
        table.turn(TRIAL, TAP, &[1, 1])[2..],
        ["foe hit 30", "foe sap seeds 10", "player heal drain 10"]
    );
}

#[test]
fn a_stage_of_accuracy_moves_the_die_and_haze_undoes_it() {
    let mut table = Table::new("type: normal, raise: {accuracy: 3}", [1, 1]);
    table.turn(TRIAL, TAP, &[1, 1]);
    assert_eq!(table.dice(), [2, 1]);
    let mut table = Table::new("type: ice, clears: true, raise: {attack: 1}", [1, 1]);
    table.turn(TRIAL, TRIAL, &[1, 1]);
    let attack = |side| table.position(side)["stages"]["attack"].clone();
    assert_eq!([attack(Player), attack(Foe)], [0, 1]);
}

#[test]
fn rest_heals_and_sleeps_and_an_explosion_fells_its_user() {
    let mut table = Table::new("type: normal, heal: 80, sleeps: true", [1, 3]);
    assert_eq!(
        table.turn(TRIAL, TAP, &[1, 1])[1],
        "player nothing_happened"
    );
    assert_eq!(
        table.turn(TRIAL, TAP, &[2, 1, 1])[1..3],
        ["player heal move 30", "player status sleep 100"]
    );
    let mut table = Table::new("type: dragon, power: 9, faints: true", [1, 1]);
    assert_eq!(
        table.turn(TRIAL, TAP, &[]),
        ["player hit 90", "player sap recoil 200", "player faint"]
    );
}

#[test]
fn a_borrowed_shape_lasts_until_a_switch() {
    let mut table = Table::new("type: normal, transforms: true", [1, 1]);
    assert_eq!(table.turn(TRIAL, Switch(1), &[1, 1])[2], "player transform");
    assert_eq!(table.position(Player)["types"][0], "ground");
    table.turn(Switch(1), Guard, &[1, 1]);
    table.turn(Switch(0), TAP, &[1, 1]);
    let position = table.position(Player);
    assert_eq!(
        (&position["types"][0], &position["moves"][0]["pp"]),
        (&"normal".into(), &19.into())
    );
}

#[test]
fn a_calling_move_uses_the_one_that_the_dice_pick() {
    let mut table = Table::new("type: normal, calls: [Splash, Tap]", [3, 1]);
    assert_eq!(
        table.turn(TRIAL, Guard, &[1, 1, 1])[1..],
        ["player use", "player hit 15"]
    );
}

#[test]
fn a_charged_move_shows_its_damage_on_the_turn_that_it_lands() {
    let mut table = Table::new("type: dragon, power: 5, charge: true", [1, 1]);
    assert_eq!(table.position(Player)["moves"][0]["damage"], 0);
    table.turn(TRIAL, TAP, &[2, 1]);
    assert_eq!(table.position(Player)["moves"][0]["damage"], 100);
}

#[test]
fn taking_the_same_shape_again_gives_no_new_pp() {
    let mut table = Table::new("type: normal, transforms: true, pp: 2", [1, 1]);
    table.turn(TRIAL, TAP, &[1, 1]);
    // In one shape they are as quick, so a toss comes first.
    for _ in 0..2 {
        table.turn(TRIAL, TAP, &[1, 1, 1]);
    }
    assert_eq!(table.position(Player)["moves"][0]["pp"], 0);
}

#[test]
fn each_member_keeps_its_switch_number() {
    let mut table = Table::new("type: normal, power: 1", [1, 1]);
    let number = |table: &Table| table.position(Player)["bench"][0]["number"].take();
    assert_eq!(number(&table), 6);
    table.turn(Switch(1), TAP, &[1, 1]);
    assert_eq!(number(&table), 7);
}
