//! `pocket battle adventure`

use std::time::Duration;

use anyhow::Result;
use clap::{Args, value_parser};

use super::host::{Host, name_of};
use crate::{
    battle::adventure::{Adventure, view::AdventureView, world::World},
    engine::Name,
    play::Status,
};

const EXAMPLES: &str = "\
Examples:
  pocket battle adventure
  pocket battle adventure --name Sam --timer 60
  printf 'squirtle\\nonward\\nrun\\n' | pocket battle adventure --seed 1";

const UNNAMED: &str = "Trainer";

#[derive(Args, Clone, Debug, Default)]
#[command(after_help = EXAMPLES)]
pub struct AdventureArgs {
    /// Whose adventure to start or resume [default: Trainer; in a script, unsaved]
    #[arg(long, value_name = "TRAINER", value_parser = name_of::<{ Name::LONGEST }>)]
    name: Option<Name>,
    /// On a terminal, a foe flees after this long
    #[arg(long, value_name = "SECONDS", value_parser = value_parser!(u32).range(1..=86_400))]
    timer: Option<u32>,
}

/// `outer_name` is a `--name` given before the subcommand.
pub fn run(args: &AdventureArgs, outer_name: Option<&Name>, host: Host) -> Result<Status> {
    let world = host.library.get::<World>()?;
    let name = args.name.as_ref().or(outer_name).cloned();
    let named = name.is_some();
    // A script that names nobody must neither depend on a person's adventure nor change it.
    let saved = named || host.is_live();
    let trainer = name.map_or_else(|| Name::try_from(UNNAMED.to_owned()), Ok);
    let game = Adventure::new(
        world,
        trainer.map_err(anyhow::Error::msg)?,
        saved,
        host.seed,
    );
    let timer = args
        .timer
        .map(|seconds| Duration::from_secs(seconds.into()));
    host.play(game, AdventureView::new(world, timer), named)
}
