//! `pocket data`

use std::{
    fs,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, ensure};
use clap::{Args, Subcommand};
use serde::Serialize;

use super::host::Host;
use crate::{
    battle::adventure::world::World,
    data::{self, MOST_FILE_BYTES, Pack, Problem, built_in_files},
    dungeon,
    engine::text::{counted, printable},
    files,
    pet::data::PetData,
    play::Status,
    sheet::creatures,
};

const EXAMPLES: &str = "\
Examples:
  pocket data export my-pack               the built-in YAML, to read and edit
  pocket data import creatures.csv my-pack a spreadsheet of creatures
  pocket data check my-pack                every problem at once
  pocket battle --data my-pack             play it";

/// A file of its own, so that an import never touches what was written by hand.
const IMPORTED_FILE: &str = "battle/pokemon/imported.yaml";
const IMPORTED_MARK: &str =
    "# Made by `pocket data import`, which will replace it the next time.\n";

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct DataArgs {
    #[command(subcommand)]
    action: Action,
}

#[derive(Subcommand)]
enum Action {
    /// Write the built-in YAML of all three games
    #[command(after_help = "Examples:\n  pocket data export my-pack")]
    Export {
        /// The folder to write; a file that was changed there is never overwritten
        dir: PathBuf,
    },
    /// List every problem in a pack
    #[command(after_help = "Examples:\n  pocket data check my-pack")]
    Check {
        /// The pack's folder
        dir: PathBuf,
    },
    /// Make a pack from a spreadsheet with one creature a row
    #[command(after_help = "Examples:\n  pocket data import creatures.xlsx my-pack")]
    Import {
        /// CSV, TSV, XLSX or ODS, with Name, Type 1, HP, Attack and Move 1 to Move 4
        sheet: PathBuf,
        /// The pack's folder, new or not
        dir: PathBuf,
    },
}

#[derive(Serialize)]
#[serde(tag = "event", rename_all = "snake_case")]
enum Event {
    Exported {
        files: usize,
    },
    Problem(Problem),
    Checked {
        problems: usize,
    },
    Imported {
        names: Vec<String>,
        notes: Vec<String>,
    },
}

pub fn run(args: &DataArgs, host: Host) -> Result<Status> {
    match &args.action {
        Action::Export { dir } => export(dir, host),
        Action::Check { dir } => check(dir, host),
        Action::Import { sheet, dir } => import(sheet, dir, host),
    }
}

fn export(dir: &Path, host: Host) -> Result<Status> {
    let all = built_in_files();
    for &(relative, bytes) in &all {
        let path = dir.join(relative);
        ensure!(
            !path.exists() || files::read(&path, MOST_FILE_BYTES).is_ok_and(|old| old == bytes),
            "{} is there already, and differs. Nothing was written: name another folder",
            path.display()
        );
    }
    for &(relative, bytes) in &all {
        write(&dir.join(relative), bytes)?;
    }
    let line = format!(
        "Wrote {} to {}",
        counted(all.len() as u64, "file"),
        shown(dir)
    );
    host.print(&[Event::Exported { files: all.len() }], |_| vec![line])
}

fn check(dir: &Path, host: Host) -> Result<Status> {
    let pack = Pack::open(dir)?;
    let found = [
        data::load::<World>(&pack).err(),
        data::load::<dungeon::World>(&pack).err(),
        data::load::<PetData>(&pack).err(),
    ];
    let mut problems: Vec<Problem> = found.into_iter().flatten().flat_map(|it| it.0).collect();
    problems.sort();
    problems.dedup();

    let count = problems.len();
    let mut lines: Vec<String> = problems.iter().map(Problem::to_string).collect();
    lines.push(match count {
        0 => format!("{} is ready to play.", shown(dir)),
        _ => format!("{}.", counted(count as u64, "problem")),
    });
    let events = problems.into_iter().map(Event::Problem);
    let events: Vec<Event> = events.chain([Event::Checked { problems: count }]).collect();
    host.print(&events, |_| lines)?;
    Ok(if count == 0 {
        Status::Done
    } else {
        Status::CheckFailed
    })
}

fn import(sheet: &Path, dir: &Path, host: Host) -> Result<Status> {
    let path = dir.join(IMPORTED_FILE);
    let is_ours =
        || files::read_text(&path, MOST_FILE_BYTES).is_ok_and(|old| old.starts_with(IMPORTED_MARK));
    ensure!(
        !path.exists() || is_ours(),
        "{} was not made by an import, so it is not overwritten: move it, or name another folder",
        path.display()
    );
    let pack = if dir.exists() {
        Pack::open(dir)?
    } else {
        Pack::default()
    };
    let imported = creatures::import(sheet, pack, Path::new(IMPORTED_FILE))?;
    let text = IMPORTED_MARK.to_owned() + &imported.yaml;
    let fits = text.len() as u64 <= MOST_FILE_BYTES;
    ensure!(
        fits,
        "the creatures would pass the limit of 8 MiB for a data file"
    );
    write(&path, text.as_bytes())?;

    let creatures::Imported { names, notes, .. } = imported;
    let mut lines: Vec<String> = notes.iter().map(|note| printable(note)).collect();
    lines.push(format!(
        "Wrote {} to {}",
        counted(names.len() as u64, "creature"),
        shown(&path)
    ));
    lines.push(format!("Play with: pocket battle --data {}", shown(dir)));
    host.print(&[Event::Imported { names, notes }], |_| lines)
}

fn write(path: &Path, bytes: &[u8]) -> Result<()> {
    path.parent()
        .map_or(Ok(()), fs::create_dir_all)
        .and_then(|()| files::write_atomically(path, bytes))
        .with_context(|| format!("cannot write {}", path.display()))
}

fn shown(path: &Path) -> String {
    printable(&path.display().to_string())
}
