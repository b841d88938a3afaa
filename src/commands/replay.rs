//! The command that plays the running game again, and the saves that it starts from.

use std::{
    ffi::OsString,
    fs::{self, File},
    io::Write,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result};

use crate::{
    bugtest::{
        RowPlayer,
        command::{self, from_save_arg, game_args},
    },
    clock::{Moment, WallClock},
    content::DataCache,
    files,
    runtime::{Invocation, Launcher, Options, Recording, Registry},
};

pub struct Replay<'a> {
    pub options: &'a Options,
    data_cache: &'a DataCache,
    registry: Registry,
    typed: Vec<String>,
    clock: WallClock,
    /// When the game began, if what is played depends on that.
    date: Option<Moment>,
}

impl<'a> Replay<'a> {
    pub fn new(
        invocation: &Invocation,
        arguments: &[OsString],
        registry: Registry,
        launcher: &Launcher<'a>,
    ) -> Self {
        let typed = arguments.iter().skip(1);
        let clock = launcher.clock;
        Self {
            options: launcher.options,
            data_cache: launcher.data_cache,
            registry,
            typed: game_args(typed.map(|word| word.to_string_lossy().into_owned())),
            clock,
            date: invocation.command.follows_date.then(|| clock.today().now),
        }
    }

    /// Without the dice, the pack and the saves.
    pub fn words(&self, recording: &Recording) -> Vec<String> {
        let mut words = recording.command.as_ref().unwrap_or(&self.typed).clone();
        let is_name = |word: &String| word.split('=').next() == Some("--name");
        if !words.iter().any(is_name) {
            words.extend(recording.name.iter().map(|name| format!("--name={name}")));
        }
        if self.options.now.is_none() {
            // A save's absence is kept exactly, unless that would be on another date.
            let resumed = self.resumed_at(recording);
            let day = |it: Moment| it.local().date();
            let is_as_good = |date| recording.resumed_at.and(resumed).map(day) == Some(day(date));
            let date = self.date.filter(|&date| !is_as_good(date));
            let date = date.map(|now| format!("--now={now:.0}"));
            words.extend(date.or_else(|| Some(format!("--now={}", resumed?))));
        }
        words
    }

    /// A Command cell for the sheet that these saves were kept beside.
    pub fn cell(words: &[String], saves: &[PathBuf]) -> String {
        let names = saves.iter().filter_map(|it| it.file_name()).map(Path::new);
        let words = Vec::from_iter(words.iter().cloned().chain(names.map(from_save_arg)));
        command::join(words.iter().map(String::as_str))
    }

    pub fn player(&self, sheet: &Path) -> RowPlayer<'a> {
        RowPlayer::new(self.registry, self.options, self.data_cache).for_sheet(sheet)
    }

    /// The clock at which the saves have been left for just as long.
    fn resumed_at(&self, recording: &Recording) -> Option<Moment> {
        recording.saves().next()?;
        let now = self.clock.today().now;
        let instant = recording.resumed_at.unwrap_or(now.instant);
        Some(Moment { instant, ..now })
    }
}

/// Writes the saves that the game started from beside a file, and gives their paths.
pub fn keep_saves(recording: &Recording, beside: &Path) -> Result<Vec<PathBuf>> {
    let kept = recording.saves().map(|save| keep(&save.bytes, beside));
    kept.collect()
}

/// Under the first name that is free or has these very bytes, so that no file is ever replaced.
fn keep(bytes: &[u8], beside: &Path) -> Result<PathBuf> {
    let stem = beside.file_stem().unwrap_or_default().display();
    let mut number = 0;
    loop {
        number += 1;
        let path = beside.with_file_name(format!("{stem}-save-{number}.json"));
        let Ok(found) = fs::symlink_metadata(&path) else {
            let written = File::create_new(&path).and_then(|mut file| file.write_all(bytes));
            written.with_context(|| format!("cannot write {}", path.display()))?;
            return Ok(path);
        };
        if found.is_file() && files::read(&path, bytes.len() as u64).is_ok_and(|it| it == bytes) {
            return Ok(path);
        }
    }
}
