//! What a save file holds, and how its bytes are read and validated.

use std::{
    io,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, bail, ensure};
use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::{
    migrate,
    timeline::{self, OtherTime, Stamp},
};
use crate::{
    clock::{WallClock, time_between},
    encoding,
    engine::{InvalidSave, Name, Resumed, SaveState},
    files,
};

pub(super) const MAX_BYTES: u64 = 8 << 20;
const SECONDS_PER_YEAR: u64 = 365 * 24 * 60 * 60;

/// The clock and the pack under which a save is read and written.
#[derive(Clone)]
pub struct Occasion {
    pub clock: WallClock,
    pub pack: Option<String>,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct SaveFile<S> {
    /// As stored, even after the state has been upgraded.
    pub version: u64,
    pub game: String,
    pub name: Name,
    /// The seed that the game began with. Its dice have moved on, and are in `state`.
    pub seed: u64,
    pub saved_at: Timestamp,
    #[serde(default)]
    pub is_clock_set: bool,
    /// The pack that it was played with, which tells a missing pack from a mangled id.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub pack: Option<String>,
    pub state: S,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub other_times: Vec<OtherTime>,
}

impl<S> SaveFile<S> {
    pub(super) fn stamp(&self) -> Stamp {
        let (at, is_clock_set) = (self.saved_at, self.is_clock_set);
        Stamp { at, is_clock_set }
    }
}

impl<S: SaveState> SaveFile<S> {
    pub fn resume(self, clock: WallClock) -> Result<Resumed<S>> {
        let (name, saved_at, now) = (self.name, self.saved_at, clock.instant());
        let (save, away) = (self.state, time_between(saved_at, now));
        if let Some(limit) = save.max_absence() {
            ensure!(
                away <= limit,
                "{name} was saved at {saved_at:.0} and the clock says {now:.0}, past the limit of \
                 {} years for one absence. The save was left untouched: check the clock, or give \
                 --now",
                limit.as_secs() / SECONDS_PER_YEAR,
            );
        }
        Ok(Resumed { save, away })
    }
}

/// What a save and its backup hold between them.
pub(super) struct Candidates<S> {
    /// The newer of the two that can be played.
    pub good: Option<Good<S>>,
    /// The files passed over on the way to it, and what is wrong with each.
    pub damaged: Vec<(PathBuf, String)>,
}

pub(super) struct Good<S> {
    /// As this clock finds it.
    pub file: SaveFile<S>,
    /// The file as it is stored, and its format if that is an old one.
    pub bytes: Vec<u8>,
    pub old_format: Option<u64>,
    /// The state last written, if the clock found another.
    pub passed_over: Option<Timestamp>,
}

enum FileStatus<S> {
    Absent,
    Good(SaveFile<S>, Vec<u8>),
    Unreadable(String),
    /// It reads well, but the built-in rules could not have produced it.
    Invalid(InvalidSave),
}

/// Changes nothing. An error is a refusal: the save may be sound, so it must be left alone.
pub(super) fn read_candidates<S: SaveState>(
    path: &Path,
    occasion: &Occasion,
    validate: impl Fn(&S) -> Result<(), InvalidSave>,
) -> Result<Candidates<S>> {
    let reader = Reader {
        pack: occasion.pack.as_deref(),
        validate: &validate,
        now: Stamp::now(occasion.clock),
    };
    let (mut good, mut damaged, mut invalid_reasons) = (None, Vec::new(), Vec::new());
    for source in [path.to_owned(), backup_of(path)] {
        match reader.read(&source)? {
            FileStatus::Absent => {}
            FileStatus::Unreadable(reason) => damaged.push((source, reason)),
            FileStatus::Invalid(invalid) => {
                damaged.push((source, invalid.to_string()));
                invalid_reasons.push(invalid);
            }
            FileStatus::Good(mut file, bytes) => {
                reader.consult_backup(&source, &mut file)?;
                good = Some(reader.by_the_clock(&source, file, bytes)?);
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

impl<S> Good<S> {
    pub fn clock_warning(&self) -> Option<String> {
        let (last, found) = (self.passed_over?, self.file.saved_at);
        Some(format!(
            "The last save was made under another clock, at {last:.0}. The game goes on from \
             {found:.0}."
        ))
    }
}

pub(super) fn backup_of(path: &Path) -> PathBuf {
    files::with_suffix(path, ".bak")
}

struct Reader<'a, S> {
    pack: Option<&'a str>,
    validate: &'a dyn Fn(&S) -> Result<(), InvalidSave>,
    now: Stamp,
}

impl<S: SaveState> Reader<'_, S> {
    /// Release 0.1 kept no other times, so its backup is all that a wrong clock may have spared.
    fn consult_backup(&self, path: &Path, file: &mut SaveFile<S>) -> Result<()> {
        if file.stamp().is_ahead_of(self.now)
            && file.other_times.is_empty()
            && let Ok(FileStatus::Good(mut backup, _)) = self.read(&backup_of(path))
            && !backup.stamp().is_ahead_of(self.now)
        {
            if backup.state.follows_clock() {
                (backup.version, backup.other_times) = (S::FORMAT, Vec::new());
                let save = serde_json::to_string(&backup)?;
                file.other_times = vec![OtherTime::new(backup.stamp(), save, file.stamp())];
            }
            file.state.recover_from(backup.state);
        }
        Ok(())
    }

    /// Puts the state that the clock finds in place of the one last written.
    fn by_the_clock(&self, path: &Path, mut file: SaveFile<S>, bytes: Vec<u8>) -> Result<Good<S>> {
        let old_format = Some(file.version).filter(|&it| it < S::FORMAT);
        let (mut others, mut passed_over) = (std::mem::take(&mut file.other_times), None);
        if let Some(at) = timeline::choose(file.stamp(), &others, self.now)
            && let FileStatus::Good(found, _) = self.parse(path, others.remove(at).save.into())?
        {
            let mut last = std::mem::replace(&mut file, found);
            last.version = S::FORMAT;
            let save = serde_json::to_string(&last)?;
            others.push(OtherTime::new(last.stamp(), save, self.now));
            passed_over = Some(last.saved_at);
        }
        file.other_times = others;
        Ok(Good {
            file,
            bytes,
            old_format,
            passed_over,
        })
    }

    fn read(&self, path: &Path) -> Result<FileStatus<S>> {
        use io::ErrorKind::{NotADirectory, NotFound};
        match files::ordinary(path).and_then(|path| files::read(path, MAX_BYTES)) {
            Err(error) if matches!(error.kind(), NotFound | NotADirectory) => {
                Ok(FileStatus::Absent)
            }
            read => {
                let failed = || format!("cannot read the save {}", path.display());
                self.parse(path, read.with_context(failed)?)
            }
        }
    }

    fn parse(&self, path: &Path, bytes: Vec<u8>) -> Result<FileStatus<S>> {
        let shown = path.display();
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
            Ok(_) if malformed => {
                return Ok(FileStatus::Unreadable("it is not valid text".to_owned()));
            }
            Ok(file) => file,
            // Whole JSON in an old format: the fault may as well be the upgrade's as the file's.
            Err(error) if (1..current).contains(&version) => bail!(
                "the save {shown} cannot be upgraded from format {version}: {error}. It was left \
             untouched: play it with the version that wrote it, or move it away"
            ),
            Err(error) => return Ok(FileStatus::Unreadable(error.to_string())),
        };
        let Err(invalid) = (self.validate)(&file.state) else {
            return Ok(FileStatus::Good(file, bytes));
        };
        // A pack can be swapped or edited at any time, so with one about, a misfit proves no damage.
        let (trouble, remedy) = match (file.pack.as_deref(), self.pack) {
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
}

/// Whose a save is and when it was written, which every version says in the same way.
#[derive(Deserialize)]
pub(super) struct Header {
    pub name: Name,
    pub saved_at: Timestamp,
    #[serde(default)]
    is_clock_set: bool,
    #[serde(default)]
    other_times: Vec<OtherTime>,
}

impl Header {
    /// Of the state that this clock finds.
    pub fn stamp_by(&self, now: Stamp) -> Stamp {
        let (at, is_clock_set) = (self.saved_at, self.is_clock_set);
        let last = Stamp { at, is_clock_set };
        let found = timeline::choose(last, &self.other_times, now);
        found.map_or(last, |at| self.other_times[at].stamp)
    }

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
