//! Choosing moves, the pages, `auto`, and what the screen shows.

use std::time::Duration;

use pocket_arcade::{
    engine::Game,
    games::pokemon::{
        adventure::{Adventure, data::AdventureData, view::AdventureView},
        data::Charm,
    },
    ui::{FrameTime, RenderOptions, View},
};
use serde_json::{Value, json};

use super::{
    creature, edited, fight_on, fighting, result, start, uncapped, walking, with_die, with_hp,
};
use crate::support::{Driver, built_in, named, refuses, screen};

/// The scene after each of the last answer's events.
fn scenes(
    view: &mut AdventureView,
    driver: &Driver<Adventure>,
    look: RenderOptions,
) -> Vec<String> {
    let draw = |event| {
        view.follow(&driver.game, event);
        view.scene(&driver.game, look, FrameTime::STILL).join("\n")
    };
    driver.last.iter().map(draw).collect()
}

fn told(driver: &mut Driver<Adventure>, answer: &str) -> String {
    driver.answer(answer);
    let tell = |event| {
        start(0)
            .1
            .tell(&driver.game, event, RenderOptions::scrolling(true, false))
    };
    driver
        .last
        .iter()
        .flat_map(tell)
        .collect::<Vec<_>>()
        .join("\n")
}

fn moves(driver: &Driver<Adventure>) -> Value {
    driver.state()["party"][0]["moves"].take()
}

#[test]
fn any_four_of_all_that_was_learnt_can_be_picked() {
    let mut driver = walking(&[creature("Ivysaur", 23)], json!({}));
    driver.answer("moves ivysaur tackle, growl, vine whip, leech seed");
    assert_eq!(
        moves(&driver),
        json!(["Tackle", "Growl", "Vine Whip", "Leech Seed"])
    );

    let page = driver.answer("moves 1").remove(0);
    refuses(&mut driver, "solar beam", "has not learnt");
    refuses(&mut driver, "1 1", "picked already");
    refuses(&mut driver, "1 2 3 4 5", "1 to 4");
    driver.answer("6 2");
    driver.answer("done");
    assert_eq!(moves(&driver), json!([page["learnt"][5]["name"], "Growl"]));
}

#[test]
fn a_prize_move_can_be_picked_once_it_is_won() {
    let mut driver = walking(&[creature("Magikarp", 5)], json!({}));
    refuses(&mut driver, "moves 1 body slam", "has not learnt");
    driver = edited(&driver, |save| save["beaten"] = json!(["Doctor Mothwick"]));
    driver.answer("moves 1 body slam");
    driver.answer("done");
    assert_eq!(moves(&driver), json!(["Body Slam"]));
}

#[test]
fn a_chosen_set_outlasts_levels_and_evolution_until_auto() {
    for (last_answer, stays) in [("party", true), ("moves 1 auto", false)] {
        let mut driver = walking(&[creature("Bulbasaur", 13)], json!({}));
        for answer in ["moves 1 tackle", "done", last_answer] {
            driver.answer(answer);
        }
        let mut foe = with_hp(creature("Metapod", 30), 1);
        foe["moves"] = json!(["Harden"]);
        foe["vitals"]["pp"] = json!([2, 0, 0, 0]);
        let mut driver = uncapped(&fighting(
            &[driver.save()["party"][0].take()],
            foe,
            json!({}),
        ));
        let events = driver.answer("auto");
        assert_eq!(named(&events, "evolve").len(), 1);
        assert_eq!(moves(&driver) == json!(["Tackle"]), stays);
        assert_eq!(named(&events, "can_learn").is_empty(), !stays);
    }
}

#[test]
fn auto_plays_a_wild_battle_out() {
    let mut driver = fighting(&[creature("Pikachu", 12)], creature("Pidgey", 9), json!({}));
    assert_eq!(result(&driver.answer("auto")), "win");
    assert_eq!(driver.prompt_id(), Some("walk"));
}

#[test]
fn the_pages_open_at_any_prompt_and_leave_it_as_it_was() {
    let party = [creature("Pikachu", 9), creature("Eevee", 9)];
    let mut driver = fighting(&party, creature("Pidgey", 2), json!({}));
    driver.answer("switch");
    let before = driver.save();
    assert!(told(&mut driver, "party 2").contains("Jolteon by Thunder Stone"));
    let entry = told(&mut driver, "dex pidgey");
    assert!(
        entry.contains("Pidgeotto at L18") && entry.contains("room 3"),
        "{entry}"
    );
    assert!(told(&mut driver, "party").contains("electric"));
    refuses(&mut driver, "party 3", "Nobody of that name or number");
    refuses(&mut driver, "dex missingno", "no such Pokémon");
    assert_eq!(driver.save(), before);
}

