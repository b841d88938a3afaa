//! `pocket battle sim`

use anyhow::{Context, Result};
use clap::{Args, value_parser};
use indicatif::ProgressBar;

use super::{battle::kit, host::Host};
use crate::{
    battle::{
        data::{BattleData, RuleSet},
        duel::{Duel, Fighter, Sides},
        sim::simulate,
        view,
    },
    play::Status,
};

const EXAMPLES: &str = "\
Examples:
  pocket battle sim pikachu bulbasaur
  pocket battle sim gengar mewtwo --battles 1000000 --rules full --seed 7 --json";

/// Fewer are over before a bar could be read.
const FEWEST_BATTLES_FOR_A_BAR: u64 = 2_000_000;

#[derive(Args, Clone, Debug)]
#[command(after_help = EXAMPLES)]
pub struct SimArgs {
    /// The player's side, which moves first under the classic rules
    pokemon: String,
    /// The other side
    foe: String,
    /// How many battles to play
    #[arg(long, value_name = "N", default_value_t = 100_000)]
    #[arg(value_parser = value_parser!(u64).range(1..=1_000_000_000_000))]
    battles: u64,
    /// The rules to play under
    #[arg(long, default_value_t)]
    rules: RuleSet,
    /// How many threads to use; the result is the same [default: one a core]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
}

pub fn run(args: &SimArgs, host: Host) -> Result<Status> {
    let data = host.library.get::<BattleData>()?;
    let fighters = Sides {
        player: Fighter::new(kit(data, &args.pokemon)?, None),
        foe: Fighter::new(kit(data, &args.foe)?, None),
    };
    let duel = Duel::new(data, args.rules, fighters);
    let pool = rayon::ThreadPoolBuilder::new().num_threads(args.threads.unwrap_or(0).into());
    let pool = pool.build().context("cannot start that many threads")?;

    let bar = match args.battles >= FEWEST_BATTLES_FOR_A_BAR && !host.options.plain {
        true => ProgressBar::new(args.battles),
        false => ProgressBar::hidden(),
    };
    let seed = host.seed;
    let tally = pool.install(|| simulate(&duel, args.battles, seed, |done| bar.inc(done)));
    bar.finish_and_clear();

    let odds = [tally.odds(&duel, seed)];
    host.print(&odds, |look| view::sim::report(&odds[0], look))
}
