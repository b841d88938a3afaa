//! Pocket Arcade's insides, shared by the `pocket` binary and its tests. Not a public API.
#![doc(hidden)]

pub mod audio;
pub mod engine;
