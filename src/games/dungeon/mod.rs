//! Mini Dungeon: a light-hearted text RPG, with an endless cellar beneath its ending.

mod args;
pub mod data;
mod event;
mod game;
mod hints;
mod mode;
mod parse;
mod prompts;
mod rules;
mod state;
mod view;

pub use data::World;
pub use game::Dungeon;
pub use mode::DelveWorld;
pub use view::DungeonView;

use crate::runtime::{GameCommand, GameEntry};

pub const ENTRY: GameEntry = GameEntry::new::<DelveWorld>(&[
    GameCommand::of::<args::DungeonArgs>(),
    GameCommand::of::<args::DelveArgs>(),
]);
