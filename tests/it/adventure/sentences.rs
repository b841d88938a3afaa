//! Every word is accounted for, or nothing happens; and chains.

use pocket_arcade::games::pokemon::adventure::Adventure;
use serde_json::{Value, json};

use super::{creature, edited, fighting, start, walking, with_hp};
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

/// What the last of these lines does, with Squirtle and Rattata both hurt.
fn after_a_catch(lines: &str) -> Result<Vec<Value>, String> {
    let mut driver = Driver::named(start(1).0, "Sam");
    let script = format!("squirtle;onward;water gun;t;{lines}");
    let (before, last) = script.rsplit_once(';').unwrap();
    for line in before.split(';') {
        driver.answer(line);
    }
    driver.try_answer(last).map_err(|why| why.reason)
}

#[test]
fn what_pokemon_players_say_is_taken() {
    let table = [
        ("switch rattata", "lead 2"),
        ("put rattata first", "lead 2"),
        ("make rattata my lead", "lead 2"),
        ("swap squirtle and rattata", "lead 2"),
        ("heal rattata", "use potion on 2"),
        ("party 2;heal it", "use potion on 2"),
        ("heal squirtle with a potion", "use potion on 1"),
        ("go to the Pokémon Center", "heal"),
        ("visit the poke mart", "shop"),
        ("how much money do i have", "bag"),
        ("how many potions do I have left?", "bag"),
        ("battle the gym leader", "challenge tansy"),
        ("check rattata's stats", "party 2"),
        ("what moves does squirtle know", "party 1"),
        ("party 2;check its hp", "party 2"),
        ("what is pidgey weak to", "dex pidgey"),
        ("look for wild pokemon", "train"),
        ("walk in the tall grass", "train"),
        ("change squirtle's moves", "moves 1"),
        ("train;squirtle, use tail whip!", "train;2"),
        ("train;rattata, I choose you!", "train;switch 2"),
        ("train;swap squirtle for rattata", "train;switch 2"),
        ("train;heal squirtle", "train;use potion on 1"),
        ("train;use potion on it", "train;use potion on 1"),
        ("train;party 2;use potion on it", "train;use potion on 2"),
        ("party 2;train;heal it", "train;use potion on 1"),
        ("train;bag;t", "train;t"),
    ];
    let differs =
        |(said, plain): &(&str, &str)| after_a_catch(said) != Ok(after_a_catch(plain).unwrap());
    assert_eq!(Vec::from_iter(table.into_iter().filter(differs)), []);
}

#[test]
fn what_cannot_be_done_is_refused_for_its_own_reason() {
    for (said, reason) in [
        ("teach squirtle tackle", "knows that move already"),
        ("teach squirtle ember", "has not learnt"),
        ("evolve squirtle", "evolves by itself"),
        ("swap 1 and 1", "Name two"),
        ("put rattata first tomorrow", "does not know that word"),
        ("train;rattata use tackle", "who is out"),
        ("challenge;heal squirtle", "bag stays shut"),
    ] {
        let why = after_a_catch(said).expect_err(said);
        assert!(why.contains(reason), "{said}: {why}");
    }
}

#[test]
fn one_item_ends_the_walk_and_two_places_are_swapped() {
    let events = after_a_catch("pick up the item").unwrap();
    assert_eq!(
        Vec::from_iter(events.iter().map(|it| &it["event"])),
        ["walk", "found"]
    );
    let party = ["Pikachu", "Eevee", "Onix"].map(|it| creature(it, 9));
    let shown = walking(&party, json!({})).answer("swap 2 and 3");
    assert_eq!(
        [0, 1, 2].map(|at| &shown[0]["party"][at]["name"]),
        ["Pikachu", "Onix", "Eevee"]
    );
}

#[test]
fn a_comma_or_an_and_need_not_cut_a_sentence() {
    let script = "I choose squirtle\nexits\nonward\nwater gun\nt\nswap 1 and 2\n\
                  swap squirtle and rattata\ntrain\nsquirtle, use tail whip!\n";
    let run = pocket("battle adventure --seed 1 --strict --json", script).ok();
    let pages = run.named("party");
    let leads = Vec::from_iter(pages.iter().map(|it| &it["party"][0]["name"]));
    assert_eq!(leads, ["Rattata", "Squirtle"]);
    let text = pocket("battle adventure --seed 1", script).ok().stdout;
    assert!(text.contains("The way in") && text.contains("Squirtle used Tail Whip"));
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
