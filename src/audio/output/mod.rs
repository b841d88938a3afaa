//! The way to the loudspeaker: a `Device` is opened, and plays until its sound ends or it fails.
//!
//! On Linux rodio's own playback needs the ALSA headers to build, so there the default is to
//! speak to PulseAudio, or to PipeWire in its place, over a socket.

mod audio_thread;
#[cfg(any(not(target_os = "linux"), feature = "alsa"))]
mod native;
#[cfg(all(target_os = "linux", not(feature = "alsa")))]
mod pulse;
#[cfg(all(target_os = "linux", not(feature = "alsa")))]
mod pulse_address;

use std::{
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    thread,
    time::{Duration, Instant},
};

use rodio::Sample;

pub use audio_thread::on_audio_thread;
#[cfg(any(not(target_os = "linux"), feature = "alsa"))]
pub use native::{Device, DeviceError};
#[cfg(all(target_os = "linux", not(feature = "alsa")))]
pub use pulse::{Device, DeviceError};

/// Long enough for a server to restart, or for the system to choose another default device.
const REOPEN_WITHIN: Duration = Duration::from_secs(3);
const REOPEN_INTERVAL: Duration = Duration::from_millis(200);

/// A sound that outlives the device on which it plays.
pub struct SharedSound<S>(Arc<Mutex<S>>);

impl<S> SharedSound<S> {
    pub fn new(sound: S) -> Self {
        Self(Arc::new(Mutex::new(sound)))
    }

    pub fn lock(&self) -> MutexGuard<'_, S> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Blocks until the sound ends. If the device goes away, the sound goes on in the next one.
pub fn play<S>(mut device: Device, sound: &SharedSound<S>) -> Result<(), DeviceError>
where
    S: Iterator<Item = Sample> + Send + 'static,
{
    loop {
        match device.play(sound) {
            Err(error) if !error.is_frozen() => device = reopen().ok_or(error)?,
            outcome => return outcome,
        }
    }
}

fn reopen() -> Option<Device> {
    let start = Instant::now();
    while start.elapsed() < REOPEN_WITHIN {
        thread::sleep(REOPEN_INTERVAL);
        if let Ok(device) = Device::open() {
            return Some(device);
        }
    }
    None
}
