//! The three games.

use serde_json::{Value, json};

use super::{PetDriver, adult, changes, field_value, play_to_end, refuses};
use crate::support::named;

fn player(seed: u64) -> PetDriver {
    let mut tom = adult(seed, json!({"money": 250, "happiness": 2}));
    tom.answer("buy dice");
    tom.answer("buy basket");
    tom
}

/// Plays a game by a strategy that sees the last `turn`, and returns every event.
fn play(tom: &mut PetDriver, game: &str, strategy: impl Fn(&Value) -> &'static str) -> Vec<Value> {
    let mut events = tom.answer(&format!("play {game}"));
    while tom.prompt_id() != Some("pet") {
        let answer = strategy(events.last().unwrap());
        events.extend(tom.answer(answer));
    }
    events
}

#[test]
fn a_game_costs_weight_and_pays_by_the_point() {
    let mut cheers = Vec::new();
    for seed in 0..30 {
        let mut tom = player(seed);
        let points = play_to_end(&mut tom, "left or right")["points"]
            .as_i64()
            .unwrap();
        let cheer = i64::from(points >= 2);
        let figures = ["money", "weight", "happiness", "care"].map(|f| field_value(&tom, f));
        assert_eq!(figures, [10 * points, 9, 2 + cheer, cheer]);
        cheers.push(cheer);
    }
    assert!(cheers.contains(&0) && cheers.contains(&1));
}

#[test]
fn back_leaves_early_with_nothing_owing() {
    let mut tom = player(1);
    assert_eq!(changes(&mut tom, "play left or right", ["weight"]), [-1]);
    tom.answer("left");
    tom.answer("wait 1m");
    assert_eq!(tom.prompt_id(), Some("left_or_right"));
    let stopped = tom.save();
    assert_eq!(tom.answer("back")[0]["event"], "game_end");
    assert_eq!((tom.prompt_id(), tom.save()), (Some("pet"), stopped));
}

#[test]
fn it_points_either_way_at_even_odds_over_five_rounds() {
    let mut tom = player(1);
    let mut lefts = 0;
    for _ in 0..200 {
        let rounds = named(&play(&mut tom, "left or right", |_| "a"), "round_end");
        assert_eq!(rounds.len(), 5);
        assert!(rounds.iter().all(|round| round["won"] == round["left"]));
        lefts += rounds.iter().filter(|round| round["left"] == true).count();
    }
    assert!((450..=550).contains(&lefts), "{lefts} of 1000");
}

#[test]
fn the_next_number_is_any_other_from_one_to_nine() {
    let (mut tom, mut pairs) = (player(1), std::collections::BTreeSet::new());
    for _ in 0..200 {
        let events = play(&mut tom, "higher or lower", |_| "a");
        for (turn, end) in named(&events, "turn")
            .iter()
            .zip(named(&events, "round_end"))
        {
            let [last, next] = [turn, &end].map(|event| event["number"].as_u64().unwrap());
            assert_eq!(end["won"], next > last);
            pairs.insert((last, next));
        }
    }
    let all = (1..=9).flat_map(|last| (1..=9).map(move |next| (last, next)));
    assert!(
        pairs
            .into_iter()
            .eq(all.filter(|(last, next)| last != next))
    );
}

#[test]
fn in_last_berry_skill_wins_every_round_and_carelessness_few() {
    let skilled = |turn: &Value| {
        let sweet = turn["berries"].as_u64().unwrap() - u64::from(turn["sour"] == true);
        if sweet % 3 == 2 { "two" } else { "one" }
    };
    let (mut tom, mut careless) = (player(1), 0);
    for _ in 0..40 {
        assert_eq!(
            play(&mut tom, "last berry", skilled).pop().unwrap()["points"],
            5
        );
        careless += play_to_end(&mut tom, "last berry")["points"]
            .as_u64()
            .unwrap();
    }
    assert!(careless < 60, "{careless} of 200");
}

#[test]
fn two_berries_cannot_be_taken_from_one() {
    let mut tom = player(1);
    for _ in 0..200 {
        let at_menu = tom.prompt_id() == Some("pet");
        let events = tom.answer(if at_menu { "play last berry" } else { "one" });
        if events.last().unwrap()["berries"] == 1 {
            return refuses(&mut tom, "two", "Only one");
        }
    }
    panic!("one berry was never left");
}
