//! The barred ways, their clues, and what people can be asked.

use std::{fs, path::Path, time::Duration};

use serde_json::Value;

use super::{
    Game,
    bot::{Bot, DEFAULT_STRATEGY},
    dungeon_in, hero, only, placed, refuses, text, world,
};
use crate::support::{Driver, named, pocket};

const KEYS: [(&str, u32); 3] = [("Cabin Key", 1), ("Dungeon Key", 1), ("Throne Room Key", 1)];

fn at(place: &str, items: &[(&str, u32)]) -> Game {
    placed(&hero("Elf", "Bard", 1), place, items)
}

#[test]
fn a_barred_way_opens_to_its_answer_and_stays_open() {
    for (from, way, to, back, answers) in [
        (
            "Red Forest",
            "s",
            "Cabin in the Woods",
            "n",
            ["say goodbye", "say see you later", "wave goodbye"],
        ),
        (
            "Dungeon Entrance",
            "n",
            "First Room",
            "s",
            ["pull door", "pull", "tug on the handle"],
        ),
        (
            "Second Room",
            "n",
            "Third Room",
            "s",
            ["tickle dinosaur", "tickle it", "touch the funny bone"],
        ),
        (
            "Third Room",
            "e",
            "Throne Room",
            "w",
            ["say pizza", "pizza", "shout \"pizza delivery\""],
        ),
    ] {
        for answer in answers {
            let mut game = at(from, &KEYS);
            for wrong in [way, "say blorp", "push door", &format!("{answer} blorp")] {
                assert!(game.try_answer(wrong).is_err(), "{wrong} at {from}");
            }
            assert_eq!(only(&game.answer(answer), "solved")["place"], to);
            game.answer(back);
            assert!(named(&game.answer(way), "solved").is_empty());
            assert_eq!(game.state()["place"], to);
        }
    }
    refuses(&mut at("Third Room", &[]), "say pizza", "You need the");
}

#[test]
fn each_puzzle_has_a_clue_to_examine_and_one_to_ask_for() {
    for (place, answer, clue) in [
        ("Red Forest", "x door", "FAREWELLS"),
        (
            "Alchemist's House",
            "ask ian about the hermit",
            "over my shoulder",
        ),
        ("Alchemist's House", "ask about her door", "on leaving"),
        ("Dungeon Entrance", "x banner", "Nothing in crayon"),
        (
            "Nerd Shrine",
            "ask cenk about the dungeon door",
            "the other thing",
        ),
        ("Second Room", "read label", "ticklish"),
        ("Second Room", "x tail", "Neither tail"),
        ("Nerd Shrine", "ask about dinosaur", "One good laugh"),
        ("Nerd Shrine", "ask about its bones", "tickle"),
        ("Third Room", "x boxes", "olive"),
        (
            "Cabin in the Woods",
            "ask her about the throne room",
            "flat box",
        ),
    ] {
        let events = at(place, &[]).answer(answer);
        assert!(text(&events[0]["text"]).contains(clue), "{answer}");
    }
}

#[test]
fn everybody_answers_each_word_of_each_topic() {
    for (id, person) in world().people.iter() {
        let mut game = at(person.place.as_str(), &[]);
        assert!(person.topics.len() >= 10, "{id}");
        for (words, reply) in &person.topics {
            for word in words.split(' ') {
                let said = only(&game.answer(&format!("ask {id} about {word}")), "said");
                assert_eq!(said["text"], *reply, "{id} on {word}");
            }
        }
        let said = only(&game.answer("ask about the ducks"), "said");
        assert_eq!(said["text"], person.shrug);
        refuses(&mut game, "ask about blorp", "Try ");
    }
}

#[test]
fn next_gives_the_aim_and_hint_the_words() {
    let before = pocket("dungeon --name Sam", "elf\nbard").ok().stdout;
    assert!(before.contains("Next: meet James (White Horse Tavern).\n"));
    let after = pocket("dungeon --name Sam", "elf\nbard\nhint").ok().stdout;
    assert!(after.contains("To meet James (White Horse Tavern), type e."));
    let mut game = at("Red Forest", &[]);
    let lead = only(&game.answer("look"), "lead");
    assert_eq!(only(&game.answer("hint"), "hint")["answer"], lead["answer"]);
}

#[test]
fn every_released_save_of_the_story_can_be_finished() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/released/dungeon");
    let mut finished = 0;
    for file in fs::read_dir(folder).unwrap() {
        let save = fs::read_to_string(file.unwrap().path()).unwrap();
        let sandbox = crate::support::Sandbox::new();
        // The program upgrades the file.
        sandbox.write("saves/dungeon/sam.json", save);
        sandbox.run("dungeon --name Sam", "").ok();
        let file: Value = serde_json::from_str(&sandbox.read("saves/dungeon/sam.json")).unwrap();
        let game = Driver::resume(dungeon_in(world(), 0), &file["state"], Duration::ZERO);
        if game.state()["finished"] == false {
            assert_eq!(
                Bot::new(game, DEFAULT_STRATEGY).finish().game.state()["finished"],
                true
            );
            finished += 1;
        }
    }
    assert!(finished >= 3);
}
