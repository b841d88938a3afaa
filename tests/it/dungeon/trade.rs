//! Buying, selling, dropping and taking.

use serde_json::json;

use super::{Game, edited, hero, number, only, placed, play, refuses, text};

fn shopper(place: &str, items: &[(&str, u32)]) -> Game {
    let rich = edited(&hero("Human", "Warrior", 1), |state| {
        state["quests"]["Easy Repairs"] = json!("done");
        state["hero"]["gold"] = json!(5000);
        state["deepest"] = json!(20);
    });
    placed(&rich, place, items)
}

#[test]
fn the_shop_is_shut_until_it_is_repaired() {
    let mut game = placed(&hero("Human", "Warrior", 1), "Nerd Shrine", &[]);
    for answer in ["buy", "buy potion", "sell potion"] {
        refuses(&mut game, answer, "not open yet");
    }
}

#[test]
fn counts_are_read_as_typed() {
    let mut game = shopper("White Horse Tavern", &[]);
    for count in ["-1", "0", "1.5", "+1", "100", "4294967296", "4294967297"] {
        refuses(&mut game, &format!("buy potion {count}"), "from 1 to 99");
        refuses(&mut game, &format!("drop potion {count}"), "from 1 to 99");
    }
    game.answer("buy potion 3");
    let state = game.state();
    assert_eq!(
        [&state["gold"], &state["inventory"]["Healing Potion"]].map(number),
        [4985, 4]
    );
}

#[test]
fn nothing_is_bought_on_credit_or_sold_short() {
    let mut game = edited(&shopper("Nerd Shrine", &[]), |state| {
        state["hero"]["gold"] = json!(19)
    });
    refuses(
        &mut game,
        "buy big potion 2",
        "costs 20 gold, and you have 19",
    );
    refuses(&mut game, "sell potion 2", "only 1");
    refuses(&mut game, "sell club", "not carrying");
    refuses(&mut game, "buy club", "not for sale");
}

#[test]
fn buying_and_selling_back_always_loses_money() {
    for shop in ["Nerd Shrine", "White Horse Tavern"] {
        let wares = only(&shopper(shop, &[]).answer("buy"), "wares");
        let wares = wares["items"].as_array().unwrap();
        assert!(wares.len() >= 3);
        for item in wares.iter().map(|item| text(&item["item"])) {
            let mut game = shopper(shop, &[]);
            game.answer(&format!("buy {item} 3"));
            let mut game = placed(&game, "Nerd Shrine", &[]);
            game.answer(&format!("sell {item} 3"));
            assert!(number(&game.state()["gold"]) < 5000, "{item}");
        }
    }
}

#[test]
fn a_trophy_sells_for_its_value() {
    let mut game = shopper("Nerd Shrine", &[("Luke's Beard", 1)]);
    assert_eq!(only(&game.answer("sell beard"), "sold")["gold"], 40);
}

#[test]
fn what_the_story_needs_cannot_be_sold_or_dropped() {
    let items = [
        ("Goblin Ear", 4),
        ("Viktor's Broken Toe", 1),
        ("Dungeon Key", 1),
    ];
    for verb in ["sell", "drop"] {
        let mut game = shopper("Nerd Shrine", &items);
        refuses(&mut game, &format!("{verb} goblin ear 2"), "James needs it");
        refuses(&mut game, &format!("{verb} toe"), "Dominique needs it");
        refuses(&mut game, &format!("{verb} dungeon key"), "too important");
        refuses(&mut game, &format!("{verb} stick"), "Equip something else");
        game.answer(&format!("{verb} ear"));
        assert_eq!(game.state()["inventory"]["Goblin Ear"], 3);
    }
}

#[test]
fn a_dropped_item_waits_where_it_fell() {
    let mut game = hero("Human", "Warrior", 1);
    let before = game.state();
    play(&mut game, &["drop potion", "e"]);
    refuses(&mut game, "take potion", "no such thing");
    assert_eq!(
        only(&game.answer("w"), "place")["items"],
        json!({"Healing Potion": 1})
    );
    refuses(&mut game, "take potion 2", "only 1");
    game.answer("take potion");
    assert_eq!(game.state(), before);
}

