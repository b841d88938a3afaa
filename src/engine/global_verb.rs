//! The one list of the answers that work everywhere. The runtime takes them before any game does.
//! `mouse on`, `theme light`, `music FOLDER` and `next track` work too, but their first words are
//! free for a game to use.

use strum::{EnumString, IntoStaticStr};

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum GlobalVerb {
    #[strum(to_string = "help", serialize = "?")]
    Help,
    Quit,
    #[strum(to_string = "options", serialize = "o")]
    Options,
    Mute,
    Unmute,
    Sound,
    Volume,
    #[strum(to_string = "colour", serialize = "color")]
    Colour,
    Pace,
}

impl GlobalVerb {
    /// Those that are a whole answer: offered by completion, and left out of a `prompt` event.
    pub fn whole_answers() -> [&'static str; 5] {
        [
            Self::Help,
            Self::Quit,
            Self::Options,
            Self::Mute,
            Self::Unmute,
        ]
        .map(Into::into)
    }
}
