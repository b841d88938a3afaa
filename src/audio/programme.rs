//! Chooses a game's music: the loop of its scene, the player's playlist, or what they skipped to.

use std::{
    sync::{
        Arc, Mutex, MutexGuard, PoisonError,
        atomic::{AtomicUsize, Ordering::Relaxed},
    },
    time::Instant,
};

use strum::IntoEnumIterator;

use super::{
    builtin_scores,
    decode::{self, ChunkSender, Sent},
    folder::title_of,
    format::Sound,
    library::MusicLibrary,
    synth::Repeat,
};
use crate::engine::{Cue, Track};

/// The mixer changes its scene, and the game skips, each from its own thread.
pub struct Programme {
    pub library: Arc<MusicLibrary>,
    state: Mutex<State>,
}

#[derive(Default)]
struct State {
    scene: Option<Track>,
    playing: Option<Tune>,
    /// The place in the playlist after the song last heard. Each start has its own, so that a song
    /// which is fading out cannot move it.
    next_song: Arc<AtomicUsize>,
    skipped_at: Option<Instant>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Tune {
    Loop(Track),
    Playlist,
}

impl Programme {
    pub fn new(library: Arc<MusicLibrary>) -> Arc<Self> {
        let state = Mutex::default();
        Arc::new(Self { library, state })
    }

    /// `None` if the music goes on as it is.
    pub fn enter(&self, scene: Track, asked_at: Instant) -> Option<Sound> {
        let mut state = self.state();
        let is_overtaken = state.skipped_at.is_some_and(|at| asked_at < at);
        (!is_overtaken).then(|| self.change_scene(&mut state, scene))?
    }

    /// The next song of the playlist, or without one the next loop, and its title.
    pub fn skip(&self, scene: Track) -> (String, Sound) {
        let library = &self.library;
        let folder = library.folder();
        let mut state = self.state();
        // The mixer may not have heard of this scene yet.
        self.change_scene(&mut state, scene);
        state.skipped_at = Some(Instant::now());
        let mut songs = songs_from(library, state.next_song.load(Relaxed));
        if let Some(song) = songs.find(|&song| library.opens(&folder.playlist[song])) {
            let sound = self.start_playlist(&mut state, song, scene);
            return (title_of(&folder.playlist[song]), sound);
        }
        let current = match state.playing {
            Some(Tune::Loop(track)) => track,
            _ => scene,
        };
        let mut onwards = Track::iter().cycle().skip_while(|&track| track != current);
        let track = onwards.nth(1).unwrap_or(current);
        let cue = Cue::Music(track);
        let title = match folder.overrides(cue).find(|file| library.opens(file)) {
            Some(file) => title_of(file),
            None => builtin_scores::score(cue).map_or(track.to_string(), |score| score.title),
        };
        state.playing = Some(Tune::Loop(track));
        (title, library.sound(cue, Repeat::Forever))
    }

    fn change_scene(&self, state: &mut State, scene: Track) -> Option<Sound> {
        if state.scene.replace(scene) == Some(scene) {
            return None;
        }
        let cue = Cue::Music(scene);
        let has_own_file = self.library.folder().overrides(cue).next().is_some();
        let song = songs_from(&self.library, state.next_song.load(Relaxed)).next();
        match song.filter(|_| !has_own_file) {
            Some(_) if state.playing == Some(Tune::Playlist) => None,
            Some(song) => Some(self.start_playlist(state, song, scene)),
            None => {
                let tune = Tune::Loop(scene);
                let is_new = state.playing.replace(tune) != Some(tune);
                is_new.then(|| self.library.sound(cue, Repeat::Forever))
            }
        }
    }

    fn start_playlist(&self, state: &mut State, first: usize, scene: Track) -> Sound {
        state.playing = Some(Tune::Playlist);
        state.next_song = Arc::new(AtomicUsize::new(first + 1));
        let (library, next_song) = (Arc::clone(&self.library), Arc::clone(&state.next_song));
        let cue = Cue::Music(scene);
        let sound = decode::spawn(move |sender| {
            if send_playlist(&library, first, &next_song, &sender).is_none() {
                library.send_cue(cue, Repeat::Forever, &sender);
            }
        });
        sound.unwrap_or_else(|_| self.library.builtin(cue, Repeat::Forever))
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Once round the playlist, without the songs that are known not to play.
fn songs_from(library: &MusicLibrary, first: usize) -> impl Iterator<Item = usize> {
    let playlist = &library.folder().playlist;
    let places = (first..playlist.len()).chain(0..first);
    places.filter(|&song| library.is_playable(&playlist[song]))
}

/// Until its listener leaves, or `None` when no song is left that plays.
fn send_playlist(
    library: &MusicLibrary,
    mut from: usize,
    next_song: &Arc<AtomicUsize>,
    sender: &ChunkSender,
) -> Option<()> {
    loop {
        let song = songs_from(library, from).next()?;
        from = song + 1;
        let next_song = Arc::clone(next_song);
        sender.mark(move || next_song.store(song + 1, Relaxed));
        let file = &library.folder().playlist[song];
        match sender.send_file(file, Repeat::Once) {
            Ok(Sent::Samples(_)) => {}
            Ok(Sent::Cancelled) => return Some(()),
            Err(problem) => library.mark_unplayable(file, &problem),
        }
    }
}
