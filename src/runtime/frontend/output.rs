//! Where a script's transcript goes: text, JSON Lines, or memory.

use std::{
    io::{self, Write},
    ops::Range,
};

use serde::Serialize;

use crate::{engine::text::printable, ui::layout};

pub enum Output<'a> {
    Text(Box<dyn Write + 'a>),
    Json(Box<dyn Write + 'a>),
    Captured(&'a mut Capture),
}

/// A run kept in memory, as both text and events, for a sheet's checks.
#[derive(Default)]
pub struct Capture {
    /// The transcript, without colours or the echo of the answers.
    pub said: String,
    /// `Some` to collect the events too.
    pub events: Option<Vec<CapturedEvent>>,
    /// One for each answer.
    pub replies: Vec<Reply>,
    /// Where in `said` the rating, the title and the seed stand, each time the game starts.
    pub banners: Vec<Range<usize>>,
    /// Where in `said` the last prompt starts, if it got no answer.
    pub unanswered_at: Option<usize>,
    /// Where in `said` each prompt's choices stand, under its question.
    pub menus: Vec<Range<usize>>,
    /// Plays on when the script has run out.
    pub stand_in: Option<StandIn>,
}

/// Gives a script's next line for a prompt with these choices, or ends the input.
type StandIn = Box<dyn FnMut(&[&str]) -> Option<String>>;

/// Kept as text, which takes a tenth of the memory of a parsed value.
#[derive(Debug)]
pub struct CapturedEvent {
    pub json: Box<str>,
    /// How much had been said by then. An event comes before its words.
    pub text_at: usize,
}

/// A moment in a run, as an offset into its text and an index into its events.
#[derive(Clone, Copy, Debug, Default)]
pub struct Moment {
    pub text: usize,
    pub event: usize,
}

#[derive(Clone, Copy, Debug)]
pub struct Reply {
    pub start: Moment,
    pub status: AnswerStatus,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AnswerStatus {
    Accepted,
    /// The reason runs from the start of the reply to this offset.
    Rejected {
        text_end: usize,
    },
    /// The game had ended.
    LeftOver,
}

impl Capture {
    /// Takes the output of a command that only prints, such as the Pokédex.
    pub fn keep_report(&mut self, lines: &[String], objects: &[impl Serialize]) -> io::Result<()> {
        let mut output = Output::Captured(self);
        objects.iter().try_for_each(|object| output.event(object))?;
        lines.iter().try_for_each(|line| output.say(line))
    }

    pub fn begin_reply(&mut self, status: AnswerStatus) {
        let start = Moment {
            text: self.said.len(),
            event: self.events.as_ref().map_or(0, Vec::len),
        };
        self.replies.push(Reply { start, status });
    }
}

impl Output<'_> {
    pub(super) fn wants_text(&self) -> bool {
        !matches!(self, Self::Json(_))
    }

    pub(super) fn wants_events(&self) -> bool {
        match self {
            Self::Text(_) => false,
            Self::Json(_) => true,
            Self::Captured(capture) => capture.events.is_some(),
        }
    }

    pub(super) fn say(&mut self, text: &str) -> io::Result<()> {
        match self {
            Self::Json(_) => {}
            Self::Text(writer) => writeln!(writer, "{text}")?,
            Self::Captured(Capture { said, .. }) => {
                said.push_str(&layout::uncoloured(text));
                said.push('\n');
            }
        }
        Ok(())
    }

    /// All that was said since the last answer, or since the start, was the banner.
    pub(super) fn end_banner(&mut self) {
        if let Self::Captured(capture) = self {
            let start = capture.replies.last().map_or(0, |reply| reply.start.text);
            capture.banners.push(start..capture.said.len());
        }
    }

    pub(super) fn begin_prompt(&mut self) {
        if let Self::Captured(capture) = self {
            capture.unanswered_at = Some(capture.said.len());
        }
    }

    pub(super) fn end_prompt(&mut self) {
        if let Self::Captured(capture) = self {
            let prompt = capture.said[capture.unanswered_at.unwrap_or_default()..].trim_start();
            let menu = prompt.split_once('\n').map_or("", |(_, menu)| menu);
            let end = capture.said.len();
            capture.menus.push(end - menu.len()..end);
        }
    }

    pub(super) fn stand_in<'c>(
        &mut self,
        choices: impl Iterator<Item = &'c str>,
    ) -> Option<String> {
        let Self::Captured(capture) = self else {
            return None;
        };
        capture.stand_in.as_mut()?(&Vec::from_iter(choices))
    }

    pub(super) fn echo(&mut self, answer: &str) -> io::Result<()> {
        let Self::Captured(capture) = self else {
            return self.say(&format!("> {}", printable(answer)));
        };
        capture.begin_reply(AnswerStatus::Accepted);
        capture.unanswered_at = None;
        Ok(())
    }

    pub(super) fn end_rejection(&mut self) {
        if let Self::Captured(capture) = self
            && let Some(reply) = capture.replies.last_mut()
        {
            reply.status = AnswerStatus::Rejected {
                text_end: capture.said.len(),
            };
        }
    }

    pub(super) fn event(&mut self, event: &impl Serialize) -> io::Result<()> {
        match self {
            Self::Json(writer) => writeln!(writer, "{}", crate::json::line(event)?)?,
            Self::Captured(Capture {
                events: Some(events),
                said,
                ..
            }) => events.push(CapturedEvent {
                json: serde_json::to_string(event)?.into(),
                text_at: said.len(),
            }),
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
