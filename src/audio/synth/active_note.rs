//! One note while it sounds: its envelope, vibrato and place between the speakers.

use std::f32::consts::{FRAC_PI_4, TAU};

use super::{
    BLOCK_FRAMES, Block, RATE,
    oscillator::{LowPass, Oscillator},
};
use crate::audio::score::{Note, Patch};

/// Leaves room for a whole band at full level.
const HEADROOM: f32 = 0.35;
const VIBRATO_HERTZ: f32 = 5.6;
/// Vibrato waits this long and then grows, as a singer's does, so that short notes stay pure.
const VIBRATO_DELAY: f32 = 0.16;

pub struct ActiveNote {
    patch: Patch,
    hertz: f32,
    held_for: f32,
    blocks_done: u32,
    level: f32,
    oscillator: Oscillator,
    filters: [LowPass; 2],
    pan_gains: [f32; 2],
}

impl ActiveNote {
    /// The same seed gives the same noise, so that every pass of a loop is alike.
    pub fn new(note: &Note, noise_seed: u64) -> Self {
        let patch = note.patch;
        let (right, left) = ((patch.pan + 1.0) * FRAC_PI_4).sin_cos();
        Self {
            patch,
            hertz: note.pitch.hertz(),
            held_for: note.seconds as f32,
            blocks_done: 0,
            level: 0.0,
            oscillator: Oscillator::new(noise_seed),
            filters: [LowPass::new(patch.tone), LowPass::new(patch.tone)],
            pan_gains: [left, right],
        }
    }

    /// Returns whether there is more to come.
    pub fn add_to(&mut self, block: &mut Block) -> bool {
        self.blocks_done += 1;
        let age = self.blocks_done as f32 * BLOCK_FRAMES as f32 / RATE;
        let target = self.envelope(age) * self.patch.level * HEADROOM;
        let slope = (target - self.level) / BLOCK_FRAMES as f32;
        let wave = self.oscillator.block(&self.patch, self.hertz_at(age));
        let [first, second] = &mut self.filters;
        for (frame, raw) in wave.iter().enumerate() {
            self.level += slope;
            let sample = second.process(first.process(*raw)) * self.level;
            block.frames[frame][0] += sample * self.pan_gains[0];
            block.frames[frame][1] += sample * self.pan_gains[1];
            block.echo_send[frame] += sample * self.patch.echo;
        }
        self.level = target;
        age < self.held_for + self.patch.release
    }

    fn envelope(&self, age: f32) -> f32 {
        let Patch {
            attack,
            decay,
            sustain,
            release,
            ..
        } = self.patch;
        let risen = (age / attack).min(1.0);
        // The cap stops the fall short of denormal numbers, which are slow.
        let fallen = sustain + (1.0 - sustain) * (-(age / decay).min(20.0)).exp();
        let left = (1.0 - (age - self.held_for) / release).clamp(0.0, 1.0);
        risen * fallen * left * left
    }

    fn hertz_at(&self, age: f32) -> f32 {
        let depth = self.patch.vibrato * (age / VIBRATO_DELAY - 1.0).clamp(0.0, 1.0);
        let semitones = self.patch.slide * age + depth * (age * VIBRATO_HERTZ * TAU).sin();
        self.hertz * (semitones.clamp(-96.0, 96.0) / 12.0).exp2()
    }
}
