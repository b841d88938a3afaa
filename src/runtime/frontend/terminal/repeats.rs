//! Tells a double click, or a key that is held down, from a second press that is meant.

use std::time::{Duration, Instant};

use crate::ui::Key;

/// The usual longest double click, and wait before a held key repeats.
const FIRST_REPEAT: Duration = Duration::from_millis(500);
const NEXT_REPEAT: Duration = Duration::from_millis(100);

#[derive(Default)]
pub(super) struct Repeats {
    last: Option<Key>,
    /// `None` until the last key's outcome is drawn, since a save may have been slow.
    until: Option<Instant>,
}

impl Repeats {
    pub fn note_drawn(&mut self) {
        self.until.get_or_insert(Instant::now() + FIRST_REPEAT);
    }

    pub fn is_repeat(&mut self, key: Key) -> bool {
        let now = Instant::now();
        let is_soon = self.until.is_none_or(|until| now < until);
        let is_repeat = is_soon && self.last.is_some_and(|last| is_same(last, key));
        self.last = Some(key);
        self.until = self
            .until
            .filter(|_| is_repeat)
            .map(|it| it.max(now + NEXT_REPEAT));
        is_repeat
    }
}

/// A hand slips a little between two clicks.
fn is_same(first: Key, second: Key) -> bool {
    match (first, second) {
        (Key::Click { column: x, row: y }, Key::Click { column, row }) => {
            x.abs_diff(column) <= 1 && y.abs_diff(row) <= 1
        }
        _ => first == second,
    }
}
