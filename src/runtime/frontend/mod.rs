//! The front ends, and what the session loop needs from each.

pub mod lines;
pub mod output;
pub mod plain;
pub mod reader;
pub mod script;
pub mod terminal;
mod ticker;
pub mod tty;
pub mod typed_lines;

use anyhow::Result;

use crate::{
    engine::Prompt,
    runtime::{
        report::Report,
        running_game::{EventOf, PromptOf, RunningGame},
    },
    ui::View,
};

pub(in crate::runtime) enum Input {
    Answer(String),
    /// A line that is not valid text, as best it can be shown.
    InvalidText(String),
    /// An answer that the clock gave.
    Timed(String),
    /// No answer yet: a chance for the loop to save, and to notice a signal.
    Nothing,
    End,
}

impl Input {
    pub fn from_line(line: String) -> Self {
        if line.contains(char::REPLACEMENT_CHARACTER) {
            Self::InvalidText(line)
        } else {
            Self::Answer(line)
        }
    }
}

pub(in crate::runtime) trait FrontEnd<V: View> {
    /// A person is playing, so every answer is saved at once.
    fn is_live(&self) -> bool;

    /// Enter alone opens a menu of the choices.
    fn has_menus(&self) -> bool {
        false
    }

    /// Shows the age rating and the title. Unless `direct`, a person gets time to read it.
    fn open(&mut self, running: &mut RunningGame<V>, start: &Report, direct: bool) -> Result<()>;

    fn present(&mut self, running: &mut RunningGame<V>, events: &[EventOf<V>]) -> Result<()>;

    fn report(&mut self, running: &RunningGame<V>, report: &Report) -> Result<()>;

    /// Trouble outside the game, with saves or sound. It is no part of a transcript.
    fn warn(&mut self, warning: &str);

    /// Asks, unless this prompt is already being asked, and waits a short while.
    fn read_input(&mut self, running: &mut RunningGame<V>, prompt: &PromptOf<V>) -> Result<Input>;

    /// The game waits for a friend. A person is shown this prompt by `read_input`, as any other.
    fn begin_wait(&mut self, _prompt: &PromptOf<V>) -> Result<()> {
        Ok(())
    }

    /// Like `read_input`, for a view's warning. Only a person is asked.
    fn read_confirmation(
        &mut self,
        _running: &mut RunningGame<V>,
        _prompt: &Prompt<bool>,
    ) -> Result<Input> {
        Ok(Input::Answer("y".to_owned()))
    }

    /// Hears whether the last answer was taken. An error ends the run.
    fn answer_result(&mut self, _rejection: Option<&str>) -> Result<()> {
        Ok(())
    }

    /// The game is over by its own rules or by `quit`. An error fails the run.
    fn expect_no_more(&mut self) -> Result<()> {
        Ok(())
    }

    fn close(&mut self, running: &RunningGame<V>, end: &Report) -> Result<()>;
}
