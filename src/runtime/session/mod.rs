//! The loop: ask, read the answer, play it, save, show what happened.

mod answers;
mod globals;
mod notes;
mod saving;
mod shared_play;
mod welcome;

use std::path::PathBuf;

use anyhow::{Context, Result};

use super::{
    Link, Recorder, Status,
    autosave::Autosaver,
    frontend::{FrontEnd, Input},
    global_command::Venue,
    plan::Played,
    report::{EndReason, Report},
    running_game::{EventOf, PromptOf, RunningGame},
    signals,
};
use crate::{
    engine::{Game, Name, Rejection, Saveable},
    ui::View,
};

/// How a game begins.
#[derive(Default)]
pub struct Start {
    /// The save to load, or to begin. Without one the game opens by itself.
    pub name: Option<Name>,
    /// The command line already says what to play, so the banner does not wait.
    pub direct: bool,
}

impl Start {
    /// A name on the command line goes straight to that save.
    pub fn named(name: Option<Name>) -> Self {
        let direct = name.is_some();
        Self { name, direct }
    }
}

pub(super) struct Session<'a, V: View> {
    pub running: RunningGame<V>,
    pub autosaver: Autosaver,
    pub venue: Venue,
    /// A sheet's row has none.
    pub recorder: Option<Recorder<'a>>,
    pub start: Start,
    /// To the friend, in a shared game.
    pub link: Option<Link>,
    /// About how it was started.
    pub warnings: Vec<String>,
    pub last_played: Option<Played>,
    /// The player's own folder.
    pub music: Option<PathBuf>,
}

impl<V: View> Session<'_, V> {
    pub fn run(mut self, front: &mut dyn FrontEnd<V>) -> Result<Status> {
        self.warnings.iter().for_each(|text| front.warn(text));
        let mut events = Vec::new();
        // Before anything is printed, so that a refused save is only an error.
        let resumed = match self.start.name.take() {
            Some(name) => self.load(front, name, &mut events)?,
            None => {
                self.running.game.open(&mut events);
                false
            }
        };
        let played = self.play(front, &events, resumed);

        let saved = self.autosaver.save(&self.running.game);
        let end = Report::End {
            reason: *played.as_ref().unwrap_or(&EndReason::Error),
            saved: saved.as_ref().ok().and_then(Option::as_ref),
        };
        let closed = front.close(&self.running, &end);
        saved.context("the game could not be saved")?;
        if let Some(signal) = signals::caught() {
            return Ok(Status::Signal(signal));
        }
        played.and(closed).map(|()| Status::Done)
    }

    fn play(
        &mut self,
        front: &mut dyn FrontEnd<V>,
        opening: &[EventOf<V>],
        resumed: bool,
    ) -> Result<EndReason> {
        let at_once = front.is_live();
        self.autosave(front, at_once);
        self.welcome(front, resumed)?;
        front.present(&mut self.running, opening)?;
        let mut reason = EndReason::GameOver;
        while let Some(prompt) = self.running.game.prompt() {
            if let Some(end) = self.ask(front, &prompt)? {
                reason = end;
                break;
            }
        }
        if reason == EndReason::Quit || (reason != EndReason::GameOver && front.is_live()) {
            self.leave(front)?;
        }
        if matches!(reason, EndReason::GameOver | EndReason::Quit) {
            front.expect_no_more()?;
        }
        Ok(reason)
    }

    fn leave(&mut self, front: &mut dyn FrontEnd<V>) -> Result<()> {
        let mut events = Vec::new();
        self.running.game.leave(&mut events);
        front.present(&mut self.running, &events)
    }

    /// Waits for one answer and deals with it.
    fn ask(
        &mut self,
        front: &mut dyn FrontEnd<V>,
        prompt: &PromptOf<V>,
    ) -> Result<Option<EndReason>> {
        let is_waiting = self.awaits_friend();
        if is_waiting {
            front.begin_wait(prompt)?;
        }
        // An answer that is ready goes before the news that the friend has left.
        let mut is_idle = is_waiting;
        loop {
            if signals::caught().is_some() {
                return Ok(Some(EndReason::Interrupted));
            }
            if let Some(notice) = self.running.sound_notice() {
                front.warn(&notice);
            }
            if let Some(choice) = self.running.game.own_choice() {
                return self.apply(front, choice).map(|()| None);
            }
            if is_idle && self.hear_friend(front)? {
                return Ok(None);
            }
            is_idle = true;
            // A script's next line is for the next prompt.
            if is_waiting && !front.is_live() {
                continue;
            }
            match front.read_input(&mut self.running, prompt)? {
                Input::Nothing => self.autosave(front, true),
                Input::End => return Ok(Some(EndReason::InputEnded)),
                Input::Answer(line) => return self.line(front, prompt, &line),
                Input::Timed(answer) => return self.answer(front, prompt, &answer, true),
                Input::InvalidText(line) => {
                    let rejection = Rejection::new("That line is not valid text: use UTF-8.");
                    return self.reject(front, &line, &rejection).map(|()| None);
                }
            }
        }
    }

    fn apply(
        &mut self,
        front: &mut dyn FrontEnd<V>,
        choice: <V::Game as Game>::Choice,
    ) -> Result<()> {
        let mut events = Vec::new();
        let held_secret = self.running.view.holds_secret(&self.running.game);
        match V::Game::save_to_load(&choice) {
            Some(name) => _ = self.load(front, name.clone(), &mut events)?,
            None => self.running.game.apply(choice, &mut events),
        }
        self.pass_answers_on();
        self.record_revealed(held_secret);
        self.autosaver.note_change();
        let at_once = front.is_live();
        self.autosave(front, at_once);
        front.present(&mut self.running, &events)
    }
}
