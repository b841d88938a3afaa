//! Keeps two processes from playing one save.

use std::{
    fs::{self, File, TryLockError},
    io,
    path::Path,
};

use anyhow::bail;

use crate::engine::Name;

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
