//! Lines that a person types with the terminal's own editing. A paste is part of one line.

use std::{
    io::{self, Read},
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    time::{Duration, Instant},
};

use anyhow::Result;

use super::{
    lines::{Line, Lines, MAX_ANSWER_BYTES},
    reader::Reader,
    tty::{self, CTRL_Z, LineMode, PASTE_END, PASTE_START},
};
use crate::runtime::signals;

/// The lines of a paste come closer together than this.
const WITHIN_A_PASTE: Duration = Duration::from_secs(1);

pub(in crate::runtime) struct TypedLines {
    lines: Lines,
    /// Stops the thread behind `lines`.
    closed: Arc<AtomicBool>,
    mode: Option<LineMode>,
    /// A paste whose end is still on the terminal's line, and when the last of it came.
    paste: Option<(String, Instant)>,
}

impl TypedLines {
    pub fn new() -> io::Result<Self> {
        Self::reading(tty::line_stdin)
    }

    /// For a wait that may end in the middle of a line, and give way to the whole screen.
    pub fn for_a_wait() -> io::Result<Self> {
        Self::reading(tty::closable_stdin)
    }

    fn reading(open: fn(Arc<AtomicBool>) -> io::Result<Box<dyn Read + Send>>) -> io::Result<Self> {
        let closed = Arc::default();
        let stdin = open(Arc::clone(&closed))?;
        Ok(Self {
            lines: Lines::from_reader(Reader::start(stdin)?),
            closed,
            mode: None,
            paste: None,
        })
    }

    /// Before a question is shown, and whenever it is waited on.
    pub fn prepare(&mut self, is_secret: bool) -> io::Result<()> {
        // A shell has had the terminal.
        if signals::take_resumed() {
            self.mode = None;
        }
        let mode = self.mode.take().map_or_else(LineMode::begin, Ok)?;
        self.mode.insert(mode).apply(is_secret);
        Ok(())
    }

    /// Waits a short while.
    pub fn next(&mut self, is_secret: bool) -> Result<Line> {
        self.prepare(is_secret)?;
        Ok(match self.lines.next()? {
            Line::Text(line) if line.as_bytes().ends_with(&[CTRL_Z]) => {
                (self.mode, self.paste) = (None, None);
                tty::suspend();
                Line::Pending
            }
            Line::Text(line) => self.join_paste(line).map_or(Line::Pending, Line::Text),
            other => other,
        })
    }

    fn join_paste(&mut self, line: String) -> Option<String> {
        // A late line with no end to the paste: the player has erased that, and begun again.
        let goes_on = |at: &Instant| line.contains(PASTE_END) || at.elapsed() < WITHIN_A_PASTE;
        let mut text = match self.paste.take().filter(|(_, at)| goes_on(at)) {
            Some((earlier, _)) => earlier + "\n" + &line,
            None if line.contains(PASTE_START) => line,
            None => return Some(line),
        };
        let is_open = text.rfind(PASTE_START) > text.rfind(PASTE_END);
        text = text.replace(PASTE_START, "").replace(PASTE_END, "");
        text.truncate(text.floor_char_boundary(MAX_ANSWER_BYTES));
        if is_open {
            self.paste = Some((text + PASTE_START, Instant::now()));
            return None;
        }
        Some(tty::on_one_line(&text).trim().to_owned())
    }
}

impl Drop for TypedLines {
    fn drop(&mut self) {
        self.closed.store(true, Ordering::Relaxed);
    }
}
