//! Which day a try belongs to, and what it does for the streak.
//!
//! Each day's result is kept by its date, so one that a wrong clock made is in nobody's way.

use std::ops::RangeInclusive;

use jiff::{SignedDuration, civil::Date, tz::Offset};

use crate::{
    clock::Today,
    games::pokemon::gauntlet::state::{DailyResult, Profile, Run, Source, State},
};

/// How many days later a paused try can be finished. After that it stands as it is.
const PAUSE_DAYS: RangeInclusive<i64> = 1..=7;
/// A move east by no more than this is summer time.
const SUMMER_TIME: SignedDuration = SignedDuration::from_hours(1);
/// A move east by this much crosses the date line, and takes a date out of the calendar.
const DATE_LINE: SignedDuration = SignedDuration::from_hours(12);
const TWO_DAYS: SignedDuration = SignedDuration::from_hours(48);

fn days_between(from: Date, to: Date) -> i64 {
    to.duration_since(from).as_hours() / 24
}

impl DailyResult {
    /// Whether today comes next after it, for someone who may have travelled since.
    fn leads_to(&self, today: Today) -> bool {
        let offset = self.began.map_or(Offset::UTC, |it| it.offset);
        let east = today.now.offset.duration_since(offset);
        let since = self
            .began
            .map(|it| today.now.instant.duration_since(it.instant));
        let since = since.unwrap_or_default();
        match days_between(self.date, today.date()) {
            1 => true,
            2 => east >= DATE_LINE || (east > SUMMER_TIME && since < TWO_DAYS),
            -1 => east.is_negative() && !since.is_negative(),
            _ => false,
        }
    }
}

impl Profile {
    /// What was played under `--now` is nothing to the system's clock.
    pub fn believed(&self, today: Today) -> impl Iterator<Item = &DailyResult> {
        let all = self.dailies.iter();
        all.filter(move |it| today.is_clock_set || !it.is_clock_set)
    }

    /// The try that counts for a day, unless it was played before that day had really come.
    pub fn result_of(&self, date: Date, today: Today) -> Option<&DailyResult> {
        let at = self.dailies.iter().rposition(|it| it.date == date)?;
        let result = &self.dailies[at];
        if result.is_clock_set && !today.is_clock_set && date == today.date() {
            return None;
        }
        // It came early if a longer streak has since gone on from before it, or come up to it.
        let overtakes = |(it, played_since): (&DailyResult, u32)| {
            let is_believed = result.is_clock_set || !it.is_clock_set;
            let is_rooted = it.streak > played_since || days_between(it.date, date) == 1;
            is_believed && is_rooted && it.date < date && it.streak > result.streak
        };
        let is_early = self.dailies[at + 1..].iter().zip(1..).any(overtakes);
        (!is_early).then_some(result)
    }

    /// A streak stands until a whole day has been missed.
    pub fn streak(&self, today: Today) -> u32 {
        let own = self.result_of(today.date(), today);
        let own = own.map_or(0, |it| it.streak);
        own.max(self.streak_before(today.date(), today))
    }

    fn streak_before(&self, date: Date, today: Today) -> u32 {
        let leads = |it: &&DailyResult| match date == today.date() {
            true => it.leads_to(today),
            false => days_between(it.date, date) == 1,
        };
        let streaks = self.believed(today).filter(leads).map(|it| it.streak);
        streaks.max().unwrap_or(0)
    }

    /// Brings a day's result up to its try, which counts once it has a team. Returns the streak.
    pub fn count_daily(&mut self, run: &Run, today: Today) -> Option<u32> {
        let date = run.date.filter(|_| !run.practice)?;
        if self.result_of(date, today).is_none() {
            let streak = self.streak_before(date, today).saturating_add(1);
            self.dailies.retain(|it| it.date != date);
            self.dailies.push(DailyResult {
                date,
                won: 0,
                score: 0,
                streak,
                hinted: false,
                is_finished: false,
                began: Some(today.now),
                is_clock_set: today.is_clock_set,
                par: None,
            });
        }
        let result = self.dailies.iter_mut().rfind(|it| it.date == date)?;
        (result.won, result.score) = (run.won.len() as u32, run.score);
        (result.hinted, result.is_finished) = (run.hinted, run.is_over());
        Some(result.streak)
    }
}

impl State {
    /// The counted try that opening the daily goes on with: today's, or one paused over midnight.
    pub fn daily_under_way(&self, today: Today) -> Option<usize> {
        let can_go_on = |date: Date| {
            let is_later = |it: &DailyResult| date < it.date && it.date <= today.date();
            let result = self.profile.result_of(date, today);
            let is_same_clock =
                |it: &DailyResult| it.began.is_none() || it.is_clock_set == today.is_clock_set;
            PAUSE_DAYS.contains(&days_between(date, today.date()))
                && result.is_none_or(is_same_clock)
                && !self.profile.dailies.iter().any(is_later)
        };
        let tries = self.runs.iter().enumerate().filter_map(|(at, run)| {
            let counts = !run.practice && !run.is_over() && !matches!(run.source, Source::Pack(_));
            let date = run.date.filter(|_| counts)?;
            let is_paused = !run.team.is_empty() && can_go_on(date);
            (date == today.date() || is_paused).then_some((date, at))
        });
        tries.max().map(|(_, at)| at)
    }
}
