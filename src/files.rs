//! Reading and writing whole files: size limits, and no half-written file.

use std::{
    fs::{self, File},
    io::{self, Read, Write},
    iter,
    path::{Path, PathBuf},
    thread,
    time::Duration,
};

use anyhow::{Context, Result, ensure};

use crate::encoding::decode;

/// Refuses a file past the limit without reading it whole.
pub fn read(path: &Path, max_bytes: u64) -> io::Result<Vec<u8>> {
    let bytes = read_start(path, max_bytes + 1)?;
    if bytes.len() as u64 > max_bytes {
        let message = format!("it is larger than the limit of {} MiB", max_bytes >> 20);
        return Err(io::Error::new(io::ErrorKind::FileTooLarge, message));
    }
    Ok(bytes)
}

pub fn read_start(path: &Path, length: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(length).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// For a file that was found, not named: opening a pipe would wait for a writer for ever.
pub fn ordinary(path: &Path) -> io::Result<&Path> {
    match fs::metadata(path) {
        Ok(it) if !it.is_file() && !it.is_dir() => Err(io::Error::other(
            "it is a pipe or a device, not an ordinary file",
        )),
        _ => Ok(path),
    }
}

pub fn read_text(path: &Path, max_bytes: u64) -> io::Result<String> {
    Ok(decode(&read(path, max_bytes)?).checked()?.into_owned())
}

/// Replaces a file all at once: after a crash it holds either the old bytes or the new.
pub fn write_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let (folder, prefix) = (folder_of(path), format!(".{name:.40}.pocket-draft-"));
    remove_abandoned_drafts(folder, &prefix);
    // Opened as any new file is, since tempfile's own are private to their owner.
    let create = |draft: &Path| File::create_new(draft);
    let mut draft = tempfile::Builder::new()
        .prefix(&prefix)
        .make_in(folder, create)?;
    let file = draft.as_file_mut();
    let _ = file.lock();
    if let Ok(old) = fs::metadata(path) {
        // Some file systems have no permissions to keep.
        let _ = file.set_permissions(old.permissions());
    }
    file.write_all(bytes)?;
    let synced = file.sync_all();
    #[cfg(unix)]
    let synced = synced.or_else(|error| sync_if_refused(file, error));
    synced?;
    patiently(|| fs::rename(draft.path(), path))?;
    draft.disable_cleanup(true);
    Ok(())
}

/// Windows will not move, replace or delete a file that another program has open, as a scanner or
/// an indexer does for a moment after each write.
pub fn patiently(change: impl Fn() -> io::Result<()>) -> io::Result<()> {
    const ACCESS_DENIED: i32 = 5;
    const SHARING_VIOLATION: i32 = 32;
    let mut retries = 0..if cfg!(windows) { 80 } else { 0 };
    loop {
        let outcome = change();
        let code = outcome.as_ref().err().and_then(io::Error::raw_os_error);
        if !matches!(code, Some(ACCESS_DENIED | SHARING_VIOLATION)) || retries.next().is_none() {
            return outcome;
        }
        thread::sleep(Duration::from_millis(25));
    }
}

/// On macOS `sync_all` is `F_FULLFSYNC`, which a network share refuses. `fsync` is the most that
/// it offers. A write that failed is not tried again, since a second sync would hide the loss.
#[cfg(unix)]
fn sync_if_refused(file: &File, error: io::Error) -> io::Result<()> {
    use std::os::fd::AsRawFd;

    use nix::{errno::Errno, unistd::fsync};
    match error.raw_os_error().map(Errno::from_raw) {
        Some(Errno::ENOTSUP | Errno::ENOTTY | Errno::EINVAL) => Ok(fsync(file.as_raw_fd())?),
        _ => Err(error),
    }
}

/// A draft is locked while it is written, so one that can be locked was left by a killed process.
fn remove_abandoned_drafts(folder: &Path, prefix: &str) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        if entry.file_name().to_string_lossy().starts_with(prefix)
            && File::open(entry.path()).is_ok_and(|draft| draft.try_lock().is_ok())
        {
            let _ = fs::remove_file(entry.path());
        }
    }
}

pub fn with_suffix(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

pub fn folder_of(path: &Path) -> &Path {
    let folder = path.parent().filter(|folder| *folder != Path::new(""));
    folder.unwrap_or(Path::new("."))
}

/// Finds out before the work, rather than after it, that its result has nowhere to go.
pub fn check_destination(path: &Path) -> Result<()> {
    let folder = folder_of(path);
    let check = || {
        ensure!(!path.is_dir(), "it is a folder");
        ensure!(folder.is_dir(), "there is no folder {}", folder.display());
        if path.is_file() {
            fs::File::options().append(true).open(path)?;
        }
        if path.is_file() || !path.exists() {
            tempfile::tempfile_in(folder)?;
        }
        Ok(())
    };
    check().with_context(|| format!("cannot write {}", path.display()))
}

/// Replaces a file all at once, through any link to it. A pipe or a device is written to.
pub fn save(path: &Path, bytes: &[u8]) -> Result<()> {
    let written = match path.canonicalize() {
        Ok(real) if real.is_file() => write_atomically(&real, bytes),
        _ if path.exists() || path.is_symlink() => fs::write(path, bytes),
        _ => write_atomically(path, bytes),
    };
    written.with_context(|| format!("cannot write {}", path.display()))
}

/// Whether two paths lead to one file, or would once it is written.
pub fn is_same_file(one: &Path, other: &Path) -> bool {
    match one.is_file() && other.is_file() {
        true => same_file::is_same_file(one, other).unwrap_or(false),
        false => resolved(one) == resolved(other),
    }
}

/// Without links or `..`, even where the file is not there yet.
fn resolved(path: &Path) -> PathBuf {
    const MAX_LINKS: usize = 40;
    let follow = |link: &PathBuf| Some(folder_of(link).join(link.read_link().ok()?));
    let chain = iter::successors(Some(path.to_owned()), follow);
    let end = chain.take(MAX_LINKS).last().unwrap_or_default();
    match (folder_of(&end).canonicalize(), end.file_name()) {
        (Ok(folder), Some(name)) => folder.join(name),
        _ => end,
    }
}

#[cfg(all(test, unix))]
mod tests {
    use nix::errno::Errno;

    use super::*;

    #[test]
    fn a_refused_sync_gives_way_to_a_plain_one_and_a_failed_one_does_not() {
        let file = tempfile::tempfile().unwrap();
        let after = |file, errno: Errno| sync_if_refused(file, errno.into()).is_ok();
        assert!(after(&file, Errno::ENOTSUP));
        assert!(!after(&file, Errno::EIO) && !after(&file, Errno::ENOSPC));
        let pipe = File::from(std::os::fd::OwnedFd::from(io::pipe().unwrap().1));
        assert!(!after(&pipe, Errno::ENOTSUP), "no pipe can be synced");
    }
}
