//! What stands between two bar lines: steps for a voice, or the chords beneath them.

use super::{
    Pitch,
    drums::{Drum, drum},
    harmony::Chord,
    number,
    voice::Voice,
};

const MAX_CELLS_IN_A_STEP: usize = 8;
const MAX_TONES_IN_A_CELL: usize = 8;

/// Things that share a bar's time equally, and the line on which they were written.
#[derive(Clone, Debug)]
pub struct Bar<T> {
    pub line: usize,
    pub items: Vec<T>,
}

/// Cells that share a step's time equally: `c5,d5`.
pub type Step = Vec<Cell>;

#[derive(Clone, Debug)]
pub enum Cell {
    Rest,
    Hold,
    Notes(Vec<Tone>),
}

#[derive(Clone, Copy, Debug)]
pub enum Tone {
    Pitch(Pitch),
    /// The current chord's nth note, counted from 0.
    OfChord(usize),
    Drum(Drum),
}

pub fn chord_bars(text: &str, line: usize) -> Result<Vec<Bar<Chord>>, String> {
    bars(text, line, str::parse)
}

pub fn step_bars(
    text: &str,
    line: usize,
    voice: &Voice,
    steps: usize,
) -> Result<Vec<Bar<Step>>, String> {
    let bars = bars(text, line, |word| step(word, voice))?;
    match bars
        .iter()
        .zip(1..)
        .find(|(bar, _)| bar.items.len() != steps)
    {
        Some((bar, index)) => Err(format!(
            "bar {index} has {} steps, but a bar takes {steps}",
            bar.items.len()
        )),
        None => Ok(bars),
    }
}

fn bars<T>(
    text: &str,
    line: usize,
    item: impl Fn(&str) -> Result<T, String>,
) -> Result<Vec<Bar<T>>, String> {
    let bar = |(text, index): (&str, usize)| {
        let items: Vec<T> = text
            .split_whitespace()
            .map(&item)
            .collect::<Result<_, _>>()?;
        if items.is_empty() {
            return Err(format!("bar {index} is empty"));
        }
        Ok(Bar { line, items })
    };
    text.trim_matches('|')
        .split('|')
        .zip(1..)
        .map(bar)
        .collect()
}

fn step(word: &str, voice: &Voice) -> Result<Step, String> {
    if word.split(',').count() > MAX_CELLS_IN_A_STEP {
        return Err(format!(
            "a step can be split in {MAX_CELLS_IN_A_STEP} at most"
        ));
    }
    word.split(',').map(|text| cell(text, voice)).collect()
}

fn cell(text: &str, voice: &Voice) -> Result<Cell, String> {
    match text {
        "." => Ok(Cell::Rest),
        "-" => Ok(Cell::Hold),
        _ if text.split('+').count() > MAX_TONES_IN_A_CELL => Err(format!(
            "a voice strikes {MAX_TONES_IN_A_CELL} notes together at most"
        )),
        _ => text
            .split('+')
            .map(|text| tone(text, voice))
            .collect::<Result<_, _>>()
            .map(Cell::Notes),
    }
}

fn tone(text: &str, voice: &Voice) -> Result<Tone, String> {
    if voice.is_kit {
        drum(text).map(Tone::Drum)
    } else if text.starts_with(|first: char| first.is_ascii_digit()) {
        number("a chord's note", text, 1..=9).map(|nth: usize| Tone::OfChord(nth - 1))
    } else {
        text.parse().map(Tone::Pitch)
    }
}
