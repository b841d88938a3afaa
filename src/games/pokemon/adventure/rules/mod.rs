//! What each choice does.

mod creature;
mod encounter;
mod hints;
mod items;
mod moves;
mod party;
mod trainer_battle;
mod trainers;
mod walk;

pub use creature::Creature;
