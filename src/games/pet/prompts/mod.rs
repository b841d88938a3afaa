//! The questions, and the answers that each offers.

mod lobby;
mod menus;
mod obstacles;
mod visit;

pub use menus::price_text;
pub use visit::MENU_VERBS;
