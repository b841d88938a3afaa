//! The throw, coins, the shop, charms, nicknames, and the curve.

use std::collections::BTreeSet;

use pocket_arcade::{
    content::Id,
    games::pokemon::adventure::{
        Creature, Event,
        data::{AdventureData, TrainerRole},
    },
};
use serde_json::{Value, json};

use super::{creature, edited, fighting, result, trainers::beat, walking, with_die, with_hp};
use crate::support::{built_in, named, pocket, refuses};

#[test]
fn a_higher_die_throws_better_and_the_odds_shown_are_those_thrown() {
    let driver = fighting(
        &[creature("Snorlax", 9)],
        creature("Pidgey", 5),
        json!({"Poké Ball": 1}),
    );
    let chances = [1, 2, 3].map(|die| {
        let mut driver = with_die(&driver, die);
        let shown = named(&driver.events(), "odds").remove(0);
        assert_eq!(
            named(&driver.answer("t"), "throw")[0]["chance"],
            shown["chance"]
        );
        assert_eq!(shown["best_chance"], 62);
        shown["chance"].as_u64().unwrap()
    });
    assert_eq!(chances, [19, 39, 62]);
}

#[test]
fn hp_and_moves_are_the_same_on_the_map_in_the_wild_and_against_a_trainer() {
    for opening in ["train", "challenge"] {
        let mut driver = walking(&[creature("Squirtle", 5)], json!({}));
        let page = driver.answer("party 1").remove(0);
        let player = named(&driver.answer(opening), "position").remove(0)["player"].take();
        assert_eq!(
            (&player["hp"], &player["max_hp"]),
            (&page["hp"], &page["max_hp"])
        );
        for (at, it) in player["moves"].as_array().unwrap().iter().enumerate() {
            assert_eq!(it["pp"], page["pp"][at]);
            for figure in ["power", "accuracy", "effects"] {
                assert_eq!(it[figure], page["details"][at][figure]);
            }
        }
    }
}

#[test]
fn losing_twelve_times_gains_no_level() {
    let script = include_str!("../../fixtures/adventure/levels-by-losing.txt");
    let run = pocket("battle adventure --seed 1 --json", script).ok();
    let defeats = run
        .named("challenge_end")
        .into_iter()
        .filter(|it| it["won"] == false);
    assert_eq!((defeats.count(), run.named("experience").len()), (12, 0));
    assert_eq!(run.state()["party"][0]["level"], 5);
}

#[test]
fn badges_bound_what_is_caught_and_gained() {
    let bag = json!({"Ultra Ball": 1});
    let mut driver = fighting(
        &[creature("Mewtwo", 9)],
        with_hp(creature("Metapod", 54), 1),
        bag.clone(),
    );
    for answer in ["throw ultra ball", "t", "ultra ball", "catch it"] {
        assert!(driver.try_answer(answer).is_err(), "{answer}");
    }
    refuses(&mut driver, "throw ultra ball", "over level 10");
    assert_eq!(named(&driver.answer("auto"), "capped")[0]["level"], 10);
    let state = driver.state();
    assert_eq!(
        (&state["party"][0]["level"], &state["bag"]),
        (&json!(10), &bag)
    );
    beat(&mut driver, "challenge");
    assert_eq!(driver.state()["level_cap"], 19);
    assert!(driver.state()["party"][0]["xp"] != 0);
}

#[test]
fn the_league_outranks_all_before_it_and_no_cap_keeps_a_leader_out_of_reach() {
    let world = built_in::<AdventureData>();
    let levels = |in_league: bool| {
        let all = world.trainers.iter().map(|(_, it)| it);
        let some = all.filter(move |it| (it.role == TrainerRole::League) == in_league);
        some.flat_map(|it| &it.team).map(|it| it.level.get())
    };
    let wild = world.rooms.iter().map(|(_, room)| room.levels.high());
    assert!(levels(true).min() >= levels(false).chain(wild).max());
    for (cap, id) in world
        .rules
        .level_caps
        .iter()
        .zip(world.trainers_in(TrainerRole::Leader))
    {
        assert!(*cap > world.trainers[id].expects, "{id}");
    }
    for room in world.rooms.ids() {
        let ordinary = world.trainers_in(TrainerRole::Ordinary);
        assert!(
            ordinary
                .filter(|id| world.trainers[*id].room == *room)
                .count()
                >= 2
        );
    }
}

#[test]
fn no_move_is_learnt_twice() {
    let world = built_in::<AdventureData>();
    for id in world.battle.pokemon.ids() {
        let (mut it, mut events) = (Creature::new(world, id, 2), Vec::new());
        let mut had = BTreeSet::from_iter(it.member(world).moves);
        (0..70).for_each(|_| it.earn(world, 100, &mut events));
        for event in events {
            if let Event::Learn { learnt, .. } = event {
                assert!(had.insert(learnt), "{id} learnt {learnt} again");
            }
        }
    }
}

