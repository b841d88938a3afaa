//! Finds out what the terminal can show.

use std::{env, sync::OnceLock, time::Duration};

use terminal_colorsaurus::{QueryOptions, ThemeMode, theme_mode};

use super::frontend::tty::{self, Keyboard};

/// Terminals that cannot say answer at once. This is for a slow line, or one that never answers.
const QUERY_TIMEOUT: Duration = Duration::from_millis(250);

/// Asks the terminal, once. Only call it where a person is at one.
pub(super) fn has_light_background(keyboard: Option<&mut Keyboard>) -> bool {
    static IS_LIGHT: OnceLock<bool> = OnceLock::new();
    *IS_LIGHT.get_or_init(|| match keyboard {
        Some(keyboard) => keyboard.keep_keys_during(query).unwrap_or_default(),
        None => tty::can_be_queried() && query(),
    })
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
