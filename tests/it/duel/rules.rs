//! Two duels in one process, with the answers passed by hand.

use std::collections::VecDeque;

use pocket_arcade::{
    engine::{Dice, Name, SeededDice, Shared, Side},
    games::pokemon::team::duel::{Duel, DuelView},
};
use serde_json::{Value, json};

use crate::support::{Driver, built_in, properties::check_view};

struct Seat {
    driver: Driver<Duel>,
    view: DuelView,
    inbox: VecDeque<String>,
    events: Vec<Value>,
    played: Vec<String>,
}

fn seats(size: usize, seed: u64) -> [Seat; 2] {
    Side::BOTH.map(|side| {
        let friend = Name::new("Sam", 3).unwrap();
        Seat {
            driver: Driver::new(Duel::new(built_in(), size, seed, side, friend)),
            view: DuelView::new(built_in(), Name::new("Ana", 3).unwrap()),
            inbox: VecDeque::new(),
            events: Vec::new(),
            played: Vec::new(),
        }
    })
}

/// From its JSON alone, so that a field that the game forgets to turn round is found.
fn turned_round(event: &Value) -> Value {
    let mut turned = event.clone();
    if event.get("player").is_some() {
        (turned["player"], turned["foe"]) = (event["foe"].clone(), event["player"].clone());
    }
    for (field, [a, b]) in [("side", ["player", "foe"]), ("result", ["win", "lose"])] {
        if event[field] == a || event[field] == b {
            turned[field] = json!(if event[field] == a { b } else { a });
        }
    }
    turned
}

#[test]
fn in_any_order_of_answers_the_two_see_one_battle_from_its_two_ends() {
    for seed in 0..3 {
        let (mut seats, mut dice) = (seats(1 + seed as usize % 2, seed), SeededDice::new(seed));
        let is_done = |it: &Seat| it.driver.prompt_id() == Some("again");
        for step in 0.. {
            assert!(step < 10_000, "seed {seed} is stuck");
            if seats.iter().all(is_done) {
                break;
            }
            let at = dice.roll(0..=1) as usize;
            let seat = &mut seats[at];
            let driver = &mut seat.driver;
            if driver.game.is_waiting() {
                let Some(answer) = seat.inbox.pop_front() else {
                    continue;
                };
                driver.last.clear();
                driver.game.hear(&answer, &mut driver.last).unwrap();
            } else if driver.prompt_id() == Some("again") {
                continue;
            } else {
                let mut choices = driver.choices();
                choices.retain(|it| it != "auto");
                driver.answer(dice.pick(&choices).unwrap());
            }
            check_view(&mut seat.view, driver, step);
            seat.events.extend(driver.events());
            let answers = driver.game.take_answers();
            seat.played.extend(answers.played);
            seats[1 - at].inbox.extend(answers.to_send);
        }
        let own = ["waiting", "position", "hint", "review", "tally"];
        let [host, guest] = seats.each_ref().map(|seat| {
            let common = |it: &&Value| own.iter().all(|name| it["event"] != *name);
            Vec::from_iter(seat.events.iter().filter(common).cloned())
        });
        assert_eq!(host.last().unwrap()["event"], "battle_end");
        assert_eq!(host, Vec::from_iter(guest.iter().map(turned_round)));
        assert_eq!(seats[0].played, seats[1].played);
    }
}

#[test]
fn a_choice_is_neither_told_nor_recorded_until_both_are_made() {
    for mut seat in seats(1, 1) {
        let waiting = [json!({ "event": "waiting", "friend": "Sam" })];
        for (own, friends) in [("onix", "Pidgey"), ("guard", "guard")] {
            assert_eq!(seat.driver.answer(own), waiting);
            assert!(seat.driver.try_answer(own).is_err());
            assert!(seat.driver.game.take_answers().played.is_empty());
            seat.driver.game.hear(friends, &mut Vec::new()).unwrap();
            assert_eq!(seat.driver.game.take_answers().played.len(), 2);
        }
    }
}
