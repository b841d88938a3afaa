//! The filled-in sheet, in each format.

pub(super) mod delimited;
mod junit;
mod markdown;
mod xlsx;

use std::{fs, path::Path};

use anyhow::{Context, Result, ensure};
use strum::EnumString;

pub use self::junit::junit;
use super::{BugSheet, case::Heading};
use crate::{files, spreadsheet::Worksheet};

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
        let ending = path.extension().unwrap_or_default().to_string_lossy();
        let hint = || format!("{} must end in .csv, .tsv, .xlsx or .md", path.display());
        ending.parse().ok().with_context(hint)
    }

    pub fn separator(self) -> Option<u8> {
        match self {
            Self::Csv => Some(b','),
            Self::Tsv => Some(b'\t'),
            Self::Xlsx | Self::Markdown => None,
        }
    }

    pub fn render(self, sheets: &[BugSheet]) -> Result<Vec<u8>> {
        let all = sheets.iter().flat_map(|sheet| &sheet.worksheets);
        let tested: Vec<&Worksheet<Heading>> =
            all.clone().filter(|it| !it.tables.is_empty()).collect();
        match (self, self.separator()) {
            (_, Some(separator)) => delimited::render(&tested, separator),
            (Self::Xlsx, _) => xlsx::render(all),
            _ => Ok(markdown::render(&tested).into_bytes()),
        }
    }
}

pub(super) fn folder_of(path: &Path) -> &Path {
    let folder = path.parent().filter(|folder| *folder != Path::new(""));
    folder.unwrap_or(Path::new("."))
}

/// Finds out before the work, rather than after it, that its result has nowhere to go.
pub fn check_destination(path: &Path) -> Result<()> {
    let folder = folder_of(path);
    let check = || {
        ensure!(!path.is_dir(), "it is a folder");
        ensure!(folder.is_dir(), "there is no folder {}", folder.display());
        if path.is_file() {
            fs::File::options().append(true).open(path)?;
        }
        if path.is_file() || !path.exists() {
            tempfile::tempfile_in(folder)?;
        }
        Ok(())
    };
    check().with_context(|| format!("cannot write {}", path.display()))
}

/// Replaces a file all at once, through any link to it. A pipe or a device is written to.
pub fn save(path: &Path, bytes: &[u8]) -> Result<()> {
    let written = match path.canonicalize() {
        Ok(real) if real.is_file() => files::write_atomically(&real, bytes),
        _ if path.exists() => fs::write(path, bytes),
        _ => files::write_atomically(path, bytes),
    };
    written.with_context(|| format!("cannot write {}", path.display()))
}

/// Whether two paths lead to one file, or would once it is written.
pub fn is_same_file(one: &Path, other: &Path) -> bool {
    let absolute = |path| std::path::absolute(path).ok();
    let both_files = one.is_file() && other.is_file();
    absolute(one) == absolute(other)
        || both_files && same_file::is_same_file(one, other).unwrap_or(false)
}
