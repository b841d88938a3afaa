//! Mini Dungeon: a light-hearted text RPG, with an endless cellar beneath its ending.

mod args;
mod event;
mod game;
mod lobby;
mod rules;
mod save;
mod view;
pub mod world;

pub use game::Dungeon;
pub use view::DungeonView;
pub use world::World;

use crate::runtime::{GameCommand, GameEntry};

pub const ENTRY: GameEntry = GameEntry::new::<World>(&[GameCommand::of::<args::DungeonArgs>()]);
