//! Runs the bug tests in a spreadsheet: its cases, their checks, and the reports.

mod answers;
mod append;
mod bless;
mod case;
mod check;
pub mod command;
mod junit;
mod keyword;
mod outcome;
mod player;
pub mod row_player;
mod run;
mod run_output;
mod summary;
mod text;
mod verdict;

pub use append::{Recorded, append, can_append};
pub use case::{BugSheet, Case};
pub use junit::junit;
pub use outcome::Outcome;
pub use player::{Exit, Player};
pub use row_player::RowPlayer;
pub use run::{RunOptions, Suite};
pub use summary::Summary;
pub use verdict::Verdict;
