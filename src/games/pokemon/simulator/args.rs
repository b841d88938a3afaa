//! `pocket battle sim`

use anyhow::{Context, Result};
use clap::{Args, value_parser};
use indicatif::ProgressBar;

use super::view;
use crate::{
    games::pokemon::{
        battle::{BattleSetup, Fighter, Scaling, Sides},
        data::{BattleData, RuleSet},
        quick::args::{outer_name, species},
        simulator::simulate,
    },
    runtime::{Launch, Launcher, Role, Schemas, Status},
};
use clap::ArgMatches;

const EXAMPLES: &str = "\
Examples:
  pocket battle sim pikachu bulbasaur
  pocket battle sim gengar mewtwo --battles 1000000 --rules full --seed 7 --json";

/// Fewer are over before a bar could be read.
const MIN_BATTLES_FOR_A_BAR: u64 = 2_000_000;

/// Play many battles at random, and report the odds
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

impl Launch for SimArgs {
    const WORDS: &[&str] = &["battle", "sim"];
    const ROLE: Role = Role::Tool;

    fn schemas() -> Schemas {
        Schemas::of_report::<super::Odds>()
    }

    fn launch(self, outer: &ArgMatches, launcher: Launcher) -> Result<Status> {
        outer_name(outer, false)?;
        let data = launcher.data_cache.get::<BattleData>()?;
        let fighters = Sides {
            player: Fighter::new(species(data, &self.pokemon)?, Scaling::default()),
            foe: Fighter::new(species(data, &self.foe)?, Scaling::default()),
        };
        let setup = BattleSetup::one_on_one(data, self.rules, fighters);
        let pool = rayon::ThreadPoolBuilder::new().num_threads(self.threads.unwrap_or(0).into());
        let pool = pool.build().context("cannot start that many threads")?;

        let bar = match self.battles >= MIN_BATTLES_FOR_A_BAR && !launcher.options.plain {
            true => ProgressBar::new(self.battles),
            false => ProgressBar::hidden(),
        };
        let seed = launcher.seed;
        let tally = pool.install(|| simulate(&setup, self.battles, seed, |done| bar.inc(done)));
        bar.finish_and_clear();

        let odds = [tally.odds(&setup, seed)];
        launcher.print(&odds, |look| view::report(&odds[0], look))
    }
}
