//! The loop: ask, read the answer, play it, save, show what happened.

use std::{ops::ControlFlow, path::PathBuf};

use anyhow::{Context, Result};

use super::{
    Bug, Filed, Link, Recorder, Status,
    autosave::Autosaver,
    frontend::{FrontEnd, Input},
    global_command::{GlobalCommand, bug_note},
    music_answer,
    plan::{self, Plan, Played, Step},
    report::{EndReason, Report},
    running_game::{EventOf, PromptOf, RunningGame},
    settings::Remembered,
    signals,
};
use crate::{
    engine::{
        Cue, Game, Name, Prompt, PromptKind, Rejection, SaveState, Saveable, SeedSource, Track,
        pick, text::printable,
    },
    ui::{Controls, Press, View, choices::MORE_CHOICES},
};

/// More would push the help itself off a person's screen.
const MAX_CHOICES_IN_HELP: usize = 60;

/// Beside the saves, once a person has been shown the rating.
const WELCOMED_FILE: &str = "welcomed";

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
    /// A sheet's row has none.
    pub recorder: Option<Recorder<'a>>,
    pub start: Start,
    /// To the friend, in a shared game.
    pub link: Option<Link>,
    /// Why the remembered options do not apply.
    pub options_warning: Option<String>,
    pub last_played: Option<Played>,
    /// The player's own folder.
    pub music: Option<PathBuf>,
}

impl<V: View> Session<'_, V> {
    pub fn run(mut self, front: &mut dyn FrontEnd<V>) -> Result<Status> {
        if let Some(warning) = &self.options_warning {
            front.warn(warning);
        }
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
        let at_once = front.is_live();
        self.autosave(front, at_once);
        self.welcome(front, &start, resumed)?;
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

    /// Shows the rating. Only a newcomer waits on it.
    fn welcome(
        &mut self,
        front: &mut dyn FrontEnd<V>,
        start: &Report,
        resumed: bool,
    ) -> Result<()> {
        let (store, direct) = (&self.autosaver.store, self.start.direct);
        let is_welcomed = front.is_live() && store.read_file(WELCOMED_FILE).is_some();
        let is_returning = is_welcomed || (front.is_live() && resumed);
        if is_returning && !direct {
            self.running.play(Cue::Music(Track::Title));
        }
        front.open(&mut self.running, start, direct || is_returning)?;
        if front.is_live() && !is_welcomed && signals::caught().is_none() {
            // If it cannot be written, the worst is another wait.
            _ = store.write_file(WELCOMED_FILE, "");
        }
        Ok(())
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

    /// A line may name a key. What is played and recorded is then the answer that the key gives.
    fn line(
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

    fn answer(
        &mut self,
        front: &mut dyn FrontEnd<V>,
        prompt: &PromptOf<V>,
        answer: &str,
        timed: bool,
    ) -> Result<Option<EndReason>> {
        if let Some(note) = bug_note(answer, prompt) {
            // They are on the screen, so they may be what the bug is about.
            offered_saves::<V>(prompt).for_each(|name| self.keep_save(name));
            return self.file_bug(front, note).map(|()| None);
        }
        // A path is no chain, whatever its commas and stops.
        let mut plan = match music_answer::read(answer, prompt, self.recorder.is_none()) {
            Some(command) => command.map(Plan::of_global),
            None => plan::read(&self.running, prompt, answer, self.last_played.as_ref()),
        };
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

    fn save_on_request(&mut self, front: &mut dyn FrontEnd<V>) -> Result<()> {
        let name = self.save(front);
        let name = name.as_ref();
        front.report(&self.running, &Report::Saved { name })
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
                GlobalCommand::read(&answer, prompt.kind)
                    .or_else(|| music_answer::read(&answer, &prompt, self.recorder.is_none())),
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
        if !self.running.view.holds_secret(&self.running.game)
            && (held_secret || self.running.controls() != Controls::Secret)
            && let Some(recorder) = &mut self.recorder
        {
            recorder.recording.end_secret();
        }
        self.autosaver.note_change();
        let at_once = front.is_live();
        self.autosave(front, at_once);
        front.present(&mut self.running, &events)
    }

    fn reject(&self, front: &mut dyn FrontEnd<V>, answer: &str, why: &Rejection) -> Result<()> {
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

    fn run_global<C>(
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

    fn record(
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

    fn keep_save(&mut self, name: &Name) {
        if let Some(Recorder { recording, .. }) = &mut self.recorder {
            recording.keep_save(name, || self.autosaver.copy_of(&self.running.game, name));
        }
    }

    fn file_bug(&mut self, front: &mut dyn FrontEnd<V>, note: &str) -> Result<()> {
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

    /// Hands the game the save of this name. Says whether there was one.
    fn load(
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

    fn autosave(&mut self, front: &mut dyn FrontEnd<V>, at_once: bool) {
        let due = (at_once && self.autosaver.has_changes()) || self.autosaver.is_overdue();
        if due {
            self.save(front);
        }
    }

    /// The name that the game is now stored under, if it is.
    fn save(&mut self, front: &mut dyn FrontEnd<V>) -> Option<Name> {
        let saved = self.autosaver.save(&self.running.game);
        let warn = |error: &_| front.warn(&format!("The game could not be saved: {error:#}"));
        saved.inspect_err(warn).ok()?
    }
}

fn warn_if_forgotten<V: View>(front: &mut dyn FrontEnd<V>, remembered: Result<()>) {
    if let Err(error) = remembered {
        front.warn(&format!("The option was not remembered: {error:#}"));
    }
}

fn offered_saves<V: View>(prompt: &PromptOf<V>) -> impl Iterator<Item = &Name> {
    let items = prompt.items.iter();
    items.filter_map(|item| V::Game::save_to_load(&item.choice))
}
