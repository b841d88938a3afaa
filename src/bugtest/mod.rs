//! Runs the bug tests in a spreadsheet: its cases, their checks, and the reports.

mod answers;
mod append;
mod bless;
mod case;
mod check;
pub mod command;
mod evidence;
mod outcome;
pub mod row_player;
mod run;
mod summary;
mod wording;
pub mod write;

pub use append::{Recorded, append, can_append};
pub use case::{BugSheet, Case};
pub use outcome::{Outcome, Verdict};
pub use row_player::RowPlayer;
pub use run::{Ending, Plan, Player, Suite};
pub use summary::Summary;
