//! The virtual pet.

mod args;
pub mod data;
mod event;
mod game;
mod names;
mod parse;
mod prompts;
mod rules;
pub mod state;
mod status;
mod view;

pub use event::Event;
pub use game::PetGame;
pub use state::{SavedPets, StartOptions};
pub use status::PetNews;
pub use view::PetView;

use crate::runtime::{GameCommand, GameEntry};

pub const ENTRY: GameEntry = GameEntry::new::<data::PetData>(&[
    GameCommand::of::<args::PetArgs>(),
    GameCommand::of::<status::StatusArgs>(),
]);
