//! Sorts the files of a `--music` folder into stand-ins for cues, and a playlist.

use std::{
    ffi::OsStr,
    path::{Path, PathBuf},
};

use walkdir::{DirEntry, WalkDir};

use super::{builtin_scores, score};
use crate::engine::Cue;

const PLAYABLE: [&str; 6] = ["flac", "mp3", "oga", "ogg", "wav", score::EXTENSION];
/// Plainly meant as music, so these are reported, where a `cover.jpg` is passed over.
const UNSUPPORTED: [&str; 8] = ["aac", "aif", "aiff", "m4a", "mid", "midi", "opus", "wma"];
/// Enough for artist, album and disc.
const MAX_DEPTH: usize = 4;

#[derive(Debug, Default)]
pub struct MusicFolder {
    overrides: Vec<(Cue, PathBuf)>,
    pub playlist: Vec<PathBuf>,
}

impl MusicFolder {
    pub fn scan(path: &Path) -> Self {
        let entries = WalkDir::new(path)
            .min_depth(1)
            .max_depth(MAX_DEPTH)
            .follow_links(true)
            .sort_by_key(|entry| entry.file_name().to_ascii_lowercase())
            .into_iter()
            .filter_entry(|entry| !is_hidden(entry))
            .flatten();
        let mut folder = Self::default();
        for entry in entries.filter(is_music) {
            // A song called Town, deep in an album, is only a song.
            let name = entry
                .path()
                .file_stem()
                .and_then(OsStr::to_str)
                .filter(|_| entry.depth() == 1);
            match name.and_then(builtin_scores::find_cue) {
                Some(cue) => folder.overrides.push((cue, entry.into_path())),
                None => folder.playlist.push(entry.into_path()),
            }
        }
        folder
    }

    pub fn is_empty(&self) -> bool {
        self.overrides.is_empty() && self.playlist.is_empty()
    }

    /// What a jukebox plays: everything but the jingles and effects.
    pub fn songs(&self) -> impl Iterator<Item = &Path> {
        let loops = self
            .overrides
            .iter()
            .filter(|(cue, _)| matches!(cue, Cue::Music(_)));
        let files = loops.map(|(_, path)| path).chain(&self.playlist);
        files.map(PathBuf::as_path)
    }

    pub fn overrides(&self, cue: Cue) -> impl Iterator<Item = &PathBuf> {
        self.overrides
            .iter()
            .filter(move |(named, _)| *named == cue)
            .map(|(_, path)| path)
    }
}

/// Such as the `._battle.mp3` that macOS leaves beside a copied file.
fn is_hidden(entry: &DirEntry) -> bool {
    entry.file_name().as_encoded_bytes().starts_with(b".")
}

fn is_music(entry: &DirEntry) -> bool {
    let path = entry.path();
    entry.file_type().is_file() && (has_extension(path, &PLAYABLE) || is_unsupported(path))
}

pub fn is_unsupported(path: &Path) -> bool {
    has_extension(path, &UNSUPPORTED)
}

fn has_extension(path: &Path, extensions: &[&str]) -> bool {
    let extension = path.extension().unwrap_or_default();
    extensions
        .iter()
        .any(|known| extension.eq_ignore_ascii_case(known))
}
