//! Plays one piece by itself, outside any game.

use std::{
    path::{Path, PathBuf},
    sync::mpsc,
};

use anyhow::Context;

use super::{
    decode::{self, Sent},
    format::{Sound, gain_of},
    library::MusicLibrary,
    output::{self, Device, SharedSound},
    score::Score,
    synth::{Repeat, Synth},
};
use crate::engine::{Cue, text::printable};

pub enum PreviewSource {
    /// The player's file of this name, or the built-in score.
    Cue(Cue),
    Score(Score),
    Recording(PathBuf),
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
        let (damage_sender, damage) = mpsc::channel();
        let repeat = self.repeat;
        let sound: Sound = match self.source {
            PreviewSource::Cue(cue) => {
                MusicLibrary::new(self.user_music, notice_sender.clone()).sound(cue, repeat)
            }
            PreviewSource::Score(score) => Box::new(Synth::new(score, repeat)),
            PreviewSource::Recording(path) => {
                let failure = format!("cannot play {}", printable(&path.to_string_lossy()));
                decode::stated_length(&path).context(failure.clone())?;
                decode::spawn(move |sender| {
                    loop {
                        match sender.send_file(&path, repeat) {
                            Ok(Sent::Samples(_)) if repeat == Repeat::Forever => {}
                            Ok(_) => break,
                            Err(problem) => {
                                break drop(damage_sender.send(problem.context(failure)));
                            }
                        }
                    }
                })?
            }
        };
        drop(notice_sender);
        let gain = gain_of(self.volume);
        let sound = SharedSound::new(sound.map(move |sample| sample * gain));
        let outcome = output::on_audio_thread(move || output::play(Device::open()?, &sound))?;
        notices.into_iter().for_each(notify);
        outcome.recv()?.context("cannot play")?;
        damage.try_recv().map_or(Ok(()), Err)
    }
}
