//! Gets one answer: from a typed line, an arrow-key menu, or single keys.

use std::{io, time::Duration};

use super::{
    Terminal,
    dialog::CARET,
    keyboard::{GLANCE, Reply, Request},
    look,
    screen::Foot,
    size,
};
use crate::{
    engine::{Cue, Effect, Prompt, PromptKind, text::is_unprintable},
    play::{
        common,
        front_end::Heard,
        signals,
        stage::{PromptOf, Stage},
    },
    ui::{Controls, Key, Look, Medium, Press, View, choices, layout},
};

/// dialoguer's menus panic on a terminal much smaller than this.
const FEWEST_ROWS_FOR_A_MENU: usize = 6;
const TIP: &str = "Enter: menu   Tab: complete   help   quit";

/// What dialoguer has open. It stays open while the clock gives answers of its own.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Entry {
    Closed,
    Line,
    Menu { answers: Vec<String>, rows: usize },
}

impl Terminal {
    pub(super) fn ask<V: View>(
        &mut self,
        stage: &mut Stage<V>,
        prompt: &PromptOf<V>,
    ) -> io::Result<Heard> {
        if self.entry != Entry::Closed {
            self.draw_prompt(stage, prompt, Foot::Bare)?;
            return self.await_dialog(stage, prompt);
        }
        self.page_through(stage, prompt)?;
        let controls = stage.view.controls(&stage.game);
        if controls == Controls::Typed {
            return self.open_line(stage, prompt);
        }
        if controls == Controls::Keys {
            let rows = self.compose(stage, look(stage), 1.0, Vec::new(), None);
            self.draw(&rows, Foot::Bare)?;
        } else {
            self.draw_prompt(stage, prompt, Foot::Cursor(CARET.into()))?;
        }
        let key = match self.next_key(GLANCE) {
            Reply::Key(key) => key,
            Reply::End => return Ok(Heard::EndOfInput),
            _ => return Ok(Heard::Nothing),
        };
        match (controls, key) {
            (_, Key::Char(':')) => self.open_line(stage, prompt),
            (Controls::Keys, Key::Char('?')) => Ok(Heard::Answer("help".to_owned())),
            (Controls::Arrows, Key::Char(_) | Key::Enter) => {
                self.typed_ahead.push_front(key);
                self.open_line(stage, prompt)
            }
            _ => Ok(self.press(stage, key, controls)),
        }
    }

    fn press<V: View>(&mut self, stage: &mut Stage<V>, key: Key, controls: Controls) -> Heard {
        let press = stage.view.press(&stage.game, key);
        if press != Press::Ignored && controls == Controls::Keys {
            stage.play(Cue::Effect(Effect::Click));
            self.page.turn();
        }
        match press {
            Press::Answer(answer) => Heard::Answer(answer),
            Press::Moved | Press::Ignored => Heard::Nothing,
        }
    }

    /// Words that would not fit above the prompt are shown a screenful at a time.
    fn page_through<V: View>(&mut self, stage: &Stage<V>, prompt: &PromptOf<V>) -> io::Result<()> {
        let look = look(stage);
        let foot_rows = question(prompt, look).len();
        while let Some(mut rows) = self.page.overflow(look, foot_rows) {
            rows.push(look.dim("Press Enter for more."));
            self.await_enter(|_| rows.clone())?;
        }
        Ok(())
    }

    fn draw_prompt<V: View>(
        &mut self,
        stage: &Stage<V>,
        prompt: &PromptOf<V>,
        foot: Foot,
    ) -> io::Result<()> {
        let look = look(stage);
        let rows = if let Entry::Menu { rows, .. } = self.entry {
            self.menu_page(stage, prompt, rows)
        } else {
            let tip = (prompt.kind != PromptKind::Text).then(|| look.dim(format!("  {TIP}")));
            self.compose(stage, look, 1.0, question(prompt, look), tip)
        };
        self.draw(&rows, foot)
    }

    /// The page, ending on the bare question, with this many rows left free below it.
    fn menu_page<V: View>(
        &self,
        stage: &Stage<V>,
        prompt: &PromptOf<V>,
        free: usize,
    ) -> Vec<String> {
        let look = look(stage);
        let mut foot = layout::wrap(&look.bold(&prompt.question), look.width);
        foot.extend(vec![String::new(); free]);
        let mut rows = self.compose(stage, look, 1.0, foot, None);
        rows.truncate(rows.len().saturating_sub(free));
        rows
    }

