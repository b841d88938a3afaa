//! Mini Dungeon: a light-hearted text RPG, with an endless cellar beneath its ending.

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
