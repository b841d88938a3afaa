//! Plays a sheet's row with the real command line, shut off from the player's files.

use std::{
    collections::HashMap,
    path::{Path, PathBuf},
    rc::Rc,
};

use clap::{ArgMatches, FromArgMatches};
use jiff::Timestamp;

use super::{
    Case, Exit, Player,
    case::Session,
    command::{self, FRESH_SAVES, from_save_arg, game_args, pack_name, seed_and_pack_args},
    schema::EventSchemas,
    sheet_folder::file_under,
};
use crate::{
    cli,
    clock::{Moment, WallClock},
    content::{DataCache, Problems},
    engine::{
        Name,
        text::{list, printable},
    },
    files,
    runtime::{
        AnswerStatus, Capture, GameCommand, Invocation, IoTarget, Launcher, Options, Registry,
        Role, Status,
    },
    save::Store,
};

const DEFAULT_SEED: u64 = 1;
/// 2030-01-01T12:00:00Z
const DEFAULT_CLOCK: Moment = Moment::utc(Timestamp::constant(1_893_499_200, 0));

pub struct RowPlayer<'a> {
    registry: Registry,
    /// Those of `pocket test` itself.
    options: &'a Options,
    data_cache: &'a DataCache,
    /// That of the sheet, under which a row may name a save.
    folder: PathBuf,
    parser: clap::Command,
    /// By the words of the games that a case plays.
    schemas: HashMap<Vec<&'static [&'static str]>, Rc<EventSchemas>>,
}

enum Parsed {
    Game(Invocation, Box<Options>),
    /// A game with arguments that it refuses, and the message that a shell would show.
    Refused(&'static GameCommand, String),
}

impl<'a> RowPlayer<'a> {
    pub fn new(registry: Registry, options: &'a Options, data_cache: &'a DataCache) -> Self {
        Self {
            options,
            data_cache,
            registry,
            folder: PathBuf::from("."),
            parser: cli::command(registry),
            schemas: HashMap::new(),
        }
    }

    pub fn for_sheet(self, sheet: &Path) -> Self {
        let folder = files::folder_of(sheet).to_owned();
        Self { folder, ..self }
    }

    /// The seed of a row that has only this command.
    pub fn seed_of(&mut self, command: &str) -> Result<u64, String> {
        match self.parse(command)? {
            Parsed::Game(_, options) => self.seed(&Case::default(), Some(&options)),
            Parsed::Refused(_, message) => Err(message.trim().to_owned()),
        }
    }

