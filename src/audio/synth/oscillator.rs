//! The raw waves, and the filter that takes their edge off.

use std::f32::consts::TAU;

use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};

use super::{BLOCK_FRAMES, RATE};
use crate::audio::score::{Patch, Wave};

/// In cycles a frame. However far a note slides, it stays below half the sample rate.
const MAX_STRIDE: f32 = 0.4;

pub struct Oscillator {
    /// How much of the current cycle has passed.
    phase: f32,
    noise: Xoshiro256PlusPlus,
    rumble: LowPass,
}

impl Oscillator {
    pub fn new(noise_seed: u64) -> Self {
        Self {
            phase: 0.0,
            noise: Xoshiro256PlusPlus::seed_from_u64(noise_seed),
            rumble: LowPass::new(0.0),
        }
    }

    pub fn block(&mut self, patch: &Patch, hertz: f32) -> [f32; BLOCK_FRAMES] {
        let stride = (hertz / RATE).min(MAX_STRIDE);
        match patch.wave {
            Wave::Pulse => self.cycle(stride, |phase| pulse(phase, patch.width, stride)),
            Wave::Triangle => self.cycle(stride, triangle),
            Wave::Sine => self.cycle(stride, |phase| (phase * TAU).sin()),
            Wave::Noise => self.hiss(hertz),
        }
    }

    fn cycle(&mut self, stride: f32, shape: impl Fn(f32) -> f32) -> [f32; BLOCK_FRAMES] {
        let mut block = [0.0; BLOCK_FRAMES];
        for sample in &mut block {
            *sample = shape(self.phase);
            self.phase = wrap(self.phase + stride);
        }
        block
    }

    fn hiss(&mut self, above_hertz: f32) -> [f32; BLOCK_FRAMES] {
        self.rumble.tune(above_hertz);
        let mut block = [0.0; BLOCK_FRAMES];
        for sample in &mut block {
            let white = self.noise.next_u32().cast_signed() as f32 / i32::MAX as f32;
            *sample = (white - self.rumble.pass(white)) * (1.0 + self.rumble.pull * 2.0);
        }
        block
    }
}

fn wrap(phase: f32) -> f32 {
    if phase >= 1.0 { phase - 1.0 } else { phase }
}

/// Starts at zero, on the way up.
fn triangle(phase: f32) -> f32 {
    1.0 - 4.0 * (wrap(phase + 0.25) - 0.5).abs()
}

/// Centred on zero whatever its width, or each note would start with a thump.
fn pulse(phase: f32, width: f32, stride: f32) -> f32 {
    let square = if phase < width { 1.0 - width } else { -width };
    square + (edge(phase, stride) - edge(wrap(phase + 1.0 - width), stride)) / 2.0
}

/// Rounds off a jump at phase 0 over the two nearest frames (PolyBLEP). A bare jump has overtones
/// above half the sample rate, which would fold back as out-of-tune whistles.
fn edge(phase: f32, stride: f32) -> f32 {
    if phase < stride {
        let left = 1.0 - phase / stride;
        -left * left
    } else if phase > 1.0 - stride {
        let gone = 1.0 + (phase - 1.0) / stride;
        gone * gone
    } else {
        0.0
    }
}

/// A one-pole filter: 6 dB an octave.
pub struct LowPass {
    pull: f32,
    value: f32,
}

impl LowPass {
    pub fn new(hertz: f32) -> Self {
        let mut filter = Self {
            pull: 0.0,
            value: 0.0,
        };
        filter.tune(hertz);
        filter
    }

    fn tune(&mut self, hertz: f32) {
        self.pull = 1.0 - (-TAU * hertz / RATE).exp();
    }

    pub fn pass(&mut self, sample: f32) -> f32 {
        self.value += self.pull * (sample - self.value);
        self.value
    }
}
