//! A console's modes, and its own line editing.

use std::{
    io::{self, BufRead, Read, Write, stdin, stdout},
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
};

use crossterm_winapi::{ConsoleMode, Handle};

/// The mouse is a mode of the console here, and no escape code.
pub const CLICKS_ONLY: &str = "";
const ECHO_INPUT: u32 = 0x4;

/// A mode as it was found, which is put back when this is dropped.
struct FoundMode(ConsoleMode, u32);

impl FoundMode {
    fn of(handle: io::Result<Handle>) -> Option<Self> {
        let console = ConsoleMode::from(handle.ok()?);
        console.mode().ok().map(|mode| Self(console, mode))
    }
}

impl Drop for FoundMode {
    fn drop(&mut self) {
        let _ = stdout().flush();
        let _ = self.0.set_mode(self.1);
    }
}

fn input_mode() -> io::Result<u32> {
    ConsoleMode::from(Handle::input_handle()?).mode()
}

/// mintty without ConPTY passes for a terminal, but is a pipe that gives only lines.
pub fn gives_keys() -> bool {
    input_mode().is_ok()
}

/// There is no job control, so keys come to whoever can read them.
pub fn is_foreground() -> bool {
    gives_keys()
}

pub fn suspend() {}

pub fn leave_signals_to_other_threads() {}

/// The console acts on escape codes, until this is dropped.
pub struct EscapeCodes {
    _found: Option<FoundMode>,
}

impl EscapeCodes {
    pub fn enable() -> Self {
        let found = FoundMode::of(Handle::current_out_handle());
        crossterm::ansi_support::supports_ansi();
        Self { _found: found }
    }
}

pub struct LineMode(Option<FoundMode>);

impl LineMode {
    pub fn begin() -> io::Result<Self> {
        Ok(Self(FoundMode::of(Handle::input_handle())))
    }

    /// For the next read that starts.
    pub fn apply(&self, is_secret: bool) {
        if let Some(FoundMode(console, found)) = &self.0 {
            let _ = console.set_mode(if is_secret {
                found & !ECHO_INPUT
            } else {
                *found
            });
        }
    }
}

/// Stdin with the console's own editing, a line at a time. One that comes once `closed` is set is
/// left for the next reader.
pub fn line_stdin(closed: Arc<AtomicBool>) -> io::Result<Box<dyn Read + Send>> {
    struct Lines(Arc<AtomicBool>);

    impl Read for Lines {
        fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
            let mut stdin = stdin().lock();
            let typed = stdin.fill_buf()?;
            let line = typed.split_inclusive(|&byte| byte == b'\n').next();
            let Some(line) = line.filter(|_| !self.0.load(Ordering::Relaxed)) else {
                return Ok(0);
            };
            let length = line.len().min(buffer.len());
            // A hidden line's Enter is hidden too.
            if input_mode().is_ok_and(|mode| mode & ECHO_INPUT == 0) {
                writeln!(stdout())?;
            }
            stdin.read(&mut buffer[..length])
        }
    }
    Ok(Box::new(Lines(closed)))
}
