//! Traders, bargains and gambles, and the lessons that they share with the rewards.

use std::collections::BTreeSet;

use pocket_arcade::games::pokemon::gauntlet::Gauntlet;
use serde_json::{Value, json};

use super::house::{data, staged};
use crate::support::{Driver, named};

/// With 500 points and one charm.
fn visiting(stop: &str, seed: u64) -> Driver<Gauntlet> {
    let roster = json!({"members": [], "charms": []});
    let route = json!({"trainer": stop, "kind": "stop", "roster": roster, "ai": "greedy"});
    let run = json!({"won": ["easy"], "score": 500, "charms": ["Crown Pip"], "phase": {"route": [route]}});
    let mut driver = staged(&[], seed, run);
    driver.answer("stop");
    driver
}

fn after(stop: &str, deal: &str) -> (Value, Value) {
    let mut driver = visiting(stop, 1);
    let before = driver.state();
    driver.answer(deal);
    (before, driver.state())
}

#[test]
fn every_stop_takes_the_place_of_a_fight_and_can_be_left_with_nothing_changed() {
    for stop in data().stops.ids() {
        let mut driver = visiting(stop.as_str(), 1);
        let (before, choices) = (driver.state(), driver.choices());
        assert_eq!(driver.prompt_id(), Some("reward"));
        assert!(
            choices.iter().position(|it| it == "walk on") >= Some(1),
            "{stop}"
        );
        assert_eq!(named(&driver.answer("walk on"), "routes")[0]["fight"], 3);
        assert_eq!(driver.state(), before);
    }
}

#[test]
fn a_trader_takes_its_price() {
    let (_, bought) = after("Pedlar's Cart", "pay the asking price");
    assert!(bought["score"] == 350 && bought["charms"][1].is_string());
    let (_, sold) = after("Pedlar's Cart", "sell up");
    assert_eq!([&sold["score"], &sold["charms"]], [&json!(750), &json!([])]);
    let (before, traded) = after("Swap Meet", "trade fair");
    let is_same = |&at: &usize| before["team"][at] == traded["team"][at];
    assert_eq!((0..3).filter(is_same).count(), 2);
}

#[test]
fn a_bargain_holds_in_every_later_fight_and_a_wound_fells_nobody() {
    let mut driver = visiting("Crossroads", 1);
    driver.answer("sign with a flourish");
    let position = named(&driver.answer("easy"), "position").remove(0);
    assert_eq!(position["player"]["can_guard"], false);
    assert_eq!(driver.state()["score"], 900);

    let team = visiting("Crossroads", 1).save()["runs"][0]["team"].take();
    let mut team: Vec<Value> = serde_json::from_value(team).unwrap();
    (team[0]["state"]["hp"], team[1]["state"]["hp"]) = (json!(1), json!(81));
    let phase = json!({"reward": [{"wound": 50}]});
    let mut driver = staged(
        &[],
        1,
        json!({"won": ["stop"], "team": team, "phase": phase}),
    );
    driver.answer("1");
    let team = driver.state()["team"].take();
    assert_eq!([&team[0]["hp"], &team[1]["hp"]], [1, 41]);
}

#[test]
fn a_gamble_pays_on_the_faces_that_it_names() {
    let mut faces = BTreeSet::new();
    for seed in 1..12 {
        let mut driver = visiting("Three-Cup Stall", seed);
        let gamble = named(&driver.answer("bet small"), "gamble").remove(0);
        let roll = gamble["roll"].as_u64().unwrap();
        assert_eq!(gamble["won"], roll >= 2);
        assert_eq!(driver.state()["score"], if roll >= 2 { 650 } else { 400 });
        faces.insert(roll);
    }
    assert_eq!(faces.len(), 3);
}

#[test]
fn a_lesson_strengthens_its_pupil_and_outlasts_an_evolution() {
    let taking = |team: &Value, reward: Value| {
        let run = json!({"won": ["easy"], "team": team, "phase": {"reward": [reward]}});
        let mut driver = staged(&[], 1, run);
        driver.answer("1");
        (
            driver.save()["runs"][0]["team"].take(),
            driver.state()["team"][0].take(),
        )
    };
    let team = staged(&[], 1, json!({})).save()["runs"][0]["team"].take();
    let evolution = || json!({"evolution": {"member": 0, "into": "Raichu"}});
    let lesson = json!({"move": {"member": 0, "slot": 0, "taught": "Megahorn"}});
    let (untaught, taught) = (
        taking(&team, evolution()).1,
        taking(&taking(&team, lesson).0, evolution()).1,
    );
    assert!(
        taught["moves"]
            .as_array()
            .unwrap()
            .contains(&json!("Megahorn"))
    );
    assert!(taught["max_hp"].as_u64() > untaught["max_hp"].as_u64());
}
