//! Chooses what a cue plays: the player's file of that name, their playlist, or the built-in score.

use std::{
    collections::BTreeSet,
    fs,
    path::{Path, PathBuf},
    sync::mpsc::Sender,
    sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError},
};

use anyhow::Context;

use super::{
    decode::{self, Funnel, Poured},
    folder::Folder,
    repertoire,
    stereo::Sound,
    synth::{Repeat, Synth},
};
use crate::engine::{Cue, text::printable};

pub struct Jukebox {
    path: Option<PathBuf>,
    folder: OnceLock<Folder>,
    history: Mutex<History>,
    notices: Sender<String>,
}

#[derive(Default)]
struct History {
    songs_started: usize,
    /// Each has had its one message, and is not tried again.
    unplayable: BTreeSet<PathBuf>,
}

impl Jukebox {
    pub fn new(own_music: Option<&Path>, notices: Sender<String>) -> anyhow::Result<Arc<Self>> {
        if let Some(path) = own_music {
            fs::read_dir(path)
                .with_context(|| format!("cannot read the music folder {}", path.display()))?;
        }
        let path = own_music.map(Path::to_owned);
        Ok(Arc::new(Self {
            path,
            folder: OnceLock::new(),
            history: Mutex::default(),
            notices,
        }))
    }

    /// Looks through the folder the first time, which can take a while.
    pub fn folder(&self) -> &Folder {
        self.folder.get_or_init(|| {
            let folder = self.path.as_deref().map(Folder::scan);
            if folder.as_ref().is_some_and(Folder::is_empty) {
                self.tell("The music folder has no FLAC, MP3, Ogg or WAV files, so the built-in music plays.");
            }
            folder.unwrap_or_default()
        })
    }

    pub fn plays_playlist_for(&self, cue: Cue) -> bool {
        let folder = self.folder();
        let history = self.history();
        matches!(cue, Cue::Music(_))
            && folder.stand_ins(cue).next().is_none()
            && folder
                .playlist
                .iter()
                .any(|song| !history.unplayable.contains(song))
    }

    pub fn sound(self: &Arc<Self>, cue: Cue, repeat: Repeat) -> Sound {
        if self.plays_playlist_for(cue) || self.stand_in(cue).is_some() {
            let jukebox = Arc::clone(self);
            if let Ok(sound) =
                decode::in_background(move |funnel| jukebox.pour_own(cue, repeat, &funnel))
            {
                return sound;
            }
        }
        self.built_in(cue, repeat)
    }

    pub fn tell(&self, notice: &str) {
        // A file's name must not be able to send escape sequences to the terminal.
        self.notices.send(printable(notice)).ok();
    }

    fn built_in(&self, cue: Cue, repeat: Repeat) -> Sound {
        match repertoire::score(cue) {
            Ok(score) => Box::new(Synth::new(score, repeat)),
            Err(error) => {
                self.tell(&format!(
                    "Cannot play the score of {}: {error}.",
                    repertoire::name(cue)
                ));
                Box::new(std::iter::empty())
            }
        }
    }

    fn pour_own(&self, cue: Cue, repeat: Repeat, funnel: &Funnel) {
        loop {
            let (file, repeat_file) = match self.stand_in(cue) {
                Some(file) => (file, repeat),
                None => match self.next_song(cue) {
                    Some(song) => (song, Repeat::Once),
                    None => break,
                },
            };
            match funnel.pour_file(file, repeat_file) {
                Ok(Poured::Whole) if repeat == Repeat::Forever => {}
                Ok(_) => return,
                Err(problem) => self.give_up_on(file, &problem),
            }
        }
        funnel.pour(self.built_in(cue, repeat));
    }

    fn stand_in(&self, cue: Cue) -> Option<&PathBuf> {
        self.folder()
            .stand_ins(cue)
            .find(|file| !self.history().unplayable.contains(*file))
    }

    fn next_song(&self, cue: Cue) -> Option<&PathBuf> {
        if !self.plays_playlist_for(cue) {
            return None;
        }
        let playlist = &self.folder().playlist;
        let mut history = self.history();
        (0..playlist.len()).find_map(|_| {
            let song = &playlist[history.songs_started % playlist.len()];
            history.songs_started += 1;
            (!history.unplayable.contains(song)).then_some(song)
        })
    }

    fn give_up_on(&self, file: &Path, problem: &anyhow::Error) {
        if self.history().unplayable.insert(file.to_owned()) {
            let name = file.file_name().unwrap_or_default().display();
            self.tell(&format!("Skipping {name}: {problem:#}."));
        }
    }

    fn history(&self) -> MutexGuard<'_, History> {
        self.history.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
