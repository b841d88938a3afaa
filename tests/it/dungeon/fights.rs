//! Whole fights. The arithmetic of single blows is tested beside the rules, with fixed dice.

use super::{Game, edited, hero, number, only, placed, play, refuses, world};
use crate::support::{named, properties::check_view};
use pocket_arcade::{
    content::Id,
    engine::FixedDice,
    games::dungeon::DungeonView,
    ui::{FrameTime, RenderOptions, View},
};
use serde_json::{Value, json};

fn facing(place: &str, race: &str, class: &str) -> Game {
    let mut game = placed(&hero(race, class, 1), place, &[]);
    game.answer("fight");
    game
}

fn attack_to_the_end(game: &mut Game) -> Vec<Value> {
    let mut events = Vec::new();
    while game.prompt_id() == Some("fight") {
        events.extend(game.answer("attack"));
    }
    events
}

/// The fight as it stands, with a hero whose blows all land and whom nothing can hurt.
fn rigged(game: &Game) -> Game {
    edited(game, |state| {
        for (slot, gear) in [
            ("weapon", "Excalibur's Spare"),
            ("armour", "Dragon-Knit Jumper"),
        ] {
            state["hero"]["bag"][gear] = json!(1);
            state["hero"][slot] = json!(gear);
        }
    })
}

#[test]
fn the_hero_strikes_first_and_rolls_cover_their_whole_ranges() {
    let mut game = placed(&hero("Human", "Warrior", 1), "Red Lake", &[]);
    let mut rolls: [Vec<u64>; 4] = Default::default();
    for _ in 0..40 {
        game.answer("fight");
        let blows = named(&attack_to_the_end(&mut game), "blow");
        for (index, blow) in blows.iter().enumerate() {
            assert_eq!(blow["side"], ["player", "foe"][index % 2]);
            rolls[index % 2 * 2].push(number(&blow["damage_roll"]));
            rolls[index % 2 * 2 + 1].push(number(&blow["protection_roll"]));
        }
    }
    let ends = rolls.map(|rolls| (*rolls.iter().min().unwrap(), *rolls.iter().max().unwrap()));
    assert_eq!(ends, [(1, 4), (1, 3), (1, 3), (1, 5)]);
}

#[test]
fn loot_is_rolled_alone_and_the_first_drops_when_nothing_else_did() {
    let loot = |rolls: &[u32]| {
        let dropped = world().monsters[&Id::new("Goblin")].roll_loot(&mut FixedDice::new(rolls));
        Vec::from_iter(dropped.into_iter().map(Id::as_str))
    };
    assert_eq!(loot(&[75, 1]), ["Goblin Ear", "Rusty Sword"]);
    assert_eq!(loot(&[76, 75]), ["Rusty Sword"]);
    assert_eq!(loot(&[76, 100]), ["Goblin Ear"]);
}

#[test]
fn goblins_come_back_and_oliver_does_not() {
    for (place, gold, returns) in [("Red Forest", 30, true), ("Dungeon Entrance", 40, false)] {
        let mut game = rigged(&facing(place, "Elf", "Mage"));
        assert_eq!(only(&game.answer("attack"), "fight_end")["result"], "win");
        assert_eq!(game.state()["gold"], gold);
        assert_eq!(game.try_answer("fight").is_ok(), returns);
    }
}

#[test]
fn a_knocked_out_hero_wakes_at_home_healed_with_everything() {
    let mut game = facing("Throne Room", "Elf", "Bard");
    let before = game.state();
    assert_eq!(
        only(&attack_to_the_end(&mut game), "fight_end")["result"],
        "lose"
    );
    let mut after = game.state();
    assert_eq!(after["place"], "Home");
    after["place"] = before["place"].clone();
    assert_eq!(after, before);
}

#[test]
fn looking_costs_no_turn_and_drinking_costs_one() {
    let mut game = edited(&facing("Red Lake", "Human", "Warrior"), |state| {
        state["hero"]["hp"] = json!(10)
    });
    let before = game.save();
    play(&mut game, &["i", "p", "look", "d", "back"]);
    assert_eq!((game.save(), game.prompt_id()), (before, Some("fight")));
    let events = play(&mut game, &["d", "1"]);
    assert_eq!(only(&events, "drank")["hp"], 15);
    assert_eq!(only(&events, "blow")["side"], "foe");
}

#[test]
fn running_ends_the_fight_and_nothing_else_leaves_it() {
    let mut game = facing("Red Lake", "Human", "Warrior");
    for answer in ["e", "go home", "equip stick", "drop potion", "rest", "talk"] {
        refuses(&mut game, answer, "middle of a fight");
    }
    assert_eq!(only(&game.answer("r"), "fight_end")["result"], "fled");
    assert_eq!(game.prompt_id(), Some("explore"));
}

#[test]
fn the_two_hundredth_turn_is_a_draw() {
    let mut game = edited(&facing("Throne Room", "Human", "Warrior"), |state| {
        state["fight"]["turns"] = json!(198)
    });
    assert_eq!(named(&game.answer("a"), "fight_end"), [] as [Value; 0]);
    let end = only(&game.answer("a"), "fight_end");
    assert_eq!(
        [&end["result"], &end["turns"]],
        [&json!("draw"), &json!(200)]
    );
}

