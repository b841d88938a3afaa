//! Gets one answer: from a typed line, an arrow-key menu, or single keys.

use std::{io, time::Duration};

use super::{
    Terminal,
    dialog::CARET,
    keyboard::{POLL_INTERVAL, Reply, Request},
    look,
    screen::Footer,
    size,
};
use crate::{
    engine::{Cue, Effect, GlobalVerb, Prompt, PromptKind, text::is_unprintable},
    runtime::{
        frontend::Input,
        running_game::{PromptOf, RunningGame},
        signals,
    },
    ui::{Controls, Key, Medium, Press, RenderOptions, View, choices, layout},
};

/// dialoguer's menus panic on a terminal much smaller than this.
const MIN_ROWS_FOR_A_MENU: usize = 6;
const TIP: &str = "Enter: menu   Tab: complete   help   quit";

/// What dialoguer has open. It stays open while the clock gives answers of its own.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum OpenDialog {
    Closed,
    Line,
    Menu { answers: Vec<String>, rows: usize },
}

impl Terminal {
    pub(super) fn ask<V: View>(
        &mut self,
        running: &mut RunningGame<V>,
        prompt: &PromptOf<V>,
    ) -> io::Result<Input> {
        if self.dialog != OpenDialog::Closed {
            self.draw_prompt(running, prompt, Footer::Bare)?;
            return self.await_dialog(running, prompt);
        }
        self.page_through(running, prompt)?;
        let controls = running.view.controls(&running.game);
        if controls == Controls::Typed {
            return self.open_line(running, prompt);
        }
        if controls == Controls::Keys {
            let rows = self.compose(running, look(running), 1.0, Vec::new(), None);
            self.draw(&rows, Footer::Bare)?;
        } else {
            self.draw_prompt(running, prompt, Footer::Cursor(CARET.into()))?;
        }
        let key = match self.next_key(POLL_INTERVAL) {
            Reply::Key(key) => key,
            Reply::End => return Ok(Input::EndOfInput),
            _ => return Ok(Input::Nothing),
        };
        match (controls, key) {
            (_, Key::Char(':')) => self.open_line(running, prompt),
            (Controls::Keys, Key::Char('?')) => Ok(Input::Answer("help".to_owned())),
            (Controls::Arrows, Key::Char(_) | Key::Enter) => {
                self.typed_ahead.push_front(key);
                self.open_line(running, prompt)
            }
            _ => Ok(self.press(running, key, controls)),
        }
    }

    fn press<V: View>(
        &mut self,
        running: &mut RunningGame<V>,
        key: Key,
        controls: Controls,
    ) -> Input {
        let press = running.view.press(&running.game, key);
        if press != Press::Ignored && controls == Controls::Keys {
            running.play(Cue::Effect(Effect::Click));
            self.page.turn();
        }
        match press {
            Press::Answer(answer) => Input::Answer(answer),
            Press::Moved | Press::Ignored => Input::Nothing,
        }
    }

    /// Words that would not fit above the prompt are shown a screenful at a time.
    fn page_through<V: View>(
        &mut self,
        running: &RunningGame<V>,
        prompt: &PromptOf<V>,
    ) -> io::Result<()> {
        let look = look(running);
        let footer_rows = question(prompt, look).len();
        while let Some(mut rows) = self.page.overflow(look, footer_rows) {
            rows.push(look.dim("Press Enter for more."));
            self.await_enter(|_| rows.clone())?;
        }
        Ok(())
    }

    fn draw_prompt<V: View>(
        &mut self,
        running: &RunningGame<V>,
        prompt: &PromptOf<V>,
        footer: Footer,
    ) -> io::Result<()> {
        let look = look(running);
        let rows = if let OpenDialog::Menu { rows, .. } = self.dialog {
            self.menu_page(running, prompt, rows)
        } else {
            let tip = (prompt.kind != PromptKind::Text).then(|| look.dim(format!("  {TIP}")));
            self.compose(running, look, 1.0, question(prompt, look), tip)
        };
        self.draw(&rows, footer)
    }

    /// The page, ending on the bare question, with this many rows left free below it.
    fn menu_page<V: View>(
        &self,
        running: &RunningGame<V>,
        prompt: &PromptOf<V>,
        free: usize,
    ) -> Vec<String> {
        let look = look(running);
        let mut footer = layout::wrap(&look.bold(&prompt.question), look.width);
        footer.extend(vec![String::new(); free]);
        let mut rows = self.compose(running, look, 1.0, footer, None);
        rows.truncate(rows.len().saturating_sub(free));
        rows
    }

