//! Where data files come from: the binary itself, and a player's pack.

use std::{
    borrow::Cow,
    ffi::OsStr,
    fs, io,
    path::{Path, PathBuf},
    sync::Arc,
};

use anyhow::Context;
use walkdir::{DirEntry, WalkDir};

use super::{Problem, built_in::BuiltIn};
use crate::{engine::text::list, files};

pub const MAX_FILE_BYTES: u64 = 8 << 20;

/// `GAME/TABLE.yaml`, or `GAME/TABLE/anything.yaml` for a table kept in parts.
#[derive(Debug)]
pub(super) struct DataFile {
    /// As shown in messages.
    pub path: String,
    pub game: String,
    pub table: String,
    pub text: Cow<'static, str>,
}

impl DataFile {
    fn new(path: String, relative: &Path, text: Cow<'static, str>) -> Self {
        let stemmed = relative.with_extension("");
        let mut parts = stemmed.iter().map(|p| p.to_string_lossy().to_lowercase());
        Self {
            path,
            game: parts.next().unwrap_or_default(),
            table: parts.next().unwrap_or_default(),
            text,
        }
    }

    pub fn built_in(file: &BuiltIn) -> Arc<Self> {
        let shown = format!("built-in {}", file.path);
        Arc::new(Self::new(shown, Path::new(file.path), file.yaml.into()))
    }
}

/// A folder of YAML that adds to or replaces the built-in data, entry by entry.
#[derive(Clone, Debug, Default)]
pub struct Pack {
    folder: Option<PathBuf>,
    pub(super) files: Vec<Arc<DataFile>>,
    /// Files that could not be read, or that stand where no game would look.
    problems: Vec<Problem>,
}

impl Pack {
    /// `games` are the folders that a game reads.
    pub fn open(folder: &Path, games: &[&str]) -> anyhow::Result<Self> {
        let paths = find_yaml(folder)
            .with_context(|| format!("cannot read the pack {}", folder.display()))?;
        let mut pack = Self {
            folder: Some(folder.to_owned()),
            ..Self::default()
        };
        for path in paths {
            let shown = path.display().to_string();
            let relative = path.strip_prefix(folder).unwrap_or(&path);
            let read = || files::read_text(files::ordinary(&path)?, MAX_FILE_BYTES);
            match read() {
                Ok(text) => match DataFile::new(shown, relative, text.into()) {
                    file if games.contains(&file.game.as_str()) && !file.table.is_empty() => {
                        pack.files.push(Arc::new(file));
                    }
                    stray => {
                        let folders = list(games, "or");
                        let hint = format!(
                            "no game reads this file: put it in the pack's {folders} folder"
                        );
                        pack.refuse(&stray.path, hint);
                    }
                },
                Err(error) => pack.refuse(&shown, error.to_string()),
            }
        }
        Ok(pack)
    }

    /// A pack that is not on disk, from `(path, text)` pairs.
    pub fn of(files: &[(&str, &str)]) -> Self {
        let mut pack = Self::default();
        for &(path, text) in files {
            pack.add(path.to_owned(), Path::new(path), text.to_owned());
        }
        pack
    }

    /// The pack as it would be with this file written into it.
    pub fn with_file(mut self, relative: &Path, text: &str) -> Self {
        self.files
            .retain(|file| !Path::new(&file.path).ends_with(relative));
        self.add(relative.display().to_string(), relative, text.to_owned());
        self
    }

    pub(super) fn problems(&self) -> Vec<Problem> {
        match &self.folder {
            Some(folder) if self.files.is_empty() && self.problems.is_empty() => {
                let hint = "holds no .yaml files: `pocket data export DIR` shows the layout";
                vec![Problem::in_file(&folder.display().to_string(), None, hint)]
            }
            _ => self.problems.clone(),
        }
    }

    pub fn folder(&self) -> Option<&Path> {
        self.folder.as_deref()
    }

    /// Whether it has any file for the game of this folder.
    pub fn changes(&self, game: &str) -> bool {
        self.files.iter().any(|file| file.game == game)
    }

    fn add(&mut self, shown: String, relative: &Path, text: String) {
        let file = DataFile::new(shown, relative, text.into());
        self.files.push(Arc::new(file));
    }

    fn refuse(&mut self, file: &str, message: String) {
        self.problems.push(Problem::in_file(file, None, message));
    }
}

/// Sorted. The depth limit is the layout's own.
fn find_yaml(folder: &Path) -> io::Result<Vec<PathBuf>> {
    // For its error, since a walk would take a file for a folder with nothing in it.
    fs::read_dir(folder)?;
    let is_yaml = |path: &Path| {
        let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
        (extension == "yaml" || extension == "yml") && !path.is_dir()
    };
    let is_visible = |entry: &DirEntry| !is_hidden(entry.file_name());
    let walk = WalkDir::new(folder)
        .min_depth(1)
        .max_depth(4)
        .follow_links(true);
    let mut paths = Vec::new();
    for entry in walk
        .sort_by_file_name()
        .into_iter()
        .filter_entry(is_visible)
    {
        match entry {
            Ok(entry) => paths.push(entry.into_path()),
            Err(error) => match error.path() {
                Some(path) if path.file_name().is_some_and(is_hidden) => {}
                // A broken link or a loop matters only if it is named as a data file.
                Some(path) if path.is_symlink() => paths.push(path.to_owned()),
                _ => return Err(error.into()),
            },
        }
    }
    paths.retain(|path| is_yaml(path));
    Ok(paths)
}

fn is_hidden(name: &OsStr) -> bool {
    name.as_encoded_bytes().starts_with(b".")
}
