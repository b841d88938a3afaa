//! The keyboard of a Windows console, which gives whole keys, one at a time.
//!
//! Its modes are left alone. Raw mode would turn Ctrl-C into a character that dialoguer drops;
//! without it, Ctrl-C is a signal.

use std::{
    io::{self, Read},
    sync::{Arc, atomic::AtomicBool},
    time::Duration,
};

use crossterm::event::{self, Event};

/// dialoguer reads the console itself.
pub const HAS_RELAY: bool = false;

pub fn relay(_key: &[u8]) {}

pub struct Keyboard {
    last_event: Option<Event>,
    has_unread: bool,
}

impl Keyboard {
    pub fn open() -> io::Result<Self> {
        Ok(Self {
            last_event: None,
            has_unread: false,
        })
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
            self.last_event = event::poll(timeout).ok()?.then(event::read)?.ok();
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

    pub fn has_unread(&self) -> bool {
        self.has_unread
    }
}

/// There is no job control.
pub fn suspend() {}

pub fn leave_signals_to_other_threads() {}

pub fn is_foreground() -> bool {
    true
}

pub struct LineMode;

impl LineMode {
    pub fn begin() -> io::Result<Self> {
        Ok(Self)
    }

    /// Never hides what is typed.
    pub fn apply(&self, _is_secret: bool) -> bool {
        false
    }
}

/// A read of the console cannot be called off.
pub fn closable_stdin(_closed: Arc<AtomicBool>) -> io::Result<impl Read + Send> {
    Ok(io::stdin())
}
