//! The text scores under `music/`, read into timed notes. `docs/music.md` has the notation.

mod arrange;
mod bar;
mod drums;
mod harmony;
mod parse;
mod voice;

use std::{fmt::Display, ops::RangeInclusive, path::Path, str::FromStr};

use crate::files;

pub use harmony::Pitch;
pub use voice::{Patch, Wave};

pub const EXTENSION: &str = "score";
const MAX_FILE_BYTES: u64 = 1 << 20;

#[derive(Clone, Debug)]
pub struct Score {
    pub title: String,
    pub about: String,
    /// Whether the end leads back to the start.
    pub loops: bool,
    /// From the first bar line to the last.
    pub seconds: f64,
    pub seconds_per_beat: f64,
    /// In the order in which they start.
    pub notes: Vec<Note>,
}

#[derive(Clone, Copy, Debug)]
pub struct Note {
    pub start: f64,
    pub seconds: f64,
    pub pitch: Pitch,
    pub patch: Patch,
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {problem}")]
pub struct ScoreError {
    pub line: usize,
    pub problem: String,
}

impl FromStr for Score {
    type Err = ScoreError;

    fn from_str(text: &str) -> Result<Self, ScoreError> {
        arrange::arrange(parse::parse(text)?)
    }
}

impl Score {
    pub fn read(path: &Path) -> anyhow::Result<Self> {
        let text = files::read_text(path, MAX_FILE_BYTES)?;
        Ok(text.replace("\r\n", "\n").replace('\r', "\n").parse()?)
    }

    pub fn is_score_file(path: &Path) -> bool {
        path.extension()
            .is_some_and(|extension| extension.eq_ignore_ascii_case(EXTENSION))
    }
}

fn number<T>(name: &str, text: &str, range: RangeInclusive<T>) -> Result<T, String>
where
    T: FromStr + PartialOrd + Display,
{
    text.parse()
        .ok()
        .filter(|value| range.contains(value))
        .ok_or_else(|| {
            format!(
                "`{name}` takes a whole number from {} to {}, not `{text}`",
                range.start(),
                range.end()
            )
        })
}
