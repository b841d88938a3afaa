//! Plays every loop in turn, or the user's folder or files, outside any game.

use std::{
    iter,
    path::{Path, PathBuf},
    sync::{
        Arc, OnceLock,
        atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed},
        mpsc::{self, Receiver, Sender},
    },
    time::Duration,
};

use anyhow::{Context, Result, ensure};
use strum::IntoEnumIterator;

use super::{
    builtin_scores, decode,
    fader::Fader,
    folder::{MusicFolder, title_of},
    format::{duration_of, gain_of},
    library::MusicLibrary,
    mixer::{MixerCommand, SHORT_FADE},
    order::Order,
    output::{self, Device},
    playback,
    programme::Programme,
    synth::Repeat,
};
use crate::engine::{Cue, Track, text::printable};

const VOLUME_STEP: u8 = 5;

pub enum Playlist {
    /// Round and round. `None` is the built-in loops.
    Folder(Option<PathBuf>),
    /// At least one.
    Files(Vec<PathBuf>, Repeat),
}

pub struct Song {
    pub title: String,
    pub about: String,
    /// The subfolder that a user's file is in.
    pub album: String,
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
    playlist: Playlist,
    order: Order,
    progress: Arc<Progress>,
    length: Arc<OnceLock<Duration>>,
    volume: u8,
    is_paused: bool,
    /// Unlike a pause, this lets the song run on.
    is_muted: Arc<AtomicBool>,
}

impl Jukebox {
    /// Starts the first song. `volume` is out of 100.
    pub fn start(playlist: Playlist, volume: u8, shuffle: bool, seed: u64) -> Result<Self> {
        let (user_music, files) = match &playlist {
            Playlist::Folder(folder) => (folder.as_deref(), &[][..]),
            Playlist::Files(files, _) => (None, &files[..]),
        };
        for file in files {
            let failure = || format!("cannot play {}", printable(&file.to_string_lossy()));
            decode::stated_length(file).with_context(failure)?;
        }
        let (notice_sender, notices) = mpsc::channel();
        let library = MusicLibrary::new(user_music, notice_sender);
        // A game goes on without sound, but a jukebox has no reason to.
        let opened = output::on_audio_thread(|| Device::open().map(drop))?;
        opened.recv()?.context("cannot play")?;
        let folder = library.folder();
        let mut songs = Vec::from_iter(folder.songs().map(|file| Song::of_file(folder, file)));
        songs.extend(files.iter().map(|file| Song::of_file(folder, file)));
        if songs.is_empty() {
            songs = builtin_songs()?;
        }
        let mut jukebox = Self {
            mixer: playback::start(&Programme::new(Arc::clone(&library)), gain_of(volume))?,
            library,
            notices,
            order: Order::new(songs.len(), shuffle, seed),
            songs,
            playlist,
            length: Arc::default(),
            progress: Arc::default(),
            volume,
            is_paused: false,
            is_muted: Arc::default(),
        };
        jukebox.play_or(Order::forward)?;
        Ok(jukebox)
    }

    pub fn songs(&self) -> &[Song] {
        &self.songs
    }

    /// Of the song that is playing.
    pub fn index(&self) -> usize {
        self.order.current()
    }

    pub fn elapsed(&self) -> Duration {
        duration_of(self.progress.samples.load(Relaxed))
    }

    /// A file's takes a moment to find.
    pub fn length(&self) -> Option<Duration> {
        self.length.get().copied()
    }

    pub fn is_muted(&self) -> bool {
        self.is_muted.load(Relaxed)
    }

    pub fn is_shuffled(&self) -> bool {
        self.order.is_shuffled()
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

    /// Whether files that play once have all been heard. It is an error if the last broke off.
    pub fn is_finished(&self) -> Result<bool> {
        let plays_once = matches!(self.playlist, Playlist::Files(_, Repeat::Once));
        let is_finished = plays_once && self.has_song_ended() && self.order.is_at_last();
        let name = &self.songs[self.index()].about;
        ensure!(
            !is_finished || self.is_playable(self.index()),
            "cannot play {name}: it is damaged"
        );
        Ok(is_finished)
    }

    pub fn take_notice(&mut self) -> Option<String> {
        self.notices.try_recv().ok()
    }

    pub fn play_next(&mut self) -> Result<()> {
        self.order.forward();
        self.play_or(Order::forward)
    }

    pub fn play_previous(&mut self) -> Result<()> {
        self.order.back();
        self.play_or(Order::back)
    }

    /// The song that is playing goes on, and so it does if the other cannot be played.
    pub fn pick(&mut self, index: usize) -> Result<()> {
        if index == self.index() {
            self.set_level(false, self.volume);
        } else if self.is_playable(index) {
            self.order.go_to(index);
            self.play_or(Order::forward)?;
        } else {
            let title = &self.songs[index].title;
            self.library.notify(&format!("{title} cannot be played."));
        }
        Ok(())
    }

    pub fn toggle_shuffle(&mut self) {
        self.order.toggle_shuffle();
    }

    pub fn toggle_mute(&mut self) {
        self.is_muted.fetch_not(Relaxed);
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

    fn is_playable(&self, index: usize) -> bool {
        match &self.songs[index].source {
            SongSource::Builtin(_) => true,
            SongSource::File(path) => self.library.is_playable(path),
        }
    }

    /// Plays the current song, or else takes steps until one plays.
    fn play_or(&mut self, step: fn(&mut Order)) -> Result<()> {
        // Any two rounds' worth of steps hold a whole round, even in a shuffle.
        let mut steps = 0..2 * self.songs.len();
        while !self.is_playable(self.index()) {
            step(&mut self.order);
            if steps.next().is_none() {
                ensure!(
                    matches!(self.playlist, Playlist::Folder(_)),
                    "every file is damaged"
                );
                self.library
                    .notify("No file in the music folder plays, so the built-in music does.");
                self.songs = builtin_songs()?;
                self.order.start_again(self.songs.len());
            }
        }
        (self.progress, self.length) = Default::default();
        let sound = match &self.songs[self.index()].source {
            SongSource::Builtin(cue) => {
                let seconds = builtin_scores::score(*cue)?.seconds;
                self.length = Arc::new(Duration::from_secs_f64(seconds).into());
                self.library.builtin(*cue, Repeat::Once)
            }
            SongSource::File(path) => {
                decode::measure(path.clone(), Arc::downgrade(&self.length))?;
                self.library.file(path)?
            }
        };
        let (during, after) = (Arc::clone(&self.progress), Arc::clone(&self.progress));
        let is_muted = Arc::clone(&self.is_muted);
        let gain = |is_muted: bool| f32::from(!is_muted);
        let mut fader = Fader::at(gain(self.is_muted()));
        let sound = sound.zip(1..).map(move |(sample, count)| {
            during.samples.store(count, Relaxed);
            if is_muted.load(Relaxed) != fader.is_muted() {
                fader.move_to(gain(!fader.is_muted()), SHORT_FADE);
            }
            sample * fader.next_gain()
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
    fn of_file(folder: &MusicFolder, path: &Path) -> Self {
        let shown = |name: &Path| printable(&name.to_string_lossy());
        let name = folder.name_of(path);
        Self {
            title: title_of(path),
            about: shown(name),
            album: name.parent().map(shown).unwrap_or_default(),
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
            album: String::new(),
            source: SongSource::Builtin(cue),
        })
    };
    Track::iter().map(Cue::Music).map(song).collect()
}
