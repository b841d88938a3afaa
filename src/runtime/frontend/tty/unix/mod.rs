//! A Unix terminal.

mod key_bytes;
mod keyboard;
mod modes;

pub use keyboard::{HAS_RELAY, Keyboard, relay};
pub use modes::{
    CLICKS_ONLY, LineMode, closable_stdin, closable_stdin as line_stdin, gives_keys, is_foreground,
    leave_signals_to_other_threads, suspend,
};
