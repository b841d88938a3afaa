//! The command line's arguments. Each game adds its own through the registry.

pub mod completions;
pub mod data;
pub mod music;
pub mod saves;
pub mod test;

use clap::{Args, Subcommand};

use crate::runtime::{Options, Registry};

const ABOUT: &str =
    "Three terminal games with ASCII art and chiptune: a Pokémon battle, a dungeon and a pet";
const EXAMPLES: &str = "\
Examples:
  pocket battle pikachu       a quick battle, straight away
  pocket dungeon              a text adventure
  pocket pet --name Tom       hatch Tom, or look in on him
  pocket test bugs.csv        play every row of a bug-test sheet";

/// The commands that are no game.
#[derive(Subcommand)]
pub enum Tool {
    /// Play every row of a bug-test spreadsheet, and fill in what happened
    Test(test::TestArgs),
    /// List or delete saved games
    Saves(saves::SavesArgs),
    /// Export, check or import a pack of game data
    Data(data::DataArgs),
    /// List, play or export the music
    Music(music::MusicArgs),
    /// Print a completion script for a shell
    Completions(completions::CompletionsArgs),
}

pub fn command(registry: Registry) -> clap::Command {
    let root = Options::augment_args(clap::Command::new("pocket").bin_name("pocket"));
    Tool::augment_subcommands(registry.add_subcommands(root))
        .version(env!("CARGO_PKG_VERSION"))
        .about(ABOUT)
        .long_about(None)
        .after_help(EXAMPLES)
}
