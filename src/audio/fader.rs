//! A gain that glides, because one that jumps is heard as a click.

use std::time::Duration;

use super::format::samples_in;

pub struct Fader {
    target: f32,
    step: f32,
    steps_left: usize,
}

impl Fader {
    pub fn at(gain: f32) -> Self {
        Self {
            target: gain,
            step: 0.0,
            steps_left: 0,
        }
    }

    pub fn move_to(&mut self, target: f32, over: Duration) {
        let distance = target - self.gain();
        let steps_left = if distance.abs() < 1e-6 {
            0
        } else {
            samples_in(over)
        };
        *self = Self {
            target,
            step: distance / samples_in(over) as f32,
            steps_left,
        };
    }

    /// The gain for the next sample.
    pub fn next_gain(&mut self) -> f32 {
        self.steps_left = self.steps_left.saturating_sub(1);
        self.gain()
    }

    /// Whether it is at silence, or on its way there.
    pub fn is_muted(&self) -> bool {
        self.target == 0.0
    }

    pub fn is_silent(&self) -> bool {
        self.is_muted() && self.steps_left == 0
    }

    fn gain(&self) -> f32 {
        self.target - self.step * self.steps_left as f32
    }
}
