//! What every game is made of. Nothing here knows of terminals, files, clocks or sound.

mod colour;
mod cue;
mod dice;
mod direction;
mod game;
mod matching;
mod name;
pub mod phrase;
mod prompt;
mod side;
pub mod text;

pub use colour::Colour;
pub use cue::{Cue, Effect, Jingle, Track};
pub use dice::{Dice, FixedDice, SeededDice};
pub use direction::Direction;
pub use game::{Flaw, Game, GameKind, MOST_TURNS, Resumed, Silence, Sink};
pub use matching::{Rejection, pick};
pub use name::Name;
pub use prompt::{Listing, Offer, Prompt, PromptKind};
pub use side::Side;
