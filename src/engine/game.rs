//! A game is a state machine: it says what it is asking, takes an answer, and reports events.

use schemars::JsonSchema;
use serde::Serialize;

use super::{Chained, Prompt, Rejection, Shared};

/// A fight that lasts this long is a draw.
pub const MAX_TURNS: u32 = 200;

pub trait Game {
    type Choice: Clone;
    /// Serialises as an object with an `event` name.
    type Event: Serialize + JsonSchema;
    /// The fields of the closing `state` event.
    type Summary: Serialize + JsonSchema;

    /// Reports the opening of a game that starts without a save's name.
    fn open(&mut self, events: &mut impl Sink<Self::Event>);

    /// What the player is being asked, or `None` once the game is over.
    fn prompt(&self) -> Option<Prompt<Self::Choice>>;

    /// A choice that is played at once, with nobody asked, as a replay's are.
    fn own_choice(&self) -> Option<Self::Choice> {
        None
    }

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

    /// The player has quit, or closed a terminal's game, in the middle of a prompt.
    fn leave(&mut self, _events: &mut impl Sink<Self::Event>) {}

    fn summary(&self) -> Self::Summary;

    /// `Some(self)`, for a [`Chained`] game, while a line is a command. Never where it is a name,
    /// or could load a save.
    fn chained(&self) -> Option<&dyn Chained<Self>>
    where
        Self: Sized,
    {
        None
    }

    /// `Some(self)`, for a game that is [`Shared`].
    fn shared(&mut self) -> Option<&mut dyn Shared<Self::Event>> {
        None
    }
}

/// Where the rules report what happened.
pub trait Sink<E> {
    fn emit(&mut self, event: E);

    /// Where it is false, an event that would allocate need not be built.
    fn is_heard(&self) -> bool {
        true
    }

    /// For the rules of a part, such as a battle, whose events become the whole game's.
    fn through<Inner>(&mut self, convert: fn(Inner) -> E) -> impl Sink<Inner>
    where
        Self: Sized,
    {
        Relay(self, convert)
    }
}

struct Relay<'a, S, Inner, E>(&'a mut S, fn(Inner) -> E);

impl<S: Sink<E>, Inner, E> Sink<Inner> for Relay<'_, S, Inner, E> {
    fn emit(&mut self, event: Inner) {
        self.0.emit(self.1(event));
    }
}

impl<E> Sink<E> for Vec<E> {
    fn emit(&mut self, event: E) {
        self.push(event);
    }
}

/// Drops every event.
pub struct NullSink;

impl<E> Sink<E> for NullSink {
    fn emit(&mut self, _: E) {}

    fn is_heard(&self) -> bool {
        false
    }
}
