//! The typed line and the arrow-key menus, which dialoguer asks.

use std::{
    fmt,
    io::{self, Write},
    sync::{Arc, Mutex},
};

use console::Term;
use dialoguer::{BasicHistory, Completion, FuzzySelect, Input, Select, theme::Theme};

use crate::engine::text::fold;

pub(super) const CARET: &str = "> ";

pub(super) struct Dialogs {
    term: Term,
    history: BasicHistory,
}

impl Dialogs {
    pub fn new(echo: Echo) -> Self {
        #[cfg(unix)]
        let term = Term::read_write_pair(io::stdin(), echo);
        #[cfg(not(unix))]
        let (term, _) = (Term::stdout(), echo);
        let history = BasicHistory::new().max_entries(100).no_duplicates(true);
        Self { term, history }
    }

    pub fn line(&mut self, start: String, answers: Vec<String>) -> dialoguer::Result<String> {
        Input::with_theme(&Caret)
            .with_initial_text(start)
            .allow_empty(true)
            .report(false)
            .history_with(&mut self.history)
            .completion_with(&Answers(answers))
            .interact_text_on(&self.term)
    }

    /// A list longer than `rows` scrolls, and is searched by typing.
    pub fn menu(&self, labels: &[String], rows: usize) -> dialoguer::Result<Option<usize>> {
        if labels.len() <= rows {
            let menu = Select::with_theme(&Caret).items(labels).default(0);
            menu.report(false).interact_on_opt(&self.term)
        } else {
            let menu = FuzzySelect::with_theme(&Caret).items(labels).default(0);
            let menu = menu.with_prompt("Type to search:").highlight_matches(false);
            let menu = menu.max_length(rows.saturating_sub(1).max(1));
            menu.report(false).interact_on_opt(&self.term)
        }
    }
}

struct Caret;

impl Theme for Caret {
    fn format_input_prompt(&self, f: &mut dyn fmt::Write, _: &str, _: Option<&str>) -> fmt::Result {
        f.write_str(CARET)
    }
}

struct Answers(Vec<String>);

impl Completion for Answers {
    /// As far as all the answers that start this way agree.
    fn get(&self, typed: &str) -> Option<String> {
        let start = fold(typed);
        let mut fitting = self.0.iter().filter(|a| fold(a).starts_with(&start));
        let first = fitting.next()?;
        let agreed = fitting.fold(first.chars().count(), |length, other| {
            let pairs = first.chars().zip(other.chars()).take(length);
            pairs.take_while(|(a, b)| a.eq_ignore_ascii_case(b)).count()
        });
        let completed: String = first.chars().take(agreed).collect();
        (fold(&completed).len() >= start.len()).then_some(completed)
    }
}

/// Writes to the terminal and keeps a copy, so that a half-typed line survives a redraw.
#[derive(Clone, Debug, Default)]
pub(super) struct Echo(Arc<Mutex<Vec<u8>>>);

impl Echo {
    pub fn so_far(&self) -> Vec<u8> {
        self.0.lock().map(|copy| copy.clone()).unwrap_or_default()
    }

    pub fn clear(&self) {
        if let Ok(mut copy) = self.0.lock() {
            copy.clear();
        }
    }
}

impl Write for Echo {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if let Ok(mut copy) = self.0.lock() {
            copy.extend(bytes);
        }
        io::stdout().write_all(bytes).map(|()| bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        io::stdout().flush()
    }
}

#[cfg(unix)]
impl std::os::fd::AsRawFd for Echo {
    fn as_raw_fd(&self) -> std::os::fd::RawFd {
        io::stdout().as_raw_fd()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn completion_goes_as_far_as_the_answers_agree() {
        let answers = Answers(
            ["Charmander", "Charmeleon", "Mr. Mime"]
                .map(String::from)
                .into(),
        );
        assert_eq!(answers.get("cha").as_deref(), Some("Charm"));
        assert_eq!(answers.get("mrm").as_deref(), Some("Mr. Mime"));
        assert_eq!(answers.get("x"), None);
    }
}
