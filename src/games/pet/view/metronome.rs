//! Turns a terminal's passing time into `wait` answers, the only way that time reaches the rules.

use std::time::Duration;

use crate::games::pet::{
    data::Rules,
    rules::{Clock, Pet},
};

/// Every answer is saved, so these keep an idle pet from wearing at the disk.
const PLAYING_BEAT: Duration = Duration::from_secs(5);
const ALWAYS_BEAT: Duration = Duration::from_secs(20);

#[derive(Default)]
pub(super) struct Metronome {
    /// Wall-clock time that the pet has yet to live through, and the clock that it counts for.
    owed: Duration,
    clock: Clock,
    pub paused: bool,
    ticked: bool,
}

impl Metronome {
    pub fn tick(
        &mut self,
        pet: &Pet,
        rules: &Rules,
        elapsed: Duration,
        idle: Duration,
    ) -> Option<String> {
        let patience = Duration::from_mins(rules.pauses_after.get().into());
        self.paused = pet.clock == Clock::Playing && idle >= patience;
        if self.paused || pet.sitter || self.clock != pet.clock {
            (self.owed, self.clock) = (Duration::ZERO, pet.clock);
            return None;
        }
        let (beat, speed, elapsed) = match pet.clock {
            // A long gap is a stopped process, which nobody was playing.
            Clock::Playing => (
                PLAYING_BEAT,
                rules.playing_speed.get(),
                elapsed.min(PLAYING_BEAT),
            ),
            Clock::Always => (ALWAYS_BEAT, 1, elapsed),
        };
        self.owed += elapsed;
        if self.owed < beat {
            return None;
        }
        let due = Duration::from_secs(self.owed.as_secs());
        self.owed -= due;
        self.ticked = true;
        Some(format!("wait {}", humantime::format_duration(due * speed)))
    }

    /// Whether the `wait` being played is the one that this gave.
    pub fn take_tick(&mut self) -> bool {
        std::mem::take(&mut self.ticked)
    }
}
