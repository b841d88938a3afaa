//! The properties that every game shares, from the start and from later in the story.

use std::time::Duration;

use super::{
    bot::{Bot, DEFAULT_STRATEGY},
    dungeon_in, hero, number, world,
};
use crate::support::{Driver, named, properties::Subject};
use pocket_arcade::games::dungeon::{Dungeon, DungeonView};
use serde_json::Value;

const EXTRA_ANSWERS: &[&str] = &[
    "fight",
    "fight",
    "attack",
    "talk",
    "buy potion -1",
    "buy potion 4294967296",
    "buy 1 99",
    "sell key",
    "drop 1 2",
    "go 0",
    "go throne",
    "equip ...",
    "use 2",
    "look stick",
    "down",
    "d",
];

fn check_invariants(state: &Value, events: &[Value]) {
    if !state["hp"].is_null() {
        assert!((1..=number(&state["max_hp"])).contains(&number(&state["hp"])));
        assert!(number(&state["pool"]) <= number(&state["max_pool"]));
    }
    for blow in named(events, "blow") {
        let [damage, roll, protection] =
            ["damage", "damage_roll", "protection_roll"].map(|field| number(&blow[field]));
        assert_eq!(damage, roll.saturating_sub(protection));
    }
}

fn subject(start: &dyn Fn(u64) -> (Dungeon, DungeonView), cases: u32) -> Subject<'_, DungeonView> {
    Subject {
        start,
        extra_answers: EXTRA_ANSWERS,
        cases,
        steps: 80,
    }
}

#[test]
fn any_answers_from_the_title_on() {
    let start = |seed| {
        (
            Dungeon::new(world(), seed, Vec::new()),
            DungeonView::new(world()),
        )
    };
    subject(&start, 24).survives_any_answers(check_invariants);
}

#[test]
fn any_answers_late_in_the_story_and_in_the_depths() {
    let rich =
        Bot::new(hero("Orc", "Mage", 1), DEFAULT_STRATEGY).until(|bot| bot.is_about_to("Toe"));
    let deep = Bot::new(hero("Elf", "Bard", 1), DEFAULT_STRATEGY).until(|bot| bot.floor == 3);
    for save in [rich.game.save(), deep.game.save()] {
        let start = |seed| (dungeon_in(world(), seed), DungeonView::new(world()));
        let open = |game, _| Driver::resume(game, &save, Duration::ZERO);
        subject(&start, 8).survives_any_answers_from(open, |state, events| {
            assert!(number(&state["level"]) >= 5, "the late save was not played");
            check_invariants(state, events);
        });
    }
}

#[test]
fn saving_and_loading_at_every_prompt_changes_nothing() {
    let start = |seed| (dungeon_in(world(), seed), DungeonView::new(world()));
    subject(&start, 12).resumes_exactly(|_| true);
}

/// Random answers seldom get far, so the bot does the same through Viktor and into the Depths.
#[test]
fn nor_does_it_through_the_whole_story() {
    let mut straight = Bot::new(hero("Orc", "Bard", 2), DEFAULT_STRATEGY);
    let mut stopping = Bot::new(hero("Orc", "Bard", 2), DEFAULT_STRATEGY);
    while straight.floor < 3 {
        stopping.game = super::edited(&stopping.game, |_| {});
        straight.step();
        stopping.step();
        assert_eq!(stopping.game.save(), straight.game.save());
    }
}
