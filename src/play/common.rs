//! The answers that work in every game.

use super::Preferences;
use crate::engine::{PromptKind, Rejection, phrase};

/// Left out of a `prompt` event's choices, and offered by completion.
pub(super) const WORDS: [&str; 5] = ["help", "quit", "options", "mute", "unmute"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Common {
    Help,
    Quit,
    ShowOptions,
    Change(Preferences),
}

impl Common {
    /// `None` leaves the answer to the game.
    pub fn read(answer: &str, kind: PromptKind) -> Option<Result<Self, Rejection>> {
        let lower = answer.to_ascii_lowercase();
        let mut wish = Preferences::default();
        match phrase::split_verb(&lower) {
            ("help" | "?", "") => return Some(Ok(Self::Help)),
            ("quit", "") => return Some(Ok(Self::Quit)),
            // A pet may be called Mute.
            _ if kind == PromptKind::Text => return None,
            ("options" | "o" | "volume" | "colour" | "color" | "pace" | "sound", "") => {
                return Some(Ok(Self::ShowOptions));
            }
            ("mute", "") | ("sound", "off") => wish.muted = Some(true),
            ("unmute", "") | ("sound", "on") => wish.muted = Some(false),
            ("volume", level) => match phrase::count(level, 0..=100) {
                Ok(level) => wish.volume = u8::try_from(level).ok(),
                Err(rejection) => return Some(Err(rejection)),
            },
            ("colour" | "color", "on") => wish.colour = Some(true),
            ("colour" | "color", "off") => wish.colour = Some(false),
            ("colour" | "color", _) => return Some(Err(Rejection::new("Colour is on or off."))),
            ("pace", pace) => match pace.parse() {
                Ok(pace) => wish.pace = Some(pace),
                Err(_) => return Some(Err(Rejection::new("Pace is manual, normal or fast."))),
            },
            _ => return None,
        }
        Some(Ok(Self::Change(wish)))
    }
}
