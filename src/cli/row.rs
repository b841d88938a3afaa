//! Plays a sheet's row with the real command line, shut off from the player's files.

use std::{collections::HashMap, rc::Rc};

use clap::{ArgMatches, CommandFactory, FromArgMatches};
use jiff::Timestamp;

use super::{
    Cli,
    host::{Host, Seat},
    options::Options,
};
use crate::{
    data::{Library, Problems},
    engine::text::printable,
    play::{Capture, Status},
    save::Store,
    sheet::{Case, Ending, Player, command},
};

/// A list of what may run rather than of what may not, so that a new command starts out barred.
const PLAYABLE: [&[&str]; 6] = [
    &["battle"],
    &["battle", "adventure"],
    &["battle", "dex"],
    &["dungeon"],
    &["pet"],
    &["pet", "status"],
];
const DEFAULT_SEED: u64 = 1;
/// 2030-01-01T12:00:00Z
const DEFAULT_CLOCK: Timestamp = Timestamp::constant(1_893_499_200, 0);
const MOST_COMMANDS_KEPT: usize = 1024;

/// Ends a command line that should start as fresh as a row does.
pub const FRESH_SAVES: &str = r#"--save-dir "$(mktemp -d)""#;

pub struct RowPlayer<'a> {
    /// Those of `pocket test` itself.
    options: &'a Options,
    library: &'a Library,
    parser: clap::Command,
    commands: HashMap<String, Rc<Parsed>>,
}

enum Parsed {
    Game(Box<Cli>),
    /// A game with arguments that it refuses, and the message that a shell would show.
    Refused(String),
    /// No business of a sheet's, and why.
    Barred(String),
}

impl<'a> RowPlayer<'a> {
    pub fn new(options: &'a Options, library: &'a Library) -> Self {
        Self {
            options,
            library,
            parser: Cli::command(),
            commands: HashMap::new(),
        }
    }

    fn parsed(&mut self, text: &str) -> Rc<Parsed> {
        if let Some(known) = self.commands.get(text) {
            return known.clone();
        }
        if self.commands.len() >= MOST_COMMANDS_KEPT {
            self.commands.clear();
        }
        let parsed = Rc::new(self.parse(text).unwrap_or_else(Parsed::Barred));
        self.commands.insert(text.to_owned(), parsed.clone());
        parsed
    }

    fn parse(&mut self, text: &str) -> Result<Parsed, String> {
        let mut words = command::split(text)?;
        words.insert(0, "pocket".to_owned());
        let not_a_game = || {
            let text = printable(text);
            format!("\"{text}\" is not a game: a row plays battle, dungeon or pet.")
        };
        match self.parser.try_get_matches_from_mut(&words) {
            Ok(matches) if is_playable(&matches) => {
                let cli = Cli::from_arg_matches(&matches).map_err(|error| error.to_string())?;
                refuse_files(&cli.options)?;
                Ok(Parsed::Game(Box::new(cli)))
            }
            Err(error) if error.use_stderr() && names_a_game(&words) => {
                Ok(Parsed::Refused(error.to_string()))
            }
            _ => Err(not_a_game()),
        }
    }

    fn seed(&self, case: &Case, command: Option<&Options>) -> Result<u64, String> {
        match (case.seed, command.and_then(|options| options.seed)) {
            (Some(cell), Some(option)) if cell != option => Err(format!(
                "The Seed is {cell}, but the command says --seed {option}: keep one of them."
            )),
            (cell, option) => Ok(cell
                .or(option)
                .or(self.options.seed)
                .unwrap_or(DEFAULT_SEED)),
        }
    }
}

