//! Where a script's transcript goes: text, JSON Lines, or memory.

use std::io::{self, Write};

use serde::Serialize;
use serde_json::Value;

use crate::engine::text::printable;

pub enum Output<'a> {
    Text(Box<dyn Write + 'a>),
    Json(Box<dyn Write + 'a>),
    Captured(&'a mut Capture),
}

/// A run kept in memory, as both text and events, for a sheet's checks.
#[derive(Debug, Default)]
pub struct Capture {
    /// The transcript without the echo of the answers.
    pub said: String,
    /// Where in `said` the reply to the last answer starts.
    pub reply_at: usize,
    /// Where in `said` the last prompt starts, if it got no answer.
    pub unanswered_at: Option<usize>,
    /// `Some` to collect the events too.
    pub events: Option<Vec<Value>>,
}

impl Capture {
    /// Takes the output of a command that only prints, such as the Pokédex.
    pub fn keep_report(&mut self, lines: &[String], objects: &[impl Serialize]) -> io::Result<()> {
        let mut output = Output::Captured(self);
        lines.iter().try_for_each(|line| output.say(line))?;
        objects.iter().try_for_each(|object| output.event(object))
    }
}

impl Output<'_> {
    pub(super) fn wants_text(&self) -> bool {
        !matches!(self, Self::Json(_))
    }

    pub(super) fn say(&mut self, line: &str) -> io::Result<()> {
        match self {
            Self::Text(writer) => writeln!(writer, "{line}")?,
            Self::Captured(capture) => capture.said.extend([line, "\n"]),
            Self::Json(_) => {}
        }
        Ok(())
    }

    pub(super) fn begin_prompt(&mut self) {
        if let Self::Captured(capture) = self {
            capture.unanswered_at = Some(capture.said.len());
        }
    }

    pub(super) fn echo(&mut self, answer: &str) -> io::Result<()> {
        if let Self::Captured(capture) = self {
            (capture.reply_at, capture.unanswered_at) = (capture.said.len(), None);
            return Ok(());
        }
        self.say(&format!("> {}", printable(answer)))
    }

    pub(super) fn event(&mut self, event: &impl Serialize) -> io::Result<()> {
        match self {
            Self::Json(writer) => writeln!(writer, "{}", crate::json::line(event)?)?,
            Self::Captured(Capture {
                events: Some(events),
                ..
            }) => events.push(serde_json::to_value(event)?),
            Self::Captured(_) | Self::Text(_) => {}
        }
        Ok(())
    }

    pub(super) fn warn(&mut self, warning: &str) {
        if !matches!(self, Self::Captured(_)) {
            let _ = writeln!(io::stderr(), "pocket: {}", printable(warning));
        }
    }

    pub(super) fn flush(&mut self) -> io::Result<()> {
        match self {
            Self::Text(writer) | Self::Json(writer) => writer.flush(),
            Self::Captured(_) => Ok(()),
        }
    }
}
