//! What each choice does.

mod battle;
mod catching;
mod creature;
mod hints;
mod items;
mod moves;
mod party;
mod results;
mod shop;
mod trainers;
mod walk;

pub use creature::Creature;
