//! Who is playing: whose save a mode uses when the command line names nobody.

use super::gauntlet;
use crate::{
    engine::{Name, SaveState},
    runtime::{Launcher, Start},
};

/// Beside the saves. It holds a name.
const FILE: &str = "trainer.txt";

pub fn unnamed() -> Name {
    Name::new("Trainer", Name::LONGEST).expect("it is a valid name")
}

fn remembered(launcher: &Launcher) -> Option<Name> {
    Name::new(launcher.store.read_file(FILE)?.trim(), Name::LONGEST).ok()
}

/// Whoever last played at a terminal; before anyone has, whoever last played the gauntlet.
pub fn current(launcher: &Launcher) -> Name {
    let latest = || {
        launcher
            .store
            .latest_first(gauntlet::State::GAME, launcher.clock)
    };
    let name = remembered(launcher).or_else(|| latest().into_iter().next());
    name.unwrap_or_else(unnamed)
}

/// A script never changes who is playing.
pub fn remember(name: Option<&Name>, launcher: &Launcher) {
    if let Some(name) = name.filter(|_| launcher.is_live())
        && remembered(launcher).as_ref() != Some(name)
    {
        // A folder that cannot be written is reported with the game's own save.
        _ = launcher.store.write_file(FILE, &format!("{name}\n"));
    }
}

/// The one that the command line names, by `--name` or else by `--from-save`.
pub fn named(name: Option<Name>, launcher: &Launcher) -> Option<Name> {
    name.or_else(|| launcher.copied_saves.first().cloned())
}

/// A script that names nobody must neither depend on a person's save nor change it.
pub fn start(name: Option<Name>, launcher: &Launcher) -> Start {
    let name = named(name, launcher);
    let direct = name.is_some();
    let name = name.or_else(|| launcher.is_live().then(|| current(launcher)));
    remember(name.as_ref(), launcher);
    Start { name, direct }
}
