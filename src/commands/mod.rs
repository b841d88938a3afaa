//! Runs a command line: a game from the registry, the menu, or one of the tools here.

mod completions;
mod data;
mod jukebox;
mod menu;
mod music;
mod record;
mod saves;
mod stderr;
mod test;

use std::{env, ffi::OsString, ops::ControlFlow};

use anyhow::Result;
use clap::{ArgMatches, FromArgMatches};

use self::stderr::complain;
use crate::{
    cli::{self, Tool},
    runtime::{Launcher, Options, Registry, Status},
};

pub fn main(registry: Registry) -> Status {
    run_command_line(registry, &env::args_os().collect::<Vec<_>>())
}

fn run_command_line(registry: Registry, arguments: &[OsString]) -> Status {
    let matches = match cli::command(registry).try_get_matches_from(arguments) {
        Ok(matches) => matches,
        Err(error) if error.use_stderr() => return complain(&error.to_string(), Status::CannotRun),
        Err(help) => {
            let _ = help.print();
            return Status::Done;
        }
    };
    run(registry, &matches, arguments).unwrap_or_else(|error| match Status::of(&error) {
        Status::Done => Status::Done,
        status => complain(&format!("pocket: {error:#}"), status),
    })
}

fn run(registry: Registry, matches: &ArgMatches, arguments: &[OsString]) -> Result<Status> {
    let options = Options::from_arg_matches(matches)?;
    let data_cache = options.data_cache(&registry.data_folders())?;
    let launcher = Launcher::of_process(&options, &data_cache)?;
    if let Some(invocation) = registry.find(matches) {
        return record::run(&invocation, arguments, registry, launcher);
    }
    if matches.subcommand().is_some() {
        return match Tool::from_arg_matches(matches)? {
            Tool::Test(args) => test::run(&args, registry, launcher),
            Tool::Saves(args) => saves::run(&args, registry, launcher),
            Tool::Data(args) => data::run(&args, registry, launcher),
            Tool::Music(args) => music::run(&args, launcher),
            Tool::Completions(args) => completions::run(&args, registry),
        };
    }
    if !launcher.is_live() {
        cli::command(registry).print_help()?;
        return Ok(Status::Done);
    }
    let words = match menu::pick(registry, &launcher)? {
        ControlFlow::Continue(words) => words.iter().map(OsString::from),
        ControlFlow::Break(status) => return Ok(status),
    };
    let arguments: Vec<_> = arguments.iter().cloned().chain(words).collect();
    Ok(run_command_line(registry, &arguments))
}
