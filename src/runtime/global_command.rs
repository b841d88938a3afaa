//! Reads the answers that work in every game.

use std::{
    env,
    path::{self, Path, PathBuf},
};

use super::Preferences;
use crate::{
    audio::MusicFolder,
    engine::{GlobalVerb, Prompt, PromptKind, Rejection, phrase, pick, text::printable},
};

/// Where a game is played.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Venue {
    Process,
    /// A sheet's row, which may not even learn whether a folder is there.
    Row,
}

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
    pub fn read<C>(
        answer: &str,
        prompt: &Prompt<C>,
        venue: Venue,
    ) -> Option<Result<Self, Rejection>> {
        use GlobalVerb::{Colour, Help, Mute, Options, Pace, Quit, Sound, Unmute, Volume};
        let lower = answer.to_ascii_lowercase();
        let (verb, object) = phrase::split_verb(&lower);
        let (mut change, is_name) = (Preferences::default(), prompt.kind == PromptKind::Text);
        // A game may have a save or a thing called Music Box.
        let is_free = || !is_name && pick(&prompt.items, answer).is_err();
        // Only in full, since a save or an answer of a game's own may be called Mouse.
        match (verb, object) {
            ("mouse", "on" | "off") => change.mouse = Some(object == "on"),
            ("keys", keys) => change.keys = keys.parse().ok(),
            ("theme", theme) => change.theme = theme.parse().ok(),
            ("next" | "skip", "track" | "song") if is_free() => return Some(Ok(Self::NextTrack)),
            ("music", "on" | "off") if is_free() => change.muted = Some(object == "off"),
            ("music", _) if is_free() => {
                return Some(Self::music(phrase::split_verb(answer).1, venue));
            }
            _ => {}
        }
        // Tab gives `keys` at any prompt, and must not name a pet.
        let is_taken = !is_name || change.keys.is_some();
        if change != Preferences::default() && is_taken {
            return Some(Ok(Self::Change(change)));
        }
        match (verb.parse().ok()?, object) {
            (Help, "") => return Some(Ok(Self::Help)),
            (Quit, "") => return Some(Ok(Self::Quit)),
            // A pet may be called Mute.
            _ if is_name => return None,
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

    /// Such a line is no chain, whatever its commas and stops.
    pub fn may_hold_path(line: &str) -> bool {
        phrase::split_verb(line).0.eq_ignore_ascii_case("music")
    }

    fn music(typed: &str, venue: Venue) -> Result<Self, Rejection> {
        Ok(match (typed.to_ascii_lowercase().as_str(), venue) {
            ("", _) | (_, Venue::Row) => Self::ShowOptions,
            ("built-in" | "builtin" | "default", _) => Self::Music(None),
            _ => Self::Music(Some(folder(typed)?)),
        })
    }
}

/// In full, to be found from anywhere. No shell has seen it, so `~` and quotes are read here.
fn folder(typed: &str) -> Result<PathBuf, Rejection> {
    let at_home = |text: &str| match (Path::new(text).strip_prefix("~"), env::home_dir()) {
        (Ok(rest), Some(home)) => home.join(rest),
        _ => PathBuf::from(text),
    };
    // A folder that is dragged onto a terminal comes quoted.
    let unquoted = shlex::split(typed).map(|words| words.join(" "));
    let readings = [
        Some(typed),
        Some(typed.trim_matches('"')),
        unquoted.as_deref(),
    ];
    let mut paths = readings.into_iter().flatten().map(at_home);
    let found = paths.find(|path| MusicFolder::check(path).is_ok());
    found.and_then(|it| path::absolute(it).ok()).ok_or_else(|| {
        Rejection::new(format!(
            "No folder can be read at {}. Type music FOLDER, or music built-in.",
            printable(typed)
        ))
    })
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
