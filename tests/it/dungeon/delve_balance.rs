//! How often the delve's bots win. `DELVE_PACK` names a pack, to try other figures without a build.

use std::{collections::BTreeMap, env, path::Path};

use pocket_arcade::{
    content::{DataCache, Pack},
    games::dungeon::DelveWorld,
};
use rayon::prelude::*;

use super::{
    CLASSES,
    delve::delver_in,
    delve_bot::{DelveBot, Style},
    number,
};

pub struct Run {
    pub won: bool,
    pub answers: u32,
    floor: u64,
    turns: u32,
    departures: u32,
}

pub fn play(world: &'static DelveWorld, class: &str, style: Style, seed: u64) -> Run {
    let bot = DelveBot::new(delver_in(world, class, seed), style).until(|_| false);
    let end = &bot.seen["delve_end"];
    Run {
        won: end["won"] == true,
        answers: bot.answers,
        floor: number(&end["floor"]),
        turns: bot.turns,
        departures: bot.departures,
    }
}

/// For each class, the percent won and the most answers that a win took.
fn measure(style: Style, games: u64) -> [(usize, u32); 4] {
    let pack = env::var("DELVE_PACK").map(|it| Pack::open(Path::new(&it), &["dungeon"]).unwrap());
    let world = DataCache::new(pack.unwrap_or_default()).get().unwrap();
    CLASSES.map(|class| {
        let seeds = (0..games).into_par_iter();
        let runs: Vec<_> = seeds.map(|seed| play(world, class, style, seed)).collect();
        let (wins, losses): (Vec<_>, Vec<_>) = runs.iter().partition(|run| run.won);
        let mut deaths = BTreeMap::<_, u32>::new();
        for run in losses {
            *deaths.entry(run.floor).or_default() += 1;
        }
        let answers = wins.iter().map(|run| run.answers);
        let longest = answers.clone().max().unwrap_or(0);
        let mean = answers.sum::<u32>() as usize / wins.len().max(1);
        let total = |of: fn(&Run) -> u32| runs.iter().map(of).sum::<u32>();
        let departures = 100 * total(|run| run.departures) / total(|run| run.turns);
        println!(
            "{style:?} {class}: {} of {games}, in {mean} answers and at most {longest}; \
             {departures} % of turns against the table; deaths by floor {deaths:?}",
            wins.len()
        );
        (wins.len() * 100 / runs.len(), longest)
    })
}

fn sweep(style: Style) -> [(usize, u32); 4] {
    measure(
        style,
        env::var("DELVE_GAMES").map_or(100, |it| it.parse().unwrap()),
    )
}

#[test]
#[ignore = "a long sweep; its figures are in docs/balance.md"]
fn one_reply_to_each_move_seldom_wins() {
    assert!(sweep(Style::Table).iter().all(|&(percent, _)| percent < 25));
}

#[test]
#[ignore = "a long sweep; its figures are in docs/balance.md"]
fn looking_ahead_wins_with_every_class() {
    for (percent, longest) in sweep(Style::Planner) {
        assert!((50..=75).contains(&percent) && longest <= 300);
    }
}
