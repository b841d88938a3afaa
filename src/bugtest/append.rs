//! Adds a recorded game to a sheet, in that sheet's own columns and dialect.

use std::{
    fs::{self, File},
    path::Path,
};

use anyhow::{Result, anyhow};
use serde_json::Value;

use super::{
    BugSheet, Case, Player, answers, bless, check::last_state, columns::BugColumn, outcome::play,
    run_output::RunOutput,
};
use crate::{
    files,
    runtime::Capture,
    spreadsheet::{self, Column, Table, whole_number},
};

/// Of a sheet that a recording starts.
pub(super) const COLUMNS: [BugColumn; 8] = {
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
    let checks = replay(recorded, &mut player).and_then(|(case, output)| {
        let schemas = player.schemas(&case)?;
        Ok(bless::checks_for(&output, &schemas))
    });
    let checks = checks.map_err(|reason| anyhow!(reason))?;
    let cell = (BugColumn::Expected, checks.as_str());
    add_row(path, recorded, cell, &[BugColumn::Command])
}

/// Plays the row for the game's last words. Gives the caveat that stands above them: the one that
/// is known, or that the row does not come to the game's own `state`.
pub fn append_bug(
    path: &Path,
    recorded: &Recorded,
    state: &str,
    known_caveat: Option<&'static str>,
    mut player: impl Player,
) -> Result<Option<&'static str>> {
    let (said, reached) = match replay(recorded, &mut player) {
        Ok((_, output)) => (output.last_lines.clone(), last_state(&output)),
        Err(reason) => (reason, None),
    };
    let is_same = |reached: Value| {
        let state = serde_json::from_str(state).unwrap_or_default();
        matches!(state, Value::Object(fields) if fields.iter().all(|(name, it)| reached[name] == *it))
    };
    let (caveat, actual) = match known_caveat {
        Some(caveat) => (known_caveat, format!("{caveat}\n{said}")),
        None if reached.is_some_and(is_same) => (None, said),
        None => {
            let caveat = "The row does not come to the same state as this game.";
            let actual = format!("{caveat}\nThe game had {state}\nThe row ends with:\n{said}");
            (Some(caveat), actual)
        }
    };
    let needed = [BugColumn::Label, BugColumn::Command, BugColumn::Actual];
    add_row(path, recorded, (BugColumn::Actual, &actual), &needed)?;
    Ok(caveat)
}

fn add_row(
    path: &Path,
    recorded: &Recorded,
    (column, text): (BugColumn, &str),
    needed: &[BugColumn],
) -> Result<()> {
    let _lock = lock_folder(path);
    let sheet = existing(path)?;
    let last_table = sheet.as_ref().and_then(|sheet| sheet.tables().last());
    // A table with no place for one of these cannot take the row, so a new one starts below it.
    let table = last_table.filter(|table| needed.iter().all(|&it| table.index_of(it).is_some()));
    let columns = table.map_or_else(|| COLUMNS.map(Some).to_vec(), columns_of);
    let cell = |heading| match heading {
        BugColumn::Id => next_id(sheet.as_ref()).to_string(),
        BugColumn::Label => recorded.label.to_owned(),
        BugColumn::Command if columns.contains(&Some(BugColumn::Seed)) => {
            recorded.command.to_owned()
        }
        BugColumn::Command => format!("{} --seed {}", recorded.command, recorded.seed),
        BugColumn::Seed => recorded.seed.to_string(),
        BugColumn::Input => answers::write(recorded.lines),
        _ if heading == column => text.to_owned(),
        _ => String::new(),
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

fn replay<'r>(
    recorded: &Recorded<'r>,
    player: &mut impl Player,
) -> Result<(Case<'r>, RunOutput), String> {
    let case = Case {
        command: recorded.command,
        seed: Some(recorded.seed),
        answers: answers::read(&answers::write(recorded.lines))?,
        ..Case::default()
    };
    let capture = Capture {
        events: Some(Vec::new()),
        ..Capture::default()
    };
    let output = play(player, &case, capture)?;
    Ok((case, output))
}

/// Games that end together must not lose each other's rows. The sheet is replaced as it is
/// written, so the lock is on its folder. Windows locks no folder, so there a user has one lock
/// for all sheets.
fn lock_folder(path: &Path) -> Option<File> {
    let lock = match cfg!(windows) {
        true => File::create(std::env::temp_dir().join("pocket-sheets.lock")),
        false => File::open(files::folder_of(path)),
    };
    lock.ok().filter(|lock| lock.lock().is_ok())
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
