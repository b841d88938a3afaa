//! Holds the save of the game being played, and writes it when it has changed.

use std::time::{Duration, Instant};

use anyhow::ensure;
use jiff::Timestamp;

use crate::{
    engine::{Name, Resumed, SaveState, Saveable},
    save::{SaveFile, Slot, Store},
};

/// Half of the second that is promised, which leaves time for the write itself.
const MAX_UNSAVED_TIME: Duration = Duration::from_millis(500);
const SECONDS_PER_YEAR: u64 = 365 * 24 * 60 * 60;

pub(super) const NO_HOME: &str = "there is no home folder for saves: name one with --save-dir";

pub(super) struct Autosaver {
    /// Saves are wanted, and there is nowhere to put them.
    pub lacks_folder: bool,
    pub store: Store,
    seed: u64,
    now: Option<Timestamp>,
    pack: Option<String>,
    open: Option<OpenSave>,
    changed_at: Option<Instant>,
}

struct OpenSave {
    slot: Slot,
    name: Name,
    seed: u64,
    /// Never goes back, so that a clock set back and forward again passes no time twice.
    saved_at: Timestamp,
    /// The state as last written, to skip a write that would change nothing.
    written: Vec<u8>,
}

pub(super) struct Loaded<S> {
    pub found: Option<Resumed<S>>,
    pub warnings: Vec<String>,
}

impl Autosaver {
    pub fn new(store: Store, seed: u64, now: Option<Timestamp>, pack: Option<String>) -> Self {
        Self {
            lacks_folder: false,
            store,
            seed,
            now,
            pack,
            open: None,
            changed_at: None,
        }
    }

    pub fn seed(&self) -> u64 {
        self.open.as_ref().map_or(self.seed, |open| open.seed)
    }

    /// Lets go of the save held so far, and takes the one of this name.
    pub fn open<G: Saveable>(&mut self, game: &G, name: &Name) -> anyhow::Result<Loaded<G::Save>> {
        ensure!(!self.lacks_folder, NO_HOME);
        self.release();
        let pack = self.pack.as_deref();
        let opened = Slot::open(&self.store, name, pack, |save| game.validate(save))?;
        let now = self.now.unwrap_or_else(Timestamp::now);
        let found = opened.found.as_ref();
        if let Some(file) = found
            && let Some(limit) = file.state.max_absence()
        {
            ensure!(
                file.age(now) <= limit,
                "{name} was saved at {} and the clock says {now:.0}, past the limit of {} years for \
                 one absence. The save was left untouched: check the clock, or give --now",
                file.saved_at,
                limit.as_secs() / SECONDS_PER_YEAR,
            );
        }
        self.open = Some(OpenSave {
            slot: opened.slot,
            name: found.map_or(name, |file| &file.name).clone(),
            seed: found.map_or(self.seed, |file| file.seed),
            saved_at: found.map_or(now, |file| file.saved_at),
            written: Vec::new(),
        });
        Ok(Loaded {
            found: opened.found.map(|file| Resumed {
                away: file.age(now),
                save: file.state,
            }),
            warnings: opened.warnings,
        })
    }

    pub fn release(&mut self) {
        self.open = None;
    }

    pub fn note_change(&mut self) {
        if self.open.is_some() {
            self.changed_at.get_or_insert_with(Instant::now);
        }
    }

    pub fn has_changes(&self) -> bool {
        self.changed_at.is_some()
    }

    pub fn is_overdue(&self) -> bool {
        let changed_at = self.changed_at;
        changed_at.is_some_and(|at| at.elapsed() >= MAX_UNSAVED_TIME)
    }

    /// The name that the game is now stored under, if it is.
    pub fn save<G: Saveable>(&mut self, game: &G) -> anyhow::Result<Option<Name>> {
        self.changed_at = None;
        let (Some(open), Some(state)) = (&mut self.open, game.save()) else {
            return Ok(None);
        };
        if matches!(self.store, Store::ReadOnly(_)) {
            return Ok(None);
        }
        let bytes = serde_json::to_vec(state)?;
        if bytes != open.written {
            open.saved_at = open.saved_at.max(self.now.unwrap_or_else(Timestamp::now));
            open.slot.write(&SaveFile {
                version: G::Save::FORMAT,
                game: G::Save::GAME.to_string(),
                name: open.name.clone(),
                seed: open.seed,
                saved_at: open.saved_at,
                pack: self.pack.clone(),
                state,
            })?;
            open.written = bytes;
        }
        Ok(Some(open.name.clone()))
    }
}
