//! What each choice does.

mod creature;
mod fight;
mod items;
mod party;
mod walk;

pub use creature::Creature;
