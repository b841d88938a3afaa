//! Leaders, the rival and the League.

use std::time::Duration;

use pocket_arcade::{
    engine::Saveable,
    games::pokemon::adventure::{
        Adventure,
        data::{AdventureData, TrainerRole},
    },
};
use serde_json::{Value, json};

use super::{SUBJECT, creature, edited, result, saves::released, walking, with_hp};
use crate::support::{Driver, built_in, named, properties::Subject, refuses};

fn ids(role: TrainerRole) -> Vec<&'static str> {
    let all = built_in::<AdventureData>().trainers_in(role);
    all.map(|id| id.as_str()).collect()
}

pub fn is_of_league(trainer: &str) -> bool {
    ids(TrainerRole::League).contains(&trainer)
}

/// In the last room, with every badge.
fn at_the_league(party: &[Value]) -> Driver<Adventure> {
    let mut driver = edited(&walking(party, json!({"Potion": 1})), |save| {
        save["furthest"] = json!("Hall of Storms");
        save["beaten"] = json!([ids(TrainerRole::Leader), ids(TrainerRole::Rival)].concat());
    });
    driver.answer("fly 10");
    driver
}

/// The foe's team is left with 1 HP each.
fn weakened(driver: &Driver<Adventure>) -> Driver<Adventure> {
    edited(driver, |save| {
        let foes = &mut save["battle"]["fight"]["battle"]["teams"]["foe"]["members"];
        for foe in foes.as_array_mut().unwrap() {
            foe["hp"] = json!(1);
        }
    })
}

pub fn beat(driver: &mut Driver<Adventure>, challenge: &str) -> Vec<Value> {
    driver.answer(challenge);
    *driver = weakened(driver);
    let events = driver.answer("auto");
    assert_eq!(result(&events), "win");
    events
}

#[test]
fn rooms_2_to_9_have_a_leader_with_a_prize_and_the_league_has_five() {
    let world = built_in::<AdventureData>();
    let leaders = world
        .trainers_in(TrainerRole::Leader)
        .map(|id| &world.trainers[id]);
    let rooms: Vec<u32> = leaders
        .clone()
        .map(|it| world.room_number(&it.room))
        .collect();
    assert_eq!(rooms, [2, 3, 4, 5, 6, 7, 8, 9]);
    for prize in leaders.map(|it| &it.prize) {
        assert!(prize.pokemon.is_some() || prize.taught.is_some() || !prize.items.is_empty());
    }
    assert_eq!(
        (
            ids(TrainerRole::Rival).len(),
            ids(TrainerRole::League).len()
        ),
        (3, 5)
    );
}

#[test]
fn a_leader_gives_a_badge_and_a_prize_once() {
    let mut driver = walking(&[creature("Squirtle", 8)], json!({}));
    assert_eq!(driver.state()["next"]["name"], "Tansy");
    let events = beat(&mut driver, "challenge the leader");
    assert_eq!(named(&events, "badge")[0]["badges"], 1);
    assert_eq!(named(&events, "next")[0]["room"], 3);
    assert_eq!(driver.state()["party"][1]["name"], "Eevee");

    let rematch = beat(&mut driver, "challenge tansy");
    assert!(named(&rematch, "badge").is_empty() && named(&rematch, "prize_pokemon").is_empty());
}

#[test]
fn a_challenge_is_fought_rested_under_the_open_rules_with_the_bag_shut() {
    let party = [with_hp(creature("Squirtle", 8), 1), creature("Pidgey", 8)];
    let mut driver = walking(&party, json!({"Potion": 1}));
    let start = named(&driver.answer("challenge"), "battle_start").remove(0);
    assert_eq!(start["rules"], "open");
    assert_eq!(start["player"]["hp"], start["player"]["max_hp"]);
    refuses(&mut driver, "use potion", "bag stays shut");
    refuses(&mut driver, "attack run", "a move's name");
    assert_eq!(
        named(&driver.answer("party 2"), "member")[0]["name"],
        "Pidgey"
    );
    let events = driver.answer("switch pidgey");
    assert_eq!(named(&events, "switch")[0]["pokemon"]["name"], "Pidgey");
}

#[test]
fn use_takes_a_moves_number_in_either_kind_of_battle() {
    for opening in ["onward", "challenge"] {
        let mut driver = walking(&[creature("Squirtle", 5)], json!({}));
        while driver.prompt_id() != Some("action") {
            driver.answer(opening);
        }
        assert_eq!(named(&driver.answer("use 2"), "turn").len(), 1, "{opening}");
    }
}

#[test]
fn a_trainers_battle_changes_nothing_that_a_walk_meets() {
    let next_encounter = |answers: &[&str]| {
        let mut driver = walking(&[creature("Squirtle", 8)], json!({}));
        answers
            .iter()
            .for_each(|answer| drop(driver.answer(answer)));
        driver.answer("onward")[..2].to_vec()
    };
    assert_eq!(
        next_encounter(&["challenge", "guard", "run"]),
        next_encounter(&[])
    );
}

#[test]
fn neither_a_defeat_nor_giving_up_teaches_anything() {
    let mut driver = walking(&[creature("Magikarp", 1)], json!({}));
    driver.answer("challenge");
    assert!(named(&driver.answer("run"), "experience").is_empty());
    driver.answer("challenge");
    let events = driver.answer("auto");
    assert_eq!(
        (result(&events), named(&events, "experience").len()),
        (json!("lose"), 0)
    );
    let state = driver.state();
    assert_eq!(
        (&state["badges"], driver.prompt_id()),
        (&json!([]), Some("walk"))
    );
    assert_eq!(state["party"][0]["hp"], state["party"][0]["max_hp"]);
}

