//! What differs between systems in reading a terminal.

#[cfg(unix)]
mod unix;
#[cfg(not(unix))]
mod windows;

#[cfg(unix)]
pub use unix::*;
#[cfg(not(unix))]
pub use windows::*;

use crate::engine::text::is_unprintable;

pub const PASTE_START: &str = "\x1b[200~";
pub const PASTE_END: &str = "\x1b[201~";
pub const CTRL_Z: u8 = 0x1a;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Size {
    pub width: usize,
    pub height: usize,
}

pub fn size() -> Size {
    let (height, width) = console::Term::stdout().size();
    Size {
        width: width.into(),
        height: height.into(),
    }
}

/// Pasted text as one line.
pub fn on_one_line(pasted: &str) -> String {
    let lines = pasted.split(['\r', '\n', '\t']).filter(|it| !it.is_empty());
    Vec::from_iter(lines).join(" ").replace(is_unprintable, "")
}
