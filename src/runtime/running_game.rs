//! A game with its view and its sound: what a front end presents.

use super::settings::Settings;
use crate::{
    audio::Speaker,
    engine::{Cue, Game, Prompt},
    ui::{Controls, View},
};

pub(super) type EventOf<V> = <<V as View>::Game as Game>::Event;
pub(super) type PromptOf<V> = Prompt<<<V as View>::Game as Game>::Choice>;

pub(super) struct RunningGame<V: View> {
    pub game: V::Game,
    pub view: V,
    settings: Settings,
    speaker: Option<Speaker>,
}

impl<V: View> RunningGame<V> {
    pub fn new(game: V::Game, view: V, settings: Settings, speaker: Option<Speaker>) -> Self {
        let mut running = Self {
            game,
            view,
            settings,
            speaker,
        };
        running.set(settings);
        running
    }

    pub fn settings(&self) -> Settings {
        self.settings
    }

    pub fn controls(&self) -> Controls {
        self.view.controls(&self.game)
    }

    pub fn set(&mut self, settings: Settings) {
        self.settings = settings;
        if let Some(live) = self.view.live() {
            live.set_keys(settings.keys);
        }
        if let Some(speaker) = &mut self.speaker {
            speaker.set_level(settings.muted, settings.volume);
        }
    }

    pub fn play(&mut self, cue: Cue) {
        if let Some(speaker) = &mut self.speaker {
            speaker.play(cue);
        }
    }

    pub fn sound(&mut self, event: &EventOf<V>) {
        if let Some(speaker) = &mut self.speaker {
            let cues = self.view.cues(&self.game, event);
            cues.into_iter().for_each(|cue| speaker.play(cue));
        }
    }

    /// A script has none without `--sound`, and a sheet's row never.
    pub fn speaker(&mut self) -> Option<&mut Speaker> {
        self.speaker.as_mut()
    }

    pub fn sound_notice(&mut self) -> Option<String> {
        self.speaker.as_mut()?.take_notice()
    }
}
