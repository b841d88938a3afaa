//! A Unix terminal.

mod key_bytes;
mod keyboard;
mod modes;

pub use keyboard::{HAS_RELAY, Keyboard, relay};
pub use modes::{LineMode, closable_stdin, is_foreground, leave_signals_to_other_threads, suspend};
