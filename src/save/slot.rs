//! One save, held open for playing.

use std::{
    fs::{self, File, TryLockError},
    io,
    path::{Path, PathBuf},
};

use anyhow::{Context, bail, ensure};
use serde::{Serialize, de::DeserializeOwned};

use super::{
    Envelope, Store,
    envelope::{MOST_BYTES, Survey, backup_of, survey},
};
use crate::{
    engine::{Flaw, GameKind, Name},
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
}

pub struct Opened<S> {
    pub slot: Slot,
    pub found: Option<Envelope<S>>,
    /// What the player should know about damage that was found.
    pub warnings: Vec<String>,
}

impl Slot {
    pub fn open<S: DeserializeOwned>(
        store: &Store,
        game: GameKind,
        name: &Name,
        pack: Option<&str>,
        vet: impl Fn(&S) -> Result<(), Flaw>,
    ) -> anyhow::Result<Opened<S>> {
        let path = store.path(game, name);
        let mut opened = Opened {
            slot: Self {
                name: name.clone(),
                path: path.clone().filter(|_| store.is_on_disk()),
                lock: None,
                previous: None,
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
        let Survey { good, damaged } = survey(&path, pack, vet)?;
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
        (opened.found, opened.slot.previous) = good.unzip();
        Ok(opened)
    }

    pub fn write<S: Serialize>(&mut self, envelope: &Envelope<S>) -> anyhow::Result<()> {
        let Some(path) = &self.path else {
            return Ok(());
        };
        let mut bytes = serde_json::to_vec_pretty(envelope)?;
        bytes.push(b'\n');
        let fits = bytes.len() as u64 <= MOST_BYTES;
        ensure!(fits, "the save would pass the limit of 8 MiB");
        if self.lock.is_none() {
            self.lock = lock(path, &self.name)?;
        }
        // A first save is its own backup, so that there is always one to go back to.
        let previous = self.previous.as_ref().unwrap_or(&bytes);
        let write = || {
            path.parent().map_or(Ok(()), fs::create_dir_all)?;
            files::write_atomically(&backup_of(path), previous)?;
            files::write_atomically(path, &bytes)
        };
        write().with_context(|| format!("cannot write {}", path.display()))?;
        self.previous = Some(bytes);
        Ok(())
    }
}

/// `None` where no lock can be made, as in a read-only folder; the first write says why.
pub(super) fn lock(path: &Path, name: &Name) -> anyhow::Result<Option<File>> {
    let open = || -> io::Result<File> {
        path.parent().map_or(Ok(()), fs::create_dir_all)?;
        let mut options = File::options();
        let options = options.create(true).truncate(false).write(true);
        options.open(path.with_extension("lock"))
    };
    let Ok(file) = open() else {
        return Ok(None);
    };
    match file.try_lock() {
        Ok(()) => Ok(Some(file)),
        Err(TryLockError::WouldBlock) => {
            bail!("{name}'s game is open elsewhere: close it there, then try again")
        }
        Err(TryLockError::Error(_)) => Ok(None),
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
