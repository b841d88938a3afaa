//! What is wrong with a data file, and where.

use std::fmt;

use serde::Serialize;

use crate::engine::text::{counted, printable};

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct Problem {
    pub file: String,
    pub line: Option<usize>,
    /// The way to the value, such as `Pikachu`, `moves`; empty for the whole file.
    pub place: Vec<String>,
    /// The cause, and a hint.
    pub message: String,
    /// It does not stop the pack from being played.
    #[serde(skip)]
    pub is_warning: bool,
}

impl Problem {
    pub(super) fn in_file(file: &str, line: Option<usize>, message: impl Into<String>) -> Self {
        Self {
            file: file.to_owned(),
            line,
            place: Vec::new(),
            message: message.into(),
            is_warning: false,
        }
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let line = self.line.map(|n| format!(":{n}")).unwrap_or_default();
        let place = match self.place.is_empty() {
            true => String::new(),
            false => format!(" {}:", self.place.join(".")),
        };
        let warning = if self.is_warning { " warning:" } else { "" };
        let text = format!("{}{line}:{place}{warning} {}", self.file, self.message);
        f.write_str(&printable(&text))
    }
}

/// Everything found wrong in one go, in file order.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct Problems(pub Vec<Problem>);

impl fmt::Display for Problems {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let count = counted(self.0.len() as u64, "problem");
        write!(f, "the data has {count}:")?;
        self.0.iter().try_for_each(|one| write!(f, "\n{one}"))
    }
}
