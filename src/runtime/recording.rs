//! Takes down all that it needs to play a game again, for `bug` and `--record`.

use std::time::Duration;

use indexmap::IndexMap;
use jiff::Timestamp;

use super::script_line;
use crate::{engine::Name, save::SaveCopy};

/// Of a game that is not being recorded, so that an endless script stays in constant memory.
const MAX_UNASKED_BYTES: usize = 64 << 10;

pub struct Recorder<'a> {
    pub recording: &'a mut Recording,
    pub file_bug: &'a dyn Fn(&Recording, &Bug) -> Filed,
}

pub struct Bug<'a> {
    pub note: &'a str,
    /// The fields of the `state` event as JSON, which tell whether a replay has come to the same.
    pub state: String,
}

pub struct Filed {
    pub sheet: Option<String>,
    /// For the player.
    pub message: String,
}

#[derive(Default)]
pub struct Recording {
    /// The one that was played, which is not always the one that was drawn.
    pub seed: u64,
    /// The save that the game began with, even if the command line did not name it.
    pub name: Option<Name>,
    /// What replays a shared game, since the command that was typed would listen or connect.
    pub command: Option<Vec<String>>,
    /// When a save was first resumed.
    pub resumed_at: Option<Timestamp>,
    /// By the keys of their names, as they were before this game. `None` where there was none.
    saves: IndexMap<String, Option<SaveCopy>>,
    lines: Vec<String>,
    /// What the last line waits for, if the clock gave that line.
    waited: Option<Duration>,
    /// How many more bytes of answers are taken down, if there is a limit.
    room: Option<usize>,
    /// The first line that the other of two players may not see yet.
    secret_from: Option<usize>,
    has_begun: bool,
}

/// Why answers are missing.
#[derive(Clone, Copy)]
pub enum Gap {
    Secret,
    TooMany,
}

impl Recording {
    /// For a game in which nobody may ever file a bug.
    pub fn unasked() -> Self {
        Self {
            room: Some(MAX_UNASKED_BYTES),
            ..Self::default()
        }
    }

    /// The lines of a script that plays the game again, if there is a game to play again.
    pub fn lines(&self) -> Option<&[String]> {
        self.has_begun.then_some(&self.lines)
    }

    /// The lines that anybody may read while the game goes on.
    pub fn so_far(&self) -> (&[String], Option<Gap>) {
        let gap = match self.secret_from {
            _ if self.is_full() => Some(Gap::TooMany),
            Some(from) if from < self.lines.len() => Some(Gap::Secret),
            _ => None,
        };
        let end = self.secret_from.unwrap_or(self.lines.len());
        (&self.lines[..end], gap)
    }

    pub fn saves(&self) -> impl Iterator<Item = &SaveCopy> {
        self.saves.values().flatten()
    }

    pub(super) fn begin(&mut self, seed: u64, name: Option<Name>) {
        (self.seed, self.name, self.has_begun) = (seed, name, true);
    }

    /// Every answer, rejected ones too. `timed` ones came from the terminal's clock.
    pub(super) fn add(&mut self, answer: &str, timed: bool) {
        if self.is_full() {
            return;
        }
        let wait = timed.then(|| tick_in(answer)).flatten();
        if let Some((before, more)) = self.waited.zip(wait) {
            let total = before.saturating_add(more);
            self.lines.pop();
            self.lines
                .push(format!("tick {}", humantime::format_duration(total)));
            self.waited = Some(total);
        } else {
            self.lines.push(script_line(answer));
            self.waited = wait;
            self.room = self.room.map(|it| it.saturating_sub(answer.len() + 1));
        }
    }

    /// Only the first sight of a name counts: what is saved later, the answers save again.
    pub(super) fn keep_save(&mut self, name: &Name, copy: impl FnOnce() -> Option<SaveCopy>) {
        if !self.is_full() {
            self.saves.entry(name.key()).or_insert_with(copy);
        }
    }

    pub(super) fn note_resumed(&mut self, name: &Name, away: Duration) {
        let copy = self.saves.get(&name.key()).and_then(Option::as_ref);
        let now = copy.and_then(|it| it.saved_at.checked_add(away).ok());
        self.resumed_at = self.resumed_at.or(now);
    }

    pub(super) fn begin_secret(&mut self) {
        self.secret_from.get_or_insert(self.lines.len());
    }

    pub(super) fn end_secret(&mut self) {
        self.secret_from = None;
    }

    fn is_full(&self) -> bool {
        self.room == Some(0)
    }
}

fn tick_in(answer: &str) -> Option<Duration> {
    humantime::parse_duration(answer.strip_prefix("tick ")?).ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_clocks_consecutive_ticks_are_merged() {
        let mut recording = Recording::default();
        for (answer, timed) in [
            ("wait 5s", false),
            ("tick 36s", true),
            ("tick 36s", true),
            ("tick 3m", true),
            ("clean", false),
            ("tick 1s", true),
            ("wait 2s", false),
        ] {
            recording.add(answer, timed);
        }
        let lines = ["wait 5s", "tick 4m 12s", "clean", "tick 1s", "wait 2s"];
        assert_eq!(recording.lines, lines);
    }
}
