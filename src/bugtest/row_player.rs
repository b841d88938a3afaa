//! Plays a sheet's row with the real command line, shut off from the player's files.

use std::{collections::HashMap, rc::Rc};

use clap::{ArgMatches, FromArgMatches};
use jiff::Timestamp;

use super::{Case, Exit, Player, command};
use crate::{
    cli,
    content::{DataCache, Problems},
    engine::text::{list, printable},
    runtime::{Capture, Invocation, IoTarget, Launcher, Options, Registry, Role, Status},
    save::Store,
};

const DEFAULT_SEED: u64 = 1;
/// 2030-01-01T12:00:00Z
const DEFAULT_CLOCK: Timestamp = Timestamp::constant(1_893_499_200, 0);
const MAX_COMMANDS_KEPT: usize = 1024;

/// Ends a command line that should start as fresh as a row does.
pub const FRESH_SAVES: &str = r#"--save-dir "$(mktemp -d)""#;

pub struct RowPlayer<'a> {
    registry: Registry,
    /// Those of `pocket test` itself.
    options: &'a Options,
    data_cache: &'a DataCache,
    parser: clap::Command,
    commands: HashMap<String, Rc<Parsed>>,
}

enum Parsed {
    Game(Box<Options>, ArgMatches),
    /// A game with arguments that it refuses, and the message that a shell would show.
    Refused(String),
    /// No business of a sheet's, and why.
    NotAllowed(String),
}

impl<'a> RowPlayer<'a> {
    pub fn new(registry: Registry, options: &'a Options, data_cache: &'a DataCache) -> Self {
        Self {
            options,
            data_cache,
            registry,
            parser: cli::command(registry),
            commands: HashMap::new(),
        }
    }

    fn parsed(&mut self, text: &str) -> Rc<Parsed> {
        if let Some(known) = self.commands.get(text) {
            return known.clone();
        }
        if self.commands.len() >= MAX_COMMANDS_KEPT {
            self.commands.clear();
        }
        let parsed = Rc::new(self.parse(text).unwrap_or_else(Parsed::NotAllowed));
        self.commands.insert(text.to_owned(), parsed.clone());
        parsed
    }

    fn parse(&mut self, text: &str) -> Result<Parsed, String> {
        let mut words = command::split(text)?;
        words.insert(0, "pocket".to_owned());
        let registry = self.registry;
        let not_a_game = || {
            let games = registry.commands().filter(|it| it.words.len() == 1);
            let games = list(games.map(|it| it.words[0]), "or");
            format!(
                "\"{}\" is not a game: a row plays {games}.",
                printable(text)
            )
        };
        match self.parser.try_get_matches_from_mut(&words) {
            Ok(matches) if self.playable(&matches).is_some() => {
                let options =
                    Options::from_arg_matches(&matches).map_err(|error| error.to_string())?;
                refuse_files(&options)?;
                Ok(Parsed::Game(Box::new(options), matches))
            }
            Err(error) if error.use_stderr() && self.names_a_game(&words) => {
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
    fn play(&mut self, case: &Case, capture: &mut Capture) -> Result<Exit, String> {
        let exit = |status, message| Ok(Exit { status, message });
        let parsed = self.parsed(case.command);
        let (options, matches) = match &*parsed {
            Parsed::Game(options, matches) => (&**options, matches),
            Parsed::Refused(message) => return exit(Status::CannotRun, Some(message.clone())),
            Parsed::NotAllowed(reason) => return Err(reason.clone()),
        };
        let launcher = Launcher {
            options,
            data_cache: self.data_cache,
            seed: self.seed(case, Some(options))?,
            store: Store::Scratch,
            clock: options.now.or(self.options.now).or(Some(DEFAULT_CLOCK)),
            target: IoTarget::Row {
                answers: case.answers.join("\n"),
                capture,
            },
            recording: None,
        };
        let command = self.playable(matches).ok_or("The row names no game.")?;
        match command.run(launcher) {
            Ok(status) => exit(status, None),
            // A broken pack says nothing about the row, and must not satisfy its `exit: 2`.
            Err(error) if error.is::<Problems>() => Err(error.to_string()),
            Err(error) => exit(Status::of(&error), Some(format!("{error:#}"))),
        }
    }

    fn command_line(&mut self, case: &Case) -> String {
        let parsed = self.parsed(case.command);
        let options = match &*parsed {
            Parsed::Game(options, _) => Some(&**options),
            Parsed::Refused(_) | Parsed::NotAllowed(_) => None,
        };
        let mut words = command::split(case.command).unwrap_or_default();
        if let Some(options) = options {
            let seed = self.seed(case, Some(options)).unwrap_or(DEFAULT_SEED);
            words = game_args(words);
            words.extend(seed_and_pack_args(seed, self.options));
        }
        let command = command::join(words.iter().map(String::as_str));
        match command::join(case.answers.iter().copied()).as_str() {
            "" => format!("pocket {command} {FRESH_SAVES} < /dev/null"),
            answers => format!("printf '%s\\n' {answers} | pocket {command} {FRESH_SAVES}"),
        }
    }
}

impl RowPlayer<'_> {
    fn playable<'m>(&self, matches: &'m ArgMatches) -> Option<Invocation<'m>> {
        let found = self.registry.find(matches);
        found.filter(|it| !matches!(it.command.role, Role::Tool))
    }

    /// Whether a command line, even one with mistakes in it, gets as far as naming a game.
    fn names_a_game(&self, words: &[String]) -> bool {
        let lenient = cli::command(self.registry).ignore_errors(true);
        let matches = lenient.try_get_matches_from(words);
        matches.is_ok_and(|matches| self.playable(&matches).is_some())
    }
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
pub fn game_args(words: impl IntoIterator<Item = String>) -> Vec<String> {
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
pub fn seed_and_pack_args(seed: u64, options: &Options) -> Vec<String> {
    let mut words = vec!["--seed".to_owned(), seed.to_string()];
    if let Some(pack) = &options.data {
        words.extend(["--data".to_owned(), pack.display().to_string()]);
    }
    words
}
