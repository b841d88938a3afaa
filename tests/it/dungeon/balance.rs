//! The balance, as the bot measures it.

use rayon::prelude::*;
use serde_json::json;

use super::{
    CLASSES, RACES,
    bot::{Bot, Favourite, Habits, USUAL},
    edited, hero, placed,
};

struct Tally {
    first_try_percent: u64,
    mean_answers: u64,
}

/// Plays the whole story once for each seed with each race.
fn measure(class: &str, habits: Habits, seeds: u64) -> Tally {
    let play = |game: u64| {
        let bot = Bot::new(hero(RACES[game as usize % 4], class, game), habits).finish();
        assert_eq!(bot.quests_paid.len(), 4);
        (u64::from(bot.tries_at_viktor[0]), u64::from(bot.answers))
    };
    let games = seeds * 4;
    let (wins, answers) = (0..games)
        .into_par_iter()
        .map(play)
        .reduce(|| (0, 0), |a, b| (a.0 + b.0, a.1 + b.1));
    Tally {
        first_try_percent: (wins * 100 + games / 2) / games,
        mean_answers: answers / games,
    }
}

#[test]
fn every_race_and_class_finishes_and_usually_beats_viktor_at_the_first_try() {
    for class in CLASSES {
        let percent = measure(class, USUAL, 8).first_try_percent;
        assert!((60..=95).contains(&percent), "{class}: {percent} %");
    }
}

#[test]
#[ignore = "a long sweep; its table is in docs/dungeon.md"]
fn the_balance_holds_whatever_the_habits() {
    let mut outside = Vec::new();
    for ability in [Favourite::EachInTurn, Favourite::Oldest, Favourite::Newest] {
        for (potion, rests_before_viktor) in
            [("Big Healing Potion", true), ("Healing Potion", false)]
        {
            let habits = Habits {
                ability,
                potion,
                rests_before_viktor,
            };
            let tallies = CLASSES.map(|class| measure(class, habits, 100));
            let cells = tallies
                .each_ref()
                .map(|t| (t.first_try_percent, t.mean_answers));
            println!("{habits:?}: first-try % and mean answers for {CLASSES:?}: {cells:?}");
            outside.extend(
                cells
                    .into_iter()
                    .filter(|(percent, _)| !(60..=95).contains(percent)),
            );
        }
    }
    assert_eq!(outside, []);
}

/// This hero is spared Oliver and Luke, and even has the level of one who did the quests.
#[test]
fn running_straight_at_viktor_in_the_starting_gear_loses() {
    for class in CLASSES {
        let wins = (0..100).filter(|&seed| {
            let veteran = edited(&hero(RACES[seed as usize % 4], class, seed), |tale| {
                tale["hero"]["xp"] = json!(115)
            });
            let mut game = placed(&veteran, "Home", &[]);
            game.answer("rest");
            let mut game = placed(&game, "Throne Room", &[]);
            game.answer("fight");
            Bot::new(game, USUAL)
                .until(|bot| !bot.tries_at_viktor.is_empty())
                .tries_at_viktor[0]
        });
        let wins = wins.count();
        println!("{class} wins {wins} of 100");
        assert!(wins <= 10, "{class} wins {wins} of 100");
    }
}
