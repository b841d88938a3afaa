//! Tells a view how much time has passed on a terminal.

use std::time::Instant;

use crate::{runtime::running_game::RunningGame, ui::View};

pub(in crate::runtime) struct Ticker {
    last_tick: Instant,
    last_key: Instant,
}

impl Ticker {
    pub fn start() -> Self {
        Self {
            last_tick: Instant::now(),
            last_key: Instant::now(),
        }
    }

    pub fn note_key(&mut self) {
        self.last_key = Instant::now();
    }

    /// The answer that the passing time gives, if any.
    pub fn tick<V: View>(&mut self, running: &mut RunningGame<V>) -> Option<String> {
        let now = Instant::now();
        let elapsed = now - std::mem::replace(&mut self.last_tick, now);
        running
            .view
            .tick(&running.game, elapsed, now - self.last_key)
    }
}
