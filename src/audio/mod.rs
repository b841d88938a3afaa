//! Music and sound: text scores, the synthesiser that plays them, and the way to a device.
//!
//! ```text
//! score ─────▶ synth ──┐
//!                      ├─ library ─▶ programme ─▶ mixer ─▶ playback ─▶ output
//! container ─▶ decode ─┘                            ▲
//!                                speaker (a game's cues), or jukebox
//! ```

pub mod builtin_scores;
mod container;
mod decode;
mod export;
mod fader;
mod folder;
mod format;
mod jukebox;
mod library;
mod mixer;
mod order;
mod output;
mod playback;
mod preview;
mod programme;
pub mod score;
mod speaker;
mod synth;
#[cfg(test)]
mod tests;

pub use decode::stated_length;
pub use export::export;
pub use folder::{MusicFolder, title_of};
pub use format::SAMPLE_RATE;
pub use jukebox::{Jukebox, Playlist};
pub use preview::{Preview, PreviewSource};
pub use speaker::Speaker;
pub use synth::{Repeat, Synth};
