//! A game that two programs play in step. Each runs all of it, and they pass only answers.

use serde_json::Value;

use super::Rejection;

pub trait Shared<E> {
    /// Nothing is played until the friend answers. Meanwhile the prompt says so.
    fn is_waiting(&self) -> bool;

    /// Plays the friend's answer that is being waited for.
    fn hear(&mut self, answer: &str, events: &mut Vec<E>) -> Result<(), Rejection>;

    /// The friend has left, which ends the game.
    fn part(&mut self, events: &mut Vec<E>);

    /// Those since this was last asked.
    fn take_answers(&mut self) -> Answers;

    /// The arguments that play this game at one keyboard, from [`Answers::played`].
    fn replay_command(&self) -> Vec<String>;

    /// The fields of the `state` event that such a replay comes to.
    fn replay_state(&self) -> Value;
}

#[derive(Default)]
pub struct Answers {
    /// This side's, for the friend.
    pub to_send: Vec<String>,
    /// Both sides', once neither is a secret.
    pub played: Vec<String>,
}
