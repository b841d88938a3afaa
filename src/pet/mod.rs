//! The virtual pet: `data` is its YAML, `rules` the creature, `game` its menus, `view` its screen.

pub mod data;
mod event;
mod game;
pub mod rules;
mod view;

pub use event::Event;
pub use game::{PetGame, Roster, Save, Wishes};
pub use view::{PetView, status_line};

/// In characters, as a person sees them.
pub const LONGEST_NAME: usize = 10;