impl Player for RowPlayer<'_> {
    fn play(&mut self, case: &Case, capture: &mut Capture) -> Result<Ending, String> {
        let ending = |status, message| Ok(Ending { status, message });
        let parsed = self.parsed(case.command);
        let cli = match &*parsed {
            Parsed::Game(cli) => cli,
            Parsed::Refused(message) => return ending(Status::CannotRun, Some(message.clone())),
            Parsed::Barred(reason) => return Err(reason.clone()),
        };
        let host = Host {
            options: &cli.options,
            library: self.library,
            seed: self.seed(case, Some(&cli.options))?,
            store: Store::Scratch,
            clock: cli.options.now.or(self.options.now).or(Some(DEFAULT_CLOCK)),
            seat: Seat::Row {
                answers: case.answers.join("\n"),
                capture,
            },
        };
        let command = cli.command.as_ref().ok_or("The row names no game.")?;
        match command.run(host) {
            Ok(status) => ending(status, None),
            // A broken pack says nothing about the row, and must not satisfy its `exit: 2`.
            Err(error) if error.is::<Problems>() => Err(error.to_string()),
            Err(error) => ending(Status::of(&error), Some(format!("{error:#}"))),
        }
    }

    fn command_line(&mut self, case: &Case) -> String {
        let parsed = self.parsed(case.command);
        let options = match &*parsed {
            Parsed::Game(cli) => Some(&cli.options),
            Parsed::Refused(_) | Parsed::Barred(_) => None,
        };
        let mut words = command::split(case.command).unwrap_or_default();
        if let Some(options) = options {
            let seed = self.seed(case, Some(options)).unwrap_or(DEFAULT_SEED);
            words = playing_words(words);
            words.extend(surroundings(seed, self.options));
        }
        let command = command::join(words.iter().map(String::as_str));
        match command::join(case.answers.iter().copied()).as_str() {
            "" => format!("pocket {command} {FRESH_SAVES} < /dev/null"),
            answers => format!("printf '%s\\n' {answers} | pocket {command} {FRESH_SAVES}"),
        }
    }
}

fn subcommands(matches: &ArgMatches) -> Vec<&str> {
    let nested = std::iter::successors(matches.subcommand(), |(_, inner)| inner.subcommand());
    nested.map(|(name, _)| name).collect()
}

fn is_playable(matches: &ArgMatches) -> bool {
    PLAYABLE.contains(&subcommands(matches).as_slice())
}

/// Whether a command line, even one with mistakes in it, gets as far as naming a game.
pub fn names_a_game(words: &[String]) -> bool {
    let matches = Cli::command()
        .ignore_errors(true)
        .try_get_matches_from(words);
    matches.is_ok_and(|matches| is_playable(&matches))
}

/// Saves and sound are simply absent from a row. These would change what it tests, so the
/// tester is told.
fn refuse_files(options: &Options) -> Result<(), String> {
    let reason = if options.record.is_some() {
        "A row cannot write a file: drop --record."
    } else if options.script.is_some() {
        "A row cannot read a file: drop --script, and put its answers in the Input cell."
    } else if options.data.is_some() {
        "A row cannot read a file: give --data to pocket test, for all the rows."
    } else {
        return Ok(());
    };
    Err(reason.to_owned())
}

/// The arguments that say what is played, without those that say where and with what dice.
pub fn playing_words(words: impl IntoIterator<Item = String>) -> Vec<String> {
    const FLAGS: [&str; 5] = ["--json", "--mute", "--sound", "--no-save", "--"];
    const WITH_VALUE: [&str; 9] = [
        "--seed",
        "--record",
        "--script",
        "--data",
        "--save-dir",
        "--music",
        "--volume",
        "--pace",
        "--color",
    ];
    let (mut words, mut kept) = (words.into_iter(), Vec::new());
    while let Some(word) = words.next() {
        let name = word.split('=').next().unwrap_or_default();
        if WITH_VALUE.contains(&word.as_str()) {
            words.next();
        } else if !WITH_VALUE.contains(&name) && !FLAGS.contains(&name) {
            kept.push(word);
        }
    }
    kept
}

/// The arguments that give a game the same dice and data again.
pub fn surroundings(seed: u64, options: &Options) -> Vec<String> {
    let mut words = vec!["--seed".to_owned(), seed.to_string()];
    if let Some(pack) = &options.data {
        words.extend(["--data".to_owned(), pack.display().to_string()]);
    }
    words
}
