//! Launches one of the games' commands from this process's command line.

use std::{ffi::OsString, path::Path};

use anyhow::{Context, Result};
use tempfile::TempDir;

use super::{bug, record, replay::Replay};
use crate::{
    bugtest::command,
    encoding, files,
    runtime::{Bug, Invocation, Launcher, Recorder, Recording, Registry, Role, Status},
    save::Store,
};

/// Holds a recording's first line.
const HEAD_BYTES: u64 = 16 << 10;

pub fn run(
    invocation: &Invocation,
    arguments: &[OsString],
    registry: Registry,
    launcher: Launcher,
) -> Result<Status> {
    let options = launcher.options;
    let recorded = || options.script.as_deref().and_then(recorded_seed);
    let seed = options.seed.or_else(recorded).unwrap_or(launcher.seed);
    let mut launcher = Launcher { seed, ..launcher };
    let _copies = copy_saves(&mut launcher, invocation, registry)?;
    let Role::Game { id, .. } = invocation.command.role else {
        return invocation.launch(launcher);
    };
    let replay = Replay::new(invocation, arguments, registry, &launcher);
    let file_bug = |recording: &Recording, bug: &Bug| bug::file(&replay, recording, bug);
    let play = |recording: &mut Recording| {
        let file_bug = &file_bug;
        let recorder = Some(Recorder {
            recording,
            file_bug,
        });
        invocation.launch(Launcher {
            recorder,
            ..launcher
        })
    };
    match &options.record {
        Some(path) => record::around(play, id, path, &replay),
        None => play(&mut Recording::unasked()),
    }
}

/// Those of `--from-save` go into `--save-dir`, or else into a folder that lasts for this game.
fn copy_saves(
    launcher: &mut Launcher,
    invocation: &Invocation,
    registry: Registry,
) -> Result<Option<TempDir>> {
    let options = launcher.options;
    let has_folder = options.save_dir.is_some() && !options.no_save;
    let needs_folder = !options.from_save.is_empty() && !has_folder;
    let folder = needs_folder.then(tempfile::tempdir).transpose()?;
    if let Some(folder) = &folder {
        launcher.store = Store::Folder(folder.path().into());
    }
    for file in &options.from_save {
        let games = registry.saves_read_by(invocation.command);
        let adopted = launcher.store.adopt(file, &games);
        let (name, _) = adopted.with_context(|| format!("cannot play from {}", file.display()))?;
        launcher.copied_saves.push(name);
    }
    Ok(folder)
}

/// From the command at the top of a recording. A pipe is left alone, as it can be read only once.
fn recorded_seed(script: &Path) -> Option<u64> {
    let head = script
        .is_file()
        .then(|| files::read_start(script, HEAD_BYTES))?
        .ok()?;
    let text = encoding::decode(&head).text;
    let words = command::split(text.lines().next()?.strip_prefix("# pocket ")?).ok()?;
    let seed = words.windows(2).find(|pair| pair[0] == "--seed")?;
    seed[1].parse().ok()
}
