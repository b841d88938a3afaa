//! The adventure's stories, its dead ends, and its properties.

mod career;
mod data;
mod kinds;
mod pages;
mod saves;
mod sentences;
mod stakes;
mod trainers;

use std::{sync::LazyLock, time::Duration};

use crate::support::{Driver, Sandbox, built_in, named, on_trial, pocket, properties::Subject};
use pocket_arcade::{
    content::Id,
    engine::{Name, Saveable},
    games::pokemon::adventure::{Adventure, Creature, data::AdventureData, view::AdventureView},
};
use serde_json::{Value, json};

static WORLD: LazyLock<&AdventureData> = LazyLock::new(on_trial);

fn start(seed: u64) -> (Adventure, AdventureView) {
    let name = Name::new("Sam", Name::LONGEST).unwrap();
    (
        Adventure::new(*WORLD, name, seed),
        AdventureView::new(*WORLD, None),
    )
}

fn creature(species: &str, level: u32) -> Value {
    json!(Creature::new(
        built_in::<AdventureData>(),
        &Id::new(species),
        level
    ))
}

fn with_hp(mut creature: Value, hp: u32) -> Value {
    creature["vitals"]["hp"] = json!(hp);
    creature
}

fn edited(driver: &Driver<Adventure>, edit: impl FnOnce(&mut Value)) -> Driver<Adventure> {
    let mut save = driver.save();
    edit(&mut save);
    Driver::resume(start(0).0, &save, Duration::ZERO)
}

/// In room 2, with this party and bag.
fn walking(party: &[Value], bag: Value) -> Driver<Adventure> {
    let mut driver = Driver::named(start(1).0, "Sam");
    driver.answer("bulbasaur");
    edited(&driver, |save| {
        (save["party"], save["bag"]) = (json!(party), bag)
    })
}

/// At the first turn against this foe.
fn fighting(party: &[Value], foe: Value, bag: Value) -> Driver<Adventure> {
    let mut driver = walking(party, bag);
    driver.answer("train");
    let foe: Creature = serde_json::from_value(foe).unwrap();
    edited(&driver, |save| {
        let fight = &mut save["battle"]["fight"];
        fight["battle"]["teams"]["foe"]["members"][0] = json!(foe.vitals);
        fight["rosters"]["foe"]["members"][0] = json!(foe.entrant(built_in()));
    })
}

/// As a save from before badges bound the levels.
fn uncapped(driver: &Driver<Adventure>) -> Driver<Adventure> {
    edited(driver, |save| save["is_capped"] = json!(false))
}

fn with_die(driver: &Driver<Adventure>, die: u8) -> Driver<Adventure> {
    edited(driver, |save| {
        save["battle"]["fight"]["battle"]["teams"]["player"]["roll"] = json!(die)
    })
}

fn result(events: &[Value]) -> Value {
    named(events, "battle_end")
        .pop()
        .map_or(Value::Null, |end| end["result"].clone())
}

fn fight_on(driver: &mut Driver<Adventure>, answer: &str) -> Vec<Value> {
    let mut events = Vec::new();
    while driver.prompt_id() == Some("action") {
        events.extend(driver.answer(answer));
    }
    events
}

fn refusal(driver: &mut Driver<Adventure>, answer: &str) -> String {
    driver.try_answer(answer).unwrap_err().reason
}

#[test]
fn story_meet_a_wild_pokemon_and_run() {
    let script = "squirtle\nonward\nrun\n";
    let run = pocket("battle adventure --seed 1 --strict --json", script).ok();
    assert_eq!(result(&run.events()), "fled");
    assert_eq!(run.named("prompt").pop().unwrap()["id"], "walk");
    assert_eq!(run.state()["room"], 2);
    insta::assert_snapshot!(pocket("battle adventure --seed 1", script).ok().stdout);
}

#[test]
fn story_weaken_and_catch() {
    let script = "squirtle\nonward\nattack\nwater gun\nbag\npoke ball\nparty\n";
    let run = pocket("battle adventure --seed 1 --strict --json", script).ok();
    let foe = &run.named("battle_start")[0]["foe"];
    assert!(run.named("hit")[0]["hp"].as_u64() < foe["hp"].as_u64());
    assert_eq!(result(&run.events()), "caught");
    assert_eq!(run.named("party")[0]["party"][1]["name"], foe["name"]);
    assert_eq!(run.state()["caught"], 2);
}

