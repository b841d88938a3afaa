//! The one format in which all sound travels: interleaved stereo at 44.1 kHz.

use std::time::Duration;

use rodio::{ChannelCount, Sample, SampleRate, Source, nz};

pub const CHANNELS: ChannelCount = nz!(2);
pub const SAMPLE_RATE: SampleRate = nz!(44_100);

pub type Sound = Box<dyn Iterator<Item = Sample> + Send>;

/// The number of samples, of both channels together, that last this long.
pub const fn samples_in(time: Duration) -> usize {
    let frames = time.as_millis() * SAMPLE_RATE.get() as u128 / 1000;
    frames as usize * CHANNELS.get() as usize
}

pub fn duration_of(samples: usize) -> Duration {
    Duration::from_secs_f64(samples as f64 / samples_in(Duration::from_secs(1)) as f64)
}

/// The gain for a volume out of 100. Squared, so that equal steps sound about equal.
pub fn gain_of(volume: u8) -> f32 {
    (f32::from(volume.min(100)) / 100.0).powi(2)
}

pub fn to_16_bits(sample: Sample) -> i16 {
    (sample * f32::from(i16::MAX)).round() as i16
}

/// Presents samples in this format to rodio.
pub struct AsSource<I>(pub I);

impl<I: Iterator<Item = Sample>> Iterator for AsSource<I> {
    type Item = Sample;

    fn next(&mut self) -> Option<Sample> {
        self.0.next()
    }
}

impl<I: Iterator<Item = Sample>> Source for AsSource<I> {
    fn current_span_len(&self) -> Option<usize> {
        None
    }

    fn channels(&self) -> ChannelCount {
        CHANNELS
    }

    fn sample_rate(&self) -> SampleRate {
        SAMPLE_RATE
    }

    fn total_duration(&self) -> Option<Duration> {
        None
    }
}
