//! The questions, and the answers that each offers.

mod lengths;
mod lobby;
mod menus;
mod obstacles;
mod visit;

pub use lengths::{duration_text, outlook_text};
pub use menus::price_text;
pub use visit::MENU_VERBS;
