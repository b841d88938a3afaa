//! What the session takes down for `--record` and `bug`, and the filing of a bug.

use anyhow::Result;

use super::Session;
use crate::{
    engine::{Game, Name, PromptKind, Rejection, Saveable, pick},
    runtime::{Bug, Filed, Recorder, frontend::FrontEnd, report::Report, running_game::PromptOf},
    ui::{Controls, View},
};

impl<V: View> Session<'_, V> {
    pub(super) fn record(
        &mut self,
        front: &dyn FrontEnd<V>,
        prompt: &PromptOf<V>,
        answer: &str,
        is_played: bool,
        timed: bool,
    ) {
        // Whether a name is taken depends on the saves.
        if prompt.kind == PromptKind::Text
            && let Ok(name) = Name::new(answer, Name::LONGEST)
        {
            self.keep_save(&name);
        }
        let Some(Recorder { recording, .. }) = &mut self.recorder else {
            return;
        };
        if front.is_live() && self.running.controls() == Controls::Secret {
            recording.begin_secret();
        }
        // A replay has fewer saves to list, which gives their menu other numbers.
        let is_renumbered = is_played && offered_saves::<V>(prompt).next().is_some();
        match is_renumbered.then(|| pick(&prompt.items, answer)) {
            Some(Ok(item)) => recording.add(&item.name, timed),
            _ => recording.add(answer, timed),
        }
    }

    pub(super) fn keep_save(&mut self, name: &Name) {
        if let Some(Recorder { recording, .. }) = &mut self.recorder {
            recording.keep_save(name, || self.autosaver.copy_of(&self.running.game, name));
        }
    }

    pub(super) fn file_bug(&mut self, front: &mut dyn FrontEnd<V>, note: &str) -> Result<()> {
        if note.is_empty() {
            let advice = Rejection::new("Say what is wrong, as in: bug the potion healed nothing");
            return self.reject(front, "bug", &advice);
        }
        front.answer_result(None)?;
        let state = match self.running.game.shared() {
            Some(game) => game.replay_state().to_string(),
            None => serde_json::to_string(&self.running.game.summary())?,
        };
        let Filed { sheet, message } = match &self.recorder {
            Some(recorder) => (recorder.file_bug)(recorder.recording, &Bug { note, state }),
            None => Filed {
                sheet: None,
                message: "A sheet's row files no bug.".to_owned(),
            },
        };
        let (sheet, message) = (sheet.as_deref(), message.as_str());
        front.report(&self.running, &Report::Bug { sheet, message })
    }

    /// They are on the screen, so they may be what a bug is about.
    pub(super) fn keep_offered_saves(&mut self, prompt: &PromptOf<V>) {
        offered_saves::<V>(prompt).for_each(|name| self.keep_save(name));
    }

    /// After a choice: the answers that both players may now see can go into a bug.
    pub(super) fn record_revealed(&mut self, held_secret: bool) {
        if !self.running.view.holds_secret(&self.running.game)
            && (held_secret || self.running.controls() != Controls::Secret)
            && let Some(recorder) = &mut self.recorder
        {
            recorder.recording.end_secret();
        }
    }
}

fn offered_saves<V: View>(prompt: &PromptOf<V>) -> impl Iterator<Item = &Name> {
    let items = prompt.items.iter();
    items.filter_map(|item| V::Game::save_to_load(&item.choice))
}
