//! When the session loads and saves, and how it tells of trouble with either.

use anyhow::Result;

use super::Session;
use crate::{
    engine::{Name, Saveable},
    runtime::{frontend::FrontEnd, report::Report, running_game::EventOf},
    ui::View,
};

impl<V: View> Session<'_, V> {
    /// Hands the game the save of this name. Says whether there was one.
    pub(super) fn load(
        &mut self,
        front: &mut dyn FrontEnd<V>,
        name: Name,
        events: &mut Vec<EventOf<V>>,
    ) -> Result<bool> {
        self.autosave(front, true);
        self.keep_save(&name);
        let loaded = self.autosaver.open(&self.running.game, &name)?;
        loaded.warnings.iter().for_each(|text| front.warn(text));
        let resumed = loaded.found.is_some();
        if let (Some(recorder), Some(found)) = (&mut self.recorder, &loaded.found) {
            recorder.recording.note_resumed(&name, found.away);
        }
        self.running.game.load(name, loaded.found, events);
        self.autosaver.note_change();
        // At once, so that a folder that takes no saves is found before any play is at stake.
        self.autosave(front, !resumed);
        Ok(resumed)
    }

    pub(super) fn autosave(&mut self, front: &mut dyn FrontEnd<V>, at_once: bool) {
        let due = (at_once && self.autosaver.has_changes()) || self.autosaver.is_overdue();
        if due {
            self.save(front);
        }
    }

    pub(super) fn save_on_request(&mut self, front: &mut dyn FrontEnd<V>) -> Result<()> {
        let name = self.save(front);
        let name = name.as_ref();
        front.report(&self.running, &Report::Saved { name })
    }

    /// The name that the game is now stored under, if it is.
    fn save(&mut self, front: &mut dyn FrontEnd<V>) -> Option<Name> {
        let saved = self.autosaver.save(&self.running.game);
        let warn = |error: &_| front.warn(&format!("The game could not be saved: {error:#}"));
        saved.inspect_err(warn).ok()?
    }
}
