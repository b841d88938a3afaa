//! The only files that a row may name: those under its sheet's folder.

use std::path::{Component, Path, PathBuf};

use anyhow::{Context, Result, ensure};

/// Where the file really is. A link counts as what it leads to.
pub fn file_under(folder: &Path, named: &Path) -> Result<PathBuf> {
    const OUTSIDE: &str = "a row can name only a file under its sheet's folder";
    let goes_down = |step| matches!(step, Component::Normal(_) | Component::CurDir);
    ensure!(named.components().all(goes_down), OUTSIDE);
    let real = folder.join(named).canonicalize().ok();
    let real = real.context("it is not beside the sheet: the two travel together")?;
    ensure!(real.starts_with(folder.canonicalize()?), OUTSIDE);
    Ok(real)
}
