//! What plays a case.

use std::rc::Rc;

use super::{Case, schema::EventSchemas};
use crate::runtime::{Capture, GameCommand, Status};

/// Knows the command line and the games, which a sheet does not.
pub trait Player {
    /// Plays in scratch saves, into `capture`. An error says why the case may not be played.
    fn play(&mut self, case: &Case, capture: &mut Capture) -> Result<Exit, String>;

    /// What to type in a shell to see the same game.
    fn command_line(&mut self, case: &Case) -> String;

    /// The case's own game, and then those that it restarts with.
    fn games(&mut self, case: &Case) -> Result<Vec<&'static GameCommand>, String>;

    /// What the case's games can report.
    fn schemas(&mut self, case: &Case) -> Result<Rc<EventSchemas>, String>;

    /// Whether a cell holds a game's command, other than the one that the case plays.
    fn is_other_command(&mut self, text: &str, case: &Case) -> bool;
}

pub struct Exit {
    pub status: Status,
    /// What a shell would have been given on stderr.
    pub message: Option<String>,
}
