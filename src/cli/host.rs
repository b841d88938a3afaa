//! Where a command runs: in this process's own terminal or pipes, or inside a sheet's row.

use std::{
    fs::File,
    io::{self, BufWriter, IsTerminal, Write},
};

use anyhow::{Context, Result, anyhow};
use jiff::Timestamp;
use rand::{TryRng, rngs::SysRng};
use serde::Serialize;

use super::{
    options::{Options, When, is_dumb_terminal},
    record::Recording,
};
use crate::{
    audio::Speaker,
    data::Library,
    engine::{Game, Name},
    json,
    play::{
        self, Capture, Front, Lines, Output, Preferences, Recorder, Script, Setup, Status,
        Teletype, Terminal, signals,
    },
    save::Store,
    ui::{Look, View, layout},
};

/// A spreadsheet keeps a number this size whole.
const SEED_LIMIT: u64 = 1_000_000_000;

pub struct Host<'a> {
    pub options: &'a Options,
    pub library: &'a Library,
    pub seed: u64,
    pub store: Store,
    /// A fixed wall clock, in place of the real one.
    pub clock: Option<Timestamp>,
    pub seat: Seat<'a>,
}

pub enum Seat<'a> {
    Process,
    /// Answers from memory and output to memory, with no sound and no files.
    Row {
        answers: String,
        capture: &'a mut Capture,
    },
}

impl<'a> Host<'a> {
    pub fn of_process(options: &'a Options, library: &'a Library) -> Result<Self> {
        let drawn = || SysRng.try_next_u64().map(|n| n % SEED_LIMIT);
        let seed = options.seed.map_or_else(drawn, Ok);
        Ok(Self {
            options,
            library,
            seed: seed.map_err(|error| anyhow!("cannot draw a seed ({error}): give --seed"))?,
            store: options.store()?,
            clock: options.fixed_clock()?,
            seat: Seat::Process,
        })
    }

    pub fn now(&self) -> Timestamp {
        self.clock.unwrap_or_else(Timestamp::now)
    }

    /// Whether a person is at a terminal, rather than a script at a pipe.
    pub fn is_live(&self) -> bool {
        let scripted = self.options.json || self.options.script.is_some();
        let at_terminal = || io::stdin().is_terminal() && io::stdout().is_terminal();
        matches!(self.seat, Seat::Process) && !scripted && at_terminal()
    }

    /// Whether the whole screen can be taken over.
    pub fn has_screen(&self) -> bool {
        let redrawable = !self.options.plain && !is_dumb_terminal();
        self.is_live() && redrawable && io::stderr().is_terminal()
    }

    /// `direct`: the command line already says what to play, so the banner does not wait.
    pub fn play<V: View>(self, game: V::Game, view: V, direct: bool) -> Result<Status> {
        let options = self.options;
        let pack = self.library.pack().folder();
        let (live, has_screen) = (self.is_live(), self.has_screen());
        let look = Look::scrolling(options.plain, self.forced_colour() == Some(true));
        let script =
            |lines, output| Front::Script(Script::new(lines, output, look, options.strict));

        let record_to = options.record.as_deref();
        let record_to = record_to.filter(|_| matches!(self.seat, Seat::Process));
        let recording = record_to.map(|path| Recording::start(path, options, V::Game::KIND));
        let mut recording = recording.transpose()?;

        let mut speaker = None;
        let mut preferences = options.preferences();
        let front = match self.seat {
            Seat::Row { answers, capture } => {
                preferences.colour = options.color.map(|when| when != When::Never);
                script(Lines::from_text(answers), Output::Captured(capture))
            }
            Seat::Process => {
                let loaded = Speaker::new(options.music.as_deref())?;
                speaker = (live || options.sound).then_some(loaded);
                signals::catch()?;
                if has_screen {
                    Front::Terminal(Box::new(Terminal::new()?))
                } else if live {
                    Front::Teletype(Teletype::new(options.plain)?)
                } else {
                    signals::give_way_to_a_second()?;
                    script(script_lines(options)?, standard_output(options))
                }
            }
        };
        let setup = Setup {
            front,
            seed: self.seed,
            store: self.store,
            now: self.clock,
            pack: pack.map(|folder| folder.display().to_string()),
            speaker,
            preferences,
            direct,
            recorder: recording.as_mut().map(|it| it as &mut dyn Recorder),
        };
        let played = play::play(game, view, setup);
        // However the game ended: a run that went wrong is the one most worth keeping.
        if let Some(recording) = recording {
            signals::forget();
            recording.finish(options, self.library, self.seed)?;
        }
        played
    }

    /// The result of a command that is no game: as JSON Lines with `--json`, else as text.
    pub fn print<T: Serialize>(
        self,
        objects: &[T],
        text: impl FnOnce(Look) -> Vec<String>,
    ) -> Result<Status> {
        let look = self.look();
        let lines = if self.options.json {
            objects.iter().map(json::line).collect::<Result<_, _>>()?
        } else if self.prints_to_terminal() {
            layout::wrap_all(&text(look), look.width)
        } else {
            // One fact a line, for grep.
            layout::wrap_all(&text(look), usize::MAX)
        };
        match self.seat {
            Seat::Process => {
                let mut out = BufWriter::new(io::stdout().lock());
                lines.iter().try_for_each(|line| writeln!(out, "{line}"))?;
                out.flush()?;
            }
            Seat::Row { capture, .. } => capture.keep_report(&lines, objects)?,
        }
        Ok(Status::Done)
    }

    /// How to draw what is printed outside a game.
    pub fn look(&self) -> Look {
        let on_terminal = self.prints_to_terminal();
        let remembered = || on_terminal && Preferences::default().colour_in(&self.store);
        let colour = self.forced_colour().unwrap_or_else(remembered);
        let mut look = Look::scrolling(self.options.plain, colour);
        if on_terminal {
            look.width = look.width.min(console::Term::stdout().size().1.into());
        }
        look
    }

    fn prints_to_terminal(&self) -> bool {
        matches!(self.seat, Seat::Process) && io::stdout().is_terminal()
    }

    fn forced_colour(&self) -> Option<bool> {
        match self.seat {
            Seat::Process => self.options.colour(),
            Seat::Row { .. } => Some(self.options.color == Some(When::Always)),
        }
    }
}

/// Reads a `--name`, for clap.
pub fn name_of<const LONGEST: usize>(text: &str) -> Result<Name, String> {
    Name::new(text, LONGEST).map_err(|rejection| rejection.reason)
}

fn script_lines(options: &Options) -> Result<Lines> {
    let Some(path) = options
        .script
        .as_ref()
        .filter(|path| path.as_os_str() != "-")
    else {
        return Ok(Lines::from_reader(io::stdin())?);
    };
    let open = || match path.is_dir() {
        true => Err(io::Error::other("it is a folder")),
        false => Lines::from_reader(File::open(path)?),
    };
    open().with_context(|| format!("cannot read the script {}", path.display()))
}

fn standard_output(options: &Options) -> Output<'static> {
    let writer = Box::new(BufWriter::with_capacity(1 << 16, io::stdout()));
    match options.json {
        true => Output::Json(writer),
        false => Output::Text(writer),
    }
}
