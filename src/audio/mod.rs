//! Music and sound: text scores, the synthesiser that plays them, and the way to a device.
//!
//! ```text
//! score ─▶ synth ─┐
//!                 ├─ jukebox ─▶ desk ─▶ output
//! own files ──────┘              ▲
//!                      cues ─ speaker
//! ```

mod audition;
mod decode;
mod desk;
mod export;
mod fader;
mod folder;
mod jukebox;
mod output;
pub mod repertoire;
pub mod score;
mod speaker;
mod stereo;
mod synth;
#[cfg(test)]
mod tests;

pub use audition::{Audition, Piece};
pub use export::export;
pub use speaker::Speaker;
pub use stereo::{CHANNELS, SAMPLE_RATE};
pub use synth::{Repeat, Synth};
