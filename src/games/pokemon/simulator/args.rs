//! `pocket battle sim`

use anyhow::{Context, Result, ensure};
use clap::{ArgMatches, Args, value_parser};
use indicatif::ProgressBar;

use super::{Plan, view};
use crate::{
    games::pokemon::{
        args::outer_name,
        battle::{MAX_TEAM, Sides},
        data::{AiKind, BattleData, RuleSet},
        lookup,
    },
    runtime::{Launch, Launcher, Role, Schemas, Status},
};

const EXAMPLES: &str = "\
Examples:
  pocket battle sim pikachu bulbasaur
  pocket battle sim gengar mewtwo --battles 1000000 --rules full --seed 7 --json
  pocket battle sim --rules open --size 3 --ai search --foe-ai greedy --battles 400";

/// Fewer are over before a bar could be read.
const MIN_BATTLES_FOR_A_BAR: u64 = 2_000_000;

/// Play many battles, and report the odds
#[derive(Args, Clone, Debug)]
#[command(after_help = EXAMPLES)]
pub struct SimArgs {
    /// The player's Pokémon or team; without it, new even teams for each pair of battles
    pokemon: Option<String>,
    /// The other side; without it, drawn to cost the same
    foe: Option<String>,
    /// How many a side, in drawn teams [default: 1]
    #[arg(long, value_name = "1-6", conflicts_with = "pokemon")]
    #[arg(value_parser = value_parser!(u8).range(1..=MAX_TEAM as i64))]
    size: Option<u8>,
    /// How the player's side chooses
    #[arg(long, default_value = "random")]
    ai: AiKind,
    /// How the other side chooses
    #[arg(long, default_value = "random")]
    foe_ai: AiKind,
    /// How many battles to play [default: 100000; with search, 400]
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..=1_000_000_000_000))]
    battles: Option<u64>,
    /// The rules to play under [default: classic for two named Pokémon, else open]
    #[arg(long)]
    rules: Option<RuleSet>,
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
        let read =
            |names: Option<String>| names.map_or(Ok(Vec::new()), |it| lookup::team(data, &it));
        let teams = Sides {
            player: read(self.pokemon)?,
            foe: read(self.foe)?,
        };
        let size = self.size.map_or(1, usize::from);
        let is_pair = teams.player.len() == 1 && teams.foe.len() == 1;
        let rules = self.rules.unwrap_or(if is_pair {
            RuleSet::Classic
        } else {
            RuleSet::Open
        });
        let largest = size.max(teams.player.len()).max(teams.foe.len());
        ensure!(
            rules != RuleSet::Classic || largest == 1,
            "the classic rules have no teams: use --rules open"
        );
        let ais = Sides {
            player: self.ai,
            foe: self.foe_ai,
        };
        let plan = Plan {
            data,
            rules,
            teams,
            size,
            ais,
        };
        let battles = self
            .battles
            .unwrap_or(if plan.thinks() { 400 } else { 100_000 });
        let pool = rayon::ThreadPoolBuilder::new().num_threads(self.threads.unwrap_or(0).into());
        let pool = pool.build().context("cannot start that many threads")?;

        let bar =
            match (battles >= MIN_BATTLES_FOR_A_BAR || plan.thinks()) && !launcher.options.plain {
                true => ProgressBar::new(battles),
                false => ProgressBar::hidden(),
            };
        let seed = launcher.seed;
        let tally = pool.install(|| plan.simulate(battles, seed, |done| bar.inc(done)));
        bar.finish_and_clear();

        let odds = [tally.odds(&plan, seed)];
        launcher.print(&odds, |look| view::report(&odds[0], look))
    }
}
