//! The end-to-end tests, in one binary so that they link once.

mod adventure;
mod adventure_bot;
mod adventure_world;
mod battle_balance;
mod dungeon;
mod music;
#[cfg(all(target_os = "linux", not(feature = "alsa")))]
mod music_playback;
mod music_scores;
mod music_sound;
#[cfg(all(target_os = "linux", not(feature = "alsa")))]
mod music_studio;
mod pet;
mod record;
mod saves;
mod sheet;
pub mod support;
