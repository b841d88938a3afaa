//! The wall clock, and the player's day.

use std::{fmt, str::FromStr, time::Duration};

use jiff::{
    Timestamp, ZonedDateTime,
    civil::{Date, DateTime},
    fmt::temporal::Pieces,
    tz::{Offset, TimeZone},
};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug)]
pub enum WallClock {
    /// In the system's time zone.
    System,
    /// By `--now`. It stands still, in the offset that was written.
    Set(Moment),
}

/// An instant, and where on Earth the clock stood.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Moment {
    pub instant: Timestamp,
    pub offset: Offset,
}

/// One reading of the clock, for rules that go by the calendar.
#[derive(Clone, Copy, Debug)]
pub struct Today {
    pub now: Moment,
    /// The next midnight.
    pub ends: Moment,
    pub is_clock_set: bool,
}

impl WallClock {
    /// Quicker than [`Self::today`], which has to find the time zone.
    pub fn instant(self) -> Timestamp {
        match self {
            Self::System => Timestamp::now(),
            Self::Set(moment) => moment.instant,
        }
    }

    pub fn is_set(self) -> bool {
        matches!(self, Self::Set(_))
    }

    /// A date and time as the player's own clock showed them.
    pub fn show(self, time: Timestamp) -> String {
        self.zone().to_datetime(time).strftime("%F %R").to_string()
    }

    fn zone(self) -> TimeZone {
        match self {
            Self::System => TimeZone::system(),
            Self::Set(moment) => TimeZone::fixed(moment.offset),
        }
    }

    pub fn today(self) -> Today {
        let now = self.instant().to_zoned_datetime(self.zone());
        // The calendar's last day has no morrow.
        let ends = now.tomorrow().and_then(|it| it.start_of_day());
        Today {
            now: Moment::of(&now),
            ends: Moment::of(ends.as_ref().unwrap_or(&now)),
            is_clock_set: self.is_set(),
        }
    }
}

impl Today {
    pub fn date(self) -> Date {
        self.now.local().date()
    }
}

impl Moment {
    pub const fn utc(instant: Timestamp) -> Self {
        let offset = Offset::UTC;
        Self { instant, offset }
    }

    fn of(zoned: &ZonedDateTime) -> Self {
        let (instant, offset) = (zoned.timestamp(), zoned.offset());
        Self { instant, offset }
    }

    /// As a clock on the wall shows it.
    pub fn local(self) -> DateTime {
        self.offset.to_datetime(self.instant)
    }

    pub fn checked_add(self, time: Duration) -> Result<Self, jiff::Error> {
        let instant = self.instant.checked_add(time)?;
        Ok(Self { instant, ..self })
    }
}

/// Zero if `to` comes first.
pub fn time_between(from: Timestamp, to: Timestamp) -> Duration {
    Duration::try_from(to.duration_since(from)).unwrap_or_default()
}

impl FromStr for Moment {
    type Err = jiff::Error;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let instant = text.parse()?;
        let written = Pieces::parse(text)?.to_numeric_offset();
        let offset = written.unwrap_or(Offset::UTC);
        Ok(Self { instant, offset })
    }
}

/// RFC 3339.
impl fmt::Display for Moment {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.offset == Offset::UTC {
            true => self.instant.fmt(f),
            false => self.instant.display_with_offset(self.offset).fmt(f),
        }
    }
}

impl TryFrom<String> for Moment {
    type Error = jiff::Error;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        text.parse()
    }
}

impl From<Moment> for String {
    fn from(moment: Moment) -> Self {
        moment.to_string()
    }
}
