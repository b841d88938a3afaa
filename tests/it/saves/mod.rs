//! Saves that are never lost, tried on the pet.

mod damage;
mod keeping;
#[cfg(unix)]
mod mishaps;

use std::fs;

use crate::support::Sandbox;

const SAVE: &str = "saves/pet/tom.json";
const BACKUP: &str = "saves/pet/tom.json.bak";
const TOM: &str = "pet --name Tom --json";

/// Tom's save has him at hunger 5, and its backup at 4.
fn twice_fed() -> Sandbox {
    let sandbox = Sandbox::new();
    for _ in 0..2 {
        sandbox.run(TOM, "feed rice bowl\n").ok();
    }
    sandbox
}

fn files_in(sandbox: &Sandbox, folder: &str) -> Vec<String> {
    let entries = fs::read_dir(sandbox.path(folder)).unwrap().flatten();
    let mut names = Vec::from_iter(entries.map(|e| e.file_name().into_string().unwrap()));
    names.sort();
    names
}
