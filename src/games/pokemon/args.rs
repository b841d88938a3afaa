//! The arguments of `pocket battle` itself, which every mode's subcommand comes after.

use anyhow::{Result, bail};
use clap::{ArgMatches, Args, FromArgMatches};

use super::data::{AiKind, Difficulty, RuleSet};
use crate::{engine::Name, runtime::parse_name};

const EXAMPLES: &str = "\
Examples:
  pocket battle                            choose a Pokémon, and fight
  pocket battle pikachu --foe onix         straight into this match
  pocket battle pikachu --rules open       see both dice, then decide
  pocket battle gengar --difficulty boss   take on Mewtwo
  pocket battle --name Sam --rules full    keep a record, under the full rules
  printf 'pikachu\\ny\\ntackle\\nauto\\nn\\n' | pocket battle --seed 1";

/// A quick Pokémon battle; also teams, the gauntlet, the adventure and the Pokédex
#[derive(Args, Clone, Debug, Default)]
#[command(after_help = EXAMPLES)]
pub struct BattleArgs {
    /// Your Pokémon: a name, a Pokédex number, or `random`
    pub(super) pokemon: Option<String>,
    /// The foe; without it, one that suits the difficulty
    #[arg(long, value_name = "POKEMON")]
    pub(super) foe: Option<String>,
    /// How strong the foe is, and how well it chooses [default: normal]
    #[arg(long)]
    pub(super) difficulty: Option<Difficulty>,
    /// open shows the dice before you choose; full adds defence, speed, PP and ailments [default: classic]
    #[arg(long)]
    pub(super) rules: Option<RuleSet>,
    /// How the foe chooses, in place of the difficulty's way
    #[arg(long)]
    pub(super) ai: Option<AiKind>,
    /// Play one battle with no input, and end
    #[arg(long)]
    pub(super) auto: bool,
    /// Keep a record under this name, with Pokémon that grow
    #[arg(long, value_name = "TRAINER", value_parser = parse_name::<{ Name::LONGEST }>)]
    pub(super) name: Option<Name>,
}

/// Refuses a quick battle's arguments before a subcommand, but hands on a `--name` if it is wanted.
pub fn outer_name(outer: &ArgMatches, takes_name: bool) -> Result<Option<Name>> {
    let args = BattleArgs::from_arg_matches(outer)?;
    let unused = [
        ("a Pokémon", args.pokemon.is_some()),
        ("--foe", args.foe.is_some()),
        ("--difficulty", args.difficulty.is_some()),
        ("--rules", args.rules.is_some()),
        ("--ai", args.ai.is_some()),
        ("--auto", args.auto),
        ("--name", args.name.is_some() && !takes_name),
    ];
    if let Some((what, _)) = unused.into_iter().find(|&(_, given)| given) {
        bail!("{what} before a subcommand is for a quick battle: see `pocket battle --help`");
    }
    Ok(args.name)
}
