//! The night of an `always` pet.
//!
//! Its time of day runs on with its age, and is set to the keeper's only when they meet. So an
//! absence is lived just as the goodbye foresaw, wherever the keeper has been.

use std::ops::RangeInclusive;

use crate::games::pet::{
    data::Rules,
    event::Event,
    state::{Clock, Hour, Hours, Pet, Sleep, TimeOfDay},
};

/// In minutes.
const SHORTEST_NIGHT: u32 = 4 * 60;

impl Pet {
    /// `None` where the keeper's time is not known.
    pub fn set_time_of_day(&mut self, time: Option<TimeOfDay>) {
        let (was_night, age) = (self.is_night(), self.age_minutes().cast_signed());
        let time = time.filter(|_| self.clock == Clock::Always);
        self.time_at_hatching = time.map(|it| it.plus(-age));
        self.keep_hours(was_night);
    }

    /// A night that would be too long or too short moves as a whole.
    pub(super) fn set_hour(&mut self, hour: Hour, to: TimeOfDay, rules: &Rules) -> Event {
        let (was_night, old) = (self.is_night(), self.hours);
        let nights: RangeInclusive<u32> = SHORTEST_NIGHT..=rules.night.get();
        let night = i64::from(old.night());
        let (bedtime, waking) = match hour {
            Hour::Bedtime if nights.contains(&to.until(old.waking)) => (to, old.waking),
            Hour::Bedtime => (to, to.plus(night)),
            Hour::Waking if nights.contains(&old.bedtime.until(to)) => (old.bedtime, to),
            Hour::Waking => (to.plus(-night), to),
        };
        self.hours = Hours { bedtime, waking };
        self.keep_hours(was_night);
        Event::Hours {
            bedtime: bedtime.to_string(),
            waking: waking.to_string(),
        }
    }

    /// It takes itself to bed, and in the morning it gets up and puts the light on.
    pub(super) fn keep_hours(&mut self, was_night: bool) {
        let is_night = self.is_night();
        self.sleep = match self.sleep {
            Sleep::Awake | Sleep::Napping if is_night && self.countdowns.stays_up == 0 => {
                Sleep::Abed
            }
            Sleep::Abed if !is_night => Sleep::Awake,
            Sleep::LightOff if was_night && !is_night => Sleep::Awake,
            unchanged => unchanged,
        };
        self.restless &= self.sleep == Sleep::LightOff && !is_night;
    }
}
