//! The balance, as the bot measures it.

use std::ops::RangeInclusive;

use rayon::prelude::*;
use serde_json::json;

use super::{
    CLASSES, RACES,
    bot::{AbilityChoice, Bot, DEFAULT_STRATEGY, Strategy},
    edited, hero, placed,
};

const FAIR: RangeInclusive<usize> = 60..=95;

/// The best prepared first.
fn every_strategy() -> Vec<Strategy> {
    let kits = [("Big Healing Potion", true), ("Healing Potion", false)];
    let choices = [
        AbilityChoice::EachInTurn,
        AbilityChoice::Oldest,
        AbilityChoice::Newest,
    ];
    let strategy = kits.map(|(potion, rests_before_viktor)| {
        choices.map(|ability| Strategy {
            ability,
            potion,
            rests_before_viktor,
        })
    });
    strategy.concat()
}

/// Plays whole stories, taking the races and the habits in turn. Returns the percent in which
/// Viktor fell at the first try, and the mean count of answers.
fn measure(class: &str, strategy: &[Strategy], games: usize) -> (usize, usize) {
    let play = |game: usize| {
        let hero = hero(RACES[game % 4], class, game as u64);
        let bot = Bot::new(hero, strategy[game / 4 % strategy.len()]).finish();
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
        let (percent, _) = measure(class, &every_strategy(), 48);
        assert!(FAIR.contains(&percent), "{class}: {percent} %");
    }
}

#[test]
#[ignore = "a long sweep; its table is in docs/balance.md"]
fn the_balance_holds_whatever_the_habits() {
    println!("first-try % and mean answers for {CLASSES:?}");
    let mut percents = Vec::new();
    for strategy in every_strategy() {
        let cells = CLASSES.map(|class| measure(class, &[strategy], 400));
        println!("{strategy:?}: {cells:?}");
        percents.extend(cells.map(|(percent, _)| percent));
    }
    assert!(percents.iter().all(|percent| FAIR.contains(percent)));
}

/// This hero is spared the guards, and has the level that beating all four would give.
#[test]
fn running_straight_at_viktor_in_the_starting_gear_loses() {
    for class in CLASSES {
        let wins = (0..100).filter(|&seed| {
            let mut game = edited(&hero(RACES[seed as usize % 4], class, seed), |state| {
                state["hero"]["xp"] = json!(20)
            });
            game.answer("rest");
            let mut game = placed(&game, "Throne Room", &[]);
            game.answer("fight");
            Bot::new(game, DEFAULT_STRATEGY)
                .until(|bot| !bot.tries_at_viktor.is_empty())
                .tries_at_viktor[0]
        });
        let wins = wins.count();
        println!("{class} wins {wins} of 100");
        assert!(wins <= 10, "{class} wins {wins} of 100");
    }
}
