//! The command line: its text, its history and its completion.

use std::collections::VecDeque;

use tui_input::{Input, InputRequest};
use unicode_segmentation::UnicodeSegmentation;

use super::{keys::Keystroke, screen::Footer};
use crate::{
    engine::text::fold,
    runtime::frontend::lines::MAX_ANSWER_BYTES,
    ui::{Key, layout},
};

pub(super) const CARET: &str = "> ";
const MAX_HISTORY: usize = 100;

#[derive(Default)]
pub(super) struct LineEditor {
    input: Input,
    /// The newest first.
    history: VecDeque<String>,
    /// How many lines back Up has gone, and what had been typed before it.
    recalled: usize,
    draft: String,
}

impl LineEditor {
    pub fn text(&self) -> &str {
        self.input.value()
    }

    pub fn set_text(&mut self, text: String) {
        self.input = Input::new(text);
    }

    pub fn take_text(&mut self) -> String {
        self.recalled = 0;
        self.input.value_and_reset()
    }

    pub fn history(&self) -> Vec<String> {
        self.history.iter().cloned().collect()
    }

    pub fn add_to_history(&mut self, line: &str) {
        self.history.retain(|earlier| earlier != line);
        self.history.push_front(line.to_owned());
        self.history.truncate(MAX_HISTORY);
    }

    /// `answers` are what Tab completes to.
    pub fn edit(&mut self, keystroke: Keystroke, answers: &dyn Fn() -> Vec<String>) {
        let has_room = |bytes: usize| self.text().len() + bytes <= MAX_ANSWER_BYTES;
        let request = match keystroke {
            Keystroke::Edit(request) => request,
            Keystroke::EndOfInput => InputRequest::DeleteNextChar,
            Keystroke::Key(Key::Char(c)) if has_room(c.len_utf8()) => InputRequest::InsertChar(c),
            Keystroke::Key(Key::Backspace) => InputRequest::DeletePrevChar,
            Keystroke::Key(Key::Left) => InputRequest::GoToPrevChar,
            Keystroke::Key(Key::Right) => InputRequest::GoToNextChar,
            Keystroke::Key(Key::Up) => return self.recall(self.recalled + 1),
            Keystroke::Key(Key::Down) if self.recalled > 0 => {
                return self.recall(self.recalled - 1);
            }
            Keystroke::Paste(text) => {
                let keys = text.chars().map(|c| Keystroke::Key(Key::Char(c)));
                return keys.for_each(|key| self.edit(key, &Vec::new));
            }
            Keystroke::Tab => {
                if let Some(completed) = complete(&answers(), self.text()) {
                    self.set_text(completed);
                }
                return;
            }
            _ => return,
        };
        self.input.handle(request);
    }

    fn recall(&mut self, lines_back: usize) {
        if self.recalled == 0 {
            self.draft = self.text().to_owned();
        }
        let mut lines = std::iter::once(&self.draft).chain(&self.history);
        if let Some(line) = lines.nth(lines_back).cloned() {
            self.set_text(line);
            self.recalled = lines_back;
        }
    }

    /// The line on one row, scrolled so that the cursor shows.
    pub fn footer(&self, width: usize) -> Footer {
        let room = width.saturating_sub(CARET.len() + 1).max(1);
        let scroll = self.input.visual_scroll(room);
        let mut column = 0;
        let visible = self.text().graphemes(true).skip_while(|grapheme| {
            column += layout::width(grapheme);
            scroll > 0 && column <= scroll
        });
        Footer::Line {
            text: CARET.to_owned() + &visible.collect::<String>(),
            cursor: CARET.len() + self.input.visual_cursor().saturating_sub(scroll),
        }
    }
}

/// As far as all the answers that start this way agree.
pub(super) fn complete(answers: &[String], typed: &str) -> Option<String> {
    let start = fold(typed);
    let mut fitting = answers.iter().filter(|a| fold(a).starts_with(&start));
    let first = fitting.next()?;
    let agreed = fitting.fold(first.chars().count(), |length, other| {
        let pairs = first.chars().zip(other.chars()).take(length);
        pairs.take_while(|(a, b)| a.eq_ignore_ascii_case(b)).count()
    });
    let completed: String = first.chars().take(agreed).collect();
    (fold(&completed).len() >= start.len()).then_some(completed)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn completion_goes_as_far_as_the_answers_agree() {
        let answers = ["Charmander", "Charmeleon", "Mr. Mime"].map(String::from);
        assert_eq!(complete(&answers, "cha").as_deref(), Some("Charm"));
        assert_eq!(complete(&answers, "mrm").as_deref(), Some("Mr. Mime"));
        assert_eq!(complete(&answers, "x"), None);
    }
}
