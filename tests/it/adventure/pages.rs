//! Choosing moves, the pages, `auto`, and what the screen shows.

use pocket_arcade::{
    games::pokemon::adventure::{Adventure, view::AdventureView},
    ui::{FrameTime, Medium, RenderOptions, View},
};
use serde_json::{Value, json};

use super::{creature, edited, fight_on, fighting, result, start, walking, with_hp};
use crate::support::{Driver, named, refuses};

fn screen(width: usize, height: usize) -> RenderOptions {
    RenderOptions {
        medium: Medium::Screen,
        colour: false,
        width,
        height,
    }
}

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
        foe["vitals"]["pp"] = json!([9, 0, 0, 0]);
        let mut driver = fighting(&[driver.save()["party"][0].take()], foe, json!({}));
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
fn sentences_are_understood() {
    let party = [
        with_hp(creature("Pikachu", 9), 1),
        with_hp(creature("Eevee", 9), 1),
    ];
    for (typed, event) in [
        ("use a potion on the eevee", "item_used"),
        ("go south", "walk"),
        ("talk to tansy", "trainer"),
    ] {
        let mut driver = walking(&party, json!({"Potion": 1}));
        assert_eq!(driver.answer(typed)[0]["event"], event);
    }
    for (typed, event) in [
        ("throw a ball at the pidgey", "throw"),
        ("run away", "back"),
        ("switch to eevee", "send_out"),
    ] {
        let mut driver = fighting(&party, creature("Pidgey", 2), json!({"Poké Ball": 1}));
        assert!(!named(&driver.answer(typed), event).is_empty(), "{typed}");
    }
}

#[test]
fn use_takes_a_move_in_a_wild_battle() {
    let play = |answer| {
        let party = [creature("Charmander", 9)];
        fighting(&party, creature("Pidgey", 2), json!({"Potion": 1})).answer(answer)
    };
    assert_eq!(play("use ember"), play("attack ember"));
}

#[test]
fn a_hint_to_heal_at_full_health_says_why() {
    let mut driver = walking(&[creature("Charmander", 1)], json!({}));
    let page = told(&mut driver, "hint");
    assert!(
        page.contains("heal") && page.contains("train you for Tansy"),
        "{page}"
    );
}

#[test]
fn no_ball_holds_the_boss_until_it_is_worn_down() {
    let chance = |foe: Value| {
        let driver = fighting(&[creature("Snorlax", 90)], foe, json!({"Ultra Ball": 1}));
        let mut driver = edited(&driver, |save| save["encounter"]["boss"] = json!(true));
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
fn the_header_does_not_give_away_a_catch() {
    let foe = with_hp(creature("Rattata", 40), 1);
    let mut driver = fighting(&[creature("Pikachu", 9)], foe, json!({"Ultra Ball": 1}));
    let mut view = start(0).1;
    scenes(&mut view, &driver, screen(80, 16));
    assert_eq!(driver.answer("ultra ball")[1]["caught"], true);
    let in_the_air = &scenes(&mut view, &driver, screen(80, 16))[1];
    assert!(in_the_air.contains("Sam L9"), "{in_the_air}");
}

#[test]
fn a_cure_puts_the_panels_figures_right() {
    let panel = |pikachu: Value, answer| {
        let mut foe = creature("Metapod", 9);
        (foe["moves"], foe["vitals"]["pp"]) = (json!(["Harden"]), json!([9, 0, 0, 0]));
        let (mut driver, mut view) = (
            fighting(&[pikachu], foe, json!({"Full Heal": 1})),
            start(0).1,
        );
        scenes(&mut view, &driver, screen(80, 16));
        driver.answer(answer);
        let scene = scenes(&mut view, &driver, screen(80, 16)).pop().unwrap();
        scene.lines().find(|row| row.contains("speed")).unwrap()[..38].to_owned()
    };
    for ailment in ["paralysis", "burn"] {
        let mut ailing = creature("Pikachu", 50);
        ailing["vitals"]["condition"] = json!({"ailment": ailment, "turns_left": null});
        let well = panel(creature("Pikachu", 50), "party");
        assert_ne!(panel(ailing.clone(), "party"), well);
        assert_eq!(panel(ailing, "full heal"), well);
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
fn an_item_can_be_given_in_either_order() {
    let party = [creature("Eevee", 9), with_hp(creature("Pidgey", 9), 1)];
    for answer in ["give pidgey a potion", "give the potion to Pidgey"] {
        let events = walking(&party, json!({"Potion": 1})).answer(answer);
        assert_eq!(named(&events, "item_used")[0]["name"], "Pidgey", "{answer}");
    }
}

#[test]
fn a_hint_to_train_says_for_whom() {
    let hinted = |level| {
        let mut driver = walking(&[creature("Eevee", level)], json!({}));
        let events = driver.answer("What should I do next?");
        let reasons = named(&events, "needs_training");
        (
            events[0]["answer"].clone(),
            reasons.first().map(|it| it["name"].clone()),
        )
    };
    assert_eq!(hinted(1), (json!("heal"), Some(json!("Tansy"))));
    assert_eq!(hinted(30), (json!("challenge"), None));
}
