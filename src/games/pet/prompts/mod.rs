//! The questions, and the answers that each offers.

mod lobby;
mod visit;

pub use visit::MENU_VERBS;
