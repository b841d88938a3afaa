//! Music and sound: text scores, the synthesiser that plays them, and the way to a device.
//!
//! ```text
//! score ─▶ synth ─┐
//!                 ├─ library ─▶ mixer ─▶ output
//! user files ─────┘              ▲
//!                      cues ─ speaker
//! ```

pub mod builtin_scores;
mod decode;
mod export;
mod fader;
mod folder;
mod format;
mod library;
mod mixer;
mod output;
mod preview;
pub mod score;
mod speaker;
mod synth;
#[cfg(test)]
mod tests;

pub use export::export;
pub use format::{CHANNELS, SAMPLE_RATE};
pub use preview::{Preview, PreviewSource};
pub use speaker::Speaker;
pub use synth::{Repeat, Synth};