    fn open_line<V: View>(
        &mut self,
        running: &mut RunningGame<V>,
        prompt: &PromptOf<V>,
    ) -> io::Result<Input> {
        self.draw_prompt(running, prompt, Footer::Cursor(Vec::new()))?;
        // dialoguer cannot see keys that crossterm has already taken from the terminal.
        let mut start = String::new();
        while let Reply::Key(key) = self.key_already_read() {
            match key {
                Key::Enter => return self.take_line(running, prompt, &start),
                Key::Char(c) if !is_unprintable(c) => start.push(c),
                Key::Backspace => drop(start.pop()),
                _ => {}
            }
        }
        let names = prompt.items.iter().map(|item| item.name.clone());
        let answers = names
            .chain(GlobalVerb::whole_answers().map(String::from))
            .collect();
        self.keyboard.send(Request::Line { start, answers });
        self.dialog = OpenDialog::Line;
        Ok(Input::Nothing)
    }

    fn key_already_read(&mut self) -> Reply {
        if self.typed_ahead.is_empty() && !self.keyboard.may_hold_keys() {
            return Reply::Nothing;
        }
        self.next_key(Duration::ZERO)
    }

    fn await_dialog<V: View>(
        &mut self,
        running: &mut RunningGame<V>,
        prompt: &PromptOf<V>,
    ) -> io::Result<Input> {
        let Some(reply) = self.keyboard.reply() else {
            return Ok(Input::Nothing);
        };
        self.screen.forget();
        self.ticker.note_key();
        match (
            std::mem::replace(&mut self.dialog, OpenDialog::Closed),
            reply,
        ) {
            (_, Reply::Line(line)) => self.take_line(running, prompt, &line),
            (OpenDialog::Menu { answers, .. }, Reply::Picked(Some(index))) => {
                running.play(Cue::Effect(Effect::Click));
                Ok(answers
                    .into_iter()
                    .nth(index)
                    .map_or(Input::Nothing, Input::Answer))
            }
            _ => Ok(Input::Nothing),
        }
    }

    fn take_line<V: View>(
        &mut self,
        running: &mut RunningGame<V>,
        prompt: &PromptOf<V>,
        line: &str,
    ) -> io::Result<Input> {
        let look = look(running);
        if !line.trim().is_empty() || prompt.kind == PromptKind::Text {
            running.play(Cue::Effect(Effect::Click));
            return Ok(Input::Answer(line.trim().to_owned()));
        }
        let answers: Vec<String> = prompt.listed().map(|item| item.name.clone()).collect();
        let has_own_menu = running.view.controls(&running.game) == Controls::Keys;
        if has_own_menu || answers.is_empty() || look.height < MIN_ROWS_FOR_A_MENU {
            return Ok(Input::Nothing);
        }
        // Without colour, because dialoguer measures and searches the labels as they are.
        let bare = RenderOptions {
            colour: false,
            ..look
        };
        let label = |item| layout::clip(&choices::label(item, bare), look.width.saturating_sub(3));
        let labels = prompt.listed().map(label).collect();
        let rows = answers.len().min(look.height / 2);
        self.page.mark_read();
        self.draw(&self.menu_page(running, prompt, rows), Footer::Bare)?;
        self.keyboard.send(Request::Menu { labels, rows });
        self.dialog = OpenDialog::Menu { answers, rows };
        Ok(Input::Nothing)
    }

    pub(super) fn pick_from_menu(
        &mut self,
        heading: impl Fn(RenderOptions) -> Vec<String>,
        labels: &[String],
        colour: bool,
    ) -> io::Result<Option<usize>> {
        let rows = labels.len();
        while signals::caught().is_none() {
            let look = RenderOptions {
                medium: Medium::Screen,
                colour,
                width: size().width.min(super::MAX_WIDTH),
                height: size().height.saturating_sub(rows + 1),
            };
            self.draw(&heading(look), Footer::Bare)?;
            if self.dialog == OpenDialog::Closed {
                let clipped = labels
                    .iter()
                    .map(|l| layout::clip(l, look.width.saturating_sub(3)));
                let labels = clipped.collect();
                self.keyboard.send(Request::Menu { labels, rows });
                self.dialog = OpenDialog::Line;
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
fn question<C>(prompt: &Prompt<C>, look: RenderOptions) -> Vec<String> {
    choices::draw(prompt, look.with_height(look.height / 2))
}
