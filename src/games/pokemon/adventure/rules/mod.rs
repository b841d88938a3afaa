//! What each choice does.

mod creature;
mod duel;
mod encounter;
mod hints;
mod items;
mod moves;
mod party;
mod trainers;
mod walk;

pub use creature::Creature;
