//! All reading of the terminal. It happens on a thread of its own, because dialoguer cannot be
//! interrupted and crossterm spins after a hang-up, while the loop must go on drawing and saving.

use std::{
    cell::Cell,
    io,
    sync::mpsc::{self, Receiver, RecvTimeoutError, Sender},
    thread,
    time::Duration,
};

use crossterm::event::{self, Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};

use super::{
    dialog::{Dialogs, Echo},
    guard,
};
use crate::{runtime::signals, ui::Key};

/// How often a wait looks for a signal or a closed terminal.
pub(super) const POLL_INTERVAL: Duration = Duration::from_millis(125);

pub(super) enum Request {
    Key(Duration),
    Line { start: String, answers: Vec<String> },
    Menu { labels: Vec<String>, rows: usize },
}

pub(super) enum Reply {
    Key(Key),
    Line(String),
    /// `None` if the menu was closed with Esc.
    Picked(Option<usize>),
    /// Ctrl-D.
    End,
    Nothing,
}

pub(super) struct Keyboard {
    requests: Sender<Request>,
    replies: Receiver<Reply>,
    pub echo: Echo,
    read_a_key_last: Cell<bool>,
}

impl Keyboard {
    pub fn start() -> io::Result<Self> {
        let (requests, requested) = mpsc::channel();
        let (reply, replies) = mpsc::channel();
        let echo = Echo::default();
        let mut dialogs = Dialogs::new(echo.clone());
        thread::Builder::new().spawn(move || {
            guard::leave_signals_to_other_threads();
            for request in requested {
                let _ = reply.send(serve(&mut dialogs, request).unwrap_or_else(on_read_error));
            }
        })?;
        Ok(Self {
            requests,
            replies,
            echo,
            read_a_key_last: Cell::new(false),
        })
    }

    pub fn send(&self, request: Request) {
        self.echo.clear();
        let _ = self.requests.send(request);
    }

    /// The reply to the last request, if it comes within a glance.
    pub fn reply(&self) -> Option<Reply> {
        let reply = self.replies.recv_timeout(POLL_INTERVAL);
        if matches!(reply, Err(RecvTimeoutError::Disconnected)) || guard::is_closed() {
            signals::raise(signals::HANG_UP);
        }
        self.read_a_key_last.set(matches!(reply, Ok(Reply::Key(_))));
        reply.ok()
    }

    /// crossterm reads ahead, so a key that it gave may have others waiting behind it.
    pub fn may_hold_keys(&self) -> bool {
        self.read_a_key_last.get()
    }

    /// Waits this long for a key. No line or menu may be open.
    pub fn key(&self, timeout: Duration) -> Reply {
        self.send(Request::Key(timeout));
        while signals::caught().is_none() {
            if let Some(reply) = self.reply() {
                return reply;
            }
        }
        Reply::Nothing
    }
}

fn serve(dialogs: &mut Dialogs, request: Request) -> io::Result<Reply> {
    Ok(match request {
        Request::Line { start, answers } => Reply::Line(dialogs.line(start, answers)?),
        Request::Menu { labels, rows } => Reply::Picked(dialogs.menu(&labels, rows)?),
        Request::Key(timeout) if event::poll(timeout)? => match event::read()? {
            Event::Key(key) if key.kind != KeyEventKind::Release => translate(key),
            _ => Reply::Nothing,
        },
        Request::Key(_) => Reply::Nothing,
    })
}

fn on_read_error(error: io::Error) -> Reply {
    match error.kind() {
        io::ErrorKind::Interrupted => signals::raise(signals::INTERRUPT),
        // Bytes that are not text: the prompt is simply asked again.
        io::ErrorKind::InvalidData => {}
        _ => signals::raise(signals::HANG_UP),
    }
    Reply::Nothing
}

fn translate(key: KeyEvent) -> Reply {
    let control = key.modifiers == KeyModifiers::CONTROL;
    Reply::Key(match key.code {
        KeyCode::Char('c') if control => return on_read_error(io::ErrorKind::Interrupted.into()),
        KeyCode::Char('d') if control => return Reply::End,
        KeyCode::Char('j') if control => Key::Enter,
        KeyCode::Char(c) if !control => Key::Char(c),
        KeyCode::Up => Key::Up,
        KeyCode::Down => Key::Down,
        KeyCode::Left => Key::Left,
        KeyCode::Right => Key::Right,
        KeyCode::Enter => Key::Enter,
        KeyCode::Esc => Key::Escape,
        KeyCode::Backspace => Key::Backspace,
        _ => return Reply::Nothing,
    })
}
