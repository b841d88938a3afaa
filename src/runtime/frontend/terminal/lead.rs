//! The letters that were taken as buttons just before a line, and may have begun its first word.

use super::{prompter::Reply, question::Question};
use crate::{engine::text::printable, ui::Key};

/// No word begins with more of them.
const LONGEST: usize = 4;

#[derive(Default)]
pub(super) struct Lead(String);

impl Lead {
    /// Holds back a line that is only the end of an answer, such as `leep`, and gives advice.
    pub fn follow(
        &mut self,
        reply: &mut Reply,
        question: &Question,
        is_typing: bool,
    ) -> Option<String> {
        match reply {
            Reply::Idle => {}
            Reply::Edited if is_typing => {}
            Reply::Press(Key::Char(letter)) if question.is_button(*letter) => {
                self.0.push(*letter);
                self.0.drain(..self.0.len().saturating_sub(LONGEST));
            }
            Reply::Answer(line) if self.0.chars().any(|it| question.is_button(it)) => {
                let lead = std::mem::take(&mut self.0);
                let mut wholes = (0..lead.len())
                    .rev()
                    .map(|at| format!("{}{line}", &lead[at..]));
                let word = match wholes.find(|whole| (question.accepts)(whole)) {
                    Some(whole) => {
                        *reply = Reply::Edited;
                        printable(&whole)
                    }
                    None if (question.accepts)(line) => return None,
                    None => "WORD".to_owned(),
                };
                return Some(format!(
                    "A, S and D are buttons: type :{word}, or press Tab."
                ));
            }
            _ => self.0.clear(),
        }
        None
    }
}
