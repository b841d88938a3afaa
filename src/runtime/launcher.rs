//! Where a command runs: in this process's own terminal or pipes, or inside a sheet's row.

use std::{
    fs::File,
    io::{self, BufWriter, IsTerminal, Write},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, anyhow};
use rand::{TryRng, rngs::SysRng};
use serde::Serialize;

use super::{
    Link, Preferences, Recorder, Start, Status,
    autosave::{Autosaver, NO_HOME},
    frontend::{
        lines::Lines,
        output::{Capture, Output},
        plain::PlainTerminal,
        reader::Reader,
        script::Script,
        terminal::Terminal,
        tty,
    },
    global_command::Venue,
    options::{Options, When, is_dumb_terminal},
    running_game::RunningGame,
    session::Session,
    settings::{Remembered, Settings},
    signals,
};
use crate::{
    audio::{MusicFolder, Speaker},
    clock::WallClock,
    content::DataCache,
    engine::{Game, MAX_SEED, Name},
    json,
    save::{Occasion, Store},
    ui::{Appearance, RenderOptions, View, layout},
};

pub struct Launcher<'a> {
    pub options: &'a Options,
    pub data_cache: &'a DataCache,
    pub seed: u64,
    pub store: Store,
    /// Those that `--from-save` put into the store.
    pub copied_saves: Vec<Name>,
    pub clock: WallClock,
    pub target: IoTarget<'a>,
    pub recorder: Option<Recorder<'a>>,
}

pub enum IoTarget<'a> {
    Process,
    /// Answers from memory and output to memory, with no sound and no files.
    Row {
        answers: String,
        capture: &'a mut Capture,
    },
}

impl<'a> Launcher<'a> {
    pub fn of_process(options: &'a Options, data_cache: &'a DataCache) -> Result<Self> {
        let drawn = || SysRng.try_next_u64().map(|n| n % (u64::from(MAX_SEED) + 1));
        let seed = options.seed.map_or_else(drawn, Ok);
        Ok(Self {
            options,
            data_cache,
            seed: seed.map_err(|error| anyhow!("cannot draw a seed ({error}): give --seed"))?,
            store: options.store()?,
            copied_saves: Vec::new(),
            clock: options.clock()?,
            target: IoTarget::Process,
            recorder: None,
        })
    }

    /// Whether a person is at a terminal, rather than a script at a pipe.
    pub fn is_live(&self) -> bool {
        let scripted = self.options.json || self.options.script.is_some();
        let at_terminal = || io::stdin().is_terminal() && io::stdout().is_terminal();
        matches!(self.target, IoTarget::Process) && !scripted && at_terminal()
    }

    /// Whether the whole screen can be taken over.
    pub fn has_screen(&self) -> bool {
        let redrawable = !self.options.plain && !is_dumb_terminal() && tty::gives_keys();
        self.is_live() && redrawable && io::stderr().is_terminal()
    }

    /// For a command that makes no sense without one.
    pub fn save_folder(&self) -> Result<&Path> {
        self.store.folder().context(NO_HOME)
    }

    /// That of `--music`, which must be there, or else the one remembered, which may have gone.
    pub fn music_folder(&self) -> Result<Option<PathBuf>> {
        Ok(match (&self.target, &self.options.music) {
            (IoTarget::Row { .. }, _) => None,
            (_, Some(folder)) => MusicFolder::check(folder).map(|()| Some(folder.clone()))?,
            (_, None) => Remembered::read(&self.store).0.music,
        })
    }

    pub fn occasion(&self) -> Occasion {
        let folder = self.data_cache.pack().folder();
        Occasion {
            clock: self.clock,
            pack: folder.map(|folder| folder.display().to_string()),
        }
    }

    /// Plays a game to its end, or its input's. [`Status::of`] gives an error's exit status.
    pub fn play<V: View>(self, game: V::Game, view: V, start: Start) -> Result<Status> {
        self.run(game, view, start, None)
    }

    /// Plays a [shared](crate::engine::Shared) game with the friend that [`Self::meet`] found.
    pub fn play_shared<V: View>(
        mut self,
        mut game: V::Game,
        view: V,
        link: Link,
    ) -> Result<Status> {
        if let (Some(recorder), Some(game)) = (&mut self.recorder, game.shared()) {
            recorder.recording.command = Some(game.replay_command());
        }
        let (name, direct) = (None, true);
        self.run(game, view, Start { name, direct }, Some(link))
    }

