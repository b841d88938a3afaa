//! Runs a command line: a game from the registry, the menu, or one of the tools here.

mod about;
mod bug;
mod completions;
mod data;
mod jukebox;
mod launch;
mod menu;
mod music;
mod record;
mod replay;
mod saves;
mod stderr;
mod test;
mod today;

use std::{
    env,
    ffi::OsString,
    io::{self, Write},
    ops::ControlFlow,
};

use anyhow::Result;
use clap::{ArgMatches, FromArgMatches};

use self::stderr::complain;
use crate::{
    cli::{self, Tool},
    runtime::{Launcher, Options, Registry, Status, needs_ascii},
    ui::Appearance,
};

pub fn main(registry: Registry) -> Status {
    #[cfg(windows)]
    let _codes = crate::runtime::EscapeCodes::enable();
    run_command_line(registry, &env::args_os().collect::<Vec<_>>())
}

fn run_command_line(registry: Registry, arguments: &[OsString]) -> Status {
    let matches = match cli::parse(registry, arguments) {
        Ok(matches) => matches,
        Err(error) if error.use_stderr() => {
            return match cli::in_full(registry, arguments) {
                Some(full) => run_command_line(registry, &full),
                None => complain(&for_locale(&error.to_string()), Status::CannotRun),
            };
        }
        Err(help) if needs_ascii() => {
            let _ = write!(io::stdout(), "{}", for_locale(&help.to_string()));
            return Status::Done;
        }
        Err(help) => {
            let _ = help.print();
            return Status::Done;
        }
    };
    run(registry, &matches, arguments).unwrap_or_else(|error| match Status::of(&error) {
        Status::Done => Status::Done,
        status => complain(&for_locale(&format!("pocket: {error:#}")), status),
    })
}

fn for_locale(text: &str) -> String {
    let appearance = Appearance {
        is_ascii: needs_ascii(),
        is_light: false,
    };
    appearance.apply(text).into_owned()
}

fn run(registry: Registry, matches: &ArgMatches, arguments: &[OsString]) -> Result<Status> {
    let options = Options::from_arg_matches(matches)?;
    let data_cache = options.data_cache(&registry.data_folders())?;
    let launcher = Launcher::of_process(&options, &data_cache)?;
    if let Some(invocation) = registry.find(matches) {
        return launch::run(&invocation, arguments, registry, launcher);
    }
    if matches.subcommand().is_some() {
        return match Tool::from_arg_matches(matches)? {
            Tool::Test(args) => test::run(&args, registry, launcher),
            Tool::Today(args) => today::run(&args, launcher),
            Tool::Saves(args) => saves::run(&args, registry, launcher),
            Tool::Data(args) => data::run(&args, registry, launcher),
            Tool::Music(args) => music::run(&args, launcher),
            Tool::Man(args) => about::man(&args, registry),
            Tool::Credits(_) => about::credits(launcher),
            Tool::Completions(args) => completions::run(&args, registry),
        };
    }
    if !launcher.is_live() {
        let with_help = [arguments, &["-h".into()]].concat();
        return Ok(run_command_line(registry, &with_help));
    }
    loop {
        let words = match menu::pick(registry, &launcher)? {
            ControlFlow::Continue(words) => words,
            ControlFlow::Break(status) => return Ok(status),
        };
        let words = words.into_iter().map(OsString::from);
        let arguments = Vec::from_iter(arguments.iter().cloned().chain(words));
        let status = run_command_line(registry, &arguments);
        // The menu would hide an error, and a second game would take the first one's recording.
        if status != Status::Done || options.record.is_some() {
            return Ok(status);
        }
    }
}
