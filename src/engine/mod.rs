//! What every game is made of.

mod cue;

pub use cue::{Cue, Effect, Jingle, Track};
