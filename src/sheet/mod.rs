//! Spreadsheets: reading them as people save them, and running the bug tests in them.

mod answers;
mod append;
mod bless;
pub mod book;
mod case;
mod check;
pub mod command;
pub mod creatures;
mod evidence;
mod outcome;
mod run;
mod summary;
mod wording;
pub mod write;

pub use append::{Recorded, append, can_append};
pub use case::{BugSheet, Case};
pub use outcome::{Outcome, Verdict};
pub use run::{Ending, Plan, Player, Suite};
pub use summary::Summary;
