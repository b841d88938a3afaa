//! Tells a view how much time has passed on a terminal.

use std::time::{Duration, Instant, SystemTime};

use crate::{runtime::running_game::RunningGame, ui::View};

pub(in crate::runtime) struct Ticker {
    last_tick: Instant,
    /// Never goes back, so that a clock set back and forward again passes no time twice.
    latest_wall_time: SystemTime,
    /// The time since the last key; `None` if one came after the last tick.
    idle: Option<Duration>,
}

impl Ticker {
    pub fn start() -> Self {
        Self {
            last_tick: Instant::now(),
            latest_wall_time: SystemTime::now(),
            idle: None,
        }
    }

    pub fn note_key(&mut self) {
        self.idle = None;
    }

    /// The answer that the passing time gives, if any.
    pub fn tick<V: View>(&mut self, running: &mut RunningGame<V>) -> Option<String> {
        let elapsed = self.advance(Instant::now(), SystemTime::now());
        let idle = self.idle.map_or(Duration::ZERO, |idle| idle + elapsed);
        self.idle = Some(idle);
        running.view.live()?.tick(&running.game, elapsed, idle)
    }

    /// `Instant` stands still while a laptop sleeps, and the wall clock can be set back.
    fn advance(&mut self, now: Instant, wall_time: SystemTime) -> Duration {
        let awake = now - std::mem::replace(&mut self.last_tick, now);
        let by_wall = wall_time.duration_since(self.latest_wall_time);
        self.latest_wall_time = self.latest_wall_time.max(wall_time);
        awake.max(by_wall.unwrap_or_default())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sleep_counts_and_a_clock_set_back_and_forward_does_not() {
        let (second, night) = (Duration::from_secs(1), Duration::from_hours(8));
        let mut ticker = Ticker::start();
        let (now, wall) = (ticker.last_tick, ticker.latest_wall_time);
        assert_eq!(ticker.advance(now + second, wall + night), night);
        assert_eq!(ticker.advance(now + second * 2, wall), second);
        assert_eq!(ticker.advance(now + second * 3, wall + night), second);
    }
}
