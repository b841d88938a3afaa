//! The virtual pet: `data` is its YAML, `rules` the creature, `game` its menus, `view` its screen.

mod args;
pub mod data;
mod event;
mod game;
pub mod rules;
mod view;

pub use event::Event;
pub use game::{PetGame, Roster, Save, Wishes};
pub use view::{PetView, status_line};

use crate::runtime::{GameCommand, GameEntry};

pub const ENTRY: GameEntry = GameEntry::new::<data::PetData>(&[
    GameCommand::of::<args::PetArgs>(),
    GameCommand::of::<args::StatusArgs>(),
]);

/// In characters, as a person sees them.
pub const LONGEST_NAME: usize = 10;