#[test]
fn the_bag_says_what_each_item_does() {
    let mut driver = walking(
        &[creature("Pikachu", 9)],
        json!({"Potion": 1, "Thunder Stone": 1}),
    );
    let page = told(&mut driver, "bag");
    assert!(
        page.contains("heals 50%") && page.contains("evolves Pikachu or Eevee"),
        "{page}"
    );
}

#[test]
fn no_ball_holds_the_boss_until_it_is_worn_down() {
    let chance = |foe: Value| {
        let driver = fighting(&[creature("Snorlax", 90)], foe, json!({"Ultra Ball": 1}));
        let mut driver = edited(&uncapped(&driver), |save| {
            save["battle"]["against"]["wild"]["boss"] = json!(true)
        });
        named(&driver.answer("ultra ball"), "throw")[0]["chance"]
            .as_u64()
            .unwrap()
    };
    let boss = creature("Mewtwo", 70);
    let half = boss["vitals"]["hp"].as_u64().unwrap() as u32 / 2;
    assert_eq!(chance(with_hp(boss.clone(), half + 1)), 0);
    assert!(chance(with_hp(boss, half)) > 0);
}

#[test]
fn evolving_does_not_revive() {
    let party = [creature("Pikachu", 30), with_hp(creature("Weedle", 6), 0)];
    let mut driver = fighting(&party, with_hp(creature("Metapod", 9), 1), json!({}));
    assert_eq!(
        named(&fight_on(&mut driver, "auto"), "evolve")[0]["into"],
        "Kakuna"
    );
    assert_eq!(driver.state()["party"][1]["hp"], 0);
}

#[test]
fn the_board_has_the_art_the_levels_the_turn_the_timer_and_the_throw() {
    let party = [
        "Charizard",
        "Kangaskhan",
        "Electabuzz",
        "Tentacruel",
        "Wigglytuff",
        "Aerodactyl",
    ];
    let driver = fighting(
        &party.map(|it| creature(it, 9)),
        creature("Pidgey", 7),
        json!({"Great Ball": 1}),
    );
    for (width, height) in [(80, 16), (60, 13)] {
        let mut view = AdventureView::new(built_in(), Some(Duration::from_secs(75)));
        let board = scenes(&mut view, &with_die(&driver, 1), screen(width, height))
            .pop()
            .unwrap();
        for part in [
            "L9",
            "L7",
            "turn 1",
            "1:15 left",
            "t throw Great Ball  31%, 100% on a 3",
            "Gust",
            "10 Aer",
        ] {
            assert!(board.contains(part), "{part}:\n{board}");
        }
        assert_eq!(board.lines().count(), height, "{board}");
    }
}

#[test]
fn a_cure_clears_the_board() {
    let mut ailing = creature("Pikachu", 50);
    ailing["vitals"]["condition"] = json!({"ailment": "burn", "turns_left": null});
    let mut driver = fighting(&[ailing], creature("Metapod", 9), json!({"Full Heal": 1}));
    let mut view = start(0).1;
    assert!(
        scenes(&mut view, &driver, screen(80, 16))
            .pop()
            .unwrap()
            .contains("burned")
    );
    assert_eq!(
        named(&driver.answer("full heal"), "cured")[0]["status"],
        "burn"
    );
    assert!(
        !scenes(&mut view, &driver, screen(80, 16))[2..]
            .concat()
            .contains("burned")
    );
}

#[test]
fn a_screen_names_everyone_who_grew_after_either_kind_of_battle() {
    for opening in ["train", "challenge"] {
        let mut driver = walking(&[creature("Mewtwo", 6), creature("Eevee", 2)], json!({}));
        driver.answer(opening);
        driver.answer("auto");
        let tell = |event| start(0).1.tell(&driver.game, event, screen(80, 16));
        let words = Vec::from_iter(driver.last.iter().flat_map(tell)).concat();
        assert!(
            words.contains("Level up! Mewtwo to 7 and Eevee to 4."),
            "{words}"
        );
    }
}

