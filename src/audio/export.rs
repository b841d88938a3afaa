//! A score as a 16-bit WAV file.

use std::{
    io::{Seek, Write},
    time::Duration,
};

use hound::{SampleFormat, WavSpec, WavWriter};

use super::{
    format::{CHANNELS, SAMPLE_RATE, Sound, samples_in, to_16_bits},
    score::Score,
    synth::{Repeat, Synth},
};

/// Long enough for the start of a loop to have stopped echoing.
const WARM_UP: Duration = Duration::from_secs(20);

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

/// Of a loop, a later pass: it starts with the echoes of its own end, so the file loops cleanly.
fn one_pass(score: Score) -> Sound {
    if score.loops {
        let synth = Synth::new(score, Repeat::Forever);
        let pass = synth.samples_in_pass();
        Box::new(
            synth
                .skip(samples_in(WARM_UP).next_multiple_of(pass))
                .take(pass),
        )
    } else {
        Box::new(Synth::new(score, Repeat::Once))
    }
}
