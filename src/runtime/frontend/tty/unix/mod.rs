//! A Unix terminal.

mod key_bytes;
mod keyboard;
mod modes;

pub use keyboard::{HAS_RELAY, Keyboard, relay};
pub use modes::{
    HiddenEcho, can_be_queried, closable_stdin, leave_signals_to_other_threads, suspend,
};
