//! The parts between a cue and the device, which the integration tests cannot reach without one.

mod desk;
mod own_music;