#[test]
fn only_a_named_script_is_saved() {
    let sandbox = Sandbox::new();
    let first_prompt = |args| sandbox.run(args, "squirtle\n").ok().named("prompt")[0]["id"].clone();
    assert_eq!(
        [0; 2].map(|_| first_prompt("battle adventure --json")),
        ["starter"; 2]
    );
    assert_eq!(
        first_prompt("battle adventure --name Sam --json"),
        "starter"
    );
    assert_eq!(first_prompt("battle --name SAM adventure --json"), "walk");
    assert_eq!(first_prompt("battle --name Sam --json"), "choose");
}

#[test]
fn steps_are_counted_as_typed_and_stop_at_walls() {
    let mut driver = walking(&[creature("Pikachu", 5)], json!({}));
    for answer in ["s -1", "s 0", "s 1.5", "s 4294967296"] {
        assert!(refusal(&mut driver, answer).contains("whole number"));
    }
    assert_eq!(
        driver.answer("south 2")[0]["path"],
        json!([{"x": 6, "y": 2}, {"x": 6, "y": 3}])
    );
    let mut driver = walking(&[creature("Pikachu", 5)], json!({}));
    assert_eq!(
        driver.answer("n"),
        [json!({"event": "bump", "direction": "north"})]
    );
}

#[test]
fn both_sides_out_of_pp_still_finish_even_against_a_ghost() {
    let spent = |mut it: Value| {
        it["vitals"]["pp"] = json!([0, 0, 0, 0]);
        it
    };
    let mut driver = fighting(
        &[spent(creature("Gengar", 30))],
        spent(creature("Gastly", 10)),
        json!({}),
    );
    assert_eq!(
        refusal(&mut driver, "attack 2"),
        "That move has no PP left."
    );
    let events = fight_on(&mut driver, "attack y");
    assert!(
        named(&events, "hit")
            .iter()
            .all(|hit| hit["move"] == "Struggle")
    );
    assert_eq!(result(&events), "win");
}

#[test]
fn losing_in_the_wild_costs_only_coins() {
    let bag = json!({"Potion": 1});
    let mut driver = fighting(
        &[creature("Bulbasaur", 5)],
        creature("Arcanine", 70),
        bag.clone(),
    );
    let events = fight_on(&mut driver, "tackle");
    assert_eq!(
        (result(&events), named(&events, "wake").len()),
        (json!("lose"), 1)
    );
    let state = driver.state();
    assert_eq!(state["coins"], 160);
    assert_eq!((&state["room"], &state["bag"]), (&json!(2), &bag));
    assert_eq!(state["party"][0]["hp"], state["party"][0]["max_hp"]);
    assert_eq!(driver.prompt_id(), Some("walk"));
}

#[test]
fn a_seventh_catch_waits_in_the_box_and_can_be_swapped_in() {
    let party = vec![creature("Pidgey", 5); 6];
    let mut driver = fighting(
        &party,
        with_hp(creature("Rattata", 5), 1),
        json!({"Ultra Ball": 1}),
    );
    assert_eq!(
        named(&driver.answer("throw ultra ball"), "caught")[0]["boxed"],
        true
    );
    driver.answer("box rattata");
    driver.answer("pidgey 3");
    let state = driver.state();
    assert_eq!(state["party"].as_array().unwrap().len(), 6);
    assert_eq!(
        [&state["party"][2]["name"], &state["box"][0]["name"]],
        ["Rattata", "Pidgey"]
    );
}

#[test]
fn a_potion_is_not_wasted_on_a_fainted_pokemon() {
    let party = [creature("Pikachu", 5), with_hp(creature("Eevee", 5), 0)];
    let mut driver = walking(&party, json!({"Potion": 1, "Revive": 1}));
    assert!(refusal(&mut driver, "use potion on eevee").contains("fainted"));
    assert!(refusal(&mut driver, "use potion").contains("Nobody"));
    driver.answer("use revive");
    driver.answer("use potion on eevee");
    let state = driver.state();
    assert_eq!(state["party"][1]["hp"], state["party"][1]["max_hp"]);
    assert_eq!(state["bag"], json!({}));
}

