//! The raw waves, and the filter that takes their edge off.

use std::f32::consts::TAU;

use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};

use super::{BLOCK_FRAMES, RATE};
use crate::audio::score::{Patch, Wave};

/// In cycles a frame. However far a note slides, it stays below half the sample rate.
const MAX_PHASE_STEP: f32 = 0.4;

pub struct Oscillator {
    /// How much of the current cycle has passed.
    phase: f32,
    noise: Xoshiro256PlusPlus,
    noise_filter: LowPass,
}

impl Oscillator {
    pub fn new(noise_seed: u64) -> Self {
        Self {
            phase: 0.0,
            noise: Xoshiro256PlusPlus::seed_from_u64(noise_seed),
            noise_filter: LowPass::new(0.0),
        }
    }

    pub fn block(&mut self, patch: &Patch, hertz: f32) -> [f32; BLOCK_FRAMES] {
        let phase_step = (hertz / RATE).min(MAX_PHASE_STEP);
        match patch.wave {
            Wave::Pulse => self.cycle(phase_step, |phase| pulse(phase, patch.width, phase_step)),
            Wave::Triangle => self.cycle(phase_step, triangle),
            Wave::Sine => self.cycle(phase_step, |phase| (phase * TAU).sin()),
            Wave::Noise => self.noise_block(hertz),
        }
    }

    fn cycle(&mut self, phase_step: f32, shape: impl Fn(f32) -> f32) -> [f32; BLOCK_FRAMES] {
        let mut block = [0.0; BLOCK_FRAMES];
        for sample in &mut block {
            *sample = shape(self.phase);
            self.phase = wrap(self.phase + phase_step);
        }
        block
    }

    fn noise_block(&mut self, cutoff: f32) -> [f32; BLOCK_FRAMES] {
        self.noise_filter.set_cutoff(cutoff);
        let mut block = [0.0; BLOCK_FRAMES];
        for sample in &mut block {
            let white = self.noise.next_u32().cast_signed() as f32 / i32::MAX as f32;
            *sample =
                (white - self.noise_filter.process(white)) * (1.0 + self.noise_filter.alpha * 2.0);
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
fn pulse(phase: f32, width: f32, phase_step: f32) -> f32 {
    let square = if phase < width { 1.0 - width } else { -width };
    square + (poly_blep(phase, phase_step) - poly_blep(wrap(phase + 1.0 - width), phase_step)) / 2.0
}

/// Rounds off a jump at phase 0 over the two nearest frames (PolyBLEP). A bare jump has overtones
/// above half the sample rate, which would fold back as out-of-tune whistles.
fn poly_blep(phase: f32, phase_step: f32) -> f32 {
    if phase < phase_step {
        let left = 1.0 - phase / phase_step;
        -left * left
    } else if phase > 1.0 - phase_step {
        let gone = 1.0 + (phase - 1.0) / phase_step;
        gone * gone
    } else {
        0.0
    }
}

/// A one-pole filter: 6 dB an octave.
pub struct LowPass {
    alpha: f32,
    value: f32,
}

impl LowPass {
    pub fn new(hertz: f32) -> Self {
        let mut filter = Self {
            alpha: 0.0,
            value: 0.0,
        };
        filter.set_cutoff(hertz);
        filter
    }

    fn set_cutoff(&mut self, hertz: f32) {
        self.alpha = 1.0 - (-TAU * hertz / RATE).exp();
    }

    pub fn process(&mut self, sample: f32) -> f32 {
        self.value += self.alpha * (sample - self.value);
        self.value
    }
}