#[test]
fn a_win_pays_a_rematch_pays_less_and_a_defeat_costs() {
    let change = |events: &[Value]| named(events, "coins")[0]["change"].as_i64().unwrap();
    let mut driver = walking(&[creature("Squirtle", 9)], json!({}));
    assert_eq!(change(&beat(&mut driver, "challenge dot")), 12);
    refuses(&mut driver, "challenge dot", "Nobody of that name");
    assert_eq!(
        [0; 2].map(|_| change(&beat(&mut driver, "challenge tansy"))),
        [40, 10]
    );
    driver.answer("challenge tansy");
    assert_eq!(change(&driver.answer("run")), -52);
    assert_eq!(driver.state()["coins"], 210);
}

#[test]
fn the_shop_sells_what_its_room_has_to_whoever_can_pay() {
    let mut driver = walking(&[creature("Squirtle", 5)], json!({}));
    refuses(
        &mut driver,
        "buy 3 potions",
        "costs 300 coins, and you have 200",
    );
    refuses(&mut driver, "buy ultra ball", "does not sell");
    refuses(&mut driver, "buy -1 potions", "whole number");
    driver.answer("buy two balls");
    let page = driver.answer("shop").remove(0);
    assert_eq!(page["wares"][1]["name"], "Potion");
    refuses(&mut driver, "3", "costs 300");
    driver.answer("2");
    let state = driver.state();
    assert_eq!(
        (&state["coins"], &state["bag"]),
        (&json!(20), &json!({"Poké Ball": 2, "Potion": 1}))
    );
}

#[test]
fn a_charm_works_only_while_its_holder_is_out() {
    let party = [creature("Snorlax", 9), creature("Snorlax", 9)];
    let mut driver = edited(&walking(&party, json!({})), |save| {
        save["charms"] = json!(["Glass Cannon"])
    });
    driver.answer("give glass cannon to 2");
    driver.answer("challenge");
    let damage = |driver: &_| {
        let position = named(&with_die(driver, 3).events(), "position").remove(0);
        let moves = position["player"]["moves"].as_array().unwrap().iter();
        moves.filter_map(|it| it["damage"].as_u64()).max().unwrap()
    };
    let bare = damage(&driver);
    driver.answer("switch 2");
    assert!(damage(&driver).abs_diff(bare * 145 / 100) <= 1);
}

#[test]
fn a_bought_charm_is_held_at_once_and_changes_hands() {
    let party = [creature("Eevee", 9), creature("Pidgey", 9)];
    let mut driver = edited(&walking(&party, json!({})), |save| {
        save["coins"] = json!(1200)
    });
    let sold =
        Vec::from_iter(built_in::<AdventureData>().charms_sold(&Id::new("Whistling Meadow")));
    let (first, second) = (sold[0].as_str(), sold[1].as_str());
    let mut held_after = |answer: String| {
        driver.answer(&answer);
        json!([0, 1].map(|at| driver.state()["party"][at]["charm"].take()))
    };
    assert_eq!(held_after(format!("buy {first}")), json!([first, null]));
    assert_eq!(held_after(format!("buy {second}")), json!([first, second]));
    assert_eq!(
        held_after("give it to eevee".to_owned()),
        json!([second, first])
    );
    assert_eq!(
        held_after(format!("take {first} from pidgey")),
        json!([second, null])
    );
    refuses(&mut driver, &format!("buy {first}"), "already");
}

#[test]
fn a_nickname_is_shown_and_answered_to_and_is_never_another_answer() {
    let mut driver = walking(&[creature("Eevee", 9), creature("Pidgey", 9)], json!({}));
    for name in [
        "run",
        "Quit",
        "tackle",
        "Thunderbolt",
        "potion",
        "then",
        "two",
        "Mew",
        "t",
    ] {
        refuses(
            &mut driver,
            &format!("nickname pidgey {name}"),
            "already means",
        );
    }
    refuses(
        &mut driver,
        "nickname pidgey \u{1b}[2J",
        "letters and digits",
    );
    refuses(&mut driver, "nickname pidgey Bartholomew", "1 to 10");
    driver.answer("call the pidgey Zoë");
    driver.answer("train");
    let card = named(&driver.answer("switch zoe"), "send_out").remove(0)["player"].take();
    assert_eq!(
        (&card["name"], &card["species"]),
        (&json!("Zoë"), &json!("Pidgey"))
    );
    assert_eq!(result(&driver.answer("run")), "fled");
    driver.answer("nickname 2 pidgey");
    assert_eq!(driver.state()["party"][1]["name"], "Pidgey");
}
