//! The games. A new one is a folder here, and its entry in [`GAMES`].

pub mod dungeon;
pub mod pet;
pub mod pokemon;

use crate::runtime::Registry;

pub const GAMES: Registry = Registry(&[pokemon::ENTRY, dungeon::ENTRY, pet::ENTRY]);
