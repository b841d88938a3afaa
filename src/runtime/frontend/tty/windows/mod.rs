//! A Windows console.

mod keyboard;
mod modes;

pub use keyboard::{HAS_RELAY, Keyboard, closable_stdin, relay};
pub use modes::{
    CLICKS_ONLY, EscapeCodes, LineMode, gives_keys, is_foreground, leave_signals_to_other_threads,
    line_stdin, suspend,
};
