//! The way to the loudspeaker. `play` blocks until its sound ends or the device fails.
//!
//! On Linux rodio's own playback needs the ALSA headers to build, so there the default is to
//! speak to PulseAudio, or to PipeWire in its place, over a socket.

#[cfg(any(not(target_os = "linux"), feature = "alsa"))]
mod native;
#[cfg(all(target_os = "linux", not(feature = "alsa")))]
mod pulse;

#[cfg(any(not(target_os = "linux"), feature = "alsa"))]
pub use native::play;
#[cfg(all(target_os = "linux", not(feature = "alsa")))]
pub use pulse::play;
