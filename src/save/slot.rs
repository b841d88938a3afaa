//! One save, held open for playing.

use std::{
    fs::{self, File},
    path::{Path, PathBuf},
};

use anyhow::{Context, ensure};
use serde::Serialize;

use super::{
    SaveFile,
    file::{Candidates, MAX_BYTES, backup_of, read_candidates},
};
use super::{Store, lock::lock};
use crate::{
    engine::{InvalidSave, Name, SaveState},
    files,
};

pub struct Slot {
    name: Name,
    /// `None` where the store keeps nothing.
    path: Option<PathBuf>,
    /// The system lets go of it when the process ends, however it ends.
    lock: Option<File>,
    /// The last good save, which becomes the backup at the next write.
    previous: Option<Vec<u8>>,
    /// A file of an older format, with its version, which the first write keeps for good.
    before_upgrade: Option<(u64, Vec<u8>)>,
}

pub struct Opened<S> {
    pub slot: Slot,
    pub found: Option<SaveFile<S>>,
    /// What the player should know about damage that was found.
    pub warnings: Vec<String>,
}

impl Slot {
    pub fn open<S: SaveState>(
        store: &Store,
        name: &Name,
        pack: Option<&str>,
        validate: impl Fn(&S) -> Result<(), InvalidSave>,
    ) -> anyhow::Result<Opened<S>> {
        let path = store.path(S::GAME, name);
        let mut opened = Opened {
            slot: Self {
                name: name.clone(),
                path: path.clone().filter(|_| store.is_on_disk()),
                lock: None,
                previous: None,
                before_upgrade: None,
            },
            found: None,
            warnings: Vec::new(),
        };
        let Some(path) = path else {
            return Ok(opened);
        };
        if store.is_on_disk() {
            opened.slot.lock = lock(&path, name)?;
        }
        let Candidates { good, damaged } = read_candidates(&path, pack, validate)?;
        let is_backup = !damaged.is_empty() || !path.exists();
        for (file, reason) in &damaged {
            let warning = report_damage(file, reason, store.is_on_disk())?;
            opened.warnings.push(warning);
        }
        let outcome = match good {
            Some(_) if is_backup => Some("The previous save was loaded."),
            None if !damaged.is_empty() => {
                Some("There is no earlier save to go back to, so this is a new game.")
            }
            _ => None,
        };
        opened.warnings.extend(outcome.map(String::from));
        let outdated = good.as_ref().filter(|(file, _)| file.version < S::FORMAT);
        opened.slot.before_upgrade = outdated.map(|(file, bytes)| (file.version, bytes.clone()));
        (opened.found, opened.slot.previous) = good.unzip();
        Ok(opened)
    }

    pub fn write<S: Serialize>(&mut self, file: &SaveFile<S>) -> anyhow::Result<()> {
        let Some(path) = &self.path else {
            return Ok(());
        };
        let mut bytes = serde_json::to_vec_pretty(file)?;
        bytes.push(b'\n');
        let fits = bytes.len() as u64 <= MAX_BYTES;
        ensure!(fits, "the save would pass the limit of 8 MiB");
        if self.lock.is_none() {
            self.lock = lock(path, &self.name)?;
        }
        // A first save is its own backup, so that there is always one to go back to.
        let previous = self.previous.as_ref().unwrap_or(&bytes);
        let write = |role: &str, path: &Path, bytes| {
            files::write_atomically(path, bytes)
                .with_context(|| format!("cannot write {role}{}", path.display()))
        };
        let folder = path.parent().map_or(Ok(()), fs::create_dir_all);
        folder.with_context(|| format!("cannot write {}", path.display()))?;
        if let Some((version, old)) = &self.before_upgrade {
            let kept = files::with_suffix(path, &format!(".format-{version}"));
            write("the copy in the old format ", &kept, old)?;
        }
        write("the backup ", &backup_of(path), previous)?;
        write("", path, &bytes)?;
        (self.previous, self.before_upgrade) = (Some(bytes), None);
        Ok(())
    }
}

fn report_damage(path: &Path, reason: &str, set_aside: bool) -> anyhow::Result<String> {
    let damage = format!("The save {} is damaged: {reason}.", path.display());
    if !set_aside {
        return Ok(damage);
    }
    let mut homes = (1..).map(|n| files::with_suffix(path, &format!(".damaged-{n}")));
    let home = homes.find(|home| !home.exists()).unwrap_or_default();
    fs::rename(path, &home).with_context(|| format!("{damage} It cannot be set aside"))?;
    Ok(format!("{damage} It was set aside as {}.", home.display()))
}
