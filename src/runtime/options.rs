//! The options that work before or after any subcommand.

use std::{env, path::PathBuf};

use anyhow::{Context, Result, ensure};
use clap::{Args, ValueEnum, value_parser};
use directories::ProjectDirs;

use super::{Pace, Preferences, Theme};
use crate::{
    clock::{Moment, WallClock},
    content::{DataCache, Pack},
    save::Store,
};

const SCRIPTING: &str = "Scripting";
const SOUND: &str = "Sound";
const DISPLAY: &str = "Display";
const FILES: &str = "Data and saves";

#[derive(Args, Clone, Debug)]
pub struct Options {
    /// The dice of a new game; without it a seed is drawn, and printed
    #[arg(long, global = true, value_name = "N", help_heading = SCRIPTING)]
    pub seed: Option<u64>,
    /// Print JSON Lines in place of text
    #[arg(long, global = true, help_heading = SCRIPTING)]
    pub json: bool,
    /// Read the answers from a file, in place of stdin
    #[arg(long, global = true, value_name = "FILE", help_heading = SCRIPTING)]
    pub script: Option<PathBuf>,
    /// Fail on a rejected answer, or on one left over at the end; in a sheet, on a doubt
    #[arg(long, global = true, help_heading = SCRIPTING)]
    pub strict: bool,
    /// Write what is played as a script, or as a new row of a .csv, .xlsx or .md bug-test sheet
    #[arg(long, global = true, value_name = "FILE", help_heading = SCRIPTING)]
    pub record: Option<PathBuf>,

    /// Play without sound
    #[arg(long, global = true, help_heading = SOUND)]
    pub mute: bool,
    /// Play with sound, even in a script
    #[arg(long, global = true, help_heading = SOUND)]
    pub sound: bool,
    /// How loud to play
    #[arg(long, global = true, value_name = "0-100", help_heading = SOUND)]
    #[arg(value_parser = value_parser!(u8).range(0..=100))]
    pub volume: Option<u8>,
    /// A folder of your own music
    #[arg(long, global = true, value_name = "DIR", help_heading = SOUND)]
    pub music: Option<PathBuf>,

    /// How long a terminal dwells on each blow
    #[arg(long, global = true, help_heading = DISPLAY, hide_possible_values = true)]
    #[arg(value_name = "manual|normal|fast")]
    pub pace: Option<Pace>,
    /// When to use colour; auto honours NO_COLOR, CLICOLOR, CLICOLOR_FORCE and TERM=dumb
    #[arg(long, global = true, help_heading = DISPLAY, hide_possible_values = true)]
    #[arg(value_name = "auto|always|never")]
    pub color: Option<When>,
    /// The terminal's background; auto asks it
    #[arg(long, global = true, help_heading = DISPLAY, hide_possible_values = true)]
    #[arg(value_name = "auto|light|dark")]
    pub theme: Option<Theme>,
    /// Words only, for screen readers: no art, bars, animation or clearing
    #[arg(long, global = true, help_heading = DISPLAY)]
    pub plain: bool,

    /// A pack of YAML that adds to or replaces the built-in data
    #[arg(long, global = true, value_name = "DIR", help_heading = FILES)]
    pub data: Option<PathBuf>,
    /// Where saves and options live [env: POCKET_HOME]
    #[arg(long, global = true, value_name = "DIR", help_heading = FILES)]
    pub save_dir: Option<PathBuf>,
    /// Play from a copy of this save file, and leave your own saves alone
    #[arg(long, global = true, value_name = "FILE", help_heading = FILES)]
    pub from_save: Vec<PathBuf>,
    /// Read saves, but write none
    #[arg(long, global = true, help_heading = FILES)]
    pub no_save: bool,
    /// The wall clock, such as 2030-01-31T09:00:00Z [env: POCKET_NOW]
    #[arg(long, global = true, value_name = "TIME", help_heading = FILES)]
    pub now: Option<Moment>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum When {
    Auto,
    Always,
    Never,
}

/// The environment is read here rather than by clap, so that it never reaches a sheet's rows.
impl Options {
    pub fn data_cache(&self, games: &[&str]) -> Result<DataCache> {
        let pack = self
            .data
            .as_deref()
            .map(|folder| Pack::open(folder, games))
            .transpose()?;
        Ok(DataCache::new(pack.unwrap_or_default()))
    }

    /// [`Store::Scratch`] without a home folder, which only a command that needs saves minds.
    pub fn store(&self) -> Result<Store> {
        let platform = || {
            Some(
                ProjectDirs::from("", "", "pocket-arcade")?
                    .data_dir()
                    .into(),
            )
        };
        let chosen = self.save_dir.clone();
        let folder: Option<PathBuf> = chosen
            .or_else(|| variable("POCKET_HOME").map(PathBuf::from))
            .or_else(platform);
        let Some(folder) = folder else {
            return Ok(Store::Scratch);
        };
        let usable = !folder.is_file();
        ensure!(usable, "the save folder {} is a file", folder.display());
        Ok(match self.no_save {
            true => Store::ReadOnly(folder),
            false => Store::Folder(folder),
        })
    }

    pub fn clock(&self) -> Result<WallClock> {
        let Some(text) = variable("POCKET_NOW").filter(|_| self.now.is_none()) else {
            return Ok(self.now.map_or(WallClock::System, WallClock::Set));
        };
        let time = text.to_string_lossy().parse();
        let hint = "POCKET_NOW is not an RFC 3339 time, such as 2030-01-31T09:00:00Z";
        time.map(WallClock::Set).context(hint)
    }

    /// `None` where neither the flag nor the environment says.
    pub fn colour(&self) -> Option<bool> {
        match self.color {
            Some(When::Always) => Some(true),
            Some(When::Never) => Some(false),
            _ if variable("NO_COLOR").is_some() => Some(false),
            _ if variable("CLICOLOR_FORCE").is_some_and(|value| value != "0") => Some(true),
            _ if variable("CLICOLOR").is_some_and(|value| value == "0") => Some(false),
            _ => is_dumb_terminal().then_some(false),
        }
    }

    pub fn preferences(&self) -> Preferences {
        Preferences {
            muted: (self.mute || self.sound).then_some(self.mute),
            volume: self.volume,
            colour: self.colour(),
            pace: self.pace,
            theme: self.theme,
            mouse: None,
            keys: None,
        }
    }
}

pub fn is_dumb_terminal() -> bool {
    variable("TERM").is_some_and(|term| term == "dumb")
}

/// An empty variable counts as unset.
fn variable(name: &str) -> Option<std::ffi::OsString> {
    env::var_os(name).filter(|value| !value.is_empty())
}