#[test]
fn both_fainting_to_recoil_is_a_win_only_with_someone_left() {
    let mut last_gasp = with_hp(creature("Jolteon", 50), 1);
    last_gasp["vitals"]["pp"] = json!([0, 0, 0, 0]);
    for (bench, expected) in [(vec![], "draw"), (vec![creature("Eevee", 5)], "win")] {
        let party = [vec![last_gasp.clone()], bench].concat();
        let mut driver = fighting(&party, with_hp(creature("Magikarp", 2), 1), json!({}));
        let events = driver.answer("struggle");
        assert_eq!(
            (named(&events, "faint").len(), result(&events)),
            (2, json!(expected))
        );
        assert_eq!(driver.prompt_id(), Some("walk"));
        driver.game.validate(driver.game.save().unwrap()).unwrap();
    }
}

#[test]
fn winning_at_1_hp_while_poisoned_leaves_it_standing() {
    let mut poisoned = with_hp(creature("Jolteon", 100), 1);
    poisoned["vitals"]["condition"] = json!({"ailment": "poison", "turns_left": null});
    let mut driver = fighting(&[poisoned], with_hp(creature("Magikarp", 2), 1), json!({}));
    assert_eq!(result(&driver.answer("thunderbolt")), "win");
    driver.answer("e 2");
    assert_eq!(driver.state()["party"][0]["hp"], 1);
}

#[test]
fn switching_to_the_same_or_a_fainted_pokemon_is_refused() {
    let party = [
        creature("Pikachu", 9),
        with_hp(creature("Eevee", 9), 0),
        creature("Onix", 9),
    ];
    let mut driver = fighting(&party, creature("Pidgey", 2), json!({}));
    assert_eq!(refusal(&mut driver, "switch pikachu"), "It is already out.");
    assert_eq!(refusal(&mut driver, "switch 2"), "It has fainted.");
    let events = driver.answer("switch onix");
    assert_eq!(named(&events, "send_out")[0]["player"]["name"], "Onix");

    let mut alone = fighting(&party[..1], creature("Pidgey", 2), json!({}));
    assert_eq!(refusal(&mut alone, "switch"), "Nobody else can battle.");
}

#[test]
fn the_next_healthy_one_comes_out_after_a_faint() {
    let party = [with_hp(creature("Magikarp", 2), 1), creature("Snorlax", 90)];
    let mut driver = fighting(&party, creature("Tauros", 20), json!({}));
    let events = fight_on(&mut driver, "attack y");
    assert_eq!(named(&events, "send_out")[0]["player"]["name"], "Snorlax");
}

#[test]
fn with_no_balls_left_the_healing_place_has_more() {
    let mut driver = fighting(&[creature("Pikachu", 50)], creature("Pidgey", 2), json!({}));
    assert_eq!(
        refusal(&mut driver, "throw ball"),
        "There are no balls in the bag."
    );
    loop {
        let answer = if driver.prompt_id() == Some("action") {
            "run"
        } else {
            "heal"
        };
        if !named(&driver.answer(answer), "healed").is_empty() {
            break;
        }
    }
    assert!(driver.state()["bag"]["Poké Ball"].as_u64() >= Some(5));
}

#[test]
fn the_odds_of_a_catch_rise_with_low_hp_an_ailment_and_the_catch_rate() {
    let chance = |foe: Value| {
        let driver = fighting(&[creature("Snorlax", 90)], foe, json!({"Poké Ball": 1}));
        named(&with_die(&driver, 2).answer("poke ball"), "throw")[0]["chance"]
            .as_u64()
            .unwrap()
    };
    let mut asleep = creature("Eevee", 9);
    asleep["vitals"]["condition"] = json!({"ailment": "sleep", "turns_left": 2});
    let easier = [
        with_hp(creature("Eevee", 9), 1),
        asleep,
        creature("Pidgey", 9),
    ];
    assert_eq!(
        (chance(creature("Eevee", 9)), easier.map(chance)),
        (11, [33, 17, 39])
    );
}

