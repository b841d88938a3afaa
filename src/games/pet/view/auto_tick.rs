//! Turns a terminal's passing time into `wait` answers, the only way that time reaches the rules.

use std::time::Duration;

use crate::games::pet::{
    data::Rules,
    state::{Clock, Pet},
};

/// Every answer is saved, so these keep an idle pet from wearing at the disk.
const PLAYING_INTERVAL: Duration = Duration::from_secs(5);
const ALWAYS_INTERVAL: Duration = Duration::from_secs(20);

#[derive(Default)]
pub(super) struct AutoTick {
    /// Wall-clock time that the pet has yet to live through, and the clock that it counts for.
    pending: Duration,
    clock: Clock,
    pub paused: bool,
    ticked: bool,
}

impl AutoTick {
    pub fn tick(
        &mut self,
        pet: &Pet,
        rules: &Rules,
        elapsed: Duration,
        idle: Duration,
    ) -> Option<String> {
        let idle_limit = Duration::from_mins(rules.pauses_after.get().into());
        self.paused = pet.clock == Clock::Playing && idle >= idle_limit;
        if self.paused || pet.sitter || self.clock != pet.clock {
            (self.pending, self.clock) = (Duration::ZERO, pet.clock);
            return None;
        }
        let (interval, speed, elapsed) = match pet.clock {
            // A long gap is a stopped process, which nobody was playing.
            Clock::Playing => (
                PLAYING_INTERVAL,
                rules.playing_speed.get(),
                elapsed.min(PLAYING_INTERVAL),
            ),
            Clock::Always => (ALWAYS_INTERVAL, 1, elapsed),
        };
        self.pending += elapsed;
        if self.pending < interval {
            return None;
        }
        let due = Duration::from_secs(self.pending.as_secs());
        self.pending -= due;
        // After a laptop's sleep, the player is told how long it was.
        self.ticked = due < 3 * interval;
        Some(format!("wait {}", humantime::format_duration(due * speed)))
    }

    /// Whether the `wait` being played is an ordinary tick that this gave.
    pub fn take_tick(&mut self) -> bool {
        std::mem::take(&mut self.ticked)
    }
}
