//! Every word is accounted for, or nothing happens; and chains.

use pocket_arcade::games::pokemon::adventure::Adventure;
use serde_json::json;

use super::{creature, edited, fighting, walking, with_hp};
use crate::support::{Driver, pocket};

fn on_the_map() -> Driver<Adventure> {
    let party = [
        with_hp(creature("Pikachu", 9), 9),
        with_hp(creature("Eevee", 9), 9),
    ];
    let driver = walking(&party, json!({"Potion": 2}));
    edited(&driver, |save| {
        save["boxed"] = json!([creature("Lapras", 9)])
    })
}

fn in_the_wild() -> Driver<Adventure> {
    let party = [
        with_hp(creature("Charmander", 9), 60),
        with_hp(creature("Eevee", 9), 9),
    ];
    fighting(
        &party,
        creature("Pidgey", 2),
        json!({"Potion": 2, "Poké Ball": 2}),
    )
}

type Setting = fn() -> Driver<Adventure>;

#[test]
fn a_sentence_does_what_its_plain_form_does() {
    let map: &[_] = &[
        ("use a potion on the eevee", "use potion on 2"),
        ("give eevee a potion", "use potion on 2"),
        ("give the potion to Eevee", "use potion on 2"),
        ("please walk two steps south", "s 2"),
        ("go south", "s"),
        ("go to the exit", "onward"),
        ("keep going", "onward"),
        ("wait", "train"),
        ("talk to the leader", "talk tansy"),
        ("speak with Dot", "talk dot"),
        ("I want to fight Barnaby", "challenge barnaby"),
        ("challenge her", "challenge tansy"),
        ("swap eevee for lapras", "box 1 for 2"),
        ("lead with eevee", "lead 2"),
        ("look at eevee", "party 2"),
        ("look up mr. mime", "dex 122"),
        ("who am i", "party"),
        ("where am i", "map"),
        ("where can i go?", "exits"),
        ("open my bag", "bag"),
        ("go to the shop", "shop"),
        ("I'd like to buy a potion", "buy potion 1"),
        ("pick up everything", "take all"),
        ("What should I do next?", "hint"),
    ];
    let wild: &[_] = &[
        ("use ember", "attack ember"),
        ("hit the pidgey with ember", "ember"),
        ("use ember on it", "ember"),
        ("throw a ball at the pidgey", "poke ball"),
        ("catch it", "t"),
        ("use a poké ball", "t"),
        ("potion on eevee", "use potion on 2"),
        ("run away", "run"),
        ("flee from the pidgey", "run"),
        ("switch to eevee", "6"),
        ("send out eevee", "switch 2"),
        ("look at it", "dex pidgey"),
    ];
    for (setting, pairs) in [(on_the_map as Setting, map), (in_the_wild, wild)] {
        for (sentence, plain) in pairs {
            assert_eq!(
                setting().answer(sentence),
                setting().answer(plain),
                "{sentence}"
            );
        }
    }
}

#[test]
fn a_word_that_plays_no_part_is_named() {
    let map: &[_] = &[
        ("use potion on banana", "banana"),
        ("heal wombat", "wombat"),
        ("go south loudly", "loudly"),
        ("challenge tansy tomorrow", "tomorrow"),
        ("onward eevee", "eevee"),
        ("use it", "it"),
    ];
    let wild: &[_] = &[
        ("throw ball at wombat", "wombat"),
        ("throw ball at eevee", "eevee"),
        ("run to tansy", "to"),
        ("don't run", "dont"),
        ("use ember on banana", "banana"),
    ];
    for (setting, pairs) in [(on_the_map as Setting, map), (in_the_wild, wild)] {
        for (sentence, word) in pairs {
            let why = setting().try_answer(sentence).expect_err(sentence);
            assert_eq!(
                why.about.as_deref(),
                Some(*word),
                "{sentence}: {}",
                why.reason
            );
        }
    }
}

#[test]
fn nothing_is_taken_for_what_it_is_not() {
    for sentence in [
        "w e s",
        "drop all",
        "sell potion",
        "fly from 4",
        "go to 5",
        "take potion",
    ] {
        assert!(on_the_map().try_answer(sentence).is_err(), "{sentence}");
    }
    for sentence in [
        "throw potion at pidgey",
        "switch from eevee",
        "use ember on eevee",
        "use potion on it",
        "wait",
        "withdraw",
    ] {
        assert!(in_the_wild().try_answer(sentence).is_err(), "{sentence}");
    }
}

#[test]
fn a_pronoun_is_whoever_was_last_spoken_of() {
    let mut driver = on_the_map();
    driver.answer("party 2");
    assert_eq!(driver.answer("use a potion on it")[0]["name"], "Eevee");
    driver.answer("talk to dot");
    assert_eq!(driver.answer("challenge her")[0]["name"], "Dot");
}

#[test]
fn a_chain_goes_on_until_something_happens() {
    let script = "squirtle\ne then s\nbuy a ball and a potion\ntrain then run\nrun\nparty\nagain\n";
    let run = pocket("battle adventure --seed 1 --strict --json", script).ok();
    let count = |event| run.named(event).len();
    assert_eq!(
        ["walk", "bought", "chain_stopped", "battle_end", "party"].map(count),
        [2, 2, 1, 1, 2]
    );
}
