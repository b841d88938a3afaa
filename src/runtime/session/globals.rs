//! Carries out the answers that work in every game: help, options and music.

use std::path::PathBuf;

use anyhow::Result;

use super::Session;
use crate::{
    engine::Prompt,
    runtime::{
        frontend::FrontEnd,
        global_command::GlobalCommand,
        report::{EndReason, Report},
        settings::Remembered,
    },
    ui::{Controls, View, choices::MORE_CHOICES},
};

/// More would push the help itself off a person's screen.
const MAX_CHOICES_IN_HELP: usize = 60;

impl<V: View> Session<'_, V> {
    pub(super) fn run_global<C>(
        &mut self,
        front: &mut dyn FrontEnd<V>,
        prompt: &Prompt<C>,
        global: GlobalCommand,
    ) -> Result<Option<EndReason>> {
        let report = match global {
            GlobalCommand::Quit => return Ok(Some(EndReason::Quit)),
            GlobalCommand::Help => Report::Help {
                text: self.help(prompt, front.has_menus()),
            },
            GlobalCommand::ShowOptions => self.options(false),
            GlobalCommand::Music(folder) => {
                self.set_music(front, folder);
                self.options(true)
            }
            GlobalCommand::NextTrack => Report::NowPlaying {
                title: self.running.speaker().and_then(|speaker| speaker.skip()),
            },
            GlobalCommand::Change(change) => {
                self.running.set(self.running.settings().with(change));
                warn_if_forgotten(front, change.remember(&self.autosaver.store));
                match change.keys {
                    Some(keys) => Report::Keys { keys },
                    None => self.options(false),
                }
            }
        };
        front.report(&self.running, &report).map(|()| None)
    }

    fn help<C>(&self, prompt: &Prompt<C>, has_menus: bool) -> String {
        let mut text = self.running.view.help(&self.running.game);
        let names: Vec<&str> = match self.running.controls() {
            // Only the scene's own menu, which leads to all the rest.
            Controls::Keys => prompt.shown().map(|item| &*item.name).collect(),
            _ => prompt.listed().map(|item| &*item.name).collect(),
        };
        if has_menus && names.len() > MAX_CHOICES_IN_HELP {
            text += &format!("\n{MORE_CHOICES}");
        } else if !names.is_empty() {
            text += &format!("\nRight now: {}.", names.join(", "));
        }
        text + "\nAnywhere: help, options, mute, bug NOTE, quit."
    }

    fn set_music(&mut self, front: &mut dyn FrontEnd<V>, folder: Option<PathBuf>) {
        if let Some(speaker) = self.running.speaker() {
            speaker.set_folder(folder.as_deref());
        }
        self.music.clone_from(&folder);
        let remembered = Remembered::change(&self.autosaver.store, |all| all.music = folder);
        warn_if_forgotten(front, remembered);
    }

    fn options(&self, is_of_music: bool) -> Report<'static> {
        Report::Options {
            settings: self.running.settings(),
            music: self.music.as_ref().map(|it| it.display().to_string()),
            is_of_music,
        }
    }
}

fn warn_if_forgotten<V: View>(front: &mut dyn FrontEnd<V>, remembered: Result<()>) {
    if let Err(error) = remembered {
        front.warn(&format!("The option was not remembered: {error:#}"));
    }
}
