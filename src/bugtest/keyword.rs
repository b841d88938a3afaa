//! The word before the colon, which says what kind of check a line is.

use strum::EnumString;

use crate::engine::phrase::split_verb;

#[derive(Clone, Copy, PartialEq, Eq, EnumString)]
#[strum(ascii_case_insensitive)]
pub enum Keyword {
    Text,
    Regex,
    Event,
    State,
    Exit,
}

/// Whether the text starts as a check does, and as the name of a section would not.
pub fn has_keyword(text: &str) -> bool {
    split_keyword(text).2 != text
}

/// Whether the line says `not`, its keyword, and the rest.
pub fn split_keyword(line: &str) -> (bool, Keyword, &str) {
    let plain = (false, Keyword::Text, line);
    let Some((head, rest)) = line.split_once(':') else {
        return plain;
    };
    let (negated, word) = match split_verb(head) {
        (not, word) if not.eq_ignore_ascii_case("not") => (true, word),
        _ => (false, head.trim()),
    };
    match word.parse() {
        Ok(keyword) => (negated, keyword, rest.trim()),
        // As text, `not: event: hit` would hold whatever happened.
        Err(_) if negated && word.is_empty() => match rest.split_once(':') {
            Some((word, inner)) if let Ok(keyword) = word.trim().parse() => {
                (true, keyword, inner.trim())
            }
            _ => (true, Keyword::Text, rest.trim()),
        },
        Err(_) => plain,
    }
}
