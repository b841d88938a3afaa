//! Keeps text from being taken for a formula, by an apostrophe that reading takes off again.

use std::borrow::Cow;

/// Earlier apostrophes are looked past, so that a cell which has its own keeps them.
pub fn looks_like_formula(text: &str) -> bool {
    let text = text.trim_start_matches('\'');
    text.starts_with(['\t', '\r']) || text.trim_start().starts_with(['=', '+', '-', '@'])
}

pub fn escape(text: &str) -> Cow<'_, str> {
    match looks_like_formula(text) {
        true => format!("'{text}").into(),
        false => text.into(),
    }
}

/// For a workbook, where text needs no guard, but reading would take off an apostrophe of its own.
pub fn keep_apostrophe(text: &str) -> Cow<'_, str> {
    match text.starts_with('\'') {
        true => escape(text),
        false => text.into(),
    }
}

pub fn unescape(text: &str) -> &str {
    let escaped = text
        .strip_prefix('\'')
        .filter(|rest| looks_like_formula(rest));
    escaped.unwrap_or(text)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_guard_comes_off_as_it_went_on() {
        for text in ["=1+1", "@x", "-2+3", "+1", " =1", "\t1", "'=1", "''-"] {
            assert_eq!(escape(text), format!("'{text}"));
            assert_eq!(unescape(&escape(text)), text);
        }
        for text in ["", "'", "'tis", "a=1"] {
            assert_eq!((&*escape(text), unescape(text)), (text, text));
        }
    }
}