#[test]
fn the_rival_has_the_starter_that_beats_yours_and_moves_on() {
    let driver = walking(&[creature("Venusaur", 20)], json!({}));
    let mut driver = edited(&super::uncapped(&driver), |save| {
        save["furthest"] = json!("Echo Cave")
    });
    driver.answer("fly 7");
    refuses(&mut driver, "challenge pim", "Nobody of that name");
    driver.answer("fly 4");
    let team = driver.answer("talk to pim").remove(0)["pokemon"].take();
    assert_eq!(
        team.as_array().unwrap().last().unwrap()["name"],
        "Charmeleon"
    );
    beat(&mut driver, "challenge rival");
    refuses(&mut driver, "challenge pim", "Nobody of that name");
    assert_eq!(driver.answer("fly 7")[1]["name"], "Pim");
}

#[test]
fn a_released_save_from_after_the_ending_meets_leaders_of_its_own_size() {
    let mut driver = released("released/adventure/saved-after-the-ending");
    driver.try_answer("fly 2").ok();
    let team = driver.answer("challenge").remove(0)["pokemon"].take();
    assert_eq!(team[0]["name"], "Pidgeot");
    assert!(team[0]["level"].as_u64() > Some(55));
}

#[test]
fn the_league_wants_every_badge() {
    let mut driver = edited(&at_the_league(&[creature("Mew", 70)]), |save| {
        save["beaten"]
            .as_array_mut()
            .unwrap()
            .retain(|it| it != "Wick");
    });
    driver = edited(&driver, |save| {
        let beaten = save["beaten"].as_array_mut().unwrap();
        beaten.extend(ids(TrainerRole::Ordinary).into_iter().map(Value::from));
    });
    refuses(
        &mut driver,
        "challenge",
        "wants 8 badges, and you have 7. Wick is in room 5",
    );
}

#[test]
fn the_league_allows_only_the_bag_and_tea_and_ends_in_the_true_ending() {
    let mut driver = at_the_league(&vec![creature("Mewtwo", 70); 3]);
    beat(&mut driver, "challenge");
    assert_eq!(driver.prompt_id(), Some("league"));
    for answer in ["heal", "shop", "fly 2", "moves 1", "box"] {
        refuses(&mut driver, answer, "Not inside the League");
    }
    driver = edited(&driver, |save| {
        save["party"][0]["vitals"]["hp"] = json!(0);
        save["party"][1]["vitals"]["hp"] = json!(100);
        save["party"][1]["vitals"]["pp"][0] = json!(0);
    });
    let hp = named(&driver.answer("use potion on 2"), "item_used")[0]["hp"].clone();
    let player = named(&driver.answer("challenge"), "position").remove(0)["player"].take();
    assert!(player["hp"] == hp && hp != player["max_hp"], "{player}");
    assert_eq!(
        (
            &player["moves"][0]["pp"],
            player["bench"].as_array().unwrap().len()
        ),
        (&json!(0), 1)
    );

    driver = weakened(&driver);
    driver.answer("auto");
    assert_ne!(driver.state()["party"][0]["hp"], 0);
    let events: Vec<_> = (0..3).map(|_| beat(&mut driver, "challenge")).collect();
    assert_eq!(
        Vec::from_iter(events.iter().map(|it| named(it, "champion").len())),
        [0, 0, 1]
    );
    assert_eq!(
        (&driver.state()["champion"], driver.prompt_id()),
        (&json!(true), Some("walk"))
    );
}

#[test]
fn leaving_the_league_starts_it_over() {
    let mut driver = at_the_league(&[creature("Mewtwo", 70)]);
    let events = beat(&mut driver, "challenge");
    assert_eq!(named(&events, "next")[0]["name"], "Cook Scald");
    assert_eq!(
        named(&driver.answer("leave"), "next")[0]["name"],
        "Mister Latch"
    );
}

#[test]
fn a_trainers_battle_that_the_rules_could_not_have_made_is_refused() {
    let mut driver = walking(&[creature("Pikachu", 9)], json!({}));
    driver.answer("challenge");
    for (pointer, value) in [
        ("/beaten", json!(["Nobody"])),
        ("/league_wins", json!(5)),
        ("/battle/against/trainer", json!("Nobody")),
        ("/battle/fight/foe", Value::Null),
        (
            "/battle/fight/rosters/player/members/0/species",
            json!("Mew"),
        ),
        ("/question", json!("fly")),
    ] {
        let mut save = driver.save();
        *save.pointer_mut(pointer).unwrap() = value;
        let save = serde_json::from_value(save).unwrap();
        assert!(driver.game.validate(&save).is_err(), "{pointer}");
    }
}

#[test]
fn any_answers_are_safe_inside_the_league() {
    let mut driver = at_the_league(&[creature("Mewtwo", 70), creature("Ditto", 70)]);
    beat(&mut driver, "challenge");
    let subject = Subject {
        cases: 3,
        steps: 30,
        ..SUBJECT
    };
    subject.survives_any_answers_from(
        |game, _| Driver::resume(game, &driver.save(), Duration::ZERO),
        |state, _| assert_eq!(state["badges"].as_array().unwrap().len(), 8),
    );
}
