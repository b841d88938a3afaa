//! A game is a state machine: it says what it is asking, takes an answer, and reports events.

use std::{fmt::Display, ops::RangeInclusive, time::Duration};

use serde::{Deserialize, Serialize, de::DeserializeOwned};
use strum::{EnumIter, EnumString};

use super::{Name, Prompt, Rejection};

/// A fight that lasts this long is a draw.
pub const MOST_TURNS: u32 = 200;

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::Display, EnumIter, EnumString,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum GameKind {
    Battle,
    Adventure,
    Dungeon,
    Pet,
}

pub trait Game {
    const KIND: GameKind;

    type Choice: Clone;
    /// Serialises as an object with an `event` name.
    type Event: Serialize;
    /// Everything needed to go on from this very prompt, dice included.
    type Save: Serialize + DeserializeOwned;

    /// Reports the opening. Called once, before the first claim or prompt.
    fn open(&mut self, events: &mut impl Sink<Self::Event>);

    /// What the player is being asked, or `None` once the game is over.
    fn prompt(&self) -> Option<Prompt<Self::Choice>>;

    /// Reads an answer to `prompt`. It cannot change the game, so a rejection costs nothing.
    fn parse(
        &self,
        prompt: &Prompt<Self::Choice>,
        answer: &str,
    ) -> Result<Self::Choice, Rejection> {
        prompt.read(answer)
    }

    /// Plays a choice. Time passing is a choice too.
    fn apply(&mut self, choice: Self::Choice, events: &mut impl Sink<Self::Event>);

    /// The fields of the closing `state` event.
    fn summary(&self) -> impl Serialize;

    /// The name whose save the game is waiting for. Rules cannot read files, so the loop
    /// looks the name up and answers with [`Game::admit`] before the next prompt.
    fn claim(&self) -> Option<&Name>;

    /// Checks that a save read from disk is one that the rules could have produced.
    fn vet(&self, save: &Self::Save) -> Result<(), Flaw>;

    /// The longest that this save can be left and still be resumed, where there is a limit.
    fn longest_absence(&self, _save: &Self::Save) -> Option<Duration> {
        None
    }

    /// Settles the claim: goes on from the save, or starts afresh under that name.
    fn admit(&mut self, found: Option<Resumed<Self::Save>>, events: &mut impl Sink<Self::Event>);

    /// What to store under the name last admitted, once there is something to store.
    fn save(&self) -> Option<&Self::Save>;
}

pub struct Resumed<S> {
    pub save: S,
    /// Wall-clock time since the save was written; zero if the clock went backwards.
    pub away: Duration,
}

/// Why a save cannot be played.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Flaw {
    #[error("it mentions {0:?}, which is not in the game's data")]
    UnknownId(String),
    #[error("{0}")]
    Impossible(String),
}

impl Flaw {
    pub fn unless(holds: bool, otherwise: &str) -> Result<(), Self> {
        holds
            .then_some(())
            .ok_or_else(|| Self::Impossible(otherwise.to_owned()))
    }

    pub fn unless_within<N: PartialOrd + Display>(
        what: &str,
        value: N,
        range: RangeInclusive<N>,
    ) -> Result<(), Self> {
        if range.contains(&value) {
            return Ok(());
        }
        let (low, high) = range.into_inner();
        let reason = format!("{what} is {value}, outside {low} to {high}");
        Err(Self::Impossible(reason))
    }
}

/// Where the rules report what happened.
pub trait Sink<E> {
    fn emit(&mut self, event: E);
}

impl<E> Sink<E> for Vec<E> {
    fn emit(&mut self, event: E) {
        self.push(event);
    }
}

/// Nobody listening.
pub struct Silence;

impl<E> Sink<E> for Silence {
    fn emit(&mut self, _: E) {}
}
