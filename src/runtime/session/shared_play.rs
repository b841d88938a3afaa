//! The session loop's part in a shared game. What the friend sends goes to the game's rules and
//! nowhere else, so it can be no `quit`, option or `bug`.

use std::time::Duration;

use anyhow::Result;

use super::Session;
use crate::{
    engine::Game,
    runtime::{frontend::FrontEnd, link::Heard},
    ui::View,
};

/// A terminal spends this time waiting for a key.
const SCRIPT_PATIENCE: Duration = Duration::from_millis(100);

impl<V: View> Session<'_, V> {
    pub(super) fn awaits_friend(&mut self) -> bool {
        self.running.game.shared().is_some_and(|it| it.is_waiting())
    }

    /// Plays the friend's answer if it is awaited, or their leaving. Says whether there was either.
    pub(super) fn hear_friend(&mut self, front: &mut dyn FrontEnd<V>) -> Result<bool> {
        let (Some(link), Some(game)) = (&self.link, self.running.game.shared()) else {
            return Ok(false);
        };
        let heard = match (game.is_waiting(), front.is_live()) {
            (false, _) => link.check(),
            (true, true) => link.next(Duration::ZERO),
            (true, false) => link.next(SCRIPT_PATIENCE),
        };
        let mut events = Vec::new();
        match heard? {
            Heard::Nothing => return Ok(false),
            Heard::Goodbye => game.part(&mut events),
            Heard::Answer(it) => game.hear(&it, &mut events).map_err(|_| link.bad_answer())?,
        }
        self.pass_answers_on();
        front.present(&mut self.running, &events).map(|()| true)
    }

    /// To the friend and to the recording, before any animation delays them.
    pub(super) fn pass_answers_on(&mut self) {
        let (Some(link), Some(game)) = (&self.link, self.running.game.shared()) else {
            return;
        };
        let answers = game.take_answers();
        answers.to_send.into_iter().for_each(|it| link.send(it));
        if let Some(recorder) = &mut self.recorder {
            for answer in answers.played {
                recorder.recording.add(&answer, false);
            }
        }
    }
}