#[test]
fn a_verb_without_its_object_asks_which() {
    let shopper = shopper("Nerd Shrine", &[("Club", 2), ("Rusty Sword", 1)]);
    let mut game = edited(&shopper, |state| state["hero"]["hp"] = json!(1));
    for (verb, object, event) in [
        ("equip", "Club", "equipped"),
        ("drink", "1", "drank"),
        ("drop", "rusty", "dropped"),
        ("take", "take sword", "gained"),
        ("buy", "2 3", "bought"),
        ("sell", "big potion 2", "sold"),
        ("examine", "guitar", "examined"),
        ("go", "1", "place"),
    ] {
        game.answer(verb);
        assert_eq!(game.prompt_id(), Some(verb));
        only(&game.answer(object), event);
        assert_eq!(game.prompt_id(), Some("explore"));
    }
    assert_eq!(game.state()["inventory"]["Big Healing Potion"], 1);
}

#[test]
fn a_word_that_fits_two_items_takes_neither() {
    let items = [("Luke's Mask", 1), ("Viktor's Double Mask", 1)];
    refuses(
        &mut shopper("Nerd Shrine", &items),
        "sell mask",
        "fits several",
    );
}

#[test]
fn a_potion_is_never_wasted_and_never_overfills() {
    let mut game = hero("Human", "Warrior", 1);
    refuses(&mut game, "drink potion", "full health");
    let mut game = edited(&game, |state| state["hero"]["hp"] = json!(19));
    assert_eq!(only(&game.answer("drink potion"), "drank")["hp"], 20);
}

#[test]
fn a_command_leaves_the_question_of_which_but_a_number_does_not() {
    let mut game = shopper("Nerd Shrine", &[("Club", 1)]);
    game.answer("buy");
    refuses(&mut game, "99", "not for sale");
    refuses(&mut game, "sell 1", "not carrying");
    refuses(&mut game, "n", "no path");
    assert_eq!(game.prompt_id(), Some("buy"));
    only(&game.answer("sell club"), "sold");
    only(&play(&mut game, &["buy", "map"]), "map");
    only(&play(&mut game, &["go", "s"]), "place");
    assert_eq!(game.prompt_id(), Some("explore"));
}

#[test]
fn the_bids_are_numbered_as_they_are_sold() {
    let shopper = shopper(
        "Nerd Shrine",
        &[("Club", 2), ("Cabin Key", 1), ("Luke's Mask", 1)],
    );
    let bids = only(&edited(&shopper, |_| {}).answer("sell"), "bids");
    let bids = bids["items"].as_array().unwrap();
    assert_eq!(bids.len(), 3);
    for (number, bid) in (1..).zip(bids) {
        let answers = ["sell", &format!("{number}")];
        let sold = only(&play(&mut edited(&shopper, |_| {}), &answers), "sold");
        assert_eq!(
            [&sold["item"], &sold["gold"]],
            [&bid["item"], &bid["sells_for"]]
        );
    }
}

#[test]
fn selling_the_trophies_keeps_gear_keys_and_what_a_quest_wants() {
    let items = [
        ("Goblin Ear", 5),
        ("Luke's Beard", 1),
        ("Viktor's Broken Toe", 1),
        ("Cabin Key", 1),
        ("Club", 1),
    ];
    let mut game = shopper("Nerd Shrine", &items);
    game.answer("sell trophies");
    let state = game.state();
    assert_eq!(state["gold"], 5000 + 2 + 40);
    assert_eq!(
        items.map(|(item, _)| number(&state["inventory"][item])),
        [3, 0, 1, 1, 1]
    );
    refuses(&mut game, "sell trophies", "no trophies");
}

#[test]
fn of_two_swords_the_better_is_equipped() {
    let swords = [("Rusty Sword", 1), ("Mighty Sword of the Void", 1)];
    for answer in ["equip sword", "wield the sword"] {
        let mut game = shopper("Home", &swords);
        assert_eq!(only(&game.answer(answer), "equipped")["item"], swords[1].0);
        refuses(&mut game, answer, "equipped already");
        assert_eq!(
            only(&game.answer("equip rusty sword"), "equipped")["item"],
            swords[0].0
        );
    }
}

#[test]
fn for_a_script_a_sale_still_ends_the_menu() {
    let mut game = shopper("Nerd Shrine", &[("Club", 2)]);
    play(&mut game, &["sell", "1"]);
    assert_eq!(game.prompt_id(), Some("explore"));
    refuses(&mut game, "1", "not something you can do");
}
