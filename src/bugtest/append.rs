//! Adds a recorded game to a CSV or TSV sheet, in that sheet's own columns and dialect.

use std::{
    fs::{self, File},
    path::Path,
};

use anyhow::{Context, Result, anyhow};
use strum::VariantArray;

use super::{
    BugSheet, Case, Player, answers,
    case::Heading,
    outcome::Judge,
    write::{self, delimited},
};
use crate::spreadsheet::{Column, Table, whole_number};

pub struct Recorded<'a> {
    pub label: &'a str,
    pub command: &'a str,
    pub seed: u64,
    /// The lines of a script.
    pub lines: &'a [String],
}

/// Fails as [`append`] would, before any play is at stake.
pub fn can_append(path: &Path) -> Result<()> {
    existing(path).map(drop)
}

/// Plays the recording as a row, so that its checks are ones that the row passes.
pub fn append(path: &Path, recorded: &Recorded, player: impl Player) -> Result<()> {
    let input = answers::write(recorded.lines);
    let case = Case {
        command: recorded.command,
        seed: Some(recorded.seed),
        answers: answers::read(&input),
    };
    let outcome = Judge::new(player, true).judge(&case, "");
    let outcome = outcome.map_err(|reason| anyhow!(reason))?;

    let _turn = wait_for_turn(path);
    let sheet = existing(path)?;
    let last_table = sheet.as_ref().and_then(|sheet| sheet.tables().last());
    // A table with no place for the command cannot take the row, so a new one starts below it.
    let table = last_table.filter(|table| table.index_of(Heading::Command).is_some());
    let columns = table.map_or_else(
        || Heading::VARIANTS.iter().copied().map(Some).collect(),
        columns_of,
    );
    let cell = |heading| match heading {
        Heading::Id => next_id(sheet.as_ref()).to_string(),
        Heading::Label => recorded.label.to_owned(),
        Heading::Command if columns.contains(&Some(Heading::Seed)) => recorded.command.to_owned(),
        Heading::Command => format!("{} --seed {}", recorded.command, recorded.seed),
        Heading::Seed => recorded.seed.to_string(),
        Heading::Input => input.clone(),
        Heading::Expected => outcome.blessed.clone().unwrap_or_default(),
        Heading::Actual | Heading::Status => String::new(),
    };
    let mut rows: Vec<Vec<String>> = Vec::new();
    if table.is_none() {
        rows.push(
            Heading::VARIANTS
                .iter()
                .map(|it| it.name().to_owned())
                .collect(),
        );
    }
    rows.push(
        columns
            .iter()
            .map(|it| it.map(cell).unwrap_or_default())
            .collect(),
    );
    write::save(path, &extended(path, sheet.as_ref(), rows)?)
}

/// Games that end together must not lose each other's rows. The sheet is replaced as it is
/// written, so the lock is on its folder, where the system allows that.
fn wait_for_turn(path: &Path) -> Option<File> {
    let folder = File::open(write::folder_of(path)).ok()?;
    folder.lock().ok().map(|()| folder)
}

fn existing(path: &Path) -> Result<Option<BugSheet>> {
    if !fs::metadata(path).is_ok_and(|file| file.len() > 0) {
        return Ok(None);
    }
    let sheet = BugSheet::open(path)?;
    let dialect = sheet
        .dialect
        .context("it holds a workbook, whatever its name says");
    dialect.map(|_| Some(sheet))
}

fn columns_of(table: &Table<Heading>) -> Vec<Option<Heading>> {
    (0..table.width()).map(|at| table.column_at(at)).collect()
}

fn next_id(sheet: Option<&BugSheet>) -> u64 {
    let tables = sheet.into_iter().flat_map(BugSheet::tables);
    let ids = tables.flat_map(|table| table.rows.iter().map(|row| table.cell(row, Heading::Id)));
    let numbers = ids.filter_map(|id| whole_number(id).parse::<u64>().ok());
    numbers.max().unwrap_or(0).saturating_add(1)
}

/// The file's bytes as they are, and then the new rows.
fn extended(path: &Path, sheet: Option<&BugSheet>, rows: Vec<Vec<String>>) -> Result<Vec<u8>> {
    let Some(dialect) = sheet.and_then(|sheet| sheet.dialect) else {
        let separator = write::Format::of(path)?.separator().unwrap_or(b',');
        return Ok(delimited::marked(delimited::text(rows, separator, false)?));
    };
    let bytes = fs::read(path)?;
    let old = dialect.encoding.decode(&bytes)?;
    let crlf = old.contains("\r\n");
    let mut new = delimited::text(rows, dialect.separator, crlf)?;
    if !old.ends_with(['\n', '\r']) {
        new.insert_str(0, if crlf { "\r\n" } else { "\n" });
    }
    Ok(match dialect.encoding.encode(&new) {
        Some(encoded) => [bytes.as_slice(), &encoded].concat(),
        // Windows-1252 cannot hold every name, so the whole file becomes UTF-8.
        None => delimited::marked(old.into_owned() + &new),
    })
}
