//! The time of day, and the hours that a pet keeps.

use std::fmt;

use jiff::civil::Time;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::content::Bounded;

pub const MINUTES_A_DAY: u32 = 24 * 60;

/// Minutes since midnight.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TimeOfDay(Bounded<0, 1_439>);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hours {
    pub bedtime: TimeOfDay,
    pub waking: TimeOfDay,
}

/// An end of the night.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hour {
    Bedtime,
    Waking,
}

/// How a pet is left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
pub struct Outlook {
    /// Until anything can harm it. `None` if its time stands still.
    pub safe_seconds: Option<u64>,
    /// It is awake past its bedtime, which costs care.
    pub kept_up: bool,
}

impl TimeOfDay {
    /// Round the clock, either way.
    pub fn new(minutes: i64) -> Self {
        Self(Bounded::new(minutes.rem_euclid(MINUTES_A_DAY.into()) as i32))
    }

    pub fn plus(self, minutes: i64) -> Self {
        Self::new(i64::from(self.0.get()) + minutes)
    }

    /// Minutes until the clock next shows `later`.
    pub fn until(self, later: Self) -> u32 {
        (later.0.get() + MINUTES_A_DAY - self.0.get()) % MINUTES_A_DAY
    }
}

impl From<Time> for TimeOfDay {
    fn from(time: Time) -> Self {
        Self::new(i64::from(time.hour()) * 60 + i64::from(time.minute()))
    }
}

impl fmt::Display for TimeOfDay {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:02}:{:02}", self.0.get() / 60, self.0.get() % 60)
    }
}

impl Hours {
    /// In minutes.
    pub fn night(self) -> u32 {
        self.bedtime.until(self.waking)
    }

    pub fn is_night(self, time: TimeOfDay) -> bool {
        self.bedtime.until(time) < self.night()
    }
}
