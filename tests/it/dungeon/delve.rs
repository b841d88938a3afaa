//! The delve: its rooms, its ends, and what releases stored.

use std::{path::Path, time::Duration};

use pocket_arcade::{
    content::{DataCache, Pack},
    engine::Saveable,
    games::dungeon::{DelveWorld, Dungeon, DungeonView},
};
use serde_json::{Value, json};

use super::{
    RACES,
    delve_balance::play,
    delve_bot::{Delve, DelveBot, Style},
    number, only, refuses, text,
};
use crate::support::{
    Driver, Sandbox, built_in,
    properties::{Subject, check_view},
};

pub fn world() -> &'static DelveWorld {
    built_in()
}

pub fn delver_in(world: &'static DelveWorld, class: &str, seed: u64) -> Delve {
    let mut game = Driver::named(Dungeon::new(world, seed, Vec::new()), "Sam");
    game.answer(RACES[seed as usize % 4]);
    game.answer(class);
    game
}

pub fn delver(class: &str, seed: u64) -> Delve {
    delver_in(world(), class, seed)
}

pub fn edited(game: &Delve, change: impl FnOnce(&mut Value)) -> Delve {
    let mut save = game.save();
    change(&mut save["chapter"]["tale"]);
    Driver::resume(Dungeon::new(world(), 0, Vec::new()), &save, Duration::ZERO)
}

#[test]
fn a_monster_bars_the_way_on_and_there_is_no_way_home() {
    let mut game = edited(&delver("Mage", 1), |state| {
        state["floor"]["rooms"][0]["monster"] = json!("Mimic")
    });
    let way = only(&game.events(), "place")["exits"][0]["direction"].clone();
    for (answer, because) in [
        (text(&way), "bars the way"),
        ("up", "only way out"),
        ("rest", "no rest"),
        ("quests", "one quest"),
    ] {
        refuses(&mut game, answer, because);
    }
    assert!(game.try_answer("go home").is_err());
}

#[test]
fn a_trap_must_be_answered_does_what_it_says_and_never_kills() {
    let trapped = |hp: u32| {
        edited(&delver("Mage", 1), |state| {
            state["floor"]["rooms"][0]["feature"] = json!({"encounter": "Rolling Boulder"});
            state["hero"]["hp"] = json!(hp);
        })
    };
    let mut game = trapped(20);
    refuses(&mut game, "north", "Choose first");
    let harm = only(&game.answer("inventory"), "encounter")["options"][2]["gives"]["hp"]
        .as_i64()
        .unwrap();
    assert!(harm < 0);
    assert_eq!(only(&game.answer("flatten"), "chose")["hp"], 20 + harm);
    assert_eq!(game.prompt_id(), Some("explore"));
    assert_eq!(only(&trapped(1).answer("3"), "chose")["hp"], 1);
}

#[test]
fn a_chest_shows_class_bonuses_and_keeps_its_options_after_a_refusal() {
    let sandbox = Sandbox::new();
    let game = edited(&delver("Warrior", 1), |state| {
        state["floor"]["rooms"][0]["feature"] = json!({"prizes": ["Fire Axe"]});
    });
    sandbox.run("dungeon delve --name Sam", "").ok();
    let path = "saves/delve/sam.json";
    let mut file: Value = serde_json::from_str(&sandbox.read(path)).unwrap();
    file["state"] = game.save();
    sandbox.write(path, file.to_string());
    let said = sandbox
        .run("dungeon delve --name Sam", "xyzzy\n")
        .ok()
        .stdout;
    let (before, after) = said.split_once("Choose first").unwrap();
    assert!(before.contains("+1 for a Warrior"), "{said}");
    assert!(
        after.contains("1 Fire Axe") && after.contains("2 Gold"),
        "{said}"
    );
}

#[test]
fn the_merchant_keeps_his_menu_open_and_gear_has_its_price() {
    let mut game = edited(&delver("Warrior", 1), |state| {
        state["floor"]["rooms"][0]["feature"] = json!("merchant");
        state["hero"]["bag"]["Cardboard Armour"] = json!(1);
        state["hero"]["gold"] = json!(100);
    });
    for answer in ["buy", "1", "two potions"] {
        game.answer(answer);
        assert_eq!(game.prompt_id(), Some("buy"));
    }
    let before = game.state();
    assert_eq!(before["inventory"]["Healing Potion"], 5);
    game.answer("equip cardboard");
    assert_eq!(
        number(&game.state()["max_hp"]),
        number(&before["max_hp"]) - 6
    );
}

