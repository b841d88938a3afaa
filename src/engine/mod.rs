//! What every game is made of. Nothing here knows of terminals, files, clocks or sound.

pub mod chain;
mod colour;
mod cue;
mod dice;
mod digest;
mod direction;
mod game;
mod global_verb;
mod inventory;
mod matching;
mod name;
pub mod pattern;
pub mod phrase;
mod prompt;
mod rejection;
pub mod save_picker;
mod saveable;
pub mod sentence;
mod shared;
mod side;
pub mod slip;
pub mod text;

pub use chain::Chained;
pub use colour::Colour;
pub use cue::{Cue, Effect, Jingle, Track};
pub use dice::{Dice, FixedDice, MAX_SEED, SeededDice};
pub use digest::Digest;
pub use direction::Direction;
pub use game::{Game, MAX_TURNS, NullSink, Sink};
pub use global_verb::GlobalVerb;
pub use inventory::Inventory;
pub use matching::{Listing, MenuItem, Offer, SHORTEST_START, pick};
pub use name::Name;
pub use prompt::{Prompt, PromptKind};
pub use rejection::Rejection;
pub use saveable::{
    GameId, InvalidSave, Migration, Resumed, SaveState, Saveable, SeedSource, Unsaved,
};
pub use shared::{Answers, Shared};
pub use side::Side;
