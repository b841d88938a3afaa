//! A save outside the save folder, as a bug's row or a recording starts from it.

use std::{
    fs,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, ensure};
use jiff::Timestamp;
use serde::Deserialize;

use super::{Occasion, SaveFile, Store, file::MAX_BYTES};
use crate::{
    engine::{GameId, InvalidSave, Name, SaveState},
    files,
};

pub struct SaveCopy {
    pub bytes: Vec<u8>,
    pub saved_at: Timestamp,
}

#[derive(Deserialize)]
struct Owner {
    game: String,
    name: Name,
}

impl Store {
    /// Only the state that this clock finds, so that any other clock finds it too.
    pub fn copy_of<S: SaveState>(
        &self,
        name: &Name,
        occasion: &Occasion,
        validate: impl Fn(&S) -> Result<(), InvalidSave>,
    ) -> Option<SaveCopy> {
        let file = self.peek(name, occasion, validate).ok()??;
        // A copy is passed on, and where the pack lies is nobody else's business.
        let pack = file.pack.as_deref().map(Path::new);
        let pack = pack.map(|it| it.file_name().unwrap_or_default().display().to_string());
        let file = SaveFile {
            version: S::FORMAT,
            name: name.clone(),
            pack,
            other_times: Vec::new(),
            ..file
        };
        Some(SaveCopy {
            bytes: serde_json::to_vec_pretty(&file).ok()?,
            saved_at: file.saved_at,
        })
    }

    /// Takes in a copy of a save of one of these games, and gives its name and place. It replaces none.
    pub fn adopt(&self, file: &Path, games: &[GameId]) -> Result<(Name, PathBuf)> {
        let text = files::read_text(files::ordinary(file)?, MAX_BYTES)?;
        let owner = serde_json::from_str::<Owner>(&text).ok();
        let Owner { game, name } = owner.context("it is not a save")?;
        let game = games.iter().find(|it| it.0 == game);
        let game = *game.context("it is the save of another game")?;
        let path = self.path(game, &name).context("no saves are kept")?;
        ensure!(!path.exists(), "there is a save called {name} already");
        fs::create_dir_all(files::folder_of(&path))?;
        fs::write(&path, text)?;
        Ok((name, path))
    }
}
