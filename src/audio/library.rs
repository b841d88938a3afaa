//! Chooses what a cue plays: the player's file of that name, their playlist, or the built-in score.

use std::{
    collections::BTreeSet,
    fs, io,
    path::{Path, PathBuf},
    sync::mpsc::Sender,
    sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError},
};

use anyhow::Context;

use super::{
    builtin_scores,
    decode::{self, ChunkSender, Sent},
    folder::MusicFolder,
    format::Sound,
    synth::{Repeat, Synth},
};
use crate::engine::{Cue, text::printable};

pub struct MusicLibrary {
    path: Option<PathBuf>,
    folder: OnceLock<MusicFolder>,
    state: Mutex<PlayState>,
    notices: Sender<String>,
}

#[derive(Default)]
struct PlayState {
    songs_started: usize,
    /// Each has had its one message, and is not tried again.
    unplayable: BTreeSet<PathBuf>,
}

impl MusicLibrary {
    pub fn new(user_music: Option<&Path>, notices: Sender<String>) -> anyhow::Result<Arc<Self>> {
        if let Some(path) = user_music {
            fs::read_dir(path)
                .with_context(|| format!("cannot read the music folder {}", path.display()))?;
        }
        let path = user_music.map(Path::to_owned);
        Ok(Arc::new(Self {
            path,
            folder: OnceLock::new(),
            state: Mutex::default(),
            notices,
        }))
    }

    /// Looks through the folder the first time, which can take a while.
    pub fn folder(&self) -> &MusicFolder {
        self.folder.get_or_init(|| {
            let folder = self.path.as_deref().map(MusicFolder::scan);
            if folder.as_ref().is_some_and(MusicFolder::is_empty) {
                self.notify("The music folder has no FLAC, MP3, Ogg or WAV files, so the built-in music plays.");
            }
            folder.unwrap_or_default()
        })
    }

    pub fn uses_playlist(&self, cue: Cue) -> bool {
        let folder = self.folder();
        let state = self.state();
        matches!(cue, Cue::Music(_))
            && folder.overrides(cue).next().is_none()
            && folder
                .playlist
                .iter()
                .any(|song| !state.unplayable.contains(song))
    }

    pub fn sound(self: &Arc<Self>, cue: Cue, repeat: Repeat) -> Sound {
        if self.uses_playlist(cue) || self.override_for(cue).is_some() {
            let library = Arc::clone(self);
            if let Ok(sound) =
                decode::spawn(move |sender| library.send_user_music(cue, repeat, &sender))
            {
                return sound;
            }
        }
        self.builtin(cue, repeat)
    }

    pub fn notify(&self, notice: &str) {
        // A file's name must not be able to send escape sequences to the terminal.
        self.notices.send(printable(notice)).ok();
    }

    /// Once through. A file that turns out to be damaged ends there, with its message.
    pub fn file(self: &Arc<Self>, path: &Path) -> io::Result<Sound> {
        let (library, path) = (Arc::clone(self), path.to_owned());
        decode::spawn(move |sender| {
            if let Err(problem) = sender.send_file(&path, Repeat::Once) {
                library.mark_unplayable(&path, &problem);
            }
        })
    }

    pub fn is_playable(&self, path: &Path) -> bool {
        !self.state().unplayable.contains(path)
    }

    pub fn builtin(&self, cue: Cue, repeat: Repeat) -> Sound {
        match builtin_scores::score(cue) {
            Ok(score) => Box::new(Synth::new(score, repeat)),
            Err(error) => {
                self.notify(&format!(
                    "Cannot play the score of {}: {error}.",
                    builtin_scores::name(cue)
                ));
                Box::new(std::iter::empty())
            }
        }
    }

    fn send_user_music(&self, cue: Cue, repeat: Repeat, sender: &ChunkSender) {
        loop {
            let (file, repeat_file) = match self.override_for(cue) {
                Some(file) => (file, repeat),
                None => match self.next_song(cue) {
                    Some(song) => (song, Repeat::Once),
                    None => break,
                },
            };
            match sender.send_file(file, repeat_file) {
                Ok(Sent::Samples(_)) if repeat == Repeat::Forever => {}
                Ok(_) => return,
                Err(problem) => self.mark_unplayable(file, &problem),
            }
        }
        sender.send(self.builtin(cue, repeat));
    }

    fn override_for(&self, cue: Cue) -> Option<&PathBuf> {
        self.folder()
            .overrides(cue)
            .find(|file| self.is_playable(file))
    }

    fn next_song(&self, cue: Cue) -> Option<&PathBuf> {
        if !self.uses_playlist(cue) {
            return None;
        }
        let playlist = &self.folder().playlist;
        let mut state = self.state();
        (0..playlist.len()).find_map(|_| {
            let song = &playlist[state.songs_started % playlist.len()];
            state.songs_started += 1;
            (!state.unplayable.contains(song)).then_some(song)
        })
    }

    fn mark_unplayable(&self, file: &Path, problem: &anyhow::Error) {
        if self.state().unplayable.insert(file.to_owned()) {
            let name = file.file_name().unwrap_or_default().display();
            self.notify(&format!("Skipping {name}: {problem:#}."));
        }
    }

    fn state(&self) -> MutexGuard<'_, PlayState> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