#[test]
fn viktor_warns_of_his_stomp_and_gets_up_once() {
    let mut game = facing("Throne Room", "Human", "Warrior");
    assert!(named(&game.answer("a"), "warning").is_empty());
    only(&game.answer("a"), "warning");
    assert_eq!(only(&game.answer("a"), "ability")["name"], "Stomp");

    let events = attack_to_the_end(&mut rigged(&facing("Throne Room", "Human", "Warrior")));
    assert_eq!(only(&events, "revived")["hp"], 15);
    assert_eq!(only(&events, "fight_end")["result"], "win");
}

#[test]
fn each_class_refills_its_pool_in_its_own_way() {
    let drained = |class, place| {
        edited(&facing(place, "Human", class), |state| {
            state["hero"]["pool"] = json!(0)
        })
    };
    let pool_after = |mut game: Game, answer| {
        game.answer(answer);
        number(&game.state()["pool"])
    };
    let pools = super::CLASSES.map(|class| {
        let unhurt = edited(&drained(class, "Throne Room"), |state| {
            state["fight"]["foe"]["stunned"] = json!(true)
        });
        let burning = edited(&unhurt, |state| {
            (state["hero"]["hp"], state["fight"]["hero"]["burn"]) = (json!(3), json!(1))
        });
        [
            pool_after(unhurt, "attack"),
            pool_after(burning, "drink potion"),
            pool_after(rigged(&drained(class, "Red Forest")), "attack"),
            pool_after(drained(class, "Red Forest"), "run"),
        ]
    });
    assert_eq!(
        pools,
        [[1, 0, 1, 0], [0, 1, 0, 0], [0, 0, 2, 0], [0, 0, 3, 3]]
    );
}

#[test]
fn abilities_are_paid_for_and_come_with_levels() {
    let mut game = facing("Throne Room", "Human", "Warrior");
    refuses(&mut game, "whirlwind", "at level 5");
    game.answer("use wallop");
    refuses(&mut game, "2", "takes 2 Fury, and you have 0");

    let nearly = edited(&facing("Red Forest", "Human", "Mage"), |state| {
        state["hero"]["xp"] = json!(17)
    });
    let level_up = only(&rigged(&nearly).answer("attack"), "level_up");
    assert_eq!(
        [&level_up["level"], &level_up["learned"][0]["name"]],
        [&json!(3), &json!("Fireball")]
    );
}

#[test]
fn each_race_has_its_perk() {
    let perks = super::RACES.map(|race| {
        let hurt = edited(&facing("Red Forest", race, "Warrior"), |state| {
            state["hero"]["hp"] = json!(10)
        });
        let sheet = only(&edited(&hurt, |_| {}).answer("player"), "player");
        let drank = only(&edited(&hurt, |_| {}).answer("drink potion"), "drank");
        let mut victor = rigged(&hurt);
        victor.answer("attack");
        [
            &victor.state()["hp"],
            &sheet["max_pool"],
            &drank["healed"],
            &sheet["damage"][1],
        ]
        .map(number)
    });
    assert_eq!(
        perks,
        [[12, 2, 5, 4], [10, 3, 5, 4], [10, 2, 7, 4], [10, 2, 5, 5]]
    );
}

#[test]
fn defending_against_the_stomp_costs_less_than_attacking_and_still_hits() {
    let harm_and_blows = |answer| {
        let events = (0..40).flat_map(|seed| {
            let mut game = placed(&hero("Human", "Warrior", seed), "Throne Room", &[]);
            game.answer("fight");
            edited(&game, |state| state["fight"]["turns"] = json!(2)).answer(answer)
        });
        let blows = named(&Vec::from_iter(events), "blow");
        let (ours, theirs): (Vec<_>, Vec<_>) = blows.iter().partition(|it| it["side"] == "player");
        (
            theirs.iter().map(|it| number(&it["damage"])).sum::<u64>(),
            ours.len(),
        )
    };
    let (defended, attacked) = (harm_and_blows("defend"), harm_and_blows("attack"));
    assert!(defended.0 * 3 < attacked.0, "{defended:?} {attacked:?}");
    assert_eq!([defended.1, attacked.1], [40, 40]);
}

#[test]
fn a_knock_out_leaves_the_fight_under_the_name_of_its_place() {
    let mut game = edited(&facing("Throne Room", "Elf", "Bard"), |state| {
        state["hero"]["hp"] = json!(1)
    });
    let mut view = DungeonView::new(world());
    check_view(&mut view, &game, 0);
    only(&game.answer("attack"), "knocked_out");
    view.follow(&game.game, &game.last[0]);
    let look = RenderOptions::scrolling(false, false).with_height(20);
    let heading = view.scene(&game.game, look, FrameTime::STILL).remove(0);
    assert!(heading.contains("Throne Room"), "{heading}");
}
