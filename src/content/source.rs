//! Where data files come from: the binary itself, and a player's pack.

use std::{
    borrow::Cow,
    fs,
    path::{Path, PathBuf},
    sync::Arc,
};

use anyhow::Context;
use include_dir::{Dir, include_dir};

use super::Problem;
use crate::{engine::text::list, files};

static BUILT_IN: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/data");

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
}

/// Every built-in file, by its path inside a pack.
pub fn built_in_files() -> Vec<(&'static Path, &'static [u8])> {
    let mut files = Vec::new();
    let mut folders = vec![&BUILT_IN];
    while let Some(folder) = folders.pop() {
        files.extend(folder.files().map(|file| (file.path(), file.contents())));
        folders.extend(folder.dirs());
    }
    files.sort_by_key(|&(path, _)| path);
    files
}

pub(super) fn built_in(game: &str, table: &str) -> Vec<Arc<DataFile>> {
    let wanted = Path::new(game).join(table);
    let files = built_in_files().into_iter();
    files
        .filter(|(path, _)| path.with_extension("").starts_with(&wanted))
        .map(|(path, bytes)| {
            let shown = format!("built-in {}", path.display());
            Arc::new(DataFile::new(shown, path, String::from_utf8_lossy(bytes)))
        })
        .collect()
}

/// A folder of YAML that adds to or replaces the built-in data, entry by entry.
#[derive(Debug, Default)]
pub struct Pack {
    folder: Option<PathBuf>,
    pub(super) files: Vec<Arc<DataFile>>,
    /// Files that could not be read, or that stand where no game would look.
    problems: Vec<Problem>,
}

impl Pack {
    /// `games` are the folders that a game reads.
    pub fn open(folder: &Path, games: &[&str]) -> anyhow::Result<Self> {
        let mut paths = Vec::new();
        find_yaml(folder, 0, &mut paths)
            .with_context(|| format!("cannot read the pack {}", folder.display()))?;
        paths.sort();
        let mut pack = Self {
            folder: Some(folder.to_owned()),
            ..Self::default()
        };
        for path in paths {
            let shown = path.display().to_string();
            let relative = path.strip_prefix(folder).unwrap_or(&path);
            match files::read_text(&path, MAX_FILE_BYTES) {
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

    fn add(&mut self, shown: String, relative: &Path, text: String) {
        let file = DataFile::new(shown, relative, text.into());
        self.files.push(Arc::new(file));
    }

    fn refuse(&mut self, file: &str, message: String) {
        self.problems.push(Problem::in_file(file, None, message));
    }
}

/// The depth limit is the layout's own, and also ends a loop of links.
fn find_yaml(folder: &Path, depth: usize, found: &mut Vec<PathBuf>) -> std::io::Result<()> {
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let (path, name) = (entry.path(), entry.file_name());
        let name = name.to_string_lossy().to_lowercase();
        if name.starts_with('.') {
            continue;
        }
        if path.is_dir() && depth < 3 {
            find_yaml(&path, depth + 1, found)?;
        } else if name.ends_with(".yaml") || name.ends_with(".yml") {
            found.push(path);
        }
    }
    Ok(())
}
