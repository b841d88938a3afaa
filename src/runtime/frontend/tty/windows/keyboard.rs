//! The keyboard of a Windows console, which gives whole keys, one at a time.
//!
//! Its modes are left alone. Raw mode would turn Ctrl-C into a character that dialoguer drops;
//! without it, Ctrl-C is a signal.

use std::{
    collections::VecDeque,
    io::{self, Read, Write},
    iter,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    thread,
    time::{Duration, Instant},
};

use crossterm::event::{self, Event, KeyCode, KeyEventKind, KeyModifiers, MouseEventKind};

use super::{gives_keys, line_stdin};
use crate::runtime::frontend::lines::MAX_ANSWER_BYTES;

/// dialoguer reads the console itself, and safe code cannot put a key into it.
pub const HAS_RELAY: bool = false;

/// The parts of a long paste come closer together than this.
const WITHIN_A_PASTE: Duration = Duration::from_millis(50);
/// How often a read looks whether it is still wanted.
const POLL_INTERVAL: Duration = Duration::from_millis(20);

pub fn relay(_key: &[u8]) {}

#[derive(Default)]
pub struct Keyboard {
    /// Read to see whether they were a paste.
    waiting: VecDeque<Event>,
    last_event: Option<Event>,
    has_unread: bool,
}

impl Keyboard {
    pub fn open() -> io::Result<Self> {
        Ok(Self::default())
    }

    pub fn enter_key_mode(&self) -> io::Result<()> {
        Ok(())
    }

    pub fn leave_key_mode(&mut self) {}

    pub fn discard_input(&self) {}

    pub fn read_bytes(&mut self, _timeout: Duration) -> Option<&[u8]> {
        None
    }

    pub fn read_event(&mut self, timeout: Duration) -> Option<Event> {
        if !std::mem::take(&mut self.has_unread) {
            if self.waiting.is_empty() {
                self.waiting = keys_that_came_together(timeout);
            }
            self.last_event = self.waiting.pop_front();
        }
        self.last_event.clone()
    }

    pub fn keep_keys_during(&mut self, query: fn() -> bool) -> io::Result<bool> {
        Ok(query())
    }

    /// The next read gives the last key again.
    pub fn unread(&mut self) {
        self.has_unread = true;
    }

    /// Keys that have left the console, where dialoguer would look for them.
    pub fn has_unread(&self) -> bool {
        self.has_unread || !self.waiting.is_empty()
    }
}

/// A console marks no paste, so lines of text that come all at once are taken for one.
fn keys_that_came_together(mut timeout: Duration) -> VecDeque<Event> {
    let (mut keys, mut text) = (VecDeque::new(), String::new());
    let mut is_paste = false;
    while let Some(event) = next_event(timeout) {
        let Some(character) = character_of(&event) else {
            if is_paste {
                continue;
            }
            keys.push_back(event);
            break;
        };
        if text.len() < MAX_ANSWER_BYTES {
            text.push(character);
            keys.push_back(event);
            is_paste = is_paste || text.trim().contains('\n');
        }
        timeout = WITHIN_A_PASTE * u32::from(is_paste);
    }
    match is_paste {
        true => [Event::Paste(text)].into(),
        false => keys,
    }
}

/// Passes over a key's release, and the mouse's movements.
fn next_event(timeout: Duration) -> Option<Event> {
    let is_wanted = |event: &Event| match event {
        Event::Key(key) => key.kind != KeyEventKind::Release,
        Event::Mouse(mouse) => matches!(mouse.kind, MouseEventKind::Down(_)),
        _ => false,
    };
    let start = Instant::now();
    let left = || timeout.saturating_sub(start.elapsed());
    iter::from_fn(|| event::poll(left()).ok()?.then(event::read)?.ok()).find(is_wanted)
}

fn character_of(event: &Event) -> Option<char> {
    let key = event.as_key_event()?;
    // AltGr is both.
    let is_text =
        key.modifiers.contains(KeyModifiers::CONTROL) == key.modifiers.contains(KeyModifiers::ALT);
    match key.code {
        KeyCode::Enter => Some('\n'),
        KeyCode::Tab => Some('\t'),
        KeyCode::Char(character) if is_text => Some(character),
        KeyCode::Char('j') if key.modifiers == KeyModifiers::CONTROL => Some('\n'),
        _ => None,
    }
}

/// Stdin for a thread that must let go of it. A read of the console's own line cannot be called
/// off, and would take keys from the game that follows, so this makes a line of keys.
pub fn closable_stdin(closed: Arc<AtomicBool>) -> io::Result<Box<dyn Read + Send>> {
    struct Closable(Arc<AtomicBool>);

    impl Read for Closable {
        fn read(&mut self, mut buffer: &mut [u8]) -> io::Result<usize> {
            let (mut line, mut echo) = (String::new(), io::stdout());
            while !line.ends_with('\n') {
                if self.0.load(Ordering::Relaxed) {
                    return Ok(0);
                }
                let Some(Event::Key(key)) = next_event(Duration::ZERO) else {
                    thread::sleep(POLL_INTERVAL);
                    continue;
                };
                if key.code == KeyCode::Backspace && line.pop().is_some() {
                    write!(echo, "\x08 \x08")?;
                } else if let Some(character) = character_of(&Event::Key(key)) {
                    line.push(character);
                    write!(echo, "{character}")?;
                }
                echo.flush()?;
            }
            buffer.write(line.as_bytes())
        }
    }
    match gives_keys() {
        true => Ok(Box::new(Closable(closed))),
        false => line_stdin(closed),
    }
}
