//! The keyboard of a Unix terminal.
//!
//! crossterm and dialoguer both read stdin. Both misread a key whose bytes arrive apart, one reads
//! ahead, and the other cannot be stopped. So the terminal has one reader, here, and stdin is a
//! relay: a private pty that passes one whole key at a time to whichever is to have it.

use std::{
    fs::File,
    io::{self, Read, Write, stdin},
    os::fd::{AsFd, AsRawFd, BorrowedFd, OwnedFd},
    sync::{
        Arc, OnceLock,
        atomic::{AtomicBool, Ordering},
    },
    time::Duration,
};

use crossterm::event::{self, Event};
use nix::{
    fcntl::{FcntlArg, OFlag, fcntl},
    pty::openpty,
    sys::{
        select::{FdSet, select},
        signal::{SigSet, Signal, kill},
        termios::{
            FlushArg, InputFlags, LocalFlags, SetArg, SpecialCharacterIndices, Termios, cfmakeraw,
            tcflush, tcgetattr, tcsetattr,
        },
        time::{TimeVal, TimeValLike},
    },
    unistd::{Pid, dup2, getpgrp, tcgetpgrp},
};

use super::key_bytes::KeySplitter;
use crate::runtime::signals;

/// Whether dialoguer gets its keys from [`relay`], rather than from the terminal.
pub const HAS_RELAY: bool = true;
/// How often a blocked read looks whether it is still wanted.
const POLL_INTERVAL: Duration = Duration::from_millis(100);

struct Relay {
    master: File,
    slave: OwnedFd,
}

/// One for the whole process, because crossterm goes on watching the first stdin that it saw.
static RELAY: OnceLock<Relay> = OnceLock::new();

impl Relay {
    fn get_or_open() -> io::Result<&'static Self> {
        if let Some(relay) = RELAY.get() {
            return Ok(relay);
        }
        let mut raw = tcgetattr(stdin())?;
        cfmakeraw(&mut raw);
        let pty = openpty(None, &raw)?;
        // Or crossterm would wait for ever after a sequence that it does not know.
        fcntl(pty.slave.as_raw_fd(), FcntlArg::F_SETFL(OFlag::O_NONBLOCK))?;
        let (master, slave) = (pty.master.into(), pty.slave);
        Ok(RELAY.get_or_init(|| Self { master, slave }))
    }
}

/// Passes a key to whoever reads stdin.
pub fn relay(key: &[u8]) {
    if let Some(relay) = RELAY.get() {
        let _ = (&relay.master).write_all(key);
    }
}

type ReadByte = Box<dyn FnMut(Duration) -> Option<u8>>;

pub struct Keyboard {
    terminal: OwnedFd,
    original: Termios,
    keys: KeySplitter<ReadByte>,
    last_key: Vec<u8>,
    has_unread: bool,
}

impl Keyboard {
    pub fn open() -> io::Result<Self> {
        let terminal = stdin().as_fd().try_clone_to_owned()?;
        let source = File::from(terminal.try_clone()?);
        let keyboard = Self {
            original: tcgetattr(&terminal)?,
            terminal,
            keys: KeySplitter::new(Box::new(move |timeout| read_byte(&source, timeout))),
            last_key: Vec::new(),
            has_unread: false,
        };
        dup2(Relay::get_or_open()?.slave.as_raw_fd(), stdin().as_raw_fd())?;
        Ok(keyboard)
    }

    pub fn enter_key_mode(&self) -> io::Result<()> {
        Ok(set_modes(&self.terminal, &key_mode(&self.original))?)
    }

    pub fn leave_key_mode(&self) {
        let _ = set_modes(&self.terminal, &self.original);
    }

    pub fn discard_input(&self) {
        let _ = tcflush(&self.terminal, FlushArg::TCIFLUSH);
    }

    pub fn read_bytes(&mut self, timeout: Duration) -> Option<&[u8]> {
        if !std::mem::take(&mut self.has_unread) {
            self.last_key = self.keys.next(timeout)?;
        }
        Some(&self.last_key)
    }

    pub fn read_event(&mut self, timeout: Duration) -> Option<Event> {
        let key = self.read_bytes(timeout)?;
        // A resize that is waiting would hide the key from crossterm.
        while next_event(Duration::ZERO).is_some() {}
        relay(key);
        is_readable(stdin().as_fd(), Duration::from_secs(1));
        let mut events = std::iter::from_fn(|| next_event(Duration::from_millis(10)));
        events.find(|event| !matches!(event, Event::Resize(..)))
    }

    /// The next read gives the last key again.
    pub fn unread(&mut self) {
        self.has_unread = true;
    }

    pub fn has_unread(&self) -> bool {
        self.has_unread
    }
}

impl Drop for Keyboard {
    fn drop(&mut self) {
        let _ = dup2(self.terminal.as_raw_fd(), stdin().as_raw_fd());
    }
}

fn next_event(timeout: Duration) -> Option<Event> {
    event::poll(timeout).ok()?.then(event::read)?.ok()
}

/// A byte at a time, so that what is typed ahead stays for the next game, or the shell.
fn read_byte(mut terminal: &File, timeout: Duration) -> Option<u8> {
    if !is_readable(terminal.as_fd(), timeout) {
        return None;
    }
    let mut byte = [0];
    // A closed terminal sends no SIGHUP to a process that it does not control.
    let read = terminal.read_exact(&mut byte);
    read.inspect_err(|_| signals::raise(signals::HANG_UP))
        .ok()?;
    Some(byte[0])
}

/// `select`, because macOS cannot `poll` a terminal.
fn is_readable(file: BorrowedFd, timeout: Duration) -> bool {
    let mut files = FdSet::new();
    files.insert(file);
    let mut timeout = TimeVal::microseconds(timeout.as_micros() as i64);
    select(None, &mut files, None, None, &mut timeout).is_ok_and(|ready| ready > 0)
}

/// Not crossterm's raw mode, which would also stop dialoguer's `\n` returning the cursor.
fn key_mode(original: &Termios) -> Termios {
    let mut modes = original.clone();
    modes.local_flags -=
        LocalFlags::ICANON | LocalFlags::ECHO | LocalFlags::ISIG | LocalFlags::IEXTEN;
    modes.input_flags -= InputFlags::IXON;
    modes.control_chars[SpecialCharacterIndices::VMIN as usize] = 1;
    modes.control_chars[SpecialCharacterIndices::VTIME as usize] = 0;
    modes
}

fn set_modes(terminal: impl AsFd, modes: &Termios) -> nix::Result<()> {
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
