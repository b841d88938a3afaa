//! Reads `next track` and `music FOLDER`.

use std::{
    env,
    path::{self, Path, PathBuf},
};

use super::{Preferences, global_command::GlobalCommand};
use crate::{
    audio::MusicFolder,
    engine::{Prompt, PromptKind, Rejection, phrase, pick, text::printable},
};

/// `None` leaves the answer to the game, which may have a save or a thing called Music Box.
pub(super) fn read<C>(
    answer: &str,
    prompt: &Prompt<C>,
    is_row: bool,
) -> Option<Result<GlobalCommand, Rejection>> {
    let (verb, object) = phrase::split_verb(answer);
    let (lower_verb, lower_object) = (verb.to_ascii_lowercase(), object.to_ascii_lowercase());
    let is_ours = matches!(lower_verb.as_str(), "music" | "next" | "skip");
    if !is_ours || prompt.kind == PromptKind::Text || pick(&prompt.items, answer).is_ok() {
        return None;
    }
    Some(Ok(match (lower_verb.as_str(), lower_object.as_str()) {
        ("next" | "skip", "track" | "song") => GlobalCommand::NextTrack,
        ("music", "") => GlobalCommand::ShowOptions,
        ("music", switch @ ("on" | "off")) => GlobalCommand::Change(Preferences {
            muted: Some(switch == "off"),
            ..Preferences::default()
        }),
        // A sheet's row may not even learn whether a folder is there.
        ("music", _) if is_row => GlobalCommand::ShowOptions,
        ("music", "built-in" | "builtin" | "default") => GlobalCommand::Music(None),
        ("music", _) => return Some(folder(object).map(Some).map(GlobalCommand::Music)),
        _ => return None,
    }))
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
