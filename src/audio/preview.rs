//! Plays one piece by itself, outside any game.

use std::{panic, path::Path, sync::mpsc, thread};

use anyhow::Context;

use super::{
    format::{Sound, gain_of},
    library::MusicLibrary,
    output::{self, Device, SharedSound},
    score::Score,
    synth::{Repeat, Synth},
};
use crate::engine::Cue;

pub enum PreviewSource {
    /// What a game would play for this cue.
    Cue(Cue),
    Score(Score),
}

pub struct Preview<'a> {
    pub source: PreviewSource,
    pub repeat: Repeat,
    pub user_music: Option<&'a Path>,
    pub volume: u8,
}

impl Preview<'_> {
    /// Returns when the piece has been heard. `notify` is given a line for each unplayable file.
    pub fn play(self, notify: impl FnMut(String)) -> anyhow::Result<()> {
        let (notice_sender, notices) = mpsc::channel();
        let library = MusicLibrary::new(self.user_music, notice_sender)?;
        let gain = gain_of(self.volume);
        let (source, repeat) = (self.source, self.repeat);
        let player = thread::Builder::new().spawn(move || {
            let sound: Sound = match source {
                PreviewSource::Cue(cue) => library.sound(cue, repeat),
                PreviewSource::Score(score) => Box::new(Synth::new(score, repeat)),
            };
            let sound = SharedSound::new(sound.map(move |sample| sample * gain));
            output::play(Device::open()?, &sound)
        })?;
        notices.into_iter().for_each(notify);
        let outcome = player
            .join()
            .unwrap_or_else(|cause| panic::resume_unwind(cause));
        outcome.context("cannot play")
    }
}
