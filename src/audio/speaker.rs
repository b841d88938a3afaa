//! The game's handle on sound. Nothing here waits: the device belongs to a detached thread.

use std::{
    path::Path,
    sync::Arc,
    sync::mpsc::{self, Receiver, Sender},
    time::Instant,
};

use super::{format::gain_of, library::MusicLibrary, mixer::MixerCommand, playback};
use crate::engine::{Cue, Track};

pub struct Speaker {
    library: Arc<MusicLibrary>,
    notices: Receiver<String>,
    /// Zero while muted.
    gain: f32,
    track: Option<Track>,
    /// Started by the first sound. Dropping it closes the device.
    mixer: Option<Sender<MixerCommand>>,
}

impl Speaker {
    /// Starts muted. `user_music` is the folder of `--music`.
    pub fn new(user_music: Option<&Path>) -> anyhow::Result<Self> {
        let (notice_sender, notices) = mpsc::channel();
        Ok(Self {
            library: MusicLibrary::new(user_music, notice_sender)?,
            notices,
            gain: 0.0,
            track: None,
            mixer: None,
        })
    }

    /// `volume` is out of 100. Silence closes the device; sound goes on where the music was.
    pub fn set_level(&mut self, muted: bool, volume: u8) {
        self.gain = if muted { 0.0 } else { gain_of(volume) };
        // The scene may have changed during the silence.
        if let Some(track) = self.track {
            self.play(Cue::Music(track));
        }
        if self.mixer.is_some() {
            self.send(MixerCommand::Gain(self.gain));
        }
    }

    pub fn play(&mut self, cue: Cue) {
        if let Cue::Music(track) = cue {
            self.track = Some(track);
        }
        if self.gain > 0.0 {
            self.send(MixerCommand::Play {
                cue,
                sent_at: Instant::now(),
            });
        }
    }

    /// The next thing that the player should be told: that there is no sound, or of a bad file.
    pub fn take_notice(&mut self) -> Option<String> {
        self.notices.try_recv().ok()
    }

    fn send(&mut self, command: MixerCommand) {
        let mixer = self.mixer.get_or_insert_with(|| {
            playback::start(&self.library, self.gain).unwrap_or_else(|error| {
                self.library
                    .notify(&format!("Playing without sound: {error}."));
                mpsc::channel().0
            })
        });
        mixer.send(command).ok();
    }
}