#[test]
fn experience_stops_at_level_100() {
    let mut driver = fighting(&[creature("Mew", 100)], creature("Pidgey", 2), json!({}));
    let events = fight_on(&mut driver, "psychic");
    assert_eq!(
        (result(&events), named(&events, "experience")),
        (json!("win"), vec![])
    );
    assert_eq!(driver.state()["party"][0]["level"], 100);
}

#[test]
fn a_win_against_an_equal_is_a_level_which_can_teach_and_evolve() {
    let mut driver = uncapped(&fighting(
        &[creature("Magikarp", 19)],
        with_hp(creature("Metapod", 19), 1),
        json!({}),
    ));
    let events = fight_on(&mut driver, "flail");
    assert_eq!(named(&events, "level_up")[0]["level"], 20);
    assert_eq!(named(&events, "evolve")[0]["into"], "Gyarados");
    let learnt = &named(&events, "learn")[0]["move"];
    assert!(
        driver.state()["party"][0]["moves"]
            .as_array()
            .unwrap()
            .contains(learnt)
    );
}

#[test]
fn a_stone_evolves_only_those_that_it_suits() {
    let party = [creature("Pidgey", 9), creature("Eevee", 9)];
    let mut driver = walking(&party, json!({"Water Stone": 1}));
    assert_eq!(
        refusal(&mut driver, "use water stone on pidgey"),
        "It would do nothing."
    );
    assert_eq!(
        named(&driver.answer("use water stone"), "evolve")[0]["into"],
        "Vaporeon"
    );
}

#[test]
fn a_save_that_the_rules_could_not_have_made_is_refused() {
    let driver = fighting(&[creature("Pikachu", 9)], creature("Pidgey", 2), json!({}));
    for (pointer, value) in [
        ("/party/0/experience/level", json!(0)),
        ("/party/0/moves", json!([])),
        ("/party/0/species", json!("Missingno")),
        (
            "/battle/fight/rosters/foe/members/0/scaling/level",
            json!(0),
        ),
        ("/charms", json!(["Nothing"])),
        ("/battle/fight/battle/teams/player/active", json!(3)),
        (
            "/battle/fight/battle/teams/foe/members/0/last_move",
            json!(9),
        ),
        ("/battle/fight/battle/turns", json!(u32::MAX)),
        ("/at/x", json!(0)),
        ("/bag", json!({"Potion": 0})),
        ("/question", json!({"swap": 0})),
    ] {
        let mut save = driver.save();
        *save.pointer_mut(pointer).unwrap() = value;
        let save = serde_json::from_value(save).unwrap();
        assert!(driver.game.validate(&save).is_err(), "{pointer}");
    }
}

const SUBJECT: Subject<AdventureView> = Subject {
    start: &start,
    extra_answers: &[
        "onward",
        "onward",
        "s 5",
        "attack 1",
        "throw ball",
        "use potion on 1",
        "lead 2",
        "timeout",
        "party 2",
        "dex eevee",
        "moves 1 2, 1",
        "box 1 for 2",
        "t",
        "buy 2 balls",
        "nickname 1 Biscuit",
    ],
    cases: 4,
    steps: 200,
};

#[test]
fn any_answers_keep_hp_in_range_and_gain_experience_only_by_winning() {
    SUBJECT.survives_any_answers(|state, events| {
        let has_won = result(events) == "win" || result(events) == "caught";
        assert!(has_won || named(events, "experience").is_empty());
        for member in state["party"].as_array().unwrap() {
            assert!(member["hp"].as_u64().unwrap() <= member["max_hp"].as_u64().unwrap());
        }
    });
}

#[test]
fn stopping_at_every_prompt_changes_nothing() {
    SUBJECT.resumes_exactly(|_| true);
}

#[test]
fn a_save_with_a_pokemon_transformed_on_the_map_is_refused() {
    let driver = walking(&[creature("Ditto", 9)], json!({}));
    let mut save = driver.save();
    save["party"][0]["vitals"]["borrowed"] = json!({"member": 0, "pp": [1, 1, 1, 1]});
    let why = driver.game.validate(&serde_json::from_value(save).unwrap());
    assert!(why.unwrap_err().to_string().contains("transformed"));
}
