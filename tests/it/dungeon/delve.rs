//! The delve: its rules, its ends and its balance.

use std::{collections::BTreeMap, path::Path, time::Duration};

use pocket_arcade::{
    content::{DataCache, Id, Pack},
    engine::Saveable,
    games::dungeon::{DelveWorld, Dungeon, DungeonView},
};
use rayon::prelude::*;
use serde_json::{Value, json};

use super::{
    CLASSES, RACES,
    delve_bot::{Delve, DelveBot, Style},
    number, only, refuses, text,
};
use crate::support::{
    Driver, Sandbox, built_in, named,
    properties::{Subject, check_view},
};

fn world() -> &'static DelveWorld {
    built_in()
}

fn delver_in(world: &'static DelveWorld, class: &str, seed: u64) -> Delve {
    let mut game = Driver::named(Dungeon::new(world, seed, Vec::new()), "Sam");
    game.answer(RACES[seed as usize % 4]);
    game.answer(class);
    game
}

fn delver(class: &str, seed: u64) -> Delve {
    delver_in(world(), class, seed)
}

fn edited(game: &Delve, change: impl FnOnce(&mut Value)) -> Delve {
    let mut save = game.save();
    change(&mut save["chapter"]["tale"]);
    Driver::resume(Dungeon::new(world(), 0, Vec::new()), &save, Duration::ZERO)
}

/// A sturdy Warrior against the last boss, which is about to make a move of this kind.
fn facing(kind: &str) -> Delve {
    let mut game = edited(&delver("Warrior", 1), |state| {
        state["floor"]["rooms"][0]["monster"] = json!("The Night Manager");
        (state["hero"]["perks"]["hp"], state["hero"]["hp"]) = (json!(500), json!(500));
    });
    game.answer("fight");
    let monsters = &world().0.monsters;
    let mut moves = monsters[&Id::new("The Night Manager")].moves.iter();
    let index = moves.position(|it| it.kind.to_string() == kind);
    let game = edited(&game, |state| state["fight"]["intent"] = json!(index));
    assert_eq!(only(&game.events(), "intent")["kind"], kind);
    game
}

/// The damage rolls of the hero and of the monster.
fn rolls(kind: &str, answer: &str) -> [Vec<u64>; 2] {
    let blows = named(&facing(kind).answer(answer), "blow");
    ["player", "foe"].map(|side| {
        blows
            .iter()
            .filter(|it| it["side"] == side)
            .map(|it| number(&it["damage_roll"]))
            .collect()
    })
}

#[test]
fn each_intent_has_its_own_answer() {
    for (kind, answer, blows) in [
        ("attack", "defend", [0, 1]),
        ("heavy", "defend", [1, 1]),
        ("spell", "wallop", [1, 0]),
        ("spell", "attack", [1, 1]),
        ("counter", "defend", [0, 0]),
        ("counter", "attack", [1, 1]),
        ("mirror", "wallop", [0, 1]),
        ("mirror", "attack", [1, 1]),
        ("open", "attack", [1, 0]),
        ("open", "run", [0, 0]),
        ("heavy", "run", [0, 1]),
    ] {
        assert_eq!(
            rolls(kind, answer).map(|side| side.len()),
            blows,
            "{answer} against {kind}"
        );
    }
    assert!(rolls("heavy", "defend")[1][0] * 2 < rolls("heavy", "attack")[1][0]);
    assert!(rolls("open", "wallop")[0][0] >= 2 * (4 + 3));
}

#[test]
fn the_damage_shown_is_the_damage_rolled() {
    for (kind, answer) in [
        ("heavy", "attack"),
        ("counter", "attack"),
        ("spell", "defend"),
        ("mirror", "wallop"),
    ] {
        let shown = &only(&facing(kind).events(), "intent")["damage"];
        assert!(
            (number(&shown[0])..=number(&shown[1])).contains(&rolls(kind, answer)[1][0]),
            "{kind}"
        );
    }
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
        let bot = DelveBot::new(delver("Bard", 1), Style::Naive)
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
        .find(|&seed| play(world(), "Paladin", Style::Reader, seed).won)
        .unwrap();
    let mut bot = DelveBot::new(delver("Paladin", seed), Style::Reader);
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
        play(world(), "Paladin", Style::Reader, seed).answers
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
    let at_the_shop = DelveBot::new(delver("Warrior", 2), Style::Reader)
        .until(|bot| bot.game.prompt_id() == Some("buy"));
    subject.survives_any_answers_from(
        |game, _| Driver::resume(game, &at_the_shop.game.save(), Duration::ZERO),
        invariant,
    );
}

struct Run {
    won: bool,
    floor: u64,
    answers: u32,
    weapon: String,
}

fn play(world: &'static DelveWorld, class: &str, style: Style, seed: u64) -> Run {
    let bot = DelveBot::new(delver_in(world, class, seed), style).until(|_| false);
    let end = &bot.seen["delve_end"];
    Run {
        won: end["won"] == true,
        floor: number(&end["floor"]),
        answers: bot.answers,
        weapon: text(&bot.game.state()["weapon"]).to_owned(),
    }
}

/// The percent won by each class. `DELVE_PACK` names a pack, to try other figures without a build.
fn measure(style: Style, games: u64) -> [usize; 4] {
    let pack = std::env::var("DELVE_PACK")
        .map(|folder| Pack::open(Path::new(&folder), &["dungeon"]).unwrap());
    let world = DataCache::new(pack.unwrap_or_default()).get().unwrap();
    CLASSES.map(|class| {
        let runs: Vec<_> = (0..games).into_par_iter().map(|seed| play(world, class, style, seed)).collect();
        let (wins, losses): (Vec<_>, Vec<_>) = runs.iter().partition(|run| run.won);
        let (mut deaths, mut weapons) = (BTreeMap::<_, u32>::new(), BTreeMap::<_, u32>::new());
        losses.iter().for_each(|run| *deaths.entry(run.floor).or_default() += 1);
        wins.iter().for_each(|run| *weapons.entry(&run.weapon).or_default() += 1);
        let answers = wins.iter().map(|run| run.answers as usize).sum::<usize>() / wins.len().max(1);
        println!("{style:?} {class}: {} of {games}, in {answers} answers; deaths by floor {deaths:?}; {weapons:?}", wins.len());
        wins.len() * 100 / runs.len()
    })
}

#[test]
fn reading_the_monsters_is_what_wins() {
    let [naive, reader] =
        [Style::Naive, Style::Reader].map(|style| measure(style, 4).iter().sum::<usize>() / 4);
    assert!(naive < 15 && reader > 35, "{naive} % and {reader} %");
}

#[test]
#[ignore = "a long sweep; its figures are in docs/balance.md"]
fn the_naive_bot_seldom_wins() {
    assert!(
        measure(Style::Naive, sweep_size())
            .iter()
            .all(|&percent| percent < 10)
    );
}

#[test]
#[ignore = "a long sweep; its figures are in docs/balance.md"]
fn the_reading_bot_wins_often_with_every_class() {
    assert!(
        measure(Style::Reader, sweep_size())
            .iter()
            .all(|percent| (40..=80).contains(percent))
    );
}

fn sweep_size() -> u64 {
    std::env::var("DELVE_GAMES").map_or(100, |games| games.parse().unwrap())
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
        asked.stdout.contains("Warrior (HP 46, "),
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
