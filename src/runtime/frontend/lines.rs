//! Reads answers a line at a time, in constant memory, without ever blocking for long.

use std::io;

use anyhow::{Context, bail};
use encoding_rs::Decoder;

use super::reader::Reader;
use crate::encoding;

/// How a script spells an empty answer, since it skips blank lines.
pub const EMPTY_ANSWER: &str = "<enter>";
pub(in crate::runtime) const MAX_ANSWER_BYTES: usize = 4096;

pub(in crate::runtime) enum Line {
    Text(String),
    /// Nothing has come for a while. Ask again.
    Pending,
    End,
}

pub struct Lines {
    /// `None` once the input has ended.
    reader: Option<Reader>,
    decoder: Decoder,
    text: String,
    /// How much of `text` has been handed out.
    taken: usize,
    after_return: bool,
    number: u64,
}

impl Lines {
    pub fn from_reader(reader: Reader) -> Self {
        Self {
            reader: Some(reader),
            ..Self::from_text(String::new())
        }
    }

    pub fn from_text(text: String) -> Self {
        Self {
            reader: None,
            decoder: encoding::stream_decoder(),
            text,
            taken: 0,
            after_return: false,
            number: 0,
        }
    }

    /// The number of the line last read.
    pub(in crate::runtime) fn number(&self) -> u64 {
        self.number
    }

    /// The next line, trimmed. Bytes that are not text come out as U+FFFD.
    pub(in crate::runtime) fn next(&mut self) -> anyhow::Result<Line> {
        loop {
            if self.after_return && self.taken < self.text.len() {
                self.taken += usize::from(self.text[self.taken..].starts_with('\n'));
                self.after_return = false;
            }
            let rest = &self.text[self.taken..];
            let end = rest.find(['\n', '\r']);
            let line = &rest[..end.unwrap_or(rest.len())];
            if is_too_long(line) {
                let number = self.number + 1;
                bail!("line {number} is longer than the limit of 4 KiB for an answer");
            }
            if end.is_some() || (self.reader.is_none() && !line.is_empty()) {
                self.after_return = rest[line.len()..].starts_with('\r');
                self.taken += line.len() + usize::from(end.is_some());
                self.number += 1;
                return Ok(Line::Text(line.trim().to_owned()));
            }
            if self.reader.is_none() {
                return Ok(Line::End);
            }
            if !self.refill().context("cannot read the answers")? {
                return Ok(Line::Pending);
            }
        }
    }

    /// Says whether anything happened in time.
    fn refill(&mut self) -> io::Result<bool> {
        let Some(reader) = &mut self.reader else {
            return Ok(true);
        };
        let Some(chunk) = reader.next_chunk()? else {
            return Ok(false);
        };
        self.text.drain(..self.taken);
        self.taken = 0;
        let room = self.decoder.max_utf8_buffer_length(chunk.len());
        self.text.reserve(room.unwrap_or_default());
        let last = chunk.is_empty();
        let _ = self.decoder.decode_to_string(&chunk, &mut self.text, last);
        if last {
            self.reader = None;
        }
        Ok(true)
    }
}

/// A replacement character takes three bytes, and stands for one.
fn is_too_long(line: &str) -> bool {
    line.len() > MAX_ANSWER_BYTES
        && line.len() - 2 * line.matches('\u{FFFD}').count() > MAX_ANSWER_BYTES
}
