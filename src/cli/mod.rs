//! The command line: arguments, and one small file a command.

mod adventure;
mod battle;
mod completions;
mod data;
mod dex;
mod dungeon;
pub mod host;
mod menu;
mod music;
mod options;
mod pet;
mod record;
mod row;
mod saves;
mod sim;
mod test;

use std::{
    env,
    ffi::OsString,
    io::{self, Write},
    ops::ControlFlow,
};

use anyhow::Result;
use clap::{CommandFactory, Parser, Subcommand};

use self::{host::Host, options::Options};
use crate::{engine::text::printable, play::Status};

const EXAMPLES: &str = "\
Examples:
  pocket battle pikachu       a quick battle, straight away
  pocket dungeon              a text adventure
  pocket pet --name Tom       hatch Tom, or look in on him
  pocket test bugs.csv        play every row of a bug-test sheet";

/// Three terminal games with ASCII art and chiptune: a Pokémon battle, a dungeon and a pet
#[derive(Parser)]
#[command(name = "pocket", bin_name = "pocket", version, after_help = EXAMPLES)]
pub struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    options: Options,
}

#[derive(Subcommand)]
enum Command {
    /// A quick Pokémon battle; also the adventure, the Pokédex and a simulator
    Battle(battle::BattleArgs),
    /// Play every row of a bug-test spreadsheet, and fill in what happened
    Test(test::TestArgs),
    /// A virtual pet to feed, play with and bring up
    Pet(pet::PetArgs),
    /// Explore Mini Dungeon, a light-hearted text RPG
    Dungeon(dungeon::DungeonArgs),
    /// List or delete saved games
    Saves(saves::SavesArgs),
    /// Export, check or import a pack of game data
    Data(data::DataArgs),
    /// List, play or export the music
    Music(music::MusicArgs),
    /// Print a completion script for a shell
    Completions(completions::CompletionsArgs),
}

impl Command {
    fn run(&self, host: Host) -> Result<Status> {
        match self {
            Self::Battle(args) => battle::run(args, host),
            Self::Test(args) => test::run(args, host),
            Self::Pet(args) => pet::run(args, host),
            Self::Dungeon(args) => dungeon::run(args, host),
            Self::Saves(args) => saves::run(args, host),
            Self::Data(args) => data::run(args, host),
            Self::Music(args) => music::run(args, host),
            Self::Completions(args) => completions::run(args),
        }
    }
}

pub fn main() -> Status {
    run_command_line(&env::args_os().collect::<Vec<_>>())
}

fn run_command_line(arguments: &[OsString]) -> Status {
    let cli = match Cli::try_parse_from(arguments) {
        Ok(cli) => cli,
        Err(error) if error.use_stderr() => return complain(&error.to_string(), Status::CannotRun),
        Err(help) => {
            let _ = help.print();
            return Status::Done;
        }
    };
    run(&cli, arguments).unwrap_or_else(|error| match Status::of(&error) {
        Status::Done => Status::Done,
        status => complain(&format!("pocket: {error:#}"), status),
    })
}

fn run(cli: &Cli, arguments: &[OsString]) -> Result<Status> {
    let library = cli.options.library()?;
    let host = Host::of_process(&cli.options, &library)?;
    if let Some(command) = &cli.command {
        return command.run(host);
    }
    if !host.is_live() {
        Cli::command().print_help()?;
        return Ok(Status::Done);
    }
    let game = match menu::pick(&host)? {
        ControlFlow::Continue(game) => game,
        ControlFlow::Break(status) => return Ok(status),
    };
    let words = arguments
        .iter()
        .cloned()
        .chain(game.split(' ').map(OsString::from));
    Ok(run_command_line(&words.collect::<Vec<_>>()))
}

fn complain(message: &str, status: Status) -> Status {
    remark(message);
    status
}

/// Messages quote arguments and files, so they are made safe for the terminal here.
fn remark(message: &str) {
    for line in message.lines() {
        let _ = writeln!(io::stderr(), "{}", printable(line));
    }
}
