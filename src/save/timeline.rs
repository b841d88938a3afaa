//! Keeps a wrong clock from harming a save that lives by the clock.
//!
//! Nothing says which of two clocks is the wrong one. So whenever the clock jumps, either way, the
//! save keeps the state that it jumped from, and each opening takes the state that its clock has
//! reached. A state that lies ahead is forgotten only once the clock has crept up on it, visit by
//! visit, which shows that it never happened.

use std::time::Duration;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use crate::clock::{WallClock, time_between};

/// A clock that moves by less has only drifted, or been put right.
const JUMP: Duration = Duration::from_hours(1);
const MAX_KEPT: usize = 8;
/// The latest are kept however short the jump after them.
const LATEST_KEPT: usize = 2;
/// With fewer visits it may as well be the present clock that is wrong.
const MIN_DOUBTS: u64 = 2;

/// When a state was saved, and by which clock.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Stamp {
    pub at: Timestamp,
    pub is_clock_set: bool,
}

/// A state that the clock jumped away from.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct OtherTime {
    pub stamp: Stamp,
    jump_seconds: u64,
    /// The visits at which it still lay ahead.
    doubts: u64,
    /// A whole save file as text, which has its own format and is read only if it is wanted.
    pub save: String,
}

impl Stamp {
    pub fn now(clock: WallClock) -> Self {
        let (at, is_clock_set) = (clock.instant(), clock.is_set());
        Self { at, is_clock_set }
    }

    pub fn is_ahead_of(self, now: Self) -> bool {
        time_between(now.at, self.at) > JUMP
    }

    /// The stamp of the next save. Drifting back and forward again passes no time twice.
    pub(super) fn followed_by(self, now: Self) -> Self {
        let at = match self.is_ahead_of(now) {
            true => now.at,
            false => now.at.max(self.at),
        };
        Self { at, ..now }
    }

    pub(super) fn jumps_to(self, now: Self) -> bool {
        self.distance(now) > JUMP || self.outranks(now)
    }

    /// `--now` is believed only by `--now`.
    fn outranks(self, other: Self) -> bool {
        !self.is_clock_set && other.is_clock_set
    }

    fn distance(self, other: Self) -> Duration {
        self.at.duration_since(other.at).unsigned_abs()
    }
}

impl OtherTime {
    pub(super) fn new(stamp: Stamp, save: String, now: Stamp) -> Self {
        Self {
            stamp,
            jump_seconds: stamp.distance(now).as_secs(),
            doubts: 0,
            save,
        }
    }

    fn is_disproved(&self, now: Stamp) -> bool {
        let days_ahead = time_between(now.at, self.stamp.at).as_secs() / 86_400;
        now.outranks(self.stamp) || self.doubts >= days_ahead.max(MIN_DOUBTS)
    }
}

/// Which of the others this clock finds, in place of the state last written.
pub(super) fn choose(last: Stamp, others: &[OtherTime], now: Stamp) -> Option<usize> {
    let others = others.iter().map(|it| it.stamp).enumerate();
    let all = others.map(|(at, it)| (Some(at), it)).chain([(None, last)]);
    let merit = |&(_, it): &(_, Stamp)| {
        let reached = Some(it.at).filter(|_| !it.is_ahead_of(now));
        (!now.outranks(it), reached)
    };
    all.max_by_key(merit)?.0
}

/// Counts a visit against whatever lies ahead of it, and keeps the rest within bounds.
pub(super) fn note_jump(others: &mut Vec<OtherTime>, now: Stamp) {
    for it in others.iter_mut() {
        let is_doubted = it.stamp.is_ahead_of(now) && !it.stamp.outranks(now);
        it.doubts = it.doubts.saturating_add(is_doubted.into());
    }
    others.retain(|it| !it.is_disproved(now));
    while others.len() > MAX_KEPT {
        let spared = |&(at, it): &(usize, &OtherTime)| {
            let is_latest = at + LATEST_KEPT >= others.len();
            (it.stamp.outranks(now), is_latest, it.jump_seconds)
        };
        let least = others.iter().enumerate().min_by_key(spared);
        others.remove(least.map_or(0, |(at, _)| at));
    }
}
