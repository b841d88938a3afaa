//! The synthesiser: a score in, samples out, a short block at a time.

mod active_note;
mod echo;
mod oscillator;

use rodio::Sample;

use super::{format::SAMPLE_RATE, score::Score};
use active_note::ActiveNote;
use echo::Echo;

const RATE: f32 = SAMPLE_RATE.get() as f32;
/// Notes start, and envelopes and pitches move, once a block: every 0.7 ms.
const BLOCK_FRAMES: usize = 32;
const BLOCK_SAMPLES: usize = BLOCK_FRAMES * 2;
/// Bounds the cost of any score. The built-in ones stay well below it.
const MAX_ACTIVE_NOTES: usize = 48;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Repeat {
    /// Plays through, and lets the last notes and their echoes die away.
    Once,
    Forever,
}

/// What the sounding notes add up to over one block.
struct Block {
    frames: [[Sample; 2]; BLOCK_FRAMES],
    echo_send: [Sample; BLOCK_FRAMES],
}

impl Block {
    const SILENT: Self = Self {
        frames: [[0.0; 2]; BLOCK_FRAMES],
        echo_send: [0.0; BLOCK_FRAMES],
    };
}

pub struct Synth {
    score: Score,
    repeat: Repeat,
    blocks_in_pass: usize,
    blocks_done: usize,
    notes_started: usize,
    active_notes: Vec<ActiveNote>,
    echo: Echo,
    block: Block,
    samples_read: usize,
}

impl Synth {
    pub fn new(score: Score, repeat: Repeat) -> Self {
        Self {
            repeat,
            blocks_in_pass: blocks_in(score.seconds),
            blocks_done: 0,
            notes_started: 0,
            active_notes: Vec::with_capacity(MAX_ACTIVE_NOTES),
            echo: Echo::new(score.seconds_per_beat),
            block: Block::SILENT,
            samples_read: BLOCK_SAMPLES,
            score,
        }
    }

    /// The number of samples, of both channels, after which a loop comes round again.
    pub fn samples_in_pass(&self) -> usize {
        self.blocks_in_pass * BLOCK_SAMPLES
    }

    fn has_finished(&self) -> bool {
        self.notes_started == self.score.notes.len()
            && self.active_notes.is_empty()
            && self.echo.is_silent()
    }

    fn render_block(&mut self) -> Option<()> {
        match self.repeat {
            // Notes and echoes ring on over the join, which is what hides it.
            Repeat::Forever if self.blocks_done >= self.blocks_in_pass => {
                (self.blocks_done, self.notes_started) = (0, 0);
            }
            Repeat::Once if self.has_finished() => return None,
            _ => {}
        }
        while let Some(note) = self.score.notes.get(self.notes_started)
            && blocks_in(note.start) <= self.blocks_done
        {
            self.notes_started += 1;
            if self.active_notes.len() < MAX_ACTIVE_NOTES {
                self.active_notes
                    .push(ActiveNote::new(note, self.notes_started as u64));
            }
        }
        self.block = Block::SILENT;
        self.active_notes
            .retain_mut(|note| note.add_to(&mut self.block));
        self.echo.add_to(&mut self.block);
        self.blocks_done += 1;
        self.samples_read = 0;
        Some(())
    }
}

fn blocks_in(seconds: f64) -> usize {
    (seconds * f64::from(RATE) / BLOCK_FRAMES as f64).round() as usize
}

impl Iterator for Synth {
    type Item = Sample;

    fn next(&mut self) -> Option<Sample> {
        if self.samples_read == BLOCK_SAMPLES {
            self.render_block()?;
        }
        let sample = self.block.frames.as_flattened()[self.samples_read];
        self.samples_read += 1;
        Some(sample)
    }
}
