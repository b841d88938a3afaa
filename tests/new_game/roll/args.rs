//! `pocket roll`

use anyhow::Result;
use clap::{ArgMatches, Args};
use pocket_arcade::{
    engine::Name,
    runtime::{Launch, Launcher, Role, Schemas, Start, Status, parse_name},
};

use super::{game::Roll, view::RollView};

/// Throw dice and keep the total
#[derive(Args, Clone)]
pub struct RollArgs {
    /// Keep the total under this name
    #[arg(long, value_parser = parse_name::<12>)]
    name: Option<Name>,
}

impl Launch for RollArgs {
    const WORDS: &[&str] = &["roll"];
    const ROLE: Role = Role::game::<Roll>("Roll", "dice, and nothing else");

    fn schemas() -> Schemas {
        Schemas::of_game::<Roll>()
    }

    fn launch(self, _: &ArgMatches, launcher: Launcher) -> Result<Status> {
        let game = Roll::new(launcher.data_cache.get()?, launcher.seed);
        launcher.play(game, RollView, Start::named(self.name))
    }
}