#[test]
fn no_trainers_charm_is_told_as_the_players() {
    let world = built_in::<AdventureData>();
    let mut driver = edited(&walking(&[creature("Mew", 9)], json!({})), |save| {
        save["furthest"] = json!("Hall of Storms")
    });
    assert!(told(&mut driver, "talk").contains("Crown Pip: Their 3s deal"));
    for room in 3..=9 {
        driver.answer(&format!("fly {room}"));
        let page = told(&mut driver, "talk to the leader");
        let line = page.lines().find(|it| it.contains("'s charm")).unwrap();
        let own_words = |(_, it): (_, &Charm)| {
            line.contains(it.about()) && it.about().to_lowercase().contains("you")
        };
        assert!(!world.battle.charms.iter().any(own_words), "{line}");
    }
}

#[test]
fn a_small_screen_has_all_three_starters_and_says_who_is_next() {
    let (game, mut view) = start(1);
    let mut driver = Driver::named(game, "Sam");
    let porch = scenes(&mut view, &driver, screen(60, 11)).remove(0);
    assert!(
        ["<>", "`vv'/", "-+-"]
            .iter()
            .all(|mark| porch.contains(mark)),
        "{porch}"
    );
    driver.answer("squirtle");
    for height in [2, 11, 12, 16] {
        let room = scenes(&mut view, &driver, screen(60, height))
            .pop()
            .unwrap();
        assert!(room.contains("Next: Tansy"), "{room}");
    }
}

#[test]
fn a_rested_party_is_told_to_train_and_for_whom() {
    let hinted = |level| {
        let mut driver = walking(&[creature("Eevee", level)], json!({"Poké Ball": 8}));
        let events = driver.answer("What should I do next?");
        let reasons = named(&events, "needs_training");
        (
            events[0]["answer"].clone(),
            reasons.first().map(|it| it["name"].clone()),
        )
    };
    assert_eq!(hinted(1), (json!("train"), Some(json!("Tansy"))));
    assert_eq!(hinted(5), (json!("challenge Dot"), Some(json!("Tansy"))));
    assert_eq!(hinted(30), (json!("challenge"), None));
}

#[test]
fn a_small_map_has_hp_in_figures_and_comes_back_after_the_shop() {
    let mut driver = walking(&[with_hp(creature("Charmander", 9), 7)], json!({}));
    driver.answer("shop");
    assert_eq!(driver.answer("back")[0]["event"], "room");
    let room = scenes(&mut start(1).1, &driver, screen(60, 14)).remove(0);
    let full = &driver.state()["party"][0]["max_hp"];
    assert!(room.contains(&format!(" 7/{full}")), "{room}");
}

#[test]
fn a_faint_leaves_the_numbers_as_they_were() {
    let party = ["Caterpie", "Eevee", "Onix"].map(|it| creature(it, 1));
    let mut driver = walking(&party, json!({}));
    let bench = named(&driver.answer("challenge"), "position")[0]["player"]["bench"].take();
    fight_on(&mut driver, "1");
    let prompt = driver.game.prompt().unwrap();
    let numbers = Vec::from_iter(prompt.items.iter().filter_map(|it| it.number));
    assert_eq!(prompt.id, "replace");
    assert_eq!(
        json!(numbers),
        json!([bench[0]["number"], bench[1]["number"]])
    );
    for answer in ["2", "7"] {
        let events = edited(&driver, |_| {}).answer(answer);
        assert_eq!(named(&events, "switch")[0]["pokemon"]["name"], "Onix");
    }
}

#[test]
fn the_plain_board_has_the_held_charm() {
    let driver = walking(&[creature("Eevee", 9)], json!({}));
    let mut driver = edited(&driver, |save| {
        save["charms"] = json!(["Crown Pip"]);
        save["party"][0]["charm"] = json!("Crown Pip");
    });
    driver.answer("train");
    let (mut view, mut lines) = (start(1).1, Vec::new());
    for event in &driver.last {
        view.follow(&driver.game, event);
        lines.extend(view.tell(&driver.game, event, RenderOptions::scrolling(true, false)));
    }
    assert!(
        lines.concat().contains("Your charm, Crown Pip: "),
        "{lines:?}"
    );
}

#[test]
fn a_first_defeat_says_what_would_do_better() {
    let mut driver = fighting(
        &[with_hp(creature("Eevee", 1), 1)],
        creature("Pidgey", 9),
        json!({}),
    );
    assert!(told(&mut driver, "1").contains("take the biggest hit"));
}
