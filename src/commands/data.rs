//! `pocket data`

use std::{fs, path::Path};

use anyhow::{Context, Result, ensure};
use serde::Serialize;

use crate::{
    cli::data::{Action, DataArgs},
    content::{MAX_FILE_BYTES, Pack, Problem, built_in_files},
    engine::text::{counted, printable},
    files,
    games::pokemon::import,
    overwrite::{self, Seal},
    runtime::{Launcher, Registry, Status},
};

/// A file of its own, so that an import never touches what was written by hand.
const IMPORTED_FILE: &str = "battle/pokemon/imported.yaml";
const IMPORTED: Seal = Seal {
    command: "pocket data import",
    comment: ("# ", ""),
};

#[derive(Serialize)]
#[serde(tag = "event", rename_all = "snake_case")]
enum Event {
    Exported {
        files: usize,
    },
    Problem(Problem),
    Warning(Problem),
    Checked {
        problems: usize,
    },
    Imported {
        names: Vec<String>,
        notes: Vec<String>,
    },
}

pub fn run(args: &DataArgs, registry: Registry, launcher: Launcher) -> Result<Status> {
    match &args.action {
        Action::Export { dir } => export(dir, launcher),
        Action::Check { dir } => check(dir, registry, launcher),
        Action::Import { sheet, dir } => import(sheet, dir, registry, launcher),
    }
}

fn export(dir: &Path, launcher: Launcher) -> Result<Status> {
    let all = built_in_files();
    for &(relative, bytes) in &all {
        overwrite::check(&dir.join(relative), &|path| {
            ensure!(
                files::read(path, MAX_FILE_BYTES)? == bytes,
                "it differs from the built-in file. Nothing was written: name another folder"
            );
            Ok(())
        })?;
    }
    for &(relative, bytes) in &all {
        write(&dir.join(relative), bytes)?;
    }
    let line = format!(
        "Wrote {} to {}",
        counted(all.len() as u64, "file"),
        shown(dir)
    );
    launcher.print(&[Event::Exported { files: all.len() }], |_| vec![line])
}

fn check(dir: &Path, registry: Registry, launcher: Launcher) -> Result<Status> {
    let pack = Pack::open(dir, &registry.data_folders())?;
    let checks = registry.0.iter().map(|game| game.check_data);
    let mut problems: Vec<Problem> = checks.flat_map(|check| check(&pack)).collect();
    problems.sort();
    problems.dedup();

    let count = problems.iter().filter(|it| !it.is_warning).count();
    let mut lines: Vec<String> = problems.iter().map(Problem::to_string).collect();
    lines.push(match count {
        0 => format!("{} is ready to play.", shown(dir)),
        _ => format!("{}.", counted(count as u64, "problem")),
    });
    let events = problems.into_iter().map(|it| match it.is_warning {
        true => Event::Warning(it),
        false => Event::Problem(it),
    });
    let events: Vec<Event> = events.chain([Event::Checked { problems: count }]).collect();
    launcher.print(&events, |_| lines)?;
    Ok(if count == 0 {
        Status::Done
    } else {
        Status::CheckFailed
    })
}

fn import(sheet: &Path, dir: &Path, registry: Registry, launcher: Launcher) -> Result<Status> {
    let path = dir.join(IMPORTED_FILE);
    IMPORTED.check(&path)?;
    let pack = if dir.exists() {
        Pack::open(dir, &registry.data_folders())?
    } else {
        Pack::default()
    };
    let imported = import::import(sheet, pack, Path::new(IMPORTED_FILE))?;
    let text = IMPORTED.on(imported.yaml.into_bytes());
    let fits = text.len() as u64 <= MAX_FILE_BYTES;
    ensure!(
        fits,
        "the creatures would pass the limit of 8 MiB for a data file"
    );
    write(&path, &text)?;

    let import::Imported { names, notes, .. } = imported;
    let mut lines: Vec<String> = notes.iter().map(|note| printable(note)).collect();
    lines.push(format!(
        "Wrote {} to {}",
        counted(names.len() as u64, "creature"),
        shown(&path)
    ));
    lines.push(format!("Play with: pocket battle --data {}", shown(dir)));
    launcher.print(&[Event::Imported { names, notes }], |_| lines)
}

fn write(path: &Path, bytes: &[u8]) -> Result<()> {
    fs::create_dir_all(files::folder_of(path))
        .with_context(|| format!("cannot write {}", path.display()))?;
    files::save(path, bytes)
}

fn shown(path: &Path) -> String {
    printable(&path.display().to_string())
}
