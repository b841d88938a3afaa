//! What the loop needs from whoever is playing.

use anyhow::Result;

use super::{
    report::Report,
    stage::{EventOf, PromptOf, Stage},
};
use crate::ui::View;

pub(super) enum Heard {
    Answer(String),
    /// A line that is not valid text, as best it can be shown.
    Garbled(String),
    /// An answer that the clock gave.
    Timed(String),
    /// No answer yet: a chance for the loop to save, and to notice a signal.
    Nothing,
    EndOfInput,
}

impl Heard {
    pub fn from_line(line: String) -> Self {
        if line.contains(char::REPLACEMENT_CHARACTER) {
            Self::Garbled(line)
        } else {
            Self::Answer(line)
        }
    }
}

pub(super) trait FrontEnd {
    /// A person is playing, so every answer is saved at once.
    const LIVE: bool;

    /// Shows the age rating and the title. Unless `direct`, a person gets time to read it.
    fn open<V: View>(&mut self, stage: &mut Stage<V>, start: &Report, direct: bool) -> Result<()>;

    fn present<V: View>(&mut self, stage: &mut Stage<V>, events: &[EventOf<V>]) -> Result<()>;

    fn report<V: View>(&mut self, stage: &Stage<V>, report: &Report) -> Result<()>;

    /// Trouble outside the game, with saves or sound. It is no part of a transcript.
    fn warn(&mut self, warning: &str);

    /// Asks, unless this prompt is already being asked, and waits a short while.
    fn listen<V: View>(&mut self, stage: &mut Stage<V>, prompt: &PromptOf<V>) -> Result<Heard>;

    /// Hears whether the last answer was taken. An error ends the run.
    fn judged(&mut self, _rejection: Option<&str>) -> Result<()> {
        Ok(())
    }

    /// The game is over by its own rules or by `quit`. An error fails the run.
    fn expect_no_more(&mut self) -> Result<()> {
        Ok(())
    }

    fn close<V: View>(&mut self, stage: &Stage<V>, end: &Report) -> Result<()>;
}
