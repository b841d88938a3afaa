//! The end-to-end tests, in one binary so that they link once.

mod adventure;
mod battle;
mod bugtest;
mod codes;
mod duel;
mod dungeon;
mod fuzzing;
mod gauntlet;
mod manual;
mod music;
mod open;
mod overwriting;
mod packs;
mod pet;
mod record;
mod released;
mod saves;
mod scripting;
pub mod support;
#[cfg(unix)]
mod terminal;
#[cfg(target_os = "linux")]
mod windows;
