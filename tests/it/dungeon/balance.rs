//! The balance, as the bot measures it.

use std::ops::RangeInclusive;

use rayon::prelude::*;
use serde_json::json;

use super::{
    CLASSES, RACES,
    bot::{Bot, Favourite, Habits, USUAL},
    edited, hero, placed,
};

const FAIR: RangeInclusive<usize> = 60..=95;

/// The best prepared first.
fn every_habit() -> Vec<Habits> {
    let kits = [("Big Healing Potion", true), ("Healing Potion", false)];
    let favourites = [Favourite::EachInTurn, Favourite::Oldest, Favourite::Newest];
    let habits = kits.map(|(potion, rests_before_viktor)| {
        favourites.map(|ability| Habits {
            ability,
            potion,
            rests_before_viktor,
        })
    });
    habits.concat()
}

/// Plays whole stories, taking the races and the habits in turn. Returns the percent in which
/// Viktor fell at the first try, and the mean count of answers.
fn measure(class: &str, habits: &[Habits], games: usize) -> (usize, usize) {
    let play = |game: usize| {
        let hero = hero(RACES[game % 4], class, game as u64);
        let bot = Bot::new(hero, habits[game / 4 % habits.len()]).finish();
        assert_eq!(bot.quests_paid.len(), 4);
        (usize::from(bot.tries_at_viktor[0]), bot.answers as usize)
    };
    let (wins, answers) = (0..games)
        .into_par_iter()
        .map(play)
        .reduce(|| (0, 0), |a, b| (a.0 + b.0, a.1 + b.1));
    ((wins * 100 + games / 2) / games, answers / games)
}

#[test]
fn every_race_and_class_finishes_and_usually_beats_viktor_at_the_first_try() {
    for class in CLASSES {
        let (percent, _) = measure(class, &every_habit(), 48);
        assert!(FAIR.contains(&percent), "{class}: {percent} %");
    }
}

#[test]
#[ignore = "a long sweep; its table is in docs/dungeon.md"]
fn the_balance_holds_whatever_the_habits() {
    println!("first-try % and mean answers for {CLASSES:?}");
    let mut percents = Vec::new();
    for habits in every_habit() {
        let cells = CLASSES.map(|class| measure(class, &[habits], 400));
        println!("{habits:?}: {cells:?}");
        percents.extend(cells.map(|(percent, _)| percent));
    }
    assert!(percents.iter().all(|percent| FAIR.contains(percent)));
}

/// This hero is spared the guards, and has the level that beating all four would give.
#[test]
fn running_straight_at_viktor_in_the_starting_gear_loses() {
    for class in CLASSES {
        let wins = (0..100).filter(|&seed| {
            let mut game = edited(&hero(RACES[seed as usize % 4], class, seed), |tale| {
                tale["hero"]["xp"] = json!(20)
            });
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
