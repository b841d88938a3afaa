//! Finds out what the terminal can show.

use std::{env, sync::OnceLock, time::Duration};

use terminal_colorsaurus::{QueryOptions, ThemeMode, theme_mode};

use super::frontend::tty::Keyboard;

/// Terminals that cannot say answer at once. This is for a slow line, or one that never answers.
const QUERY_TIMEOUT: Duration = Duration::from_millis(250);

static IS_LIGHT: OnceLock<bool> = OnceLock::new();

/// Asks the terminal, once. It takes a keyboard, which can hold a late reply back from the shell.
pub(super) fn ask_for_background(keyboard: &mut Keyboard) {
    IS_LIGHT.get_or_init(|| keyboard.keep_keys_during(query).unwrap_or_default());
}

/// Whether the terminal has said so.
pub(super) fn has_light_background() -> bool {
    IS_LIGHT.get() == Some(&true)
}

fn query() -> bool {
    let mut options = QueryOptions::default();
    options.timeout = QUERY_TIMEOUT;
    theme_mode(options).is_ok_and(|mode| mode == ThemeMode::Light)
}

/// Whether the locale names a character set other than UTF-8. `C` names none.
pub fn needs_ascii() -> bool {
    let set = |name| env::var(name).ok().filter(|value| !value.is_empty());
    let locale = ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().find_map(set);
    let locale = locale.unwrap_or_default().to_lowercase().replace('-', "");
    let charset = locale.split_once('.').map(|(_, charset)| charset);
    charset.is_some_and(|charset| !charset.starts_with("utf8"))
}
