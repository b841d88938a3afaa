//! Why an answer was not taken.

pub(super) const NO_SUCH_CHOICE: &str = "That is not one of the choices.";
const UNKNOWN_WORD: &str = "The game does not know that word (try help).";
const STRAY_WORD: &str = "That word makes no sense there, so nothing was done.";

/// The reason never quotes the answer. The front end does that, so that a bug-test sheet can
/// tell the game's words from the tester's.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rejection {
    pub reason: String,
    pub suggestion: Option<String>,
    /// The word, or the part of a chain, that the reason is about.
    pub about: Option<String>,
    /// That word would mean nothing anywhere else in the game either.
    pub is_unknown_word: bool,
}

impl Rejection {
    /// `reason` is a whole sentence.
    pub fn new(reason: impl Into<String>) -> Self {
        Self {
            reason: reason.into(),
            suggestion: None,
            about: None,
            is_unknown_word: false,
        }
    }

    /// For a word that means nothing anywhere in the game.
    pub fn unknown_word(word: &str) -> Self {
        Self {
            is_unknown_word: true,
            ..Self::new(UNKNOWN_WORD).about(word)
        }
    }

    /// For a word that the game knows, but that plays no part in this sentence.
    pub fn stray_word(word: &str) -> Self {
        Self::new(STRAY_WORD).about(word)
    }

    pub fn about(mut self, words: &str) -> Self {
        self.about = Some(words.to_owned());
        self
    }

    /// As the reason to refuse a whole chain, whose earlier parts were good.
    pub fn of_part(mut self, part: &str) -> Self {
        if self.reason != STRAY_WORD {
            self.reason += " None of that line was done.";
        }
        self.about.get_or_insert_with(|| part.to_owned());
        self
    }

    /// Whether the answer was not understood, rather than understood and not allowed.
    pub fn is_about_words(&self) -> bool {
        self.is_unknown_word || [NO_SUCH_CHOICE, STRAY_WORD].contains(&self.reason.as_str())
    }

    /// Replaces the general "not one of the choices" with something more helpful.
    pub fn or_because(mut self, reason: impl Into<String>) -> Self {
        if self.reason == NO_SUCH_CHOICE {
            self.reason = reason.into();
        }
        self
    }
}
