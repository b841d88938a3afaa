//! Plays one piece by itself, outside any game.

use std::{panic, path::Path, sync::mpsc, thread};

use anyhow::Context;

use super::{
    jukebox::Jukebox,
    output,
    score::Score,
    stereo::{Sound, gain_of},
    synth::{Repeat, Synth},
};
use crate::engine::Cue;

pub enum Piece {
    /// What a game would play for this cue.
    Cue(Cue),
    Score(Score),
}

pub struct Audition<'a> {
    pub piece: Piece,
    pub repeat: Repeat,
    pub own_music: Option<&'a Path>,
    pub volume: u8,
}

impl Audition<'_> {
    /// Returns when the piece has been heard. `tell` is given a line for each unplayable file.
    pub fn play(self, tell: impl FnMut(String)) -> anyhow::Result<()> {
        let (teller, notices) = mpsc::channel();
        let jukebox = Jukebox::new(self.own_music, teller)?;
        let gain = gain_of(self.volume);
        let (piece, repeat) = (self.piece, self.repeat);
        let player = thread::Builder::new().spawn(move || {
            let sound: Sound = match piece {
                Piece::Cue(cue) => jukebox.sound(cue, repeat),
                Piece::Score(score) => Box::new(Synth::new(score, repeat)),
            };
            output::play(sound.map(move |sample| sample * gain))
        })?;
        notices.into_iter().for_each(tell);
        let outcome = player
            .join()
            .unwrap_or_else(|cause| panic::resume_unwind(cause));
        outcome.context("cannot play")
    }
}
