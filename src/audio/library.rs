//! The sound of a cue or a file: the player's own where it plays, and else the built-in score.

use std::{
    collections::BTreeSet,
    io,
    path::{Path, PathBuf},
    sync::mpsc::Sender,
    sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError},
};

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
    /// Each has had its one message, and is not tried again.
    unplayable: Mutex<BTreeSet<PathBuf>>,
    notices: Sender<String>,
}

impl MusicLibrary {
    pub fn new(user_music: Option<&Path>, notices: Sender<String>) -> Arc<Self> {
        Arc::new(Self {
            path: user_music.map(Path::to_owned),
            folder: OnceLock::new(),
            unplayable: Mutex::default(),
            notices,
        })
    }

    /// Looks through the folder the first time, which can take a while.
    pub fn folder(&self) -> &MusicFolder {
        self.folder.get_or_init(|| {
            let Some(path) = &self.path else {
                return MusicFolder::default();
            };
            let folder = MusicFolder::scan(path);
            if folder.is_empty() {
                let trouble = match MusicFolder::check(path) {
                    Ok(()) => "has no FLAC, MP3, Ogg or WAV files",
                    Err(_) if path.exists() => "cannot be read",
                    Err(_) => "is gone",
                };
                let path = path.display();
                self.notify(&format!(
                    "The music folder {path} {trouble}, so the built-in music plays."
                ));
            }
            folder
        })
    }

    /// The player's file of this name, or the built-in score.
    pub fn sound(self: &Arc<Self>, cue: Cue, repeat: Repeat) -> Sound {
        if self.override_for(cue).is_some() {
            let library = Arc::clone(self);
            if let Ok(sound) = decode::spawn(move |sender| library.send_cue(cue, repeat, &sender)) {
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
        !self.unplayable().contains(path)
    }

    /// As [`Self::is_playable`], having opened the file to see.
    pub fn opens(&self, path: &Path) -> bool {
        let mark = |problem: &_| self.mark_unplayable(path, problem);
        self.is_playable(path) && decode::stated_length(path).inspect_err(mark).is_ok()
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

    pub fn send_cue(&self, cue: Cue, repeat: Repeat, sender: &ChunkSender) {
        while let Some(file) = self.override_for(cue) {
            match sender.send_file(file, repeat) {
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

    pub fn mark_unplayable(&self, file: &Path, problem: &anyhow::Error) {
        if self.unplayable().insert(file.to_owned()) {
            let name = file.file_name().unwrap_or_default().display();
            self.notify(&format!("Skipping {name}: {problem:#}."));
        }
    }

    fn unplayable(&self) -> MutexGuard<'_, BTreeSet<PathBuf>> {
        self.unplayable
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
    }
}
