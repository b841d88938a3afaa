//! What a save file holds, and how its bytes are judged.

use std::{
    io,
    path::{Path, PathBuf},
    time::Duration,
};

use anyhow::{Context, bail};
use jiff::Timestamp;
use serde::{Deserialize, Serialize, de::DeserializeOwned};

use crate::{
    engine::{Flaw, GameKind, Name},
    files,
};

/// Raise it when a change needs a migration, and keep a file of the old one in `tests/fixtures`.
pub const FORMAT_VERSION: u64 = 1;
pub(super) const MOST_BYTES: u64 = 8 << 20;

#[derive(Debug, Serialize, Deserialize)]
pub struct Envelope<S> {
    pub version: u64,
    pub game: GameKind,
    pub name: Name,
    /// The seed that the game began with. Its dice have moved on, and are in `state`.
    pub seed: u64,
    pub saved_at: Timestamp,
    /// The pack that it was played with, which tells a missing pack from a mangled id.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub pack: Option<String>,
    pub state: S,
}

impl<S> Envelope<S> {
    /// The time since it was written; zero if the clock has gone backwards.
    pub fn age(&self, now: Timestamp) -> Duration {
        Duration::try_from(now.duration_since(self.saved_at)).unwrap_or_default()
    }
}

/// What a save and its backup hold between them.
pub(super) struct Survey<S> {
    /// The newer of the two that can be played, and its bytes.
    pub good: Option<(Envelope<S>, Vec<u8>)>,
    /// The files passed over on the way to it, and what is wrong with each.
    pub damaged: Vec<(PathBuf, String)>,
}

enum Verdict<S> {
    Absent,
    Good(Envelope<S>, Vec<u8>),
    Unreadable(String),
    /// It reads well, but the built-in rules could not have produced it.
    Flawed(Flaw),
}

/// Changes nothing. An error is a refusal: the save may be sound, so it must be left alone.
/// `pack` is the one in use.
pub(super) fn survey<S: DeserializeOwned>(
    path: &Path,
    pack: Option<&str>,
    vet: impl Fn(&S) -> Result<(), Flaw>,
) -> anyhow::Result<Survey<S>> {
    let (mut good, mut damaged, mut flaws) = (None, Vec::new(), Vec::new());
    for file in [path.to_owned(), backup_of(path)] {
        match judge(&file, pack, &vet)? {
            Verdict::Absent => {}
            Verdict::Unreadable(reason) => damaged.push((file, reason)),
            Verdict::Flawed(flaw) => {
                damaged.push((file, flaw.to_string()));
                flaws.push(flaw);
            }
            Verdict::Good(envelope, bytes) => {
                good = Some((envelope, bytes));
                break;
            }
        }
    }
    // Damage hardly strikes two files and leaves both readable: it is the data that changed.
    if let [flaw, _] = flaws.as_slice() {
        bail!(
            "neither the save {} nor its backup fits this version's data: {flaw}. Both were left \
             untouched: play it with the version that wrote it, or start again with \
             `pocket saves delete`",
            path.display()
        );
    }
    Ok(Survey { good, damaged })
}

pub(super) fn backup_of(path: &Path) -> PathBuf {
    files::with_suffix(path, ".bak")
}

fn judge<S: DeserializeOwned>(
    path: &Path,
    pack: Option<&str>,
    vet: &impl Fn(&S) -> Result<(), Flaw>,
) -> anyhow::Result<Verdict<S>> {
    use io::ErrorKind::{NotADirectory, NotFound};
    let shown = path.display();
    let bytes = match files::read(path, MOST_BYTES) {
        Err(error) if matches!(error.kind(), NotFound | NotADirectory) => {
            return Ok(Verdict::Absent);
        }
        read => read.with_context(|| format!("cannot read the save {shown}"))?,
    };
    // An editor may have added a BOM, or saved it as UTF-16.
    let (text, _, malformed) = encoding_rs::UTF_8.decode(&bytes);
    if let Some(version) = version_of(&text).filter(|&version| version > FORMAT_VERSION) {
        bail!(
            "the save {shown} is from a newer version of pocket (format {version}; this one \
             reads up to {FORMAT_VERSION}). It was left untouched: upgrade pocket to play it"
        );
    }
    let envelope: Envelope<S> = match serde_json::from_str(&text) {
        Ok(_) if malformed => return Ok(Verdict::Unreadable("it is not valid text".to_owned())),
        Ok(envelope) => envelope,
        Err(error) => return Ok(Verdict::Unreadable(error.to_string())),
    };
    let Err(flaw) = vet(&envelope.state) else {
        return Ok(Verdict::Good(envelope, bytes));
    };
    // A pack can be swapped or edited at any time, so with one about, a flaw proves no damage.
    let (trouble, remedy) = match (envelope.pack.as_deref(), pack) {
        (None, None) => return Ok(Verdict::Flawed(flaw)),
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
    bail!("the save {shown} {trouble}: {flaw}. It was left untouched: {remedy}")
}

/// Whose a save is and when it was written, which every version says in the same way.
#[derive(Deserialize)]
pub(super) struct Heading {
    pub name: Name,
    pub saved_at: Timestamp,
}

impl Heading {
    pub fn read(path: &Path) -> Option<Self> {
        serde_json::from_str(&files::read_text(path, MOST_BYTES).ok()?).ok()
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
