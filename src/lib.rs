//! Pocket Arcade's insides, shared by the `pocket` binary and its tests. Not a public API.
#![doc(hidden)]

pub mod audio;
pub mod battle;
pub mod cli;
pub mod data;
pub mod dungeon;
pub mod engine;
pub mod files;
pub mod json;
pub mod pet;
pub mod play;
pub mod save;
pub mod sheet;
pub mod ui;