#[test]
fn a_death_is_final_and_joins_the_table_of_past_heroes() {
    let sandbox = Sandbox::new();
    let die = |name: &str| {
        let bot = DelveBot::new(delver("Bard", 1), Style::Table)
            .until(|bot| bot.game.prompt_id() == Some("fight"));
        let game = edited(&bot.game, |state| state["hero"]["hp"] = json!(1));
        sandbox
            .run(&format!("dungeon delve --name {name}"), "")
            .ok();
        let path = format!("saves/delve/{}.json", name.to_lowercase());
        let mut file: Value = serde_json::from_str(&sandbox.read(&path)).unwrap();
        file["state"] = game.save();
        file["state"]["name"] = json!(name);
        sandbox.write(&path, file.to_string());
        let answers = "run\nfight\n".repeat(30);
        sandbox
            .run(&format!("dungeon delve --name {name} --json"), answers)
            .ok()
    };
    let end = &die("Ann").named("delve_end")[0];
    assert_eq!(json!([end["won"], end["floor"]]), json!([false, 1]));
    assert!(number(&end["score"]) > 100 && !text(&end["epitaph"]).is_empty());
    assert_eq!(
        die("Bob").named("heroes")[0]["heroes"]
            .as_array()
            .unwrap()
            .len(),
        2
    );
    let again = sandbox
        .run("dungeon delve --name Ann --seed 77 --json", "")
        .ok();
    assert_eq!(again.named("start")[0]["seed"], 77);
    assert_eq!(again.named("prompt")[0]["id"], "race");
    let title = sandbox.run("dungeon delve", "").ok().stdout;
    assert!(
        ["Past heroes", "Ann", "Bob"]
            .iter()
            .all(|part| title.contains(part)),
        "{title}"
    );
}

#[test]
fn a_whole_delve_draws_resumes_at_every_prompt_and_gives_no_hints() {
    let seed = (0..20)
        .find(|&seed| play(world(), "Paladin", Style::Planner, seed).won)
        .unwrap();
    let mut bot = DelveBot::new(delver("Paladin", seed), Style::Planner);
    let mut view = DungeonView::new(world());
    while !bot.seen.contains_key("delve_end") {
        bot.game = edited(&bot.game, |_| {});
        check_view(&mut view, &bot.game, bot.answers as usize);
        bot.step();
        check_view(&mut view, &bot.game, bot.answers as usize);
    }
    assert_eq!(
        json!([bot.seen["delve_end"]["won"], bot.seen["delve_end"]["floor"]]),
        json!([true, 12])
    );
    assert_eq!(
        bot.answers,
        play(world(), "Paladin", Style::Planner, seed).answers
    );
    assert!(!bot.seen.contains_key("lead"));
    only(&bot.game.answer("y"), "races");
    assert_eq!(bot.game.save()["past"][0]["won"], true);
}

#[test]
fn any_answers_in_the_delve() {
    let start = |seed| {
        (
            Dungeon::new(world(), seed, Vec::new()),
            DungeonView::new(world()),
        )
    };
    let extra_answers = &[
        "fight",
        "fight",
        "defend",
        "go back",
        "take all",
        "open chest",
        "x monster",
        "go stairs",
        "sell junk",
        "use key",
        "talk",
        "1b",
        "throw firecracker at b",
    ];
    let subject = Subject {
        start: &start,
        extra_answers,
        cases: 6,
        steps: 120,
    };
    let invariant = |state: &Value, _: &[Value]| {
        assert!(number(&state["hp"]) <= number(&state["max_hp"]));
        assert_eq!(
            state["hp"] == 0,
            state["score"].is_u64() && state["finished"] == false
        );
    };
    subject.survives_any_answers(invariant);
    subject.resumes_exactly(|prompt| prompt != "again");
    let at_the_shop = DelveBot::new(delver("Warrior", 2), Style::Planner)
        .until(|bot| bot.game.prompt_id() == Some("buy"));
    subject.survives_any_answers_from(
        |game, _| Driver::resume(game, &at_the_shop.game.save(), Duration::ZERO),
        invariant,
    );
}

