//! The creature itself: its meters, how time wears on it, and what its keeper can do.

mod belongings;
mod keeping;
mod pastime;
mod pet;
mod time;

pub use belongings::{Belongings, Ware};
pub use pastime::{Bout, Outcome, Puzzle, Side};
pub use pet::{Call, Cause, Clock, Epitaph, Mood, Pet, Sleep, Stats};
pub use time::LONGEST_WAIT;

use crate::content::Bounded;

/// Meters are [`Bounded`]s, so none can leave its range, in play or in a save.
trait Meter {
    fn shift(&mut self, change: i32);
}

impl<const LOW: i32, const HIGH: i32> Meter for Bounded<LOW, HIGH> {
    fn shift(&mut self, change: i32) {
        *self = Self::new(self.signed().saturating_add(change));
    }
}
