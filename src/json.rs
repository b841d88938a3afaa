//! JSON Lines that are safe to show on a terminal.

use serde::Serialize;

use crate::engine::text::is_unprintable;

/// JSON itself leaves some control characters as they are, so those are escaped too.
pub fn line(value: &impl Serialize) -> serde_json::Result<String> {
    let json = serde_json::to_string(value)?;
    if !json.contains(is_unprintable) {
        return Ok(json);
    }
    let escaped = json.chars().map(|c| match is_unprintable(c) {
        true => format!("\\u{:04x}", u32::from(c)),
        false => c.to_string(),
    });
    Ok(escaped.collect())
}

/// An error's words, for JSON that nobody wrote or will see.
pub fn without_place(error: &serde_json::Error) -> String {
    let place = format!(" at line {} column {}", error.line(), error.column());
    error.to_string().replace(&place, "")
}
