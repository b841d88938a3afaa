//! The game's handle on sound. It never waits for the device, which belongs to the audio thread.

use std::{
    path::Path,
    sync::Arc,
    sync::mpsc::{self, Receiver, Sender},
    time::Instant,
};

use super::{
    format::gain_of, library::MusicLibrary, mixer::MixerCommand, playback, programme::Programme,
};
use crate::engine::{Cue, Track};

pub struct Speaker {
    programme: Arc<Programme>,
    notices: Receiver<String>,
    /// Zero while muted.
    gain: f32,
    track: Option<Track>,
    /// Started by the first sound. Dropping it closes the device.
    mixer: Option<Sender<MixerCommand>>,
}

impl Speaker {
    /// Starts muted.
    pub fn new(user_music: Option<&Path>) -> Self {
        let (notice_sender, notices) = mpsc::channel();
        Self {
            programme: Programme::new(MusicLibrary::new(user_music, notice_sender)),
            notices,
            gain: 0.0,
            track: None,
            mixer: None,
        }
    }

    /// Starts the scene's music afresh, from this folder.
    pub fn set_folder(&mut self, user_music: Option<&Path>) {
        *self = Self {
            gain: self.gain,
            track: self.track,
            ..Self::new(user_music)
        };
        self.resume();
    }

    /// Goes on to the next track, and gives its title. In silence there is nothing to skip.
    pub fn skip(&mut self) -> Option<String> {
        if self.gain == 0.0 {
            return None;
        }
        let scene = *self.track.get_or_insert(Track::Title);
        let (title, sound) = self.programme.skip(scene);
        self.send(MixerCommand::Song(sound));
        Some(title)
    }

    /// `volume` is out of 100. Silence closes the device; sound goes on where the music was.
    pub fn set_level(&mut self, muted: bool, volume: u8) {
        self.gain = if muted { 0.0 } else { gain_of(volume) };
        // The scene may have changed during the silence.
        self.resume();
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

    fn resume(&mut self) {
        if let Some(track) = self.track {
            self.play(Cue::Music(track));
        }
    }

    fn send(&mut self, command: MixerCommand) {
        let mixer = self.mixer.get_or_insert_with(|| {
            playback::start(&self.programme, self.gain).unwrap_or_else(|error| {
                self.programme
                    .library
                    .notify(&format!("Playing without sound: {error}."));
                mpsc::channel().0
            })
        });
        mixer.send(command).ok();
    }
}
