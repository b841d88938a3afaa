//! Turns a terminal's passing time into answers, the only way that time reaches the rules.

use std::time::Duration;

use crate::clock::WallClock;
use crate::games::pet::state::{Clock, MINUTES_A_DAY, Screen, TimeOfDay, Visit};

/// In minutes. The pet's time of day lags by up to this much, as it moves in steps.
const LAG: u32 = 2;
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
    /// The keeper's. One that `--now` set runs on from there.
    pub wall: Option<WallClock>,
}

impl AutoTick {
    pub fn tick(
        &mut self,
        visit: Option<&Visit>,
        elapsed: Duration,
        idle: Duration,
    ) -> Option<String> {
        if let Some(WallClock::Set(now)) = &mut self.wall {
            *now = now.checked_add(elapsed).unwrap_or(*now);
        }
        let visit = visit.filter(|it| !matches!(it.screen, Screen::Clocks))?;
        self.pass_time(visit, elapsed, idle)
            .or_else(|| self.tell_date(visit))
    }

    /// At midnight, and when summer time, travel or a `wait` has put the pet's hours out.
    fn tell_date(&self, visit: &Visit) -> Option<String> {
        let (now, pet) = (self.wall?.today().now.local(), &visit.save.pet);
        let lag = pet.time_of_day().filter(|_| !pet.sitter);
        let lag = lag.map_or(0, |it| it.until(TimeOfDay::from(now.time())));
        let is_out = lag.min(MINUTES_A_DAY - lag) > LAG;
        let is_new_date = visit.now.is_none_or(|told| told.date() != now.date());
        (is_out || is_new_date).then(|| format!("date {}", now.strftime("%F %R")))
    }

    fn pass_time(&mut self, visit: &Visit, elapsed: Duration, idle: Duration) -> Option<String> {
        let (pet, rules) = (&visit.save.pet, visit.rules());
        let idle_limit = match pet.needs_its_keeper(rules) {
            true => Duration::from_secs(rules.pauses_in_need_after.get().into()),
            false => Duration::from_mins(rules.pauses_after.get().into()),
        };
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
        Some(format!("tick {}", humantime::format_duration(due * speed)))
    }

    /// Whether the time that is passing is an ordinary tick that this gave.
    pub fn take_tick(&mut self) -> bool {
        std::mem::take(&mut self.ticked)
    }
}
