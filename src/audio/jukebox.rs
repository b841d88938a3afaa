//! Plays every loop in turn, or the user's folder, outside any game.

use std::{
    ffi::OsStr,
    iter,
    path::{Path, PathBuf},
    sync::{
        Arc,
        atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed},
        mpsc::{self, Receiver, Sender},
    },
    time::Duration,
};

use anyhow::{Context, Result};
use strum::IntoEnumIterator;

use super::{
    builtin_scores,
    format::{duration_of, gain_of},
    library::MusicLibrary,
    mixer::MixerCommand,
    output::Device,
    playback,
    synth::Repeat,
};
use crate::engine::{Cue, Track, text::printable};

const VOLUME_STEP: u8 = 5;

pub struct Song {
    pub title: String,
    pub about: String,
    /// Not known for a user's file.
    pub length: Option<Duration>,
    source: SongSource,
}

enum SongSource {
    Builtin(Cue),
    File(PathBuf),
}

/// Written by the thread that plays.
#[derive(Default)]
struct Progress {
    samples: AtomicUsize,
    has_ended: AtomicBool,
}

pub struct Jukebox {
    library: Arc<MusicLibrary>,
    notices: Receiver<String>,
    mixer: Sender<MixerCommand>,
    /// Never empty.
    songs: Vec<Song>,
    index: usize,
    progress: Arc<Progress>,
    volume: u8,
    is_paused: bool,
}

impl Jukebox {
    /// Starts the first song. `volume` is out of 100.
    pub fn start(user_music: Option<&Path>, volume: u8) -> Result<Self> {
        let (notice_sender, notices) = mpsc::channel();
        let library = MusicLibrary::new(user_music, notice_sender)?;
        // A game goes on without sound, but a jukebox has no reason to.
        Device::open().context("cannot play")?;
        let mut songs: Vec<_> = library.folder().songs().map(Song::of_file).collect();
        if songs.is_empty() {
            songs = builtin_songs()?;
        }
        let mut jukebox = Self {
            mixer: playback::start(&library, gain_of(volume))?,
            library,
            notices,
            songs,
            index: 0,
            progress: Arc::default(),
            volume,
            is_paused: false,
        };
        jukebox.play_first_of(0..jukebox.songs.len())?;
        Ok(jukebox)
    }

    pub fn songs(&self) -> &[Song] {
        &self.songs
    }

    /// Of the song that is playing.
    pub fn index(&self) -> usize {
        self.index
    }

    pub fn elapsed(&self) -> Duration {
        duration_of(self.progress.samples.load(Relaxed))
    }

    pub fn volume(&self) -> u8 {
        self.volume
    }

    pub fn is_paused(&self) -> bool {
        self.is_paused
    }

    pub fn has_song_ended(&self) -> bool {
        self.progress.has_ended.load(Relaxed)
    }

    pub fn take_notice(&mut self) -> Option<String> {
        self.notices.try_recv().ok()
    }

    pub fn play_next(&mut self) -> Result<()> {
        let after = self.index + 1;
        self.play_first_of((after..self.songs.len()).chain(0..after))
    }

    pub fn play_previous(&mut self) -> Result<()> {
        self.play_first_of((self.index..self.songs.len()).chain(0..self.index).rev())
    }

    pub fn toggle_pause(&mut self) {
        self.set_level(!self.is_paused, self.volume);
    }

    pub fn volume_up(&mut self) {
        self.set_level(self.is_paused, (self.volume + VOLUME_STEP).min(100));
    }

    /// Stops short of silence, which would pause the song.
    pub fn volume_down(&mut self) {
        if self.volume > VOLUME_STEP {
            self.set_level(self.is_paused, self.volume - VOLUME_STEP);
        }
    }

    fn set_level(&mut self, is_paused: bool, volume: u8) {
        (self.is_paused, self.volume) = (is_paused, volume);
        let gain = if is_paused { 0.0 } else { gain_of(volume) };
        self.mixer.send(MixerCommand::Gain(gain)).ok();
    }

    fn play_first_of(&mut self, mut indices: impl Iterator<Item = usize>) -> Result<()> {
        let playable = indices.find(|&index| match &self.songs[index].source {
            SongSource::Builtin(_) => true,
            SongSource::File(path) => self.library.is_playable(path),
        });
        if playable.is_none() {
            self.library
                .notify("No file in the music folder plays, so the built-in music does.");
            self.songs = builtin_songs()?;
        }
        self.index = playable.unwrap_or(0);
        let sound = match &self.songs[self.index].source {
            SongSource::Builtin(cue) => self.library.builtin(*cue, Repeat::Once),
            SongSource::File(path) => self.library.file(path)?,
        };
        self.progress = Arc::default();
        let (during, after) = (Arc::clone(&self.progress), Arc::clone(&self.progress));
        let sound = sound.zip(1..).map(move |(sample, count)| {
            during.samples.store(count, Relaxed);
            sample
        });
        let on_end = iter::from_fn(move || {
            after.has_ended.store(true, Relaxed);
            None
        });
        let song = MixerCommand::Song(Box::new(sound.chain(on_end)));
        self.mixer.send(song).ok();
        self.set_level(false, self.volume);
        Ok(())
    }
}

impl Song {
    fn of_file(path: &Path) -> Self {
        let shown = |name: Option<&OsStr>| printable(&name.unwrap_or_default().to_string_lossy());
        Self {
            title: shown(path.file_stem()),
            about: shown(path.parent().and_then(Path::file_name)),
            length: None,
            source: SongSource::File(path.to_owned()),
        }
    }
}

fn builtin_songs() -> Result<Vec<Song>> {
    let song = |cue| {
        let score = builtin_scores::score(cue)?;
        Ok(Song {
            title: score.title,
            about: score.about,
            length: Some(Duration::from_secs_f64(score.seconds)),
            source: SongSource::Builtin(cue),
        })
    };
    Track::iter().map(Cue::Music).map(song).collect()
}
