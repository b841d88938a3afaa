//! How a game looks and sounds. A view returns text and cues; the front ends deliver them.

use std::time::Duration;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::RenderOptions;
use crate::engine::{Cue, Direction, Game, Saveable};

type EventOf<V> = <<V as View>::Game as Game>::Event;
type ChoiceOf<V> = <<V as View>::Game as Game>::Choice;

/// `game` is always the game after the whole answer was played. To show the steps in between,
/// a view keeps its own picture of the scene up to date in [`View::follow`].
pub trait View {
    type Game: Saveable;

    /// The title art under the age rating, within `look`'s size; in plain words, just the name.
    fn title(&self, look: RenderOptions) -> Vec<String>;

    /// What the age rating warns of.
    fn rating(&self) -> &'static str {
        "mild fantasy violence"
    }

    /// How to play, for `help`. The choices and the common answers are added to it.
    fn help(&self, game: &Self::Game) -> String;

    /// An event as lines, which the front end wraps. May be empty.
    fn tell(&self, game: &Self::Game, event: &EventOf<Self>, look: RenderOptions) -> Vec<String>;

    fn cues(&self, game: &Self::Game, event: &EventOf<Self>) -> Vec<Cue>;

    /// Brings the scene up to this event, before it is told, and says how long to dwell on it.
    fn follow(&mut self, game: &Self::Game, event: &EventOf<Self>) -> Pacing;

    /// Whether this event's words are the last to go from a crowded page, and outlast a fresh one.
    fn is_vital(&self, _game: &Self::Game, _event: &EventOf<Self>) -> bool {
        false
    }

    /// The picture at the top of a terminal: the largest layout within `look`'s size, or nothing.
    fn scene(&self, game: &Self::Game, look: RenderOptions, time: FrameTime) -> Vec<String>;

    fn controls(&self, _game: &Self::Game) -> Controls {
        Controls::Typed
    }

    /// Whether an answer given under [`Controls::Secret`] has yet to be played.
    fn holds_secret(&self, _game: &Self::Game) -> bool {
        false
    }

    /// A question that a person must say yes to before this choice is played. Scripts skip it.
    fn warning(&self, _game: &Self::Game, _choice: &ChoiceOf<Self>) -> Option<String> {
        None
    }

    /// Lines to copy. When a full screen closes they are left behind whole, however it ends.
    fn keepsake(&self) -> Option<&str> {
        None
    }

    /// `Some(self)`, for a view that is [`Live`].
    fn live(&mut self) -> Option<&mut dyn Live<Self::Game>> {
        None
    }
}

/// Gives answers that nobody typed: from keys, clicks and a clock.
pub trait Live<G> {
    /// A key or a click, under [`Controls::Keys`].
    fn press(&mut self, _game: &G, _key: Key) -> Press {
        Press::Ignored
    }

    /// A line that stands for a key or another answer, in a script too. Any other is [`Press::Ignored`].
    fn press_named(&mut self, _game: &G, _line: &str) -> Press {
        Press::Ignored
    }

    /// A line is being typed, whose keys do not come to [`Self::press`].
    fn note_typing(&mut self) {}

    fn set_keys(&mut self, _keys: Keys) {}

    /// Called a few times a second while a terminal waits, with the time since the last call and
    /// since the last key, both with a laptop's sleep included. An answer returned here is played,
    /// and recorded, as if typed.
    fn tick(&mut self, _game: &G, _elapsed: Duration, _idle: Duration) -> Option<String> {
        None
    }
}

/// How long a terminal dwells on an event. A key hurries it, and `--pace fast` skips it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Pacing {
    /// The scene is redrawn for this long, as [`FrameTime::progress`] goes from 0 to 1.
    pub animation: Duration,
    /// Gives the player time to read before the next event, at the `--pace`.
    pub pause: bool,
    /// Wipes the words told so far, before this event's.
    pub fresh_page: bool,
    /// The prompt cannot be answered without the scene, so the words told so far give way to it.
    pub scene_first: bool,
}

impl Pacing {
    pub const NONE: Self = Self {
        animation: Duration::ZERO,
        pause: false,
        fresh_page: false,
        scene_first: false,
    };
    pub const PAUSE: Self = Self {
        pause: true,
        ..Self::NONE
    };
    pub const SCENE_FIRST: Self = Self {
        scene_first: true,
        ..Self::NONE
    };
    pub const FRESH_PAGE: Self = Self {
        fresh_page: true,
        ..Self::NONE
    };

    pub const fn animated(self, millis: u64) -> Self {
        Self {
            animation: Duration::from_millis(millis),
            ..self
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct FrameTime {
    /// How far the last event's animation has come, from 0 to 1.
    pub progress: f32,
    /// Time since the screen opened, for idle movement.
    pub clock: Duration,
}

impl FrameTime {
    pub const STILL: Self = Self {
        progress: 1.0,
        clock: Duration::ZERO,
    };
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Controls {
    /// A typed line.
    Typed,
    /// A typed line that is dialoguer's own prompt.
    Dialoguer,
    /// A typed line that is kept off the screen and out of the history.
    Secret,
    /// A typed line, but until typing starts an arrow answers with its direction, such as `north`.
    Arrows,
    /// The scene draws its own menu. A character starts a line; other keys, and clicks, go to
    /// [`Live::press`].
    Keys,
    /// The scene plays by itself. Every key but `:` goes to [`Live::press`], in mid-animation too.
    Playback,
}

impl Controls {
    /// Whether the question and its choices stand under the scene.
    pub fn shows_prompt(self) -> bool {
        !matches!(self, Self::Keys | Self::Playback)
    }
}

/// What A, S and D do under [`Controls::Keys`]. Tab switches.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Serialize,
    JsonSchema,
    Deserialize,
    strum::Display,
    strum::EnumString,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Keys {
    /// They start a line, as every letter does.
    #[default]
    Words,
    /// They go to [`Live::press`] at once.
    Buttons,
}

impl Keys {
    pub fn other(self) -> Self {
        match self {
            Self::Words => Self::Buttons,
            Self::Buttons => Self::Words,
        }
    }

    /// The answer that changes to the other.
    pub fn switch(self) -> String {
        format!("keys {}", self.other())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Char(char),
    Up,
    Down,
    Left,
    Right,
    Enter,
    Escape,
    Backspace,
    /// The left button, counted from 0 at the top left of what [`View::scene`] returned.
    Click {
        column: usize,
        row: usize,
    },
}

impl Key {
    /// Where an arrow points on a map.
    pub fn direction(self) -> Option<Direction> {
        match self {
            Self::Up => Some(Direction::North),
            Self::Down => Some(Direction::South),
            Self::Right => Some(Direction::East),
            Self::Left => Some(Direction::West),
            _ => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Press {
    Ignored,
    /// The view moved its own cursor: click, and redraw.
    Moved,
    /// A button moved it to this choice. A quick second click on that button is meant.
    Stepped(String),
    Answer(String),
}
