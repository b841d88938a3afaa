//! An echo in time with the music, which bounces from left to right and grows duller.

use super::{Block, RATE, oscillator::LowPass};

/// Three quarters of a beat falls between the notes, and so fills a tune out without blurring it.
const DELAY_BEATS: f64 = 0.75;
const FEEDBACK: f32 = 0.45;
const RETURN_GAIN: f32 = 0.7;
const TONE_HERTZ: f32 = 2800.0;
/// About one step of a 16-bit sample.
const INAUDIBLE: f32 = 3e-5;

pub struct Echo {
    line: Vec<[f32; 2]>,
    index: usize,
    filter: LowPass,
    quiet_frames: usize,
}

impl Echo {
    pub fn new(seconds_per_beat: f64) -> Self {
        let frames = (seconds_per_beat * DELAY_BEATS * f64::from(RATE)) as usize;
        Self {
            line: vec![[0.0; 2]; frames],
            index: 0,
            filter: LowPass::new(TONE_HERTZ),
            quiet_frames: frames,
        }
    }

    pub fn is_silent(&self) -> bool {
        self.quiet_frames >= self.line.len()
    }

    pub fn add_to(&mut self, block: &mut Block) {
        if self.is_silent() && block.echo_send.iter().all(|&sent| sent == 0.0) {
            return;
        }
        for (frame, sent) in block.frames.iter_mut().zip(&block.echo_send) {
            let [left, right] = self.line[self.index];
            frame[0] += left * RETURN_GAIN;
            frame[1] += right * RETURN_GAIN;
            let next = [
                self.filter.process(sent + right * FEEDBACK),
                left * FEEDBACK,
            ];
            self.line[self.index] = next;
            self.index += 1;
            if self.index == self.line.len() {
                self.index = 0;
            }
            let is_quiet = next[0].abs() + next[1].abs() < INAUDIBLE;
            self.quiet_frames = if is_quiet { self.quiet_frames + 1 } else { 0 };
        }
    }
}
