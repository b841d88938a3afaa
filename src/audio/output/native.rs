//! Playback through rodio: Core Audio, WASAPI or ALSA.

use std::{iter, sync::mpsc, time::Duration};

use rodio::{CpalError, CpalErrorKind, DeviceSinkBuilder, DeviceSinkError, Sample};

use crate::audio::format::{AsSource, samples_in};

/// Silence that pushes the end of a sound through the device's buffer before it is closed.
const TRAILING_SILENCE: Duration = Duration::from_millis(200);

#[derive(Debug, thiserror::Error)]
pub enum DeviceError {
    #[error("no sound device could be opened")]
    NotFound(#[from] DeviceSinkError),
    #[error("the sound device went away")]
    Lost(#[source] CpalError),
}

pub fn play(sound: impl Iterator<Item = Sample> + Send + 'static) -> Result<(), DeviceError> {
    let (finished, outcome) = mpsc::channel();
    let failed = finished.clone();
    let mut device = DeviceSinkBuilder::from_default_device()?
        .with_error_callback(move |error: CpalError| {
            let is_harmless = matches!(
                error.kind(),
                CpalErrorKind::Xrun | CpalErrorKind::DeviceChanged | CpalErrorKind::RealtimeDenied
            );
            if !is_harmless {
                failed.send(Err(DeviceError::Lost(error))).ok();
            }
        })
        .open_sink_or_fallback()?;
    device.log_on_drop(false);
    let on_end = iter::from_fn(move || {
        finished.send(Ok(())).ok();
        None
    });
    device.mixer().add(AsSource(
        sound
            .chain(iter::repeat_n(0.0, samples_in(TRAILING_SILENCE)))
            .chain(on_end),
    ));
    outcome.recv().unwrap_or(Ok(()))
}
