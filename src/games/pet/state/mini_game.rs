//! A mini-game in progress. It is never saved.

use schemars::JsonSchema;
use serde::Serialize;

use crate::{content::Id, games::pet::data::MiniGame};

/// Every game has two answers, one for each of the left and right arrows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Guess {
    /// Left, lower, or one berry.
    First,
    /// Right, higher, or two berries.
    Second,
}

#[derive(Clone, Debug)]
pub struct MiniGameState {
    pub game: Id<MiniGame>,
    pub round: u32,
    pub points: u32,
    pub puzzle: Puzzle,
}

/// What the player can see before answering.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(untagged)]
pub enum Puzzle {
    Pointing {},
    Number {
        number: u32,
    },
    /// Each takes one or two in turn. A sweet last berry wins, and a sour one loses.
    Berries {
        berries: u32,
        sour: bool,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(untagged)]
pub enum RoundResult {
    Pointed { left: bool },
    Drew { number: u32 },
    LastBerry { yours: bool, sour: bool },
}
