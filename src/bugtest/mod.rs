//! Runs the bug tests in a spreadsheet: its cases, their checks, and the reports.

mod answers;
mod append;
mod bless;
mod case;
mod check;
mod columns;
pub mod command;
mod comparable;
mod junit;
mod keyword;
mod listing;
mod outcome;
mod own_words;
mod player;
mod result;
mod row_player;
mod run;
mod run_output;
mod schema;
mod search;
mod summary;
mod text;
mod verdict;

pub use append::{Recorded, append, can_append};
pub use case::Case;
pub use columns::{BugColumn, BugSheet};
pub use junit::junit;
pub use listing::FIELDS_LEGEND;
pub use outcome::Outcome;
pub use player::{Exit, Player};
pub use result::Suite;
pub use row_player::RowPlayer;
pub use run::RunOptions;
pub use schema::EventSchemas;
pub use summary::Summary;
pub use verdict::Verdict;
