//! Adds a recorded game to a sheet, in that sheet's own columns and dialect.

use std::{
    fs::{self, File},
    path::Path,
};

use anyhow::{Result, anyhow};

use super::{BugSheet, Case, Player, answers, bless, columns::BugColumn, outcome::play};
use crate::{
    files,
    runtime::Capture,
    spreadsheet::{self, Column, Table, whole_number},
};

/// Of a sheet that a recording starts.
const COLUMNS: [BugColumn; 8] = {
    use BugColumn::*;
    [Id, Label, Command, Seed, Input, Expected, Actual, Status]
};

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
pub fn append(path: &Path, recorded: &Recorded, mut player: impl Player) -> Result<()> {
    let input = answers::write(recorded.lines);
    let checks = checks_for(recorded, &input, &mut player).map_err(|reason| anyhow!(reason))?;

    let _lock = lock_folder(path);
    let sheet = existing(path)?;
    let last_table = sheet.as_ref().and_then(|sheet| sheet.tables().last());
    // A table with no place for the command cannot take the row, so a new one starts below it.
    let table = last_table.filter(|table| table.index_of(BugColumn::Command).is_some());
    let columns = table.map_or_else(|| COLUMNS.map(Some).to_vec(), columns_of);
    let cell = |heading| match heading {
        BugColumn::Id => next_id(sheet.as_ref()).to_string(),
        BugColumn::Label => recorded.label.to_owned(),
        BugColumn::Command if columns.contains(&Some(BugColumn::Seed)) => {
            recorded.command.to_owned()
        }
        BugColumn::Command => format!("{} --seed {}", recorded.command, recorded.seed),
        BugColumn::Seed => recorded.seed.to_string(),
        BugColumn::Input => input.clone(),
        BugColumn::Expected => checks.clone(),
        BugColumn::Actual
        | BugColumn::Status
        | BugColumn::Step
        | BugColumn::KnownBug
        | BugColumn::Skip => String::new(),
    };
    let header = table
        .is_none()
        .then(|| COLUMNS.map(|it| it.name().to_owned()).to_vec());
    let row: Vec<String> = columns
        .iter()
        .map(|it| it.map(cell).unwrap_or_default())
        .collect();
    spreadsheet::append_row(path, sheet.as_ref(), header.as_deref(), &row)
}

fn checks_for(
    recorded: &Recorded,
    input: &str,
    player: &mut impl Player,
) -> Result<String, String> {
    let case = Case {
        command: recorded.command,
        seed: Some(recorded.seed),
        answers: answers::read(input)?,
        ..Case::default()
    };
    let capture = Capture {
        events: Some(Vec::new()),
        ..Capture::default()
    };
    let output = play(player, &case, capture)?;
    Ok(bless::checks_for(&output, &*player.schemas(&case)?))
}

/// Games that end together must not lose each other's rows. The sheet is replaced as it is
/// written, so the lock is on its folder, where the system allows that.
fn lock_folder(path: &Path) -> Option<File> {
    let folder = File::open(files::folder_of(path)).ok()?;
    folder.lock().ok().map(|()| folder)
}

fn existing(path: &Path) -> Result<Option<BugSheet>> {
    if !fs::metadata(path).is_ok_and(|file| file.len() > 0) {
        return Ok(None);
    }
    let sheet = BugSheet::open(path, &[])?;
    spreadsheet::can_append(&sheet).map(|()| Some(sheet))
}

fn columns_of(table: &Table<BugColumn>) -> Vec<Option<BugColumn>> {
    (0..table.known_width())
        .map(|at| table.column_at(at))
        .collect()
}

fn next_id(sheet: Option<&BugSheet>) -> u64 {
    let tables = sheet.into_iter().flat_map(BugSheet::tables);
    let ids = tables.flat_map(|table| table.rows.iter().map(|row| table.cell(row, BugColumn::Id)));
    let numbers = ids.filter_map(|id| whole_number(id).parse::<u64>().ok());
    numbers.max().unwrap_or(0).saturating_add(1)
}
