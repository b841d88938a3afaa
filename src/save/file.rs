//! What a save file holds, and how its bytes are read and validated.

use std::{
    io,
    path::{Path, PathBuf},
    time::Duration,
};

use anyhow::{Context, bail};
use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::migrate;
use crate::{
    encoding,
    engine::{InvalidSave, Name, SaveState},
    files,
};

pub(super) const MAX_BYTES: u64 = 8 << 20;

#[derive(Debug, Serialize, Deserialize)]
pub struct SaveFile<S> {
    /// As stored, even after the state has been upgraded.
    pub version: u64,
    pub game: String,
    pub name: Name,
    /// The seed that the game began with. Its dice have moved on, and are in `state`.
    pub seed: u64,
    pub saved_at: Timestamp,
    /// The pack that it was played with, which tells a missing pack from a mangled id.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub pack: Option<String>,
    pub state: S,
}

impl<S> SaveFile<S> {
    /// The time since it was written; zero if the clock has gone backwards.
    pub fn age(&self, now: Timestamp) -> Duration {
        Duration::try_from(now.duration_since(self.saved_at)).unwrap_or_default()
    }
}

/// What a save and its backup hold between them.
pub(super) struct Candidates<S> {
    /// The newer of the two that can be played, and its bytes.
    pub good: Option<(SaveFile<S>, Vec<u8>)>,
    /// The files passed over on the way to it, and what is wrong with each.
    pub damaged: Vec<(PathBuf, String)>,
}

enum FileStatus<S> {
    Absent,
    Good(SaveFile<S>, Vec<u8>),
    Unreadable(String),
    /// It reads well, but the built-in rules could not have produced it.
    Invalid(InvalidSave),
}

/// Changes nothing. An error is a refusal: the save may be sound, so it must be left alone.
/// `pack` is the one in use.
pub(super) fn read_candidates<S: SaveState>(
    path: &Path,
    pack: Option<&str>,
    validate: impl Fn(&S) -> Result<(), InvalidSave>,
) -> anyhow::Result<Candidates<S>> {
    let (mut good, mut damaged, mut invalid_reasons) = (None, Vec::new(), Vec::new());
    for file in [path.to_owned(), backup_of(path)] {
        match read_and_validate(&file, pack, &validate)? {
            FileStatus::Absent => {}
            FileStatus::Unreadable(reason) => damaged.push((file, reason)),
            FileStatus::Invalid(invalid) => {
                damaged.push((file, invalid.to_string()));
                invalid_reasons.push(invalid);
            }
            FileStatus::Good(file, bytes) => {
                good = Some((file, bytes));
                break;
            }
        }
    }
    // Damage hardly strikes two files and leaves both readable: it is the data that changed.
    if let [invalid, _] = invalid_reasons.as_slice() {
        bail!(
            "neither the save {} nor its backup fits this version's data: {invalid}. Both were left \
             untouched: play it with the version that wrote it, or start again with \
             `pocket saves delete`",
            path.display()
        );
    }
    Ok(Candidates { good, damaged })
}

pub(super) fn backup_of(path: &Path) -> PathBuf {
    files::with_suffix(path, ".bak")
}

fn read_and_validate<S: SaveState>(
    path: &Path,
    pack: Option<&str>,
    validate: &impl Fn(&S) -> Result<(), InvalidSave>,
) -> anyhow::Result<FileStatus<S>> {
    use io::ErrorKind::{NotADirectory, NotFound};
    let shown = path.display();
    let bytes = match files::ordinary(path).and_then(|path| files::read(path, MAX_BYTES)) {
        Err(error) if matches!(error.kind(), NotFound | NotADirectory) => {
            return Ok(FileStatus::Absent);
        }
        read => read.with_context(|| format!("cannot read the save {shown}"))?,
    };
    // An editor may have added a BOM, or saved it as UTF-16.
    let decoded = encoding::decode(&bytes);
    let (malformed, text) = (decoded.malformed || !decoded.is_unicode(), decoded.text);
    let (version, current) = (version_of(&text).unwrap_or(S::FORMAT), S::FORMAT);
    if version > current {
        bail!(
            "the save {shown} is from a newer version of pocket (format {version}; this one \
             reads up to {current}). It was left untouched: upgrade pocket to play it"
        );
    }
    let parsed = match (1..current).contains(&version) {
        true => migrate::upgrade::<S, _>(&text, version),
        false => serde_json::from_str(&text).map_err(Into::into),
    };
    let file: SaveFile<S> = match parsed {
        Ok(_) if malformed => return Ok(FileStatus::Unreadable("it is not valid text".to_owned())),
        Ok(file) => file,
        // Whole JSON in an old format: the fault may as well be the upgrade's as the file's.
        Err(error) if (1..current).contains(&version) => bail!(
            "the save {shown} cannot be upgraded from format {version}: {error}. It was left \
             untouched: play it with the version that wrote it, or move it away"
        ),
        Err(error) => return Ok(FileStatus::Unreadable(error.to_string())),
    };
    let Err(invalid) = validate(&file.state) else {
        return Ok(FileStatus::Good(file, bytes));
    };
    // A pack can be swapped or edited at any time, so with one about, a misfit proves no damage.
    let (trouble, remedy) = match (file.pack.as_deref(), pack) {
        (None, None) => return Ok(FileStatus::Invalid(invalid)),
        (None, Some(given)) => (
            format!("was made without a pack, and does not fit the pack {given:?}"),
            "play it without --data, or use another name with this pack",
        ),
        (Some(own), Some(given)) if own == given => (
            format!("no longer fits the pack {own:?}"),
            "undo the change to the pack or, if it was the save that you edited, remove that file",
        ),
        (Some(own), _) => (
            format!("needs the pack {own:?}"),
            "give that pack with --data",
        ),
    };
    bail!("the save {shown} {trouble}: {invalid}. It was left untouched: {remedy}")
}

/// Whose a save is and when it was written, which every version says in the same way.
#[derive(Deserialize)]
pub(super) struct Header {
    pub name: Name,
    pub saved_at: Timestamp,
}

impl Header {
    pub fn read(path: &Path) -> Option<Self> {
        let text = files::read_text(files::ordinary(path).ok()?, MAX_BYTES);
        serde_json::from_str(&text.ok()?).ok()
    }
}

fn version_of(text: &str) -> Option<u64> {
    #[derive(Deserialize)]
    struct Versioned {
        version: u64,
    }
    let versioned: Versioned = serde_json::from_str(text).ok()?;
    Some(versioned.version)
}
