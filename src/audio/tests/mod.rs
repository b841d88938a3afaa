//! The parts between a cue and the device, which the integration tests cannot reach without one.

mod mixer;
mod recordings;
mod user_music;
