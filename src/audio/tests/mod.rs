//! The parts between a cue and the device, which the integration tests cannot reach without one.

mod mixer;
mod user_music;
