//! Sorts the files of a `--music` folder into stand-ins for cues, and a playlist.

use std::{
    ffi::OsStr,
    fs,
    path::{Path, PathBuf},
};

use anyhow::Context;
use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};
use walkdir::{DirEntry, WalkDir};

use super::{builtin_scores, score};
use crate::engine::{Cue, text::printable};

const PLAYABLE: [&str; 6] = ["flac", "mp3", "oga", "ogg", "wav", score::EXTENSION];
/// Plainly meant as music, so these are reported, where a `cover.jpg` is passed over.
const UNSUPPORTED: [&str; 8] = ["aac", "aif", "aiff", "m4a", "mid", "midi", "opus", "wma"];
/// Enough for artist, album and disc.
const MAX_DEPTH: usize = 4;

#[derive(Debug, Default)]
pub struct MusicFolder {
    root: PathBuf,
    overrides: Vec<(Cue, PathBuf)>,
    pub playlist: Vec<PathBuf>,
}

impl MusicFolder {
    /// Whether there is such a folder, without the wait to look through it.
    pub fn check(path: &Path) -> anyhow::Result<()> {
        let shown = printable(&path.to_string_lossy());
        fs::read_dir(path).with_context(|| format!("cannot read the music folder {shown}"))?;
        Ok(())
    }

    pub fn scan(path: &Path) -> Self {
        let entries = WalkDir::new(path)
            .min_depth(1)
            .max_depth(MAX_DEPTH)
            .follow_links(true)
            .into_iter()
            .filter_entry(|entry| !is_hidden(entry))
            .flatten();
        let mut folder = Self {
            root: path.to_owned(),
            ..Self::default()
        };
        let mut files: Vec<_> = entries.filter(is_music).collect();
        files.sort_by_cached_key(|file| {
            let name = folder.name_of(file.path());
            let parts = Vec::from_iter(name.with_extension("").iter().map(sort_key));
            (parts, name.to_owned())
        });
        for entry in files {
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
        self.files()
            .filter(|(cue, _)| matches!(cue, None | Some(Cue::Music(_))))
            .map(|(_, path)| path)
    }

    /// The songs, and then the jingles and effects, each with the cue that it stands in for.
    pub fn files(&self) -> impl Iterator<Item = (Option<Cue>, &Path)> {
        let overrides = |of_loops: bool| {
            let all = self.overrides.iter();
            all.filter(move |(cue, _)| matches!(cue, Cue::Music(_)) == of_loops)
                .map(|(cue, path)| (Some(*cue), path.as_path()))
        };
        let playlist = self.playlist.iter().map(|path| (None, path.as_path()));
        overrides(true).chain(playlist).chain(overrides(false))
    }

    /// Its path within the folder.
    pub fn name_of<'a>(&self, file: &'a Path) -> &'a Path {
        file.strip_prefix(&self.root).unwrap_or(file)
    }

    pub fn overrides(&self, cue: Cue) -> impl Iterator<Item = &PathBuf> {
        self.overrides
            .iter()
            .filter(move |(named, _)| *named == cue)
            .map(|(_, path)| path)
    }
}

/// Safe to show on a terminal.
pub fn title_of(file: &Path) -> String {
    printable(&file.file_stem().unwrap_or_default().to_string_lossy())
}

/// Sorts as people do: 2 before 10, and no case or accents. A number of any size is one `0`, with
/// the count of its digits and then the digits.
fn sort_key(name: &OsStr) -> Vec<(char, usize, String)> {
    let name = name.to_string_lossy();
    let letters = name.nfkd().filter(|&c| !is_combining_mark(c));
    let letters: Vec<char> = letters.flat_map(char::to_lowercase).collect();
    let runs = letters.chunk_by(|a, b| a.is_ascii_digit() && b.is_ascii_digit());
    runs.map(|run| match run[0] {
        '0'..='9' => {
            let digits: String = run.iter().skip_while(|&&digit| digit == '0').collect();
            ('0', digits.len(), digits)
        }
        letter => (letter, 0, String::new()),
    })
    .collect()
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
