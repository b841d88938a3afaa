//! Holds the save of the game being played, and writes it when it has changed.

use std::time::{Duration, Instant};

use anyhow::ensure;

use crate::{
    engine::{Name, Resumed, Saveable},
    save::{Occasion, SaveCopy, Slot, Store},
};

/// Half of the second that is promised, which leaves time for the write itself.
const MAX_UNSAVED_TIME: Duration = Duration::from_millis(500);

pub(super) const NO_HOME: &str = "there is no home folder for saves: name one with --save-dir";

pub(super) struct Autosaver {
    /// Saves are wanted, and there is nowhere to put them.
    pub lacks_folder: bool,
    pub store: Store,
    seed: u64,
    occasion: Occasion,
    open: Option<OpenSave>,
    changed_at: Option<Instant>,
}

struct OpenSave {
    slot: Slot,
    /// The state as last written, to skip a write that would change nothing.
    written: Vec<u8>,
}

pub(super) struct Loaded<S> {
    pub found: Option<Resumed<S>>,
    pub warnings: Vec<String>,
}

impl Autosaver {
    pub fn new(store: Store, seed: u64, occasion: Occasion) -> Self {
        Self {
            lacks_folder: false,
            store,
            seed,
            occasion,
            open: None,
            changed_at: None,
        }
    }

    pub fn seed(&self) -> u64 {
        self.open.as_ref().map_or(self.seed, |open| open.slot.seed)
    }

    /// Lets go of the save held so far, and takes the one of this name.
    pub fn open<G: Saveable>(&mut self, game: &G, name: &Name) -> anyhow::Result<Loaded<G::Save>> {
        ensure!(!self.lacks_folder, NO_HOME);
        self.release();
        let (occasion, validate) = (self.occasion.clone(), |save: &_| game.validate(save));
        let opened = Slot::open(&self.store, name, self.seed, occasion, validate)?;
        self.open = Some(OpenSave {
            slot: opened.slot,
            written: Vec::new(),
        });
        Ok(Loaded {
            found: opened.found,
            warnings: opened.warnings,
        })
    }

    pub fn copy_of<G: Saveable>(&self, game: &G, name: &Name) -> Option<SaveCopy> {
        let validate = |save: &_| game.validate(save);
        self.store.copy_of(name, &self.occasion, validate)
    }

    fn release(&mut self) {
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
            open.slot.write(state)?;
            open.written = bytes;
        }
        Ok(Some(open.slot.name.clone()))
    }
}
