//! A score as a 16-bit WAV file.

use std::io::{Seek, Write};

use hound::{SampleFormat, WavSpec, WavWriter};

use super::score::Score;
use super::stereo::{CHANNELS, SAMPLE_RATE, Sound, to_16_bits};
use super::synth::{Repeat, Synth};

pub fn export(score: Score, file: impl Write + Seek) -> Result<(), hound::Error> {
    let spec = WavSpec {
        channels: CHANNELS.get(),
        sample_rate: SAMPLE_RATE.get(),
        bits_per_sample: 16,
        sample_format: SampleFormat::Int,
    };
    let mut wav = WavWriter::new(file, spec)?;
    for sample in one_pass(score) {
        wav.write_sample(to_16_bits(sample))?;
    }
    wav.finalize()
}

/// Of a loop, the second pass: it starts with the first one's echoes, so the file loops cleanly.
fn one_pass(score: Score) -> Sound {
    if score.loops {
        let synth = Synth::new(score, Repeat::Forever);
        let pass = synth.samples_in_pass();
        Box::new(synth.skip(pass).take(pass))
    } else {
        Box::new(Synth::new(score, Repeat::Once))
    }
}
