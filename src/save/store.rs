//! The save folder: where each file goes, and everything that only reads it.

use std::{
    collections::BTreeSet,
    fs,
    path::{Path, PathBuf},
};

use anyhow::{Context, bail, ensure};
use jiff::Timestamp;

use super::{
    Occasion, SaveFile,
    file::{Candidates, Header, backup_of, read_candidates},
    lock::Lock,
    timeline::Stamp,
};
use crate::{
    clock::WallClock,
    engine::{Digest, GameId, InvalidSave, Name, SaveState},
    files,
};

#[derive(Clone, Debug)]
pub enum Store {
    Folder(PathBuf),
    /// `--no-save`: read, and never written.
    ReadOnly(PathBuf),
    /// Starts empty, takes every save and keeps none: what a sheet's row plays in.
    Scratch,
}

/// A save as a list shows it. A file too damaged to say has no time, and goes by its file name.
pub struct Listed {
    pub name: Name,
    pub saved_at: Option<Timestamp>,
    path: PathBuf,
    header: Option<Header>,
}

impl Store {
    pub fn folder(&self) -> Option<&Path> {
        match self {
            Self::Folder(folder) | Self::ReadOnly(folder) => Some(folder),
            Self::Scratch => None,
        }
    }

    pub fn is_on_disk(&self) -> bool {
        matches!(self, Self::Folder(_))
    }

    pub(super) fn path(&self, game: GameId, name: &Name) -> Option<PathBuf> {
        let folder = self.folder()?.join(game.to_string());
        Some(folder.join(format!("{}.json", file_stem(name))))
    }

    /// A game's saves, by name. One of which only the backup is left still counts.
    pub fn list(&self, game: GameId) -> Vec<Listed> {
        let folder = self.folder().map(|folder| folder.join(game.to_string()));
        let entries = folder.and_then(|folder| fs::read_dir(folder).ok());
        let paths = entries.into_iter().flatten().flatten().map(|e| e.path());
        let paths: BTreeSet<PathBuf> = paths.filter_map(save_behind).collect();
        let mut saves: Vec<Listed> = paths.into_iter().filter_map(listed).collect();
        saves.sort_by_key(|save| save.name.key());
        saves
    }

    /// A game's names, the last played first. A save from the future says nothing of that.
    pub fn latest_first(&self, game: GameId, clock: WallClock) -> Vec<Name> {
        let (mut saves, now) = (self.list(game), Stamp::now(clock));
        saves.sort_by_key(|save| {
            let stamp = save.header.as_ref().map(|it| it.stamp_by(now));
            stamp.map(|it| (!it.is_ahead_of(now), it.at))
        });
        saves.into_iter().rev().map(|save| save.name).collect()
    }

    /// Reads a save, or its backup, without locking or changing anything.
    pub fn peek<S: SaveState>(
        &self,
        name: &Name,
        occasion: &Occasion,
        validate: impl Fn(&S) -> Result<(), InvalidSave>,
    ) -> anyhow::Result<Option<SaveFile<S>>> {
        let Some(path) = self.path(S::GAME, name) else {
            return Ok(None);
        };
        let Candidates { good, damaged } = read_candidates(&path, occasion, validate)?;
        if let (None, [(file, reason), ..]) = (&good, damaged.as_slice()) {
            bail!("the save {} is damaged: {reason}", file.display());
        }
        Ok(good.map(|good| good.file))
    }

    /// Removes a save and its backup. Files set aside as damaged stay.
    pub fn delete(&self, game: GameId, name: &Name) -> anyhow::Result<()> {
        ensure!(self.is_on_disk(), "nothing is deleted under --no-save");
        let own_path = self.path(game, name);
        let is_meant =
            |save: &Listed| save.name.key() == name.key() || own_path.as_ref() == Some(&save.path);
        let Some(Listed { path, .. }) = self.list(game).into_iter().find(is_meant) else {
            bail!("there is no {game} save called \"{name}\": `pocket saves list` shows them all");
        };
        let _lock = Lock::for_writing(&path, name)?;
        for file in [backup_of(&path), path] {
            if file.exists() {
                let failed = || format!("cannot delete {}", file.display());
                files::patiently(|| fs::remove_file(&file)).with_context(failed)?;
            }
        }
        Ok(())
    }

    /// A small file beside the saves, such as the options.
    pub fn read_file(&self, name: &str) -> Option<String> {
        let path = self.folder()?.join(name);
        files::read_text(files::ordinary(&path).ok()?, 1 << 20).ok()
    }

    pub fn write_file(&self, name: &str, text: &str) -> anyhow::Result<()> {
        let Self::Folder(folder) = self else {
            return Ok(());
        };
        let path = folder.join(name);
        fs::create_dir_all(folder)
            .and_then(|()| files::write_atomically(&path, text.as_bytes()))
            .with_context(|| format!("cannot write {}", path.display()))
    }
}

/// The save that a file is, or is the backup of.
fn save_behind(file: PathBuf) -> Option<PathBuf> {
    let is = |path: &Path, ending: &str| path.extension().is_some_and(|found| found == ending);
    let path = match is(&file, "bak") {
        true => file.with_extension(""),
        false => file,
    };
    is(&path, "json").then_some(path)
}

fn listed(path: PathBuf) -> Option<Listed> {
    let stem = path.file_stem()?.to_string_lossy();
    let header = Header::read(&path).or_else(|| Header::read(&backup_of(&path)));
    let saved_at = header.as_ref().map(|header| header.saved_at);
    // A copy under another file name is opened by that name, so it is listed by it.
    let name = match header
        .as_ref()
        .filter(|header| file_stem(&header.name) == stem)
    {
        Some(header) => header.name.clone(),
        None => {
            let stem: String = stem.chars().take(Name::LONGEST).collect();
            Name::new(&stem, Name::LONGEST).ok()?
        }
    };
    Some(Listed {
        name,
        saved_at,
        path,
        header,
    })
}

/// A plain name is its own file name. Any other gets its letters and a hash, so that no name
/// can leave the folder, clash with another, or be one that Windows reserves.
fn file_stem(name: &Name) -> String {
    let key = name.key();
    let letters: String = key.chars().filter(char::is_ascii_alphanumeric).collect();
    let device = letters.trim_end_matches(|c: char| c.is_ascii_digit());
    let reserved = ["con", "prn", "aux", "nul", "com", "lpt"].contains(&device);
    if letters == key && !reserved {
        return letters;
    }
    let Digest(hash) = Digest::EMPTY.and(key);
    format!("{letters}_{hash:016x}")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn file_names_are_pinned() {
        let stem = |text| file_stem(&Name::new(text, Name::LONGEST).unwrap());
        assert_eq!(stem("Tom"), "tom");
        assert_eq!(stem("CON"), "con_f604f1190d01642b");
        assert_eq!(stem("../x"), "x_7132eda6838c62fa");
    }
}
