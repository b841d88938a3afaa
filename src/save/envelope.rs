//! What a save file holds, and how its bytes are judged.

use std::{io, path::Path, time::Duration};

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

pub(super) enum Verdict<S> {
    Absent,
    Good(Envelope<S>, Vec<u8>),
    Damaged(String),
}

/// An error is a refusal: the file may be sound, so it must be left alone. `pack` is the one in use.
pub(super) fn judge<S: DeserializeOwned>(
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
        Ok(_) if malformed => return Ok(Verdict::Damaged("it is not valid text".to_owned())),
        Ok(envelope) => envelope,
        Err(error) => return Ok(Verdict::Damaged(error.to_string())),
    };
    match (vet(&envelope.state), &envelope.pack) {
        (Ok(()), _) => Ok(Verdict::Good(envelope, bytes)),
        // With its own pack at hand, only an entry since taken out of that can excuse a flaw.
        (Err(flaw), Some(needed)) if pack != Some(needed) || matches!(flaw, Flaw::UnknownId(_)) => {
            bail!(
                "the save {shown} needs the pack {needed:?}: {flaw}. It was left untouched: \
                 give that pack with --data"
            )
        }
        (Err(flaw), _) => Ok(Verdict::Damaged(flaw.to_string())),
    }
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
