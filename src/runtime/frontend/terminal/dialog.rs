//! The lines and menus that dialoguer asks. It has no timed read, so it gets a thread, while the
//! loop goes on drawing and saving.

use std::{
    fmt, io,
    sync::mpsc::{self, Receiver, RecvTimeoutError, Sender},
    thread,
    time::Duration,
};

use console::Term;
use dialoguer::{Completion, FuzzySelect, History, Input, theme::Theme};

use super::{
    editor::{CARET, complete},
    window::POLL_INTERVAL,
};
use crate::runtime::frontend::tty::{self, Keyboard};

const ENTER: &[u8] = b"\r";
const ESCAPE: &[u8] = b"\x1b";
/// dialoguer answers a key at once, unless the terminal has stopped taking output.
const REPLY_TIMEOUT: Duration = Duration::from_secs(5);

pub(super) struct Dialog {
    messages: Receiver<Message>,
    kind: Kind,
    is_open: bool,
    /// What has been typed into a menu, and whether the arrows were used after it.
    search: String,
    has_moved: bool,
}

enum Kind {
    /// With the keys that it can take before the line might wrap.
    Line {
        room: usize,
    },
    Menu,
}

enum Message {
    /// A menu is being drawn, with this typed into it.
    Search(String),
    Closed(Outcome),
}

pub(super) enum Outcome {
    /// No key came.
    Idle,
    Edited,
    Typed(String),
    /// `typed` is empty if the arrows chose.
    Picked {
        index: usize,
        typed: String,
    },
    Cancelled,
    /// dialoguer would drop or mangle this key, so the editor is to go on.
    UnknownKey,
}

impl Dialog {
    pub fn line(answers: Vec<String>, history: Vec<String>, width: usize) -> io::Result<Self> {
        let room = width.saturating_sub(CARET.len() + 1);
        Self::spawn(Kind::Line { room }, move |sender| {
            let theme = &Watcher(sender, &[]);
            let typed = Input::with_theme(theme)
                .allow_empty(true)
                .report(false)
                .history_with(&mut Earlier(history))
                .completion_with(&Answers(answers))
                .interact_text_on(&Term::stdout())?;
            Ok(Outcome::Typed(typed))
        })
    }

    /// Takes a row for what is typed, and shows `visible` labels below it. Unless it `is_aimed`,
    /// none is highlighted, and Enter does nothing, until another key has come.
    pub fn menu(
        labels: Vec<String>,
        visible: usize,
        typed: String,
        is_aimed: bool,
    ) -> io::Result<Self> {
        let mut dialog = Self::spawn(Kind::Menu, move |sender| {
            let theme = &Watcher(sender, &labels);
            let mut menu = FuzzySelect::with_theme(theme);
            if is_aimed || !typed.is_empty() {
                menu = menu.default(0);
            }
            let picked = menu
                .items(&labels)
                .with_initial_text(typed)
                .highlight_matches(false)
                .max_length(visible)
                .report(false)
                .interact_on_opt(&Term::stdout())?;
            let typed = String::new();
            Ok(picked.map_or(Outcome::Cancelled, |index| Outcome::Picked { index, typed }))
        })?;
        dialog.receive(REPLY_TIMEOUT);
        Ok(dialog)
    }

    fn spawn(
        kind: Kind,
        ask: impl FnOnce(&Sender<Message>) -> dialoguer::Result<Outcome> + Send + 'static,
    ) -> io::Result<Self> {
        let (sender, messages) = mpsc::channel();
        thread::Builder::new().spawn(move || {
            tty::leave_signals_to_other_threads();
            let outcome = ask(&sender).unwrap_or(Outcome::Cancelled);
            let _ = sender.send(Message::Closed(outcome));
        })?;
        Ok(Self {
            messages,
            kind,
            is_open: true,
            search: String::new(),
            has_moved: false,
        })
    }

