//! Takes down the answers of a game, for `--record`.

use std::time::Duration;

use anyhow::anyhow;

use super::script_line;
use crate::engine::Name;

#[derive(Default)]
pub struct Recording {
    /// The one that was played, which is not always the one that was drawn.
    pub seed: u64,
    lines: Vec<String>,
    /// What the last line waits for, if the clock gave that line.
    waited: Option<Duration>,
    /// A game began, from a fresh start.
    is_usable: bool,
}

impl Recording {
    /// The lines of a script that plays the game again, if there is a game to play again.
    pub fn lines(&self) -> Option<&[String]> {
        self.is_usable.then_some(&self.lines)
    }

    pub(super) fn begin(&mut self) -> &mut Self {
        self.is_usable = true;
        self
    }

    /// Every answer, rejected ones too. `timed` ones came from the terminal's clock.
    pub(super) fn add(&mut self, answer: &str, timed: bool) {
        let wait = timed.then(|| wait_in(answer)).flatten();
        if let Some((before, more)) = self.waited.zip(wait) {
            let total = before.saturating_add(more);
            self.lines.pop();
            self.lines
                .push(format!("wait {}", humantime::format_duration(total)));
            self.waited = Some(total);
        } else {
            self.lines.push(script_line(answer));
            self.waited = wait;
        }
    }

    pub(super) fn refuse_resuming(&mut self, name: &Name) -> anyhow::Error {
        self.is_usable = false;
        anyhow!(
            "{name} has a saved game, which cannot be recorded: a recording is played again from \
             a fresh start. Use a new name, or an empty --save-dir"
        )
    }
}

fn wait_in(answer: &str) -> Option<Duration> {
    humantime::parse_duration(answer.strip_prefix("wait ")?).ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_clocks_consecutive_waits_are_merged() {
        let mut recording = Recording::default();
        for (answer, timed) in [
            ("wait 5s", false),
            ("wait 36s", true),
            ("wait 36s", true),
            ("wait 3m", true),
            ("clean", false),
            ("wait 1s", true),
            ("wait 2s", false),
        ] {
            recording.add(answer, timed);
        }
        let lines = ["wait 5s", "wait 4m 12s", "clean", "wait 1s", "wait 2s"];
        assert_eq!(recording.lines, lines);
    }
}
