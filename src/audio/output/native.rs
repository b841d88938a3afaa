//! Playback through rodio: Core Audio, WASAPI or ALSA.

use std::{
    iter,
    sync::mpsc::{self, Receiver, Sender},
    time::Duration,
};

use rodio::{
    CpalError, CpalErrorKind, DeviceSinkBuilder, DeviceSinkError, MixerDeviceSink, Sample,
};

use super::SharedSound;
use crate::audio::format::{AsSource, samples_in};

/// Silence that pushes the end of a sound through the device's buffer before it is closed.
const TRAILING_SILENCE: Duration = Duration::from_millis(200);

#[derive(Debug, thiserror::Error)]
pub enum DeviceError {
    #[error("no sound device could be opened")]
    NotFound(#[from] DeviceSinkError),
    /// Also how Windows says that the default device has changed.
    #[error("the sound device went away")]
    Lost(#[source] CpalError),
}

impl DeviceError {
    pub fn is_frozen(&self) -> bool {
        false
    }
}

pub struct Device {
    sink: MixerDeviceSink,
    finished: Sender<Result<(), DeviceError>>,
    outcome: Receiver<Result<(), DeviceError>>,
}

impl Device {
    pub fn open() -> Result<Self, DeviceError> {
        let (finished, outcome) = mpsc::channel();
        let failed = finished.clone();
        let mut sink = DeviceSinkBuilder::from_default_device()?
            .with_error_callback(move |error: CpalError| {
                use CpalErrorKind::{DeviceChanged, RealtimeDenied, Xrun};
                if !matches!(error.kind(), Xrun | DeviceChanged | RealtimeDenied) {
                    failed.send(Err(DeviceError::Lost(error))).ok();
                }
            })
            .open_sink_or_fallback()?;
        sink.log_on_drop(false);
        Ok(Self {
            sink,
            finished,
            outcome,
        })
    }

    pub(super) fn play<S>(self, sound: &SharedSound<S>) -> Result<(), DeviceError>
    where
        S: Iterator<Item = Sample> + Send + 'static,
    {
        let (sound, finished) = (SharedSound(sound.0.clone()), self.finished);
        let on_end = iter::from_fn(move || {
            finished.send(Ok(())).ok();
            None
        });
        self.sink.mixer().add(AsSource(
            iter::from_fn(move || sound.lock().next())
                .chain(iter::repeat_n(0.0, samples_in(TRAILING_SILENCE)))
                .chain(on_end),
        ));
        self.outcome.recv().unwrap_or(Ok(()))
    }
}
