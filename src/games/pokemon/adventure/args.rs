//! `pocket battle adventure`

use std::time::Duration;

use anyhow::Result;
use clap::{Args, value_parser};

use crate::{
    engine::Name,
    games::pokemon::{
        POKEMON,
        adventure::{Adventure, data::AdventureData, view::AdventureView},
        args::outer_name,
        trainer,
    },
    runtime::{Launch, Launcher, Role, Schemas, Shelf, Status, parse_name},
};
use clap::ArgMatches;

const EXAMPLES: &str = "\
Examples:
  pocket battle adventure
  pocket battle adventure --name Sam --timer 60
  printf 'squirtle\\nonward\\nrun\\n' | pocket battle adventure --seed 1";

/// Walk, catch, win eight badges, and become champion
#[derive(Args, Clone, Debug, Default)]
#[command(after_help = EXAMPLES)]
pub struct AdventureArgs {
    /// Whose adventure to start or resume [default: whoever is playing; in a script, unsaved]
    #[arg(long, value_name = "TRAINER", value_parser = parse_name::<{ Name::LONGEST }>)]
    name: Option<Name>,
    /// On a terminal, a wild foe flees after this long
    #[arg(long, value_name = "SECONDS", value_parser = value_parser!(u32).range(1..=86_400))]
    timer: Option<u32>,
}

impl Launch for AdventureArgs {
    const WORDS: &[&str] = &["battle", "adventure"];
    const ROLE: Role = Role::game::<Adventure>("Adventure", "catch them, and become champion");
    const SHELF: Shelf = POKEMON;

    fn schemas() -> Schemas {
        Schemas::of_game::<Adventure>()
    }

    fn launch(self, outer: &ArgMatches, launcher: Launcher) -> Result<Status> {
        let start = trainer::start(self.name.or(outer_name(outer, true)?), &launcher);
        let world = launcher.data_cache.get::<AdventureData>()?;
        let game = Adventure::new(world, trainer::unnamed(), launcher.seed);
        let timer = self
            .timer
            .map(|seconds| Duration::from_secs(seconds.into()));
        launcher.play(game, AdventureView::new(world, timer), start)
    }
}
