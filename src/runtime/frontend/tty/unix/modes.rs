//! A terminal's modes, waiting for its input, and job control.

use std::{
    fs::File,
    io::{self, Read, Write, stdin, stdout},
    os::fd::{AsFd, BorrowedFd},
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    time::Duration,
};

use nix::{
    sys::{
        select::{FdSet, select},
        signal::{SigSet, Signal, kill},
        termios::{
            _POSIX_VDISABLE, InputFlags, LocalFlags, SetArg, SpecialCharacterIndices, Termios,
            tcgetattr, tcsetattr,
        },
        time::{TimeVal, TimeValLike},
    },
    unistd::{Pid, getpgrp, tcgetpgrp},
};

use crate::runtime::{frontend::tty::CTRL_Z, options::is_dumb_terminal};

/// crossterm also asks for every movement of the mouse. This takes that back.
pub const CLICKS_ONLY: &str = "\x1b[?1003l\x1b[?1002l\x1b[?1000h";
/// How often a blocked read looks whether it is still wanted.
const POLL_INTERVAL: Duration = Duration::from_millis(100);

/// `select`, because macOS cannot `poll` a terminal.
pub(super) fn is_readable(file: BorrowedFd, timeout: Duration) -> bool {
    let mut files = FdSet::new();
    files.insert(file);
    let mut timeout = TimeVal::microseconds(timeout.as_micros() as i64);
    select(None, &mut files, None, None, &mut timeout).is_ok_and(|ready| ready > 0)
}

/// Not crossterm's raw mode, which would also stop dialoguer's `\n` returning the cursor.
pub(super) fn key_mode(original: &Termios) -> Termios {
    let mut modes = original.clone();
    modes.local_flags -=
        LocalFlags::ICANON | LocalFlags::ECHO | LocalFlags::ISIG | LocalFlags::IEXTEN;
    modes.input_flags -= InputFlags::IXON;
    modes.control_chars[SpecialCharacterIndices::VMIN as usize] = 1;
    modes.control_chars[SpecialCharacterIndices::VTIME as usize] = 0;
    modes
}

pub(super) fn set_modes(terminal: impl AsFd, modes: &Termios) -> nix::Result<()> {
    tcsetattr(terminal, SetArg::TCSANOW, modes)
}

/// Stops the whole job, as the terminal's own Ctrl-Z would. Returns at `fg`.
pub fn suspend() {
    let _ = kill(Pid::from_raw(0), Signal::SIGTSTP);
}

/// dialoguer takes any interrupted read for Ctrl-C, even one that a resize interrupted.
pub fn leave_signals_to_other_threads() {
    let _ = SigSet::all().thread_block();
}

pub fn gives_keys() -> bool {
    true
}

/// A background job that touched the terminal would be stopped.
pub fn is_foreground() -> bool {
    !tcgetpgrp(stdin()).is_ok_and(|group| group != getpgrp())
}

/// Has the terminal put marks around what is pasted.
pub(super) fn mark_pastes(is_on: bool) {
    if !is_dumb_terminal() {
        let code = if is_on { "\x1b[?2004h" } else { "\x1b[?2004l" };
        let _ = write!(stdout(), "{code}").and_then(|()| stdout().flush());
    }
}

/// The terminal's own line editing, until this is dropped, with pastes marked. Ctrl-Z only ends
/// the line, so that the marks can be turned off before the stop.
pub struct LineMode(Termios);

impl LineMode {
    pub fn begin() -> io::Result<Self> {
        let original = tcgetattr(stdin())?;
        mark_pastes(true);
        Ok(Self(original))
    }

    pub fn apply(&self, is_secret: bool) {
        let mut modes = self.0.clone();
        modes.control_chars[SpecialCharacterIndices::VSUSP as usize] = _POSIX_VDISABLE;
        modes.control_chars[SpecialCharacterIndices::VEOL as usize] = CTRL_Z;
        // Or the marks would be spelt out.
        modes.local_flags -= LocalFlags::ECHOCTL;
        modes.local_flags.set(LocalFlags::ECHO, !is_secret);
        modes.local_flags.set(LocalFlags::ECHONL, is_secret);
        let _ = set_modes(stdin(), &modes);
    }
}

impl Drop for LineMode {
    fn drop(&mut self) {
        mark_pastes(false);
        let _ = set_modes(stdin(), &self.0);
    }
}

/// Stdin for a thread that must let go of it: the input ends once `closed` is set.
pub fn closable_stdin(closed: Arc<AtomicBool>) -> io::Result<Box<dyn Read + Send>> {
    struct Closable(File, Arc<AtomicBool>);

    impl Read for Closable {
        fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
            loop {
                let is_ready = is_readable(self.0.as_fd(), POLL_INTERVAL);
                if self.1.load(Ordering::Relaxed) {
                    return Ok(0);
                } else if is_ready {
                    let line = buffer.len() - 1;
                    let length = self.0.read(&mut buffer[..line])?;
                    // The reader knows of no other end to a line.
                    buffer[length] = b'\n';
                    return Ok(length + usize::from(buffer[..length].ends_with(&[CTRL_Z])));
                }
            }
        }
    }
    let terminal = stdin().as_fd().try_clone_to_owned()?;
    Ok(Box::new(Closable(terminal.into(), closed)))
}