#[test]
fn nothing_of_the_story_shows_through() {
    let mut game = delver("Warrior", 1);
    for answer in ["go home", "go tavern"] {
        let reason = game.try_answer(answer).unwrap_err().reason;
        assert!(
            !reason.contains("there already") && !reason.contains("not been"),
            "{reason}"
        );
    }
    let mut save = game.save();
    save["chapter"]["tale"]["defeated"] = json!(["Viktor One Foot"]);
    assert!(
        game.game
            .validate(&serde_json::from_value(save).unwrap())
            .is_err()
    );

    let asked = Sandbox::new().run("dungeon delve --name Sam", "elf\n").ok();
    assert!(
        asked.stdout.contains("Warrior (HP 44, "),
        "{}",
        asked.stdout
    );
}

#[test]
fn a_pack_that_leaves_out_a_sign_is_refused() {
    let sandbox = Sandbox::new();
    sandbox.write("pack/dungeon/delve.yaml", "signs: {boss: huge}");
    let run = sandbox.run("dungeon delve --data pack", "");
    run.fails(2, "`stairs` is missing");
}

#[test]
fn a_seed_gives_the_same_floors_whatever_the_hero_holds() {
    let floor = |class, relic: &str| {
        let mut game = edited(&delver(class, 5), |state| {
            let stairs = state["floor"]["stairs"].clone();
            let room = &mut state["floor"]["rooms"][number(&stairs) as usize];
            (room["monster"], room["feature"]) = (Value::Null, Value::Null);
            state["floor"]["here"] = stairs;
            state["hero"]["bag"][relic] = json!(1);
        });
        game.answer("down");
        game.save()["chapter"]["tale"]["floor"]["rooms"].take()
    };
    let (fiery, walled) = (floor("Mage", "Oily Rag"), floor("Bard", "Hard Hat"));
    let rooms = fiery
        .as_array()
        .unwrap()
        .iter()
        .zip(walled.as_array().unwrap());
    let mut kin = Vec::new();
    for (one, other) in rooms {
        for field in ["spot", "monster", "partner"] {
            assert_eq!(one[field], other[field]);
        }
        let first_prizes = [one, other].map(|room| room["feature"]["prizes"][0].as_str());
        kin.extend(first_prizes.into_iter().flatten().map(|prize| {
            let relic = world().0.items.find(prize).unwrap().1.relic.as_ref();
            relic.unwrap().family.as_ref().unwrap().to_string()
        }));
    }
    assert_eq!(kin, ["fire", "wall"]);
}

#[test]
fn a_relic_is_bought_once_and_kept_for_good() {
    let mut game = edited(&delver("Warrior", 1), |state| {
        state["floor"]["rooms"][0]["feature"] = json!("merchant");
        state["floor"]["rooms"][0]["relics"] = json!(["Glass Cannon"]);
        state["hero"]["gold"] = json!(900);
    });
    let full = number(&game.state()["max_hp"]);
    refuses(&mut game, "buy glass cannon 2", "only the one");
    game.answer("buy glass cannon");
    assert_eq!(
        [&game.state()["hp"], &game.state()["max_hp"]],
        [full - 10; 2]
    );
    refuses(&mut game, "buy glass cannon", "not for sale");
    refuses(&mut game, "sell glass cannon", "too important");
    refuses(&mut game, "drop glass cannon", "too important");
}

/// They stop in a fight, in a boss's, and at a chest.
#[test]
fn a_released_delve_opens_whole_and_plays_to_its_end() {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/released/delve");
    let files = Vec::from_iter(std::fs::read_dir(folder).unwrap());
    assert!(files.len() >= 3);
    for file in files {
        let stored = std::fs::read_to_string(file.unwrap().path()).unwrap();
        Sandbox::new().reopen("dungeon delve", "delve", &stored);
        let save: Value = serde_json::from_str(&stored).unwrap();
        let game = Dungeon::new(world(), 0, Vec::new());
        let game = Driver::resume(game, &save["state"], Duration::ZERO);
        let bot = DelveBot::new(game, Style::Table).until(|_| false);
        assert!(bot.answers > 0 && bot.seen.contains_key("delve_end"));
    }
}

#[test]
fn a_released_pack_of_the_delve_plays_to_an_end() {
    let folder = concat!(
        env!("CARGO_MANIFEST_DIR"),
        "/tests/fixtures/released/delve-pack"
    );
    let pack = Pack::open(Path::new(folder), &["dungeon"]).unwrap();
    let game = delver_in(DataCache::new(pack).get().unwrap(), "Warrior", 1);
    assert_eq!(game.state()["max_hp"], 46);
    let bot = DelveBot::new(game, Style::Planner).until(|_| false);
    assert!(bot.turns > 0 && bot.seen.contains_key("delve_end"));
}
