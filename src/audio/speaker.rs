//! The game's handle on sound. Nothing here waits: the device belongs to a detached thread.

use std::{
    path::Path,
    sync::mpsc::{self, Receiver, Sender},
    sync::{Arc, Once},
    thread,
    time::Instant,
};

use super::{
    format::gain_of,
    library::MusicLibrary,
    mixer::{Mixer, MixerCommand},
    output,
};
use crate::engine::{Cue, Track};

pub struct Speaker {
    library: Arc<MusicLibrary>,
    notices: Receiver<String>,
    device_error_reported: Arc<Once>,
    /// Zero while muted.
    gain: f32,
    track: Option<Track>,
    /// Dropping this closes the device. It is kept after a failure, so that only unmuting retries.
    mixer: Option<Sender<MixerCommand>>,
}

impl Speaker {
    /// Starts muted. `user_music` is the folder of `--music`.
    pub fn new(user_music: Option<&Path>) -> anyhow::Result<Self> {
        let (notice_sender, notices) = mpsc::channel();
        Ok(Self {
            library: MusicLibrary::new(user_music, notice_sender)?,
            notices,
            device_error_reported: Arc::new(Once::new()),
            gain: 0.0,
            track: None,
            mixer: None,
        })
    }

    /// `volume` is out of 100. Silence closes the device; sound starts the last loop asked for.
    pub fn set_level(&mut self, muted: bool, volume: u8) {
        self.gain = if muted { 0.0 } else { gain_of(volume) };
        if self.gain == 0.0 {
            self.mixer = None;
        } else if self.mixer.is_some() {
            self.send(MixerCommand::Gain(self.gain));
        } else if let Some(track) = self.track {
            self.play(Cue::Music(track));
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
        let mixer = self.mixer.take().unwrap_or_else(|| self.open());
        // This fails once the device has, and the player has been told of that.
        mixer.send(command).ok();
        self.mixer = Some(mixer);
    }

    fn open(&self) -> Sender<MixerCommand> {
        let (mixer, commands) = mpsc::channel();
        let (library, gain) = (Arc::clone(&self.library), self.gain);
        let reported = Arc::clone(&self.device_error_reported);
        let started = thread::Builder::new()
            .name("speaker".into())
            .spawn(move || {
                // Looked through now, so that the device never waits for the disk.
                library.folder();
                if let Err(problem) = output::play(Mixer::new(commands, Arc::clone(&library), gain))
                {
                    report_once(&reported, &library, &problem);
                }
            });
        if let Err(problem) = started {
            report_once(&self.device_error_reported, &self.library, &problem);
        }
        mixer
    }
}

fn report_once(once: &Once, library: &MusicLibrary, problem: &dyn std::error::Error) {
    once.call_once(|| library.notify(&format!("Playing without sound: {problem}.")));
}
