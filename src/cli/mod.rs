//! The command line's arguments. Each game adds its own through the registry.

pub mod about;
pub mod completions;
pub mod data;
pub mod music;
pub mod saves;
pub mod test;
pub mod today;

use std::ffi::OsString;

use clap::{ArgMatches, Args, ColorChoice, Subcommand, error::ErrorKind};

use crate::runtime::{Options, Registry};

const ABOUT: &str =
    "Three terminal games with ASCII art and chiptune: a Pokémon battle, a dungeon and a pet";
const EXAMPLES: &str = "\
Examples:
  pocket battle pikachu       a quick battle, straight away
  pocket battle daily         today's run: ten fights on one life
  pocket dungeon              a text adventure
  pocket pet --name Tom       hatch Tom, or look in on him
  pocket test bugs.csv        play every row of a bug-test sheet";

/// The commands that are no game.
#[derive(Subcommand)]
pub enum Tool {
    /// A greeting for your shell: today's daily, your streak and your pet
    Today(today::TodayArgs),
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
    /// Print the man page
    Man(about::ManArgs),
    /// Print the credits and licences
    Credits(about::CreditsArgs),
}

/// clap prints the help as soon as it sees `--help`, so `--color` is looked for beforehand.
fn colour_choice(arguments: &[OsString]) -> ColorChoice {
    let words = arguments.iter().filter_map(|word| word.to_str());
    let mut words = words.flat_map(|word| word.splitn(2, '='));
    let value = words
        .find(|&word| word == "--color")
        .and_then(|_| words.next());
    value.and_then(|it| it.parse().ok()).unwrap_or_default()
}

pub fn command(registry: Registry) -> clap::Command {
    let root = Options::augment_args(clap::Command::new("pocket").bin_name("pocket"));
    Tool::augment_subcommands(registry.add_subcommands(root, &[]))
        .version(env!("CARGO_PKG_VERSION"))
        .about(ABOUT)
        .long_about(None)
        .after_help(EXAMPLES)
}

/// Reads a command line. An error is clap's message, or the help that was asked for.
pub fn parse(registry: Registry, arguments: &[OsString]) -> Result<ArgMatches, clap::Error> {
    let command = command(registry).color(colour_choice(arguments));
    command.try_get_matches_from(arguments)
}

/// A game's subcommand can stand alone: `pocket daily` is `pocket battle daily`.
pub fn in_full(registry: Registry, arguments: &[OsString]) -> Option<Vec<OsString>> {
    let is_unknown = |arguments: &[OsString]| {
        parse(registry, arguments).is_err_and(|it| it.kind() == ErrorKind::InvalidSubcommand)
    };
    let (at, parents) = (1..arguments.len()).find_map(|at| {
        let mut words = registry.commands().filter_map(|it| it.words.split_last());
        let (_, parents) = words.find(|(last, _)| arguments[at] == **last)?;
        is_unknown(&arguments[..=at]).then_some((at, parents))
    })?;
    let mut full = arguments.to_vec();
    full.splice(at..at, parents.iter().map(OsString::from));
    (!is_unknown(&full)).then_some(full)
}
