//! Reads the answers that work in every game.

use std::path::PathBuf;

use super::Preferences;
use crate::engine::{GlobalVerb, Prompt, PromptKind, Rejection, phrase, pick};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum GlobalCommand {
    Help,
    Quit,
    ShowOptions,
    Change(Preferences),
    NextTrack,
    /// The player's folder, or the built-in music.
    Music(Option<PathBuf>),
}

impl GlobalCommand {
    /// `None` leaves the answer to the game.
    pub fn read(answer: &str, kind: PromptKind) -> Option<Result<Self, Rejection>> {
        use GlobalVerb::{Colour, Help, Mute, Options, Pace, Quit, Sound, Unmute, Volume};
        let lower = answer.to_ascii_lowercase();
        let (verb, object) = phrase::split_verb(&lower);
        let mut change = Preferences::default();
        // Only in full, since a save or an answer of a game's own may be called Mouse.
        match (verb, object) {
            ("mouse", "on" | "off") => change.mouse = Some(object == "on"),
            ("keys", keys) => change.keys = keys.parse().ok(),
            ("theme", theme) => change.theme = theme.parse().ok(),
            _ => {}
        }
        // Tab gives `keys` at any prompt, and must not name a pet.
        let is_taken = kind != PromptKind::Text || change.keys.is_some();
        if change != Preferences::default() && is_taken {
            return Some(Ok(Self::Change(change)));
        }
        match (verb.parse().ok()?, object) {
            (Help, "") => return Some(Ok(Self::Help)),
            (Quit, "") => return Some(Ok(Self::Quit)),
            // A pet may be called Mute.
            _ if kind == PromptKind::Text => return None,
            (Options | Volume | Colour | Pace | Sound, "") => return Some(Ok(Self::ShowOptions)),
            (Mute, "") | (Sound, "off") => change.muted = Some(true),
            (Unmute, "") | (Sound, "on") => change.muted = Some(false),
            (Volume, level) => match phrase::count(level, 0..=100) {
                Ok(level) => change.volume = u8::try_from(level).ok(),
                Err(rejection) => return Some(Err(rejection)),
            },
            (Colour, "on") => change.colour = Some(true),
            (Colour, "off") => change.colour = Some(false),
            (Colour, _) => return Some(Err(Rejection::new("Colour is on or off."))),
            (Pace, pace) => match pace.parse() {
                Ok(pace) => change.pace = Some(pace),
                Err(_) => return Some(Err(Rejection::new("Pace is manual, normal or fast."))),
            },
            (Help | Quit | Options | Mute | Unmute | Sound, _) => return None,
        }
        Some(Ok(Self::Change(change)))
    }
}

/// What follows `bug`, unless the answer is a name, or a choice such as the move Bug Bite.
pub(super) fn bug_note<'a, C>(answer: &'a str, prompt: &Prompt<C>) -> Option<&'a str> {
    let (verb, note) = phrase::split_verb(answer);
    let is_bug = verb
        .trim_end_matches([':', ','])
        .eq_ignore_ascii_case("bug");
    let is_choice = || pick(&prompt.items, answer).is_ok();
    (is_bug && prompt.kind != PromptKind::Text && !is_choice()).then_some(note)
}
