//! Keeps two processes from playing one save.

use std::{
    fs::{self, File, TryLockError},
    io,
    path::Path,
};

use anyhow::{Result, anyhow, bail};

use crate::engine::Name;

pub(super) enum Lock {
    /// The system lets go of it when the process ends, however it ends.
    Held { _file: File },
    /// The file system has no locks.
    Unsupported,
    /// The lock file cannot be opened, so nothing may be written.
    Failed(anyhow::Error),
}

impl Lock {
    /// An error means that another process has it.
    pub fn take(save: &Path, name: &Name) -> Result<Self> {
        let path = save.with_extension("lock");
        let open = || -> io::Result<File> {
            path.parent().map_or(Ok(()), fs::create_dir_all)?;
            let mut options = File::options();
            let options = options.create(true).truncate(false).write(true);
            // One that another user made can still be locked.
            let read = |error| File::open(&path).map_err(|_| error);
            options.open(&path).or_else(read)
        };
        let file = match open() {
            Ok(file) => file,
            Err(error) => {
                let why = anyhow!("cannot open the lock {}: {error}", path.display());
                return Ok(Self::Failed(why));
            }
        };
        match file.try_lock() {
            Ok(()) => Ok(Self::Held { _file: file }),
            Err(TryLockError::WouldBlock) => {
                bail!("{name}'s game is open elsewhere: close it there, then try again")
            }
            Err(TryLockError::Error(_)) => Ok(Self::Unsupported),
        }
    }

    pub fn for_writing(save: &Path, name: &Name) -> Result<Self> {
        match Self::take(save, name)? {
            Self::Failed(why) => Err(why),
            lock => Ok(lock),
        }
    }

    pub fn is_held(&self) -> bool {
        matches!(self, Self::Held { .. })
    }
}
