//! From a line to the choices that it plays, or to its rejection.

use std::ops::ControlFlow;

use anyhow::Result;

use super::Session;
use crate::{
    engine::{Game, Prompt, Rejection, text::printable},
    runtime::{
        frontend::{FrontEnd, Input},
        global_command::{GlobalCommand, bug_note},
        plan::{self, Plan, Step},
        report::{EndReason, Report},
        running_game::{PromptOf, RunningGame},
        signals,
    },
    ui::{Controls, Press, View},
};

impl<V: View> Session<'_, V> {
    /// A line may name a key. What is played and recorded is then the answer that the key gives.
    pub(super) fn line(
        &mut self,
        front: &mut dyn FrontEnd<V>,
        prompt: &PromptOf<V>,
        line: &str,
    ) -> Result<Option<EndReason>> {
        let RunningGame { game, view, .. } = &mut self.running;
        match view.live().map(|live| live.press_named(game, line)) {
            Some(Press::Answer(answer)) => self.answer(front, prompt, &answer, false),
            Some(Press::Stepped(choice)) => {
                front.answer_result(None)?;
                let cursor = Report::Cursor { choice: &choice };
                front.report(&self.running, &cursor).map(|()| None)
            }
            _ => self.answer(front, prompt, line, false),
        }
    }

    pub(super) fn answer(
        &mut self,
        front: &mut dyn FrontEnd<V>,
        prompt: &PromptOf<V>,
        answer: &str,
        timed: bool,
    ) -> Result<Option<EndReason>> {
        if let Some(note) = bug_note(answer, prompt) {
            self.keep_offered_saves(prompt);
            return self.file_bug(front, note).map(|()| None);
        }
        let last = self.last_played.as_ref();
        let mut plan = plan::read(&self.running, prompt, answer, last, self.venue);
        if let Ok(plan) = &mut plan
            && front.is_live()
            && !timed
        {
            for warning in plan.warnings.drain(..) {
                if let ControlFlow::Break(end) = self.confirm(front, warning)? {
                    return Ok(end);
                }
            }
        }
        let is_played = matches!(&plan, Ok(plan) if matches!(plan.steps[..], [Step::Play(..)]));
        if self.link.is_none() {
            self.record(front, prompt, answer, is_played, timed);
        }
        match plan {
            Ok(plan) => self.carry_out(front, plan),
            Err(rejection) => self.reject(front, answer, &rejection).map(|()| None),
        }
    }

    fn carry_out(
        &mut self,
        front: &mut dyn FrontEnd<V>,
        plan: Plan<<V::Game as Game>::Choice>,
    ) -> Result<Option<EndReason>> {
        front.answer_result(None)?;
        for step in plan.steps {
            match step {
                Step::Play(choice, played) => {
                    self.last_played = Some(played);
                    self.apply(front, choice)?;
                }
                Step::Save => self.save_on_request(front)?,
                Step::Global(global) => {
                    if let Some(prompt) = self.running.game.prompt()
                        && let end @ Some(_) = self.run_global(front, &prompt, global)?
                    {
                        return Ok(end);
                    }
                }
            }
        }
        if !plan.left.is_empty() {
            front.report(&self.running, &Report::ChainStopped { left: &plan.left })?;
        }
        Ok(None)
    }

    /// Continues on a yes. A break has the reason to end the game, if there is one.
    fn confirm(
        &mut self,
        front: &mut dyn FrontEnd<V>,
        warning: String,
    ) -> Result<ControlFlow<Option<EndReason>>> {
        let mut prompt = Prompt::confirm("warning", warning, true, false);
        // The safe answer first.
        prompt.items_mut().reverse();
        while signals::caught().is_none() {
            let answer = match front.read_confirmation(&mut self.running, &prompt)? {
                Input::Nothing | Input::Timed(_) => continue,
                Input::End => return Ok(ControlFlow::Break(Some(EndReason::InputEnded))),
                Input::Answer(answer) | Input::InvalidText(answer) => answer,
            };
            if let Some(note) = bug_note(&answer, &prompt) {
                self.file_bug(front, note)?;
                continue;
            }
            match (
                GlobalCommand::read(&answer, &prompt, self.venue),
                prompt.read(&answer),
            ) {
                (Some(Ok(global)), _) => {
                    if let end @ Some(_) = self.run_global(front, &prompt, global)? {
                        return Ok(ControlFlow::Break(end));
                    }
                }
                (None, Ok(true)) => return Ok(ControlFlow::Continue(())),
                (None, Ok(false)) => return Ok(ControlFlow::Break(None)),
                (Some(Err(why)), _) | (None, Err(why)) => self.reject(front, &answer, &why)?,
            }
        }
        Ok(ControlFlow::Break(Some(EndReason::Interrupted)))
    }

    pub(super) fn reject(
        &self,
        front: &mut dyn FrontEnd<V>,
        answer: &str,
        why: &Rejection,
    ) -> Result<()> {
        let is_secret = front.is_live() && self.running.controls() == Controls::Secret;
        let rejected = Report::Rejected {
            answer: if is_secret { "" } else { answer },
            reason: &why.reason,
            suggestion: why.suggestion.as_deref().filter(|_| !is_secret),
            about: why.about.as_deref().filter(|_| !is_secret),
        };
        front.report(&self.running, &rejected)?;
        front.answer_result(Some(&match &why.about {
            Some(words) => format!("\"{}\": {}", printable(words), why.reason),
            None => why.reason.clone(),
        }))
    }
}
