//! The loop: ask, read the answer, play it, save, show what happened.

use anyhow::{Context, Result};

use super::{
    Preferences, Status,
    common::Common,
    front_end::{FrontEnd, Heard},
    keeper::Keeper,
    report::{EndReason, Report},
    signals,
    stage::{EventOf, PromptOf, Stage},
};
use crate::{
    engine::{Game, Name, Rejection},
    ui::View,
};

/// Takes down what is played, for `--record`.
pub trait Recorder {
    /// Every answer, rejected ones too. `timed` ones came from the terminal's clock.
    fn answer(&mut self, answer: &str, timed: bool) -> Result<()>;

    /// A save is about to be resumed. An error refuses that, and ends the run.
    fn resuming(&mut self, name: &Name) -> Result<()>;
}

pub(super) struct Session<'a, V: View> {
    pub stage: Stage<V>,
    pub keeper: Keeper,
    pub recorder: Option<&'a mut dyn Recorder>,
    pub direct: bool,
}

impl<V: View> Session<'_, V> {
    pub fn run(mut self, mut front: impl FrontEnd) -> Result<Status> {
        if let Some(warning) = Preferences::warning(&self.keeper.store) {
            front.warn(&warning);
        }
        let mut events = Vec::new();
        self.stage.game.open(&mut events);
        // Before anything is printed, so that a refused save is only an error.
        let resumed = self.settle_claim(&mut front, &mut events)?;
        let played = self.play(&mut front, &events, resumed);

        let saved = self.keeper.save(&self.stage.game);
        let end = Report::End {
            reason: *played.as_ref().unwrap_or(&EndReason::Error),
            saved: saved.as_ref().ok().and_then(Option::as_ref),
        };
        let closed = front.close(&self.stage, &end);
        saved.context("the game could not be saved")?;
        if let Some(signal) = signals::caught() {
            return Ok(Status::Signal(signal));
        }
        played.and(closed).map(|()| Status::Done)
    }

    fn play<F: FrontEnd>(
        &mut self,
        front: &mut F,
        opening: &[EventOf<V>],
        resumed: bool,
    ) -> Result<EndReason> {
        let start = Report::Start {
            game: V::Game::KIND,
            seed: self.keeper.seed(),
            version: env!("CARGO_PKG_VERSION"),
            resumed,
        };
        self.keep(front, F::LIVE);
        front.open(&mut self.stage, &start, self.direct)?;
        front.present(&mut self.stage, opening)?;
        let mut reason = EndReason::GameOver;
        while let Some(prompt) = self.stage.game.prompt() {
            if let Some(end) = self.ask(front, &prompt)? {
                reason = end;
                break;
            }
        }
        if matches!(reason, EndReason::GameOver | EndReason::Quit) {
            front.expect_no_more()?;
        }
        Ok(reason)
    }

    /// Waits for one answer and deals with it.
    fn ask<F: FrontEnd>(
        &mut self,
        front: &mut F,
        prompt: &PromptOf<V>,
    ) -> Result<Option<EndReason>> {
        loop {
            if signals::caught().is_some() {
                return Ok(Some(EndReason::Interrupted));
            }
            if let Some(notice) = self.stage.sound_notice() {
                front.warn(&notice);
            }
            match front.listen(&mut self.stage, prompt)? {
                Heard::Nothing => self.keep(front, true),
                Heard::EndOfInput => return Ok(Some(EndReason::InputEnded)),
                Heard::Answer(answer) => return self.answer(front, prompt, &answer, false),
                Heard::Timed(answer) => return self.answer(front, prompt, &answer, true),
                Heard::Garbled(line) => {
                    let rejection = Rejection::new("That line is not valid text: use UTF-8.");
                    return self.reject(front, &line, &rejection).map(|()| None);
                }
            }
        }
    }

    fn answer<F: FrontEnd>(
        &mut self,
        front: &mut F,
        prompt: &PromptOf<V>,
        answer: &str,
        timed: bool,
    ) -> Result<Option<EndReason>> {
        if let Some(recorder) = &mut self.recorder {
            recorder.answer(answer, timed)?;
        }
        match Common::read(answer, prompt.kind) {
            Some(Ok(common)) => {
                front.judged(None)?;
                return self.obey(front, prompt, common);
            }
            Some(Err(rejection)) => self.reject(front, answer, &rejection)?,
            None => match self.stage.game.parse(prompt, answer) {
                Ok(choice) => self.apply(front, choice)?,
                Err(rejection) => self.reject(front, answer, &rejection)?,
            },
        }
        Ok(None)
    }

    fn apply<F: FrontEnd>(
        &mut self,
        front: &mut F,
        choice: <V::Game as Game>::Choice,
    ) -> Result<()> {
        front.judged(None)?;
        let mut events = Vec::new();
        self.stage.game.apply(choice, &mut events);
        self.keeper.note_change();
        self.settle_claim(front, &mut events)?;
        self.keep(front, F::LIVE);
        front.present(&mut self.stage, &events)
    }

    fn reject(&self, front: &mut impl FrontEnd, answer: &str, why: &Rejection) -> Result<()> {
        let rejected = Report::Rejected {
            answer,
            reason: &why.reason,
            suggestion: why.suggestion.as_deref(),
        };
        front.report(&self.stage, &rejected)?;
        front.judged(Some(&why.reason))
    }

    fn obey(
        &mut self,
        front: &mut impl FrontEnd,
        prompt: &PromptOf<V>,
        common: Common,
    ) -> Result<Option<EndReason>> {
        let report = match common {
            Common::Quit => return Ok(Some(EndReason::Quit)),
            Common::Help => Report::Help {
                text: self.help(prompt),
            },
            Common::ShowOptions => Report::Options(self.stage.settings()),
            Common::Change(wish) => {
                self.stage.set(self.stage.settings().with(wish));
                if let Err(error) = wish.remember(&self.keeper.store) {
                    front.warn(&format!("The option was not remembered: {error:#}"));
                }
                Report::Options(self.stage.settings())
            }
        };
        front.report(&self.stage, &report).map(|()| None)
    }

    fn help(&self, prompt: &PromptOf<V>) -> String {
        let mut text = self.stage.view.help(&self.stage.game);
        let names: Vec<&str> = prompt.listed().map(|offer| offer.name.as_str()).collect();
        if !names.is_empty() {
            text += &format!("\nRight now: {}.", names.join(", "));
        }
        text + "\nAnywhere: help, options, mute, quit."
    }

    /// Finds the save that the game is asking for, if it is. Says whether one was resumed.
    fn settle_claim(
        &mut self,
        front: &mut impl FrontEnd,
        events: &mut Vec<EventOf<V>>,
    ) -> Result<bool> {
        let Some(name) = self.stage.game.claim().cloned() else {
            return Ok(false);
        };
        self.keep(front, true);
        let claimed = self.keeper.claim(&self.stage.game, &name)?;
        claimed.warnings.iter().for_each(|text| front.warn(text));
        let resumed = claimed.found.is_some();
        if let Some(recorder) = self.recorder.as_mut().filter(|_| resumed) {
            // The game still holds whoever came before, which must not be saved over this one.
            recorder
                .resuming(&name)
                .inspect_err(|_| self.keeper.release())?;
        }
        self.stage.game.admit(claimed.found, events);
        self.keeper.note_change();
        // At once, so that a folder that takes no saves is found before any play is at stake.
        self.keep(front, !resumed);
        Ok(resumed)
    }

    fn keep(&mut self, front: &mut impl FrontEnd, at_once: bool) {
        let due = (at_once && self.keeper.has_changes()) || self.keeper.is_overdue();
        if due && let Err(error) = self.keeper.save(&self.stage.game) {
            front.warn(&format!("The game could not be saved: {error:#}"));
        }
    }
}
