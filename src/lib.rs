//! Pocket Arcade's insides, shared by the `pocket` binary and its tests. Not a public API.
#![doc(hidden)]

pub mod audio;
pub mod bugtest;
pub mod cli;
pub mod clock;
pub mod commands;
pub mod content;
pub mod encoding;
pub mod engine;
pub mod files;
pub mod games;
pub mod json;
pub mod overwrite;
pub mod runtime;
pub mod save;
pub mod spreadsheet;
pub mod ui;
