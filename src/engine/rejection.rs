//! Why an answer was not taken.

pub(super) const NO_SUCH_CHOICE: &str = "That is not one of the choices.";

/// The reason never quotes the answer. The front end does that, so that a bug-test sheet can
/// tell the game's words from the tester's.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rejection {
    pub reason: String,
    pub suggestion: Option<String>,
}

impl Rejection {
    /// `reason` is a whole sentence.
    pub fn new(reason: impl Into<String>) -> Self {
        Self {
            reason: reason.into(),
            suggestion: None,
        }
    }

    /// Replaces the general "not one of the choices" with something more helpful.
    pub fn or_because(mut self, reason: impl Into<String>) -> Self {
        if self.reason == NO_SUCH_CHOICE {
            self.reason = reason.into();
        }
        self
    }
}
