//! A name that a player gave: only ever text.

use std::fmt;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;
use unicode_segmentation::UnicodeSegmentation;

use super::{Rejection, text::is_unprintable};

/// Kept as typed, compared by [`Name::key`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema, Deserialize)]
#[serde(try_from = "String")]
pub struct Name(String);

impl Name {
    /// The most that any game allows.
    pub const LONGEST: usize = 20;

    /// `longest` counts characters as a person sees them.
    pub fn new(text: &str, longest: usize) -> Result<Self, Rejection> {
        let text = text.trim_matches(|c: char| c.is_whitespace() && !c.is_control());
        if text.chars().any(is_unprintable) {
            return Err(Rejection::new("A name cannot hold control characters."));
        }
        if !(1..=longest).contains(&text.graphemes(true).count()) {
            let reason = format!("A name has 1 to {longest} characters.");
            return Err(Rejection::new(reason));
        }
        Ok(Self(text.to_owned()))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// The same for names that differ only in case, or in how an accent was typed.
    pub fn key(&self) -> String {
        // Going through upper case makes one of `ß` and `SS`, and of the two Greek sigmas.
        self.0.to_uppercase().to_lowercase().nfc().collect()
    }
}

impl TryFrom<String> for Name {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        Self::new(&text, Self::LONGEST).map_err(|rejection| rejection.reason)
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn length_is_counted_as_a_person_sees_it() {
        assert!(Name::new("👨‍👩‍👧e\u{301}ピ", 3).is_ok());
        assert!(Name::new("abcd", 3).is_err());
        assert!(Name::new("  ", 3).is_err());
    }

    #[test]
    fn control_characters_are_rejected() {
        for text in ["a\x1b[31m", "a\tb", "a\n", "\u{9b}0m", "a\u{202E}b"] {
            assert!(Name::new(text, 10).is_err(), "{text:?} was taken");
        }
    }

    #[test]
    fn case_and_composition_do_not_make_another_name() {
        let key = |text| Name::new(text, 10).unwrap().key();
        assert_eq!(key("ZOË"), key("zoe\u{308}"));
        assert_ne!(key("Zoë"), key("Zoe"));
    }
}