    fn run<V: View>(
        self,
        game: V::Game,
        view: V,
        start: Start,
        link: Option<Link>,
    ) -> Result<Status> {
        let options = self.options;
        let (live, has_screen) = (self.is_live(), self.has_screen());
        let look = RenderOptions::scrolling(options.plain, self.forced_colour() == Some(true));
        let venue = match self.target {
            IoTarget::Process => Venue::Process,
            IoTarget::Row { .. } => Venue::Row,
        };
        let mut autosaver = Autosaver::new(self.store.clone(), self.seed, self.occasion());
        autosaver.lacks_folder =
            venue == Venue::Process && !options.no_save && self.store.folder().is_none();
        let (remembered, options_warning) = Remembered::read(&self.store);
        let warnings = Vec::from_iter(
            options_warning
                .into_iter()
                .chain(self.unplayed_copy(&start)),
        );
        let settings = Settings::default().with(remembered.preferences);
        let music = self.music_folder()?;
        let mut recorder = self.recorder;
        if let Some(recorder) = &mut recorder {
            recorder.recording.begin(self.seed, start.name.clone());
        }
        let session = |preferences, speaker| Session {
            running: RunningGame::new(game, view, settings.with(preferences), speaker),
            warnings,
            last_played: None,
            music: music.clone(),
            autosaver,
            venue,
            recorder,
            start,
            link,
        };
        let mut preferences = options.preferences();
        if let IoTarget::Row { answers, capture } = self.target {
            preferences.colour = options.color.map(|when| when != When::Never);
            let (lines, output) = (Lines::from_text(answers), Output::Captured(capture));
            let front = &mut Script::new(lines, output, look, options.strict);
            return session(preferences, None).run(front);
        }
        let speaker = (live || options.sound).then(|| Speaker::new(music.as_deref()));
        if !live {
            signals::catch()?;
            signals::exit_on_second_signal()?;
            let (lines, output) = (script_lines(options)?, standard_output(options));
            let front = &mut Script::new(lines, output, look, options.strict);
            return session(preferences, speaker).run(front);
        }
        signals::catch()?;
        let session = session(preferences, speaker);
        let played = match has_screen {
            true => session.run(&mut Terminal::new()?),
            false => session.run(&mut PlainTerminal::new(options.plain)?),
        };
        signals::release();
        played
    }

    /// A warning, if `--name` and `--from-save` disagree.
    fn unplayed_copy(&self, start: &Start) -> Option<String> {
        let (name, copied) = (start.name.as_ref()?, self.copied_saves.first()?);
        let is_played = self.copied_saves.iter().any(|it| it.key() == name.key());
        (!is_played).then(|| format!("--from-save holds {copied}, but --name plays as {name}."))
    }

    /// The result of a command that is no game: as JSON Lines with `--json`, else as text.
    pub fn print<T: Serialize>(
        self,
        objects: &[T],
        text: impl FnOnce(RenderOptions) -> Vec<String>,
    ) -> Result<Status> {
        let wraps = self.prints_to_terminal();
        self.print_verbatim(objects, |look| {
            // In a pipe, one fact a line, for grep.
            layout::wrap_all(&text(look), if wraps { look.width } else { usize::MAX })
        })
    }

    /// Like [`Self::print`], with no line wrapped or trimmed.
    pub fn print_verbatim<T: Serialize>(
        self,
        objects: &[T],
        text: impl FnOnce(RenderOptions) -> Vec<String>,
    ) -> Result<Status> {
        let look = self.look();
        let lines = match self.options.json {
            true => objects.iter().map(json::line).collect::<Result<_, _>>()?,
            false => text(look),
        };
        match self.target {
            IoTarget::Process => {
                let appearance = match self.options.json {
                    true => Appearance::default(),
                    false => self.appearance(),
                };
                let mut out = appearance.writer(BufWriter::new(io::stdout().lock()));
                lines.iter().try_for_each(|line| writeln!(out, "{line}"))?;
                out.flush()?;
            }
            IoTarget::Row { capture, .. } => capture.keep_report(&lines, objects)?,
        }
        Ok(Status::Done)
    }

    /// How to draw what is printed outside a game.
    pub fn look(&self) -> RenderOptions {
        let on_terminal = self.prints_to_terminal();
        let remembered = || on_terminal && Preferences::default().colour_in(&self.store);
        let colour = self.forced_colour().unwrap_or_else(remembered);
        let mut look = RenderOptions::scrolling(self.options.plain, colour);
        if on_terminal {
            look.width = look.width.min(console::Term::stdout().size().1.into());
        }
        look
    }

    /// How to adapt what is printed outside a game.
    pub fn appearance(&self) -> Appearance {
        self.settings().appearance()
    }

    /// A pipe gets only what the command line says.
    pub(super) fn settings(&self) -> Settings {
        let store = match self.prints_to_terminal() {
            true => &self.store,
            false => &Store::Scratch,
        };
        Settings::load(store, self.options.preferences())
    }

    fn prints_to_terminal(&self) -> bool {
        matches!(self.target, IoTarget::Process) && io::stdout().is_terminal()
    }

    fn forced_colour(&self) -> Option<bool> {
        match self.target {
            IoTarget::Process => self.options.colour(),
            IoTarget::Row { .. } => Some(self.options.color == Some(When::Always)),
        }
    }
}

/// Reads a `--name`, for clap.
pub fn parse_name<const MAX_CHARS: usize>(text: &str) -> Result<Name, String> {
    Name::new(text, MAX_CHARS).map_err(|rejection| rejection.reason)
}

fn script_lines(options: &Options) -> Result<Lines> {
    let Some(path) = options
        .script
        .as_ref()
        .filter(|path| path.as_os_str() != "-")
    else {
        return Ok(Lines::from_reader(Reader::start(Box::new(io::stdin()))?));
    };
    let open = || match path.is_dir() {
        true => Err(io::Error::other("it is a folder")),
        false => Ok(Lines::from_reader(Reader::start(Box::new(File::open(
            path,
        )?))?)),
    };
    open().with_context(|| format!("cannot read the script {}", path.display()))
}

fn standard_output(options: &Options) -> Output<'static> {
    let writer = BufWriter::new(io::stdout());
    let appearance = Settings::default().with(options.preferences()).appearance();
    match options.json {
        true => Output::Json(Box::new(writer)),
        false => Output::Text(Box::new(appearance.writer(writer))),
    }
}
