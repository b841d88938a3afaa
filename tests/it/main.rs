//! The end-to-end tests, in one binary so that they link once.

mod battle_balance;
mod music;
mod music_scores;
mod music_sound;
pub mod support;
