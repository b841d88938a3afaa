//! The game's handle on sound. Nothing here waits: the device belongs to a detached thread.

use std::{
    path::Path,
    sync::mpsc::{self, Receiver, Sender},
    sync::{Arc, Once},
    thread,
    time::Instant,
};

use super::{
    desk::{Desk, Order},
    jukebox::Jukebox,
    output,
    stereo::gain_of,
};
use crate::engine::{Cue, Track};

pub struct Speaker {
    jukebox: Arc<Jukebox>,
    notices: Receiver<String>,
    device_complaint: Arc<Once>,
    /// Zero while muted.
    gain: f32,
    track: Option<Track>,
    /// Dropping this closes the device. It is kept after a failure, so that only unmuting retries.
    desk: Option<Sender<Order>>,
}

impl Speaker {
    /// Starts muted. `own_music` is the folder of `--music`.
    pub fn new(own_music: Option<&Path>) -> anyhow::Result<Self> {
        let (teller, notices) = mpsc::channel();
        Ok(Self {
            jukebox: Jukebox::new(own_music, teller)?,
            notices,
            device_complaint: Arc::new(Once::new()),
            gain: 0.0,
            track: None,
            desk: None,
        })
    }

    /// `volume` is out of 100. Silence closes the device; sound starts the last loop asked for.
    pub fn set_level(&mut self, muted: bool, volume: u8) {
        self.gain = if muted { 0.0 } else { gain_of(volume) };
        if self.gain == 0.0 {
            self.desk = None;
        } else if self.desk.is_some() {
            self.send(Order::Gain(self.gain));
        } else if let Some(track) = self.track {
            self.play(Cue::Music(track));
        }
    }

    pub fn play(&mut self, cue: Cue) {
        if let Cue::Music(track) = cue {
            self.track = Some(track);
        }
        if self.gain > 0.0 {
            self.send(Order::Play {
                cue,
                asked: Instant::now(),
            });
        }
    }

    /// The next thing that the player should be told: that there is no sound, or of a bad file.
    pub fn take_notice(&mut self) -> Option<String> {
        self.notices.try_recv().ok()
    }

    fn send(&mut self, order: Order) {
        let desk = self.desk.take().unwrap_or_else(|| self.open());
        // This fails once the device has, and the player has been told of that.
        desk.send(order).ok();
        self.desk = Some(desk);
    }

    fn open(&self) -> Sender<Order> {
        let (desk, orders) = mpsc::channel();
        let (jukebox, gain) = (Arc::clone(&self.jukebox), self.gain);
        let complaint = Arc::clone(&self.device_complaint);
        let started = thread::Builder::new()
            .name("speaker".into())
            .spawn(move || {
                // Looked through now, so that the device never waits for the disk.
                jukebox.folder();
                if let Err(problem) = output::play(Desk::new(orders, Arc::clone(&jukebox), gain)) {
                    complain(&complaint, &jukebox, &problem);
                }
            });
        if let Err(problem) = started {
            complain(&self.device_complaint, &self.jukebox, &problem);
        }
        desk
    }
}

fn complain(once: &Once, jukebox: &Jukebox, problem: &dyn std::error::Error) {
    once.call_once(|| jukebox.tell(&format!("Playing without sound: {problem}.")));
}
