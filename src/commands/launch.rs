//! Launches one of the games' commands from this process's command line.

use std::{ffi::OsString, path::Path};

use anyhow::Result;

use super::record;
use crate::{
    bugtest::command,
    encoding, files,
    runtime::{Invocation, Launcher, Registry, Role, Status},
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
    let launcher = Launcher { seed, ..launcher };
    match (&options.record, invocation.command.role) {
        (Some(path), Role::Game { id, .. }) => {
            record::around(invocation, id, path, arguments, registry, launcher)
        }
        _ => invocation.launch(launcher),
    }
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
