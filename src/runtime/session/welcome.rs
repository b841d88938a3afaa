//! The title and the age rating, before a game.

use anyhow::Result;

use super::Session;
use crate::{
    engine::{Cue, SaveState, Saveable, SeedSource, Track},
    runtime::{frontend::FrontEnd, report::Report, signals},
    ui::View,
};

/// Beside the saves, once a person has been shown the rating.
const WELCOMED_FILE: &str = "welcomed";

impl<V: View> Session<'_, V> {
    /// Shows the rating. Only a newcomer waits on it.
    pub(super) fn welcome(&mut self, front: &mut dyn FrontEnd<V>, resumed: bool) -> Result<()> {
        let source = self.running.game.seed();
        let seed = match source {
            SeedSource::Save => self.autosaver.seed(),
            SeedSource::Run(seed) | SeedSource::Date(seed) => seed,
        };
        let start = Report::Start {
            game: <V::Game as Saveable>::Save::GAME,
            seed,
            version: env!("CARGO_PKG_VERSION"),
            resumed,
            takes_seed: !resumed && !matches!(source, SeedSource::Date(_)),
        };
        let (store, direct) = (&self.autosaver.store, self.start.direct);
        let is_welcomed = front.is_live() && store.read_file(WELCOMED_FILE).is_some();
        let is_returning = is_welcomed || (front.is_live() && resumed);
        if is_returning && !direct {
            self.running.play(Cue::Music(Track::Title));
        }
        front.open(&mut self.running, &start, direct || is_returning)?;
        if front.is_live() && !is_welcomed && signals::caught().is_none() {
            // If it cannot be written, the worst is another wait.
            _ = store.write_file(WELCOMED_FILE, "");
        }
        Ok(())
    }
}
