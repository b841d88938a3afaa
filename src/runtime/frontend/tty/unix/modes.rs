//! A terminal's modes, waiting for its input, and job control.

use std::{
    fs::File,
    io::{self, Read, stdin},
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
            InputFlags, LocalFlags, SetArg, SpecialCharacterIndices, Termios, tcgetattr, tcsetattr,
        },
        time::{TimeVal, TimeValLike},
    },
    unistd::{Pid, getpgrp, tcgetpgrp},
};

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

/// A query would stop a background job, and would swallow keys that are waiting.
pub fn can_be_queried() -> bool {
    let in_background = tcgetpgrp(stdin()).is_ok_and(|group| group != getpgrp());
    let Some(original) = tcgetattr(stdin()).ok().filter(|_| !in_background) else {
        return false;
    };
    // Half a line shows as waiting only in key mode.
    let _ = set_modes(stdin(), &key_mode(&original));
    let has_keys = is_readable(stdin().as_fd(), Duration::ZERO);
    let _ = set_modes(stdin(), &original);
    !has_keys
}

/// Keeps what is typed off the screen until it is dropped.
pub struct HiddenEcho(Termios);

impl HiddenEcho {
    pub fn begin() -> io::Result<Self> {
        let original = tcgetattr(stdin())?;
        let mut hidden = original.clone();
        hidden.local_flags -= LocalFlags::ECHO;
        hidden.local_flags |= LocalFlags::ECHONL;
        set_modes(stdin(), &hidden)?;
        Ok(Self(original))
    }
}

impl Drop for HiddenEcho {
    fn drop(&mut self) {
        let _ = set_modes(stdin(), &self.0);
    }
}

/// Stdin for a thread that must let go of it: the input ends once `closed` is set.
pub fn closable_stdin(closed: Arc<AtomicBool>) -> io::Result<impl Read + Send> {
    struct Closable(File, Arc<AtomicBool>);

    impl Read for Closable {
        fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
            loop {
                let is_ready = is_readable(self.0.as_fd(), POLL_INTERVAL);
                if self.1.load(Ordering::Relaxed) {
                    return Ok(0);
                } else if is_ready {
                    return self.0.read(buffer);
                }
            }
        }
    }
    Ok(Closable(
        stdin().as_fd().try_clone_to_owned()?.into(),
        closed,
    ))
}
