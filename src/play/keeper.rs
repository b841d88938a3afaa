//! Looks after the save of the game being played.

use std::time::{Duration, Instant};

use anyhow::ensure;
use jiff::Timestamp;

use crate::{
    engine::{Game, Name, Resumed},
    save::{Envelope, FORMAT_VERSION, Slot, Store},
};

/// Half of the second that is promised, which leaves time for the write itself.
const LONGEST_UNSAVED: Duration = Duration::from_millis(500);
const SECONDS_A_YEAR: u64 = 365 * 24 * 60 * 60;

pub(super) struct Keeper {
    pub store: Store,
    seed: u64,
    now: Option<Timestamp>,
    pack: Option<String>,
    held: Option<Held>,
    changed_at: Option<Instant>,
}

struct Held {
    slot: Slot,
    name: Name,
    seed: u64,
    /// Never goes back, so that a clock set back and forward again passes no time twice.
    saved_at: Timestamp,
    /// The state as last written, to skip a write that would change nothing.
    written: Vec<u8>,
}

pub(super) struct Claimed<S> {
    pub found: Option<Resumed<S>>,
    pub warnings: Vec<String>,
}

impl Keeper {
    pub fn new(store: Store, seed: u64, now: Option<Timestamp>, pack: Option<String>) -> Self {
        Self {
            store,
            seed,
            now,
            pack,
            held: None,
            changed_at: None,
        }
    }

    pub fn seed(&self) -> u64 {
        self.held.as_ref().map_or(self.seed, |held| held.seed)
    }

    /// Lets go of the save held so far, and takes the one of this name.
    pub fn claim<G: Game>(&mut self, game: &G, name: &Name) -> anyhow::Result<Claimed<G::Save>> {
        self.release();
        let pack = self.pack.as_deref();
        let opened = Slot::open(&self.store, G::KIND, name, pack, |save| game.vet(save))?;
        let now = self.now.unwrap_or_else(Timestamp::now);
        let found = opened.found.as_ref();
        if let Some(envelope) = found
            && let Some(limit) = game.longest_absence(&envelope.state)
        {
            ensure!(
                envelope.age(now) <= limit,
                "{name} was saved at {} and the clock says {now:.0}, past the limit of {} years for \
                 one absence. The save was left untouched: check the clock, or give --now",
                envelope.saved_at,
                limit.as_secs() / SECONDS_A_YEAR,
            );
        }
        self.held = Some(Held {
            slot: opened.slot,
            name: found.map_or(name, |envelope| &envelope.name).clone(),
            seed: found.map_or(self.seed, |envelope| envelope.seed),
            saved_at: found.map_or(now, |envelope| envelope.saved_at),
            written: Vec::new(),
        });
        Ok(Claimed {
            found: opened.found.map(|envelope| Resumed {
                away: envelope.age(now),
                save: envelope.state,
            }),
            warnings: opened.warnings,
        })
    }

    pub fn release(&mut self) {
        self.held = None;
    }

    pub fn note_change(&mut self) {
        if self.held.is_some() {
            self.changed_at.get_or_insert_with(Instant::now);
        }
    }

    pub fn has_changes(&self) -> bool {
        self.changed_at.is_some()
    }

    pub fn is_overdue(&self) -> bool {
        let changed_at = self.changed_at;
        changed_at.is_some_and(|at| at.elapsed() >= LONGEST_UNSAVED)
    }

    /// The name that the game is now stored under, if it is.
    pub fn save<G: Game>(&mut self, game: &G) -> anyhow::Result<Option<Name>> {
        self.changed_at = None;
        let (Some(held), Some(state)) = (&mut self.held, game.save()) else {
            return Ok(None);
        };
        if matches!(self.store, Store::ReadOnly(_)) {
            return Ok(None);
        }
        let bytes = serde_json::to_vec(state)?;
        if bytes != held.written {
            held.saved_at = held.saved_at.max(self.now.unwrap_or_else(Timestamp::now));
            held.slot.write(&Envelope {
                version: FORMAT_VERSION,
                game: G::KIND,
                name: held.name.clone(),
                seed: held.seed,
                saved_at: held.saved_at,
                pack: self.pack.clone(),
                state,
            })?;
            held.written = bytes;
        }
        Ok(Some(held.name.clone()))
    }
}
