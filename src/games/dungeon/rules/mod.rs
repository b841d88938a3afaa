//! The rules of the tale. [`Now`] answers questions about it, and [`Turn`] changes it.

mod advice;
mod bag;
mod belongings;
mod chart;
mod commands;
mod deals;
mod depths;
mod duel;
mod fight;
mod hero;
mod lead;
mod objects;
mod permits;
mod prompts;
mod quests;
mod tale;
mod travel;
mod turn;
mod validate;

pub use bag::Bag;
pub use chart::{Chart, Mark, Square};
pub use commands::{Verb, is_command};
pub use lead::Lead;
pub use tale::{Now, Progress, Tale};
pub use turn::{Action, Turn};
