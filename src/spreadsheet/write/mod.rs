//! Writes tables, in each format.

mod delimited;
mod markdown;
mod xlsx;

use std::{fs, path::Path};

use anyhow::{Context, Result};
use strum::EnumString;

use super::{Book, Column, Worksheet};
use crate::files;

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString)]
#[strum(ascii_case_insensitive)]
pub enum Format {
    Csv,
    Tsv,
    Xlsx,
    #[strum(serialize = "md")]
    Markdown,
}

impl Format {
    pub fn of(path: &Path) -> Result<Self> {
        let extension = path.extension().unwrap_or_default().to_string_lossy();
        let hint = || format!("{} must end in .csv, .tsv, .xlsx or .md", path.display());
        extension.parse().ok().with_context(hint)
    }

    fn separator(self) -> Option<u8> {
        match self {
            Self::Csv => Some(b','),
            Self::Tsv => Some(b'\t'),
            Self::Xlsx | Self::Markdown => None,
        }
    }

    pub fn render<C: Column>(self, sheets: &[Book<C>]) -> Result<Vec<u8>> {
        let all = sheets.iter().flat_map(|sheet| &sheet.worksheets);
        let with_tables: Vec<&Worksheet<C>> =
            all.clone().filter(|it| !it.tables.is_empty()).collect();
        match (self, self.separator()) {
            (_, Some(separator)) => delimited::render(&with_tables, separator),
            (Self::Xlsx, _) => xlsx::render(all),
            _ => Ok(markdown::render(&with_tables).into_bytes()),
        }
    }
}

/// Adds rows at the end of `book`, which was read from `path`, or starts a file with them.
pub fn append_rows<C>(path: &Path, book: Option<&Book<C>>, rows: Vec<Vec<String>>) -> Result<()> {
    let bytes = match book.and_then(|book| book.separator) {
        Some(separator) => delimited::extended(&fs::read(path)?, separator, rows)?,
        None => {
            let separator = Format::of(path)?.separator().unwrap_or(b',');
            delimited::with_bom(delimited::text(rows, separator, false)?)
        }
    };
    files::save(path, &bytes)
}