    fn open_line<V: View>(
        &mut self,
        stage: &mut Stage<V>,
        prompt: &PromptOf<V>,
    ) -> io::Result<Heard> {
        self.draw_prompt(stage, prompt, Foot::Cursor(Vec::new()))?;
        // dialoguer cannot see keys that crossterm has already taken from the terminal.
        let mut start = String::new();
        while let Reply::Key(key) = self.key_already_read() {
            match key {
                Key::Enter => return self.take_line(stage, prompt, &start),
                Key::Char(c) if !is_unprintable(c) => start.push(c),
                Key::Backspace => drop(start.pop()),
                _ => {}
            }
        }
        let names = prompt.offers.iter().map(|offer| offer.name.clone());
        let answers = names.chain(common::WORDS.map(String::from)).collect();
        self.keyboard.send(Request::Line { start, answers });
        self.entry = Entry::Line;
        Ok(Heard::Nothing)
    }

    fn key_already_read(&mut self) -> Reply {
        if self.typed_ahead.is_empty() && !self.keyboard.may_hold_keys() {
            return Reply::Nothing;
        }
        self.next_key(Duration::ZERO)
    }

    fn await_dialog<V: View>(
        &mut self,
        stage: &mut Stage<V>,
        prompt: &PromptOf<V>,
    ) -> io::Result<Heard> {
        let Some(reply) = self.keyboard.reply() else {
            return Ok(Heard::Nothing);
        };
        self.screen.forget();
        self.ticker.note_key();
        match (std::mem::replace(&mut self.entry, Entry::Closed), reply) {
            (_, Reply::Line(line)) => self.take_line(stage, prompt, &line),
            (Entry::Menu { answers, .. }, Reply::Picked(Some(index))) => {
                stage.play(Cue::Effect(Effect::Click));
                Ok(answers
                    .into_iter()
                    .nth(index)
                    .map_or(Heard::Nothing, Heard::Answer))
            }
            _ => Ok(Heard::Nothing),
        }
    }

    fn take_line<V: View>(
        &mut self,
        stage: &mut Stage<V>,
        prompt: &PromptOf<V>,
        line: &str,
    ) -> io::Result<Heard> {
        let look = look(stage);
        if !line.trim().is_empty() || prompt.kind == PromptKind::Text {
            stage.play(Cue::Effect(Effect::Click));
            return Ok(Heard::Answer(line.trim().to_owned()));
        }
        let answers: Vec<String> = prompt.listed().map(|offer| offer.name.clone()).collect();
        let has_own_menu = stage.view.controls(&stage.game) == Controls::Keys;
        if has_own_menu || answers.is_empty() || look.height < FEWEST_ROWS_FOR_A_MENU {
            return Ok(Heard::Nothing);
        }
        // Without colour, because dialoguer measures and searches the labels as they are.
        let bare = Look {
            colour: false,
            ..look
        };
        let label =
            |offer| layout::clip(&choices::label(offer, bare), look.width.saturating_sub(3));
        let labels = prompt.listed().map(label).collect();
        let rows = answers.len().min(look.height / 2);
        self.page.mark_read();
        self.draw(&self.menu_page(stage, prompt, rows), Foot::Bare)?;
        self.keyboard.send(Request::Menu { labels, rows });
        self.entry = Entry::Menu { answers, rows };
        Ok(Heard::Nothing)
    }

    pub(super) fn pick_alone(
        &mut self,
        heading: impl Fn(Look) -> Vec<String>,
        labels: &[String],
        colour: bool,
    ) -> io::Result<Option<usize>> {
        let rows = labels.len();
        while signals::caught().is_none() {
            let look = Look {
                medium: Medium::Screen,
                colour,
                width: size().width.min(super::WIDEST),
                height: size().height.saturating_sub(rows + 1),
            };
            self.draw(&heading(look), Foot::Bare)?;
            if self.entry == Entry::Closed {
                let clipped = labels
                    .iter()
                    .map(|l| layout::clip(l, look.width.saturating_sub(3)));
                let labels = clipped.collect();
                self.keyboard.send(Request::Menu { labels, rows });
                self.entry = Entry::Line;
            }
            match self.keyboard.reply() {
                Some(Reply::Picked(picked)) => return Ok(picked),
                Some(_) => break,
                None => {}
            }
        }
        Ok(None)
    }
}

/// The prompt, in at most half of the screen.
fn question<C>(prompt: &Prompt<C>, look: Look) -> Vec<String> {
    choices::draw(prompt, look.with_height(look.height / 2))
}
