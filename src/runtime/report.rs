//! The events that the loop adds to every game's own, and their words.

use schemars::JsonSchema;
use serde::Serialize;

use super::settings::{Settings, Theme};
use crate::{
    engine::{
        Colour, GameId, Name, PromptKind, Side,
        text::{list, printable},
    },
    ui::{Keys, Medium, RenderOptions},
};

#[derive(Debug, Serialize, JsonSchema)]
#[serde(tag = "event", rename_all = "snake_case")]
pub(super) enum Report<'a> {
    Start {
        game: GameId,
        seed: u64,
        version: &'static str,
        /// A saved game goes on with its own dice, and `seed` is the one that it began with.
        resumed: bool,
        /// `--seed` would roll these dice again.
        #[serde(skip)]
        takes_seed: bool,
    },
    Prompt {
        id: &'static str,
        kind: PromptKind,
        choices: Vec<&'a str>,
        #[serde(skip_serializing_if = "Option::is_none")]
        side: Option<Side>,
    },
    Rejected {
        answer: &'a str,
        reason: &'a str,
        #[serde(skip_serializing_if = "Option::is_none")]
        suggestion: Option<&'a str>,
        /// The word, or the part of a chain, that is at fault.
        #[serde(skip_serializing_if = "Option::is_none")]
        about: Option<&'a str>,
    },
    ChainStopped {
        /// The commands that were not played.
        left: &'a [String],
    },
    Saved {
        /// Null where this game is not being saved.
        name: Option<&'a Name>,
    },
    Help {
        text: String,
    },
    Options {
        #[serde(flatten)]
        settings: Settings,
        /// The player's own folder.
        music: Option<String>,
        /// The music has just been chosen, and is all that needs saying.
        #[serde(skip)]
        is_of_music: bool,
    },
    NowPlaying {
        /// Null in silence.
        title: Option<String>,
    },
    Keys {
        keys: Keys,
    },
    /// Where a button has put a game's own cursor.
    Cursor {
        choice: &'a str,
    },
    Bug {
        /// Where it was filed, if it was.
        sheet: Option<&'a str>,
        message: &'a str,
    },
    End {
        reason: EndReason,
        saved: Option<&'a Name>,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub(super) enum EndReason {
    GameOver,
    Quit,
    InputEnded,
    Interrupted,
    Error,
}

impl Report<'_> {
    pub fn words(&self, look: RenderOptions) -> Vec<String> {
        let quoted = |words: &str| format!("\"{}\"", printable(words));
        let mut lines = self.own_words(look);
        match self {
            Self::Rejected {
                about: Some(words), ..
            } => lines[0].insert_str(0, &format!("{}: ", look.bold(quoted(words)))),
            Self::ChainStopped { left } => {
                let left = list(left.iter().map(|part| quoted(part)), "and");
                lines[0] += &look.dim(format!(" Not done: {left}."));
            }
            _ => {}
        }
        lines
    }

    /// Without any of the player's, which a sheet must not take for the game's.
    pub fn own_words(&self, look: RenderOptions) -> Vec<String> {
        match self {
            Self::ChainStopped { .. } => vec![look.paint(Colour::Orange, "You stop there.")],
            Self::Saved { name: Some(name) } => {
                vec![format!(
                    "Saved {name}. The game also saves itself as you go."
                )]
            }
            Self::Saved { name: None } => vec!["This game is not being saved.".to_owned()],
            Self::Prompt { .. }
            | Self::Start {
                takes_seed: false, ..
            } => Vec::new(),
            Self::Start { seed, .. } => {
                vec![look.dim(format!(
                    "Seed {seed}: --seed {seed} rolls these dice again."
                ))]
            }
            Self::Rejected {
                reason, suggestion, ..
            } => {
                let hint = suggestion.map(|meant| format!(" Did you mean {}?", look.bold(meant)));
                vec![look.paint(Colour::Orange, reason) + &hint.unwrap_or_default()]
            }
            Self::Help { text } => vec![text.clone()],
            Self::Bug { message, .. } => vec![printable(message)],
            Self::Options {
                music,
                is_of_music: true,
                ..
            } => vec![music_line(music.as_deref(), look)],
            Self::Options {
                settings, music, ..
            } => options(*settings, music.as_deref(), look),
            Self::NowPlaying { title } => vec![match title {
                Some(title) => format!("Now playing: {}", look.bold(title)),
                None => "Nothing is playing: the sound is off.".to_owned(),
            }],
            Self::Keys { keys } => vec![String::from(match keys {
                Keys::Words => "Keys: words. Every letter types, and waits for Enter.",
                Keys::Buttons => "Keys: buttons. A, S and D act at once; : starts a word.",
            })],
            Self::Cursor { .. } if look.medium == Medium::Screen => Vec::new(),
            Self::Cursor { choice } => vec![format!("The cursor is on {}.", look.bold(choice))],
            Self::End { reason, saved } => {
                let saved = saved.map(|name| format!("Saved {name}."));
                let why = match reason {
                    EndReason::InputEnded => Some("The input ended."),
                    EndReason::Quit => Some("Bye!"),
                    EndReason::GameOver | EndReason::Interrupted | EndReason::Error => None,
                };
                let parts: Vec<&str> = why.into_iter().chain(saved.as_deref()).collect();
                Vec::from_iter((!parts.is_empty()).then(|| parts.join(" ")))
            }
        }
    }
}

fn music_line(music: Option<&str>, look: RenderOptions) -> String {
    let (state, change) = match music {
        Some(folder) => (format!("from {}", printable(folder)), "built-in"),
        None => ("built in".to_owned(), "FOLDER"),
    };
    format!("Music {state}.") + &look.dim(format!(" music {change}, next track."))
}

fn options(settings: Settings, music: Option<&str>, look: RenderOptions) -> Vec<String> {
    let on_off = |on| if on { "on" } else { "off" };
    let Settings {
        volume,
        pace,
        theme,
        mouse,
        ..
    } = settings;
    let (sound, colour) = (on_off(!settings.muted), on_off(settings.colour));
    let mut lines = vec![
        format!("Sound {sound}, volume {volume}, colour {colour}, pace {pace}."),
        look.dim("Change them with: mute, unmute, volume 0-100,"),
        look.dim("colour on|off, pace manual|normal|fast."),
    ];
    if look.medium == Medium::Screen || theme != Theme::Auto || !mouse {
        let state = format!("Theme {theme}, mouse {}.", on_off(mouse));
        lines.push(state + &look.dim(" theme light|dark|auto, mouse on|off."));
    }
    if look.medium == Medium::Screen || music.is_some() {
        lines.push(music_line(music, look));
    }
    if settings.keys != Keys::Words {
        lines.push(format!("Keys {}.", settings.keys) + &look.dim(" keys words|buttons."));
    }
    lines
}
