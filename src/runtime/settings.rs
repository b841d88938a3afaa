//! Sound, colour, pace, mouse and keys: set by an answer and remembered, or by a flag for one run.

use std::path::PathBuf;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::detect;
use crate::{
    save::Store,
    ui::{Appearance, Keys},
};

const FILE: &str = "options.json";
const DEFAULT_VOLUME: u8 = 70;

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Serialize,
    JsonSchema,
    Deserialize,
    clap::ValueEnum,
    strum::Display,
    strum::EnumString,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Pace {
    /// Wait for Enter after each blow
    Manual,
    /// Pause long enough to read
    Normal,
    /// Never pause
    Fast,
}

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Serialize,
    JsonSchema,
    Deserialize,
    clap::ValueEnum,
    strum::Display,
    strum::EnumString,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Theme {
    /// Ask the terminal
    Auto,
    /// Colours for a light background
    Light,
    /// Colours for a dark background
    Dark,
}

/// The settings that someone has expressed a wish about.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Preferences {
    pub muted: Option<bool>,
    pub volume: Option<u8>,
    pub colour: Option<bool>,
    pub pace: Option<Pace>,
    pub theme: Option<Theme>,
    pub mouse: Option<bool>,
    pub keys: Option<Keys>,
}

/// All that the file holds.
#[derive(Default, Serialize, Deserialize)]
pub(super) struct Remembered {
    #[serde(flatten)]
    pub preferences: Preferences,
    pub music: Option<PathBuf>,
}

impl Remembered {
    /// Options are not worth an error: a damaged file gives the defaults, and a warning.
    pub fn read(store: &Store) -> (Self, Option<String>) {
        match store
            .read_file(FILE)
            .map(|text| serde_json::from_str(&text))
        {
            None => (Self::default(), None),
            Some(Ok(remembered)) => (remembered, None),
            Some(Err(error)) => {
                let warning = format!(
                    "{FILE} in the save folder is damaged ({error}), so the default options \
                     apply. Setting any option replaces it."
                );
                (Self::default(), Some(warning))
            }
        }
    }

    pub fn change(store: &Store, change: impl FnOnce(&mut Self)) -> anyhow::Result<()> {
        let mut all = Self::read(store).0;
        change(&mut all);
        store.write_file(FILE, &serde_json::to_string_pretty(&all)?)
    }
}

impl Preferences {
    fn or(self, other: Self) -> Self {
        Self {
            muted: self.muted.or(other.muted),
            volume: self.volume.or(other.volume),
            colour: self.colour.or(other.colour),
            pace: self.pace.or(other.pace),
            theme: self.theme.or(other.theme),
            mouse: self.mouse.or(other.mouse),
            keys: self.keys.or(other.keys),
        }
    }

    pub(super) fn remember(self, store: &Store) -> anyhow::Result<()> {
        Remembered::change(store, |all| all.preferences = self.or(all.preferences))
    }

    /// The volume to play at outside a game: this one, else the one remembered.
    pub fn volume_in(self, store: &Store) -> u8 {
        Settings::load(store, self).volume
    }

    /// Whether a terminal gets colour outside a game.
    pub fn colour_in(self, store: &Store) -> bool {
        Settings::load(store, self).colour
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
pub(super) struct Settings {
    pub muted: bool,
    pub volume: u8,
    pub colour: bool,
    pub pace: Pace,
    pub theme: Theme,
    pub mouse: bool,
    pub keys: Keys,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            muted: false,
            volume: DEFAULT_VOLUME,
            colour: true,
            pace: Pace::Normal,
            theme: Theme::Auto,
            mouse: true,
            keys: Keys::Words,
        }
    }
}

impl Settings {
    pub fn load(store: &Store, flags: Preferences) -> Self {
        Self::default()
            .with(Remembered::read(store).0.preferences)
            .with(flags)
    }

    pub fn with(self, changes: Preferences) -> Self {
        Self {
            muted: changes.muted.unwrap_or(self.muted),
            volume: changes.volume.unwrap_or(self.volume).min(100),
            colour: changes.colour.unwrap_or(self.colour),
            pace: changes.pace.unwrap_or(self.pace),
            theme: changes.theme.unwrap_or(self.theme),
            mouse: changes.mouse.unwrap_or(self.mouse),
            keys: changes.keys.unwrap_or(self.keys),
        }
    }

    pub fn silenced(self) -> Self {
        let muted = true;
        Self { muted, ..self }
    }

    /// Never asks the terminal.
    pub fn appearance(self) -> Appearance {
        Appearance {
            is_light: match self.theme {
                Theme::Auto => detect::has_light_background(),
                theme => theme == Theme::Light,
            },
            is_ascii: detect::needs_ascii(),
        }
    }
}
