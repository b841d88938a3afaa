//! The arguments of `pocket saves`.

use clap::{Args, Subcommand};

use crate::{engine::Name, runtime::parse_name};

#[derive(Args)]
#[command(after_help = "Examples:\n  pocket saves list\n  pocket saves delete pet Tom")]
pub struct SavesArgs {
    #[command(subcommand)]
    pub action: Option<Action>,
}

#[derive(Subcommand)]
pub enum Action {
    /// Show every save, and the folder that holds them
    #[command(after_help = "Examples:\n  pocket saves list\n  pocket saves list --json")]
    List,
    /// Delete one save, and its backup
    #[command(after_help = "Examples:\n  pocket saves delete pet Tom")]
    Delete {
        /// The game, as `pocket saves list` shows it
        game: String,
        /// The name that it was saved under
        #[arg(value_parser = parse_name::<{ Name::LONGEST }>)]
        name: Name,
        /// Do not ask first, on a terminal
        #[arg(long, short)]
        yes: bool,
    },
}