    /// Waits a short while for one key.
    pub fn poll(&mut self, keyboard: &mut Keyboard) -> Outcome {
        if !tty::HAS_RELAY {
            return self.receive(POLL_INTERVAL);
        }
        let Some(key) = keyboard.read_bytes(POLL_INTERVAL) else {
            return Outcome::Idle;
        };
        let key = match key {
            b"\n" => ENTER,
            b"\x1bOA" => b"\x1b[A",
            b"\x1bOB" => b"\x1b[B",
            key => key,
        };
        let is_known = matches!(key, b"\x1b[A" | b"\x1b[B" | b"\t" | [b' '..=0x7f]);
        let is_paste = key.starts_with(tty::PASTE_START.as_bytes());
        match &mut self.kind {
            _ if key == ENTER => return self.enter(),
            Kind::Line { room } if is_known && *room > 0 => {
                *room -= 1;
                tty::relay(key);
                return Outcome::Edited;
            }
            // It skips a pause as Enter does, so it must not aim.
            Kind::Menu if key == b" " && self.search.is_empty() => return Outcome::Edited,
            Kind::Menu if is_known || key == ESCAPE || !key[0].is_ascii() => {
                tty::relay(key);
                return self.receive(REPLY_TIMEOUT);
            }
            Kind::Menu if key.starts_with(ESCAPE) && !is_paste => return Outcome::Edited,
            Kind::Line { .. } | Kind::Menu => {}
        }
        keyboard.unread();
        Outcome::UnknownKey
    }

    fn enter(&mut self) -> Outcome {
        tty::relay(ENTER);
        match self.receive(REPLY_TIMEOUT) {
            // No label is like what was typed, which may still be an answer.
            Outcome::Edited if !self.search.is_empty() => Outcome::Typed(self.close()),
            outcome => outcome,
        }
    }

    pub fn can_close(&self) -> bool {
        tty::HAS_RELAY || !self.is_open
    }

    /// Takes the dialog off the screen, if it [can](Self::can_close), and gives what had been typed.
    pub fn close(&mut self) -> String {
        if self.is_open && tty::HAS_RELAY {
            tty::relay(match self.kind {
                Kind::Line { .. } => ENTER,
                Kind::Menu => ESCAPE,
            });
            if let Outcome::Typed(line) = self.receive(REPLY_TIMEOUT) {
                return line;
            }
        }
        std::mem::take(&mut self.search)
    }

    fn receive(&mut self, timeout: Duration) -> Outcome {
        let outcome = match self.messages.recv_timeout(timeout) {
            Ok(Message::Search(search)) => {
                self.has_moved = search == self.search && !search.is_empty();
                self.search = search;
                return Outcome::Edited;
            }
            Err(RecvTimeoutError::Timeout) => return Outcome::Idle,
            Ok(Message::Closed(outcome)) => outcome,
            Err(RecvTimeoutError::Disconnected) => Outcome::Cancelled,
        };
        self.is_open = false;
        match outcome {
            Outcome::Picked { index, .. } if !self.has_moved => {
                let typed = self.search.clone();
                Outcome::Picked { index, typed }
            }
            outcome => outcome,
        }
    }
}

impl Drop for Dialog {
    fn drop(&mut self) {
        self.close();
    }
}

/// A menu ignores Enter once no label is like what was typed, and only the relay can see that.
pub(super) fn can_search(labels: &[String], typed: &str) -> bool {
    let minds_case = typed.bytes().any(|it| it.is_ascii_uppercase());
    let is_like = |label: &String| {
        let mut rest = label.chars();
        let folded = |c: char| {
            if minds_case {
                c
            } else {
                c.to_ascii_lowercase()
            }
        };
        typed
            .chars()
            .all(|wanted| rest.any(|c| folded(c) == wanted))
    };
    tty::HAS_RELAY || labels.iter().any(is_like)
}

/// A theme is the one place where dialoguer tells what has been typed into a menu of these labels,
/// and where it can be made to give up.
struct Watcher<'a>(&'a Sender<Message>, &'a [String]);

impl Theme for Watcher<'_> {
    fn format_input_prompt(&self, f: &mut dyn fmt::Write, _: &str, _: Option<&str>) -> fmt::Result {
        f.write_str(CARET)
    }

    fn format_fuzzy_select_prompt(
        &self,
        f: &mut dyn fmt::Write,
        _: &str,
        search: &str,
        _: usize,
    ) -> fmt::Result {
        let Self(sender, labels) = self;
        let is_heard = sender.send(Message::Search(search.to_owned())).is_ok();
        if !is_heard || !can_search(labels, search) {
            let _ = sender.send(Message::Closed(Outcome::UnknownKey));
            return Err(fmt::Error);
        }
        match search {
            "" => f.write_str("Type or use arrows"),
            _ => write!(f, "Typed: {search}_"),
        }
    }
}

struct Answers(Vec<String>);

impl Completion for Answers {
    fn get(&self, typed: &str) -> Option<String> {
        complete(&self.0, typed)
    }
}

/// A copy of the editor's history, which is the one that is added to.
struct Earlier(Vec<String>);

impl History<String> for Earlier {
    fn read(&self, lines_back: usize) -> Option<String> {
        self.0.get(lines_back).cloned()
    }

    fn write(&mut self, _: &String) {}
}