    /// An error says why the command is no business of a sheet's.
    fn parse(&mut self, text: &str) -> Result<Parsed, String> {
        let mut words = command::arguments(text, self.registry)?;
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
            Ok(ref matches) if let Some(game) = self.playable(matches) => {
                let options =
                    Options::from_arg_matches(matches).map_err(|error| error.to_string())?;
                refuse_files(&options, self.options)?;
                Ok(Parsed::Game(game, Box::new(options)))
            }
            Err(error)
                if error.use_stderr()
                    && let Some(game) = self.game_named(&words) =>
            {
                Ok(Parsed::Refused(game, error.to_string()))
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
        let sessions = case.sessions();
        let saves = self.saves_named(case)?;
        let keeps_saves = sessions.len() > 1 || !saves.is_empty();
        let folder = keeps_saves.then(tempfile::tempdir).transpose();
        let folder =
            folder.map_err(|error| format!("There is no room for the row's saves: {error}"))?;
        let store = folder
            .as_ref()
            .map_or(Store::Scratch, |it| Store::Folder(it.path().into()));
        let unplayable = |named: &Path, why| {
            printable(&format!(
                "The save {} cannot be played: {why}.",
                named.display()
            ))
        };
        let (mut copies, mut names) = (Vec::new(), HashMap::new());
        for (named, game) in saves {
            let games = self.registry.saves_read_by(game);
            let copy = file_under(&self.folder, &named).and_then(|it| store.adopt(&it, &games));
            let (name, copy) = copy.map_err(|error| unplayable(&named, format!("{error:#}")))?;
            names.insert(named.clone(), name);
            copies.push((named, copy));
        }
        let mut exit = Exit {
            status: Status::Done,
            message: None,
        };
        for (number, session) in sessions.iter().enumerate() {
            if number > 0 {
                capture.begin_reply(AnswerStatus::Accepted);
                capture.unanswered_at = None;
            }
            let answered = capture.replies.len() + session.lines.len();
            exit = self.play_session(case, session, store.clone(), &names, capture)?;
            while capture.replies.len() < answered {
                capture.begin_reply(AnswerStatus::LeftOver);
            }
            if exit.status.code() != 0 {
                break;
            }
        }
        // The game set it aside and began anew, which is not what the row is about.
        let is_damaged = |copy: &Path| files::with_suffix(copy, ".damaged-1").exists();
        match copies.iter().find(|(_, copy)| is_damaged(copy)) {
            Some((named, _)) => Err(unplayable(named, "it is damaged".to_owned())),
            None => Ok(exit),
        }
    }

    fn command_line(&mut self, case: &Case) -> String {
        match case.sessions().as_slice() {
            [only] => self.session_line(case, only, true, FRESH_SAVES),
            several => {
                let lines = several
                    .iter()
                    .enumerate()
                    .map(|(at, it)| self.session_line(case, it, at == 0, r#"--save-dir "$d""#));
                format!("d=$(mktemp -d); {}", Vec::from_iter(lines).join("; "))
            }
        }
    }

    fn games(&mut self, case: &Case) -> Result<Vec<&'static GameCommand>, String> {
        let game = |text| match self.parse(text)? {
            Parsed::Game(game, _) => Ok(game.command),
            Parsed::Refused(command, _) => Ok(command),
        };
        case.commands().map(game).collect()
    }

    fn schemas(&mut self, case: &Case) -> Result<Rc<EventSchemas>, String> {
        let games = self.games(case)?;
        let known = self
            .schemas
            .entry(games.iter().map(|game| game.words).collect());
        Ok(known
            .or_insert_with(|| Rc::new(EventSchemas::of(games)))
            .clone())
    }

    fn is_other_command(&mut self, text: &str, case: &Case) -> bool {
        let registry = self.registry;
        let words = |text| command::arguments(text, registry).unwrap_or_default();
        let other = words(text);
        let is_named = |game: &GameCommand| other.first().is_some_and(|it| it == game.words[0]);
        registry.commands().any(is_named)
            && !words(case.command).starts_with(&other)
            && matches!(self.parse(text), Ok(Parsed::Game(..)))
    }
}

impl RowPlayer<'_> {
    /// Each once, with the game that names it. They are there from the row's first start.
    fn saves_named(&mut self, case: &Case) -> Result<Vec<(PathBuf, &'static GameCommand)>, String> {
        let mut saves = Vec::<(PathBuf, &GameCommand)>::new();
        for text in case.commands().filter(|it| it.contains("from-save")) {
            if let Parsed::Game(game, options) = self.parse(text)? {
                for named in options.from_save {
                    if saves.iter().all(|it| it.0 != named) {
                        saves.push((named, game.command));
                    }
                }
            }
        }
        Ok(saves)
    }

    fn play_session(
        &mut self,
        case: &Case,
        session: &Session,
        store: Store,
        names: &HashMap<PathBuf, Name>,
        capture: &mut Capture,
    ) -> Result<Exit, String> {
        let exit = |status, message| Ok(Exit { status, message });
        let (game, options) = &match self.parse(session.command)? {
            Parsed::Game(game, options) => (game, options),
            Parsed::Refused(_, message) => return exit(Status::CannotRun, Some(message)),
        };
        let copied = options.from_save.iter().filter_map(|it| names.get(it));
        let launcher = Launcher {
            copied_saves: copied.cloned().collect(),
            options,
            data_cache: self.data_cache,
            seed: self.seed(case, Some(options))?,
            store,
            clock: WallClock::Set(self.clock(options, session)?),
            target: IoTarget::Row {
                answers: session.lines.join("\n"),
                capture,
            },
            recorder: None,
        };
        match game.launch(launcher) {
            Ok(status) => exit(status, None),
            // A broken pack says nothing about the row, and must not satisfy its `exit: 2`.
            Err(error) if error.is::<Problems>() => Err(error.to_string()),
            Err(error) => exit(Status::of(&error), Some(format!("{error:#}"))),
        }
    }

    fn clock(&self, options: &Options, session: &Session) -> Result<Moment, String> {
        let start = options.now.or(self.options.now).unwrap_or(DEFAULT_CLOCK);
        let now = start.checked_add(session.elapsed);
        now.map_err(|_| "The restart is later than the calendar goes.".to_owned())
    }

    fn session_line(
        &mut self,
        case: &Case,
        session: &Session,
        is_first: bool,
        saves: &str,
    ) -> String {
        let mut words = command::arguments(session.command, self.registry).unwrap_or_default();
        if let Ok(Parsed::Game(_, options)) = &self.parse(session.command) {
            let seed = self.seed(case, Some(options)).unwrap_or(DEFAULT_SEED);
            words = game_args(words);
            words.extend(seed_and_pack_args(seed, self.options));
            let named = options.from_save.iter().filter(|_| is_first);
            words.extend(named.map(|it| from_save_arg(&self.folder.join(it))));
            // Between starts, and since a save, the clock decides how much has happened.
            if let Some(now) = self
                .clock(options, session)
                .ok()
                .filter(|_| saves != FRESH_SAVES || !options.from_save.is_empty())
            {
                if let Some(at) = words.iter().position(|word| word.starts_with("--now")) {
                    words.drain(at..=at + usize::from(words[at] == "--now"));
                }
                words.extend(["--now".to_owned(), now.to_string()]);
            }
        }
        let command = command::join(words.iter().map(String::as_str));
        match command::join(session.lines.iter().copied()).as_str() {
            "" => format!("pocket {command} {saves} < /dev/null"),
            answers => format!("printf '%s\\n' {answers} | pocket {command} {saves}"),
        }
    }

    fn playable(&self, matches: &ArgMatches) -> Option<Invocation> {
        let found = self.registry.find(matches);
        found.filter(|it| !matches!(it.command.role, Role::Tool))
    }

    /// The game that a command line gets as far as naming, even with mistakes in it.
    fn game_named(&self, words: &[String]) -> Option<&'static GameCommand> {
        let lenient = cli::command(self.registry).ignore_errors(true);
        let matches = lenient.try_get_matches_from(words).ok()?;
        Some(self.playable(&matches)?.command)
    }
}

/// Saves and sound are simply absent from a row. These would change what it tests, so the
/// tester is told.
fn refuse_files(options: &Options, run: &Options) -> Result<(), String> {
    let reason = if options.record.is_some() {
        "A row cannot write a file: drop --record."
    } else if options.script.is_some() {
        "A row cannot read a file: drop --script, and put its answers in the Input cell."
    } else if let Some(pack) = &options.data
        && run.data.as_deref().map(pack_name).as_deref() != pack.to_str()
    {
        return Err(printable(&format!(
            "A row only names its pack, {}: give --data to pocket test, for all the rows.",
            pack.display()
        )));
    } else {
        return Ok(());
    };
    Err(reason.to_owned())
}
