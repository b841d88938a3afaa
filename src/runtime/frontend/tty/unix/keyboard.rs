//! The keyboard of a Unix terminal.
//!
//! crossterm and dialoguer both read stdin. Both misread a key whose bytes arrive apart, one reads
//! ahead, and the other cannot be stopped. So the terminal has one reader, here, and stdin is a
//! relay: a private pty that passes one whole key at a time to whichever is to have it.

use std::{
    collections::VecDeque,
    fs::File,
    io::{self, Read, Write, stderr, stdin, stdout},
    os::fd::{AsFd, AsRawFd, OwnedFd},
    sync::{Mutex, OnceLock},
    thread,
    time::{Duration, Instant},
};

use crossterm::event::{self, Event};
use nix::{
    fcntl::{FcntlArg, OFlag, fcntl},
    pty::openpty,
    sys::termios::{FlushArg, Termios, cfmakeraw, tcflush, tcgetattr},
    unistd::dup2,
};

use super::{
    key_bytes::{KeySplitter, is_reply},
    modes::{is_readable, key_mode, mark_pastes, set_modes},
};
use crate::runtime::{frontend::tty::PASTE_START, signals};

/// Whether dialoguer gets its keys from [`relay`], rather than from the terminal.
pub const HAS_RELAY: bool = true;

/// A terminal that has not answered a query in this time is taken never to.
const REPLY_TIMEOUT: Duration = Duration::from_secs(3);

/// Keys that came during a query. They outlast a keyboard: the menu's may be meant for the game.
static TYPED_AHEAD: Mutex<VecDeque<Vec<u8>>> = Mutex::new(VecDeque::new());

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
    /// When a query was sent, until the last of its replies has come.
    asked_at: Option<Instant>,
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
            asked_at: None,
        };
        dup2(Relay::get_or_open()?.slave.as_raw_fd(), stdin().as_raw_fd())?;
        Ok(keyboard)
    }

    pub fn enter_key_mode(&self) -> io::Result<()> {
        set_modes(&self.terminal, &key_mode(&self.original))?;
        mark_pastes(true);
        Ok(())
    }

    /// Waits for a reply that is due, which would else land on the shell's line.
    pub fn leave_key_mode(&mut self) {
        while self.asked_at.is_some() && signals::caught() != Some(signals::HANG_UP) {
            self.set_key_aside();
        }
        mark_pastes(false);
        let _ = set_modes(&self.terminal, &self.original);
    }

    fn next_key(&mut self, timeout: Duration) -> Option<Vec<u8>> {
        self.asked_at.take_if(|at| at.elapsed() > REPLY_TIMEOUT);
        self.keys.is_reply_due = self.asked_at.is_some();
        let key = self.keys.next(timeout)?;
        if is_reply(&key) {
            // The attributes are asked for last.
            self.asked_at = (!key.starts_with(b"\x1b[?")).then(Instant::now);
        }
        Some(key)
    }

    /// Keeps a key for later, and gives a reply.
    fn set_key_aside(&mut self) -> Option<Vec<u8>> {
        let key = self.next_key(Duration::from_millis(1))?;
        if is_reply(&key) {
            return Some(key);
        }
        TYPED_AHEAD.lock().ok()?.push_back(key);
        None
    }

    pub fn discard_input(&self) {
        let _ = tcflush(&self.terminal, FlushArg::TCIFLUSH);
    }

    pub fn read_bytes(&mut self, timeout: Duration) -> Option<&[u8]> {
        if !std::mem::take(&mut self.has_unread) {
            let ahead = TYPED_AHEAD.lock().ok()?.pop_front();
            let key = ahead.or_else(|| self.next_key(timeout));
            self.last_key = key.filter(|key| !is_reply(key))?;
        }
        Some(&self.last_key)
    }

    pub fn read_event(&mut self, timeout: Duration) -> Option<Event> {
        let key = self.read_bytes(timeout)?;
        if let Some(text) = key.strip_prefix(PASTE_START.as_bytes()) {
            return Some(Event::Paste(String::from_utf8_lossy(text).into_owned()));
        }
        // A resize that is waiting would hide the key from crossterm. Given no time at all, its
        // reader for macOS would not even look, and one key left behind would delay every other.
        while next_event(Duration::from_millis(1)).is_some() {}
        relay(key);
        is_readable(stdin().as_fd(), Duration::from_secs(1));
        let mut events = std::iter::from_fn(|| next_event(Duration::from_millis(10)));
        events.find(|event| !matches!(event, Event::Resize(..)))
    }

    /// Runs a library's query, which talks through stderr and would swallow any key that came
    /// before its reply. So it talks through the relay too. It needs key mode.
    pub fn keep_keys_during(&mut self, query: fn() -> bool) -> io::Result<bool> {
        let Relay { master, slave } = Relay::get_or_open()?;
        let real_stderr = stderr().as_fd().try_clone_to_owned()?;
        dup2(slave.as_raw_fd(), stderr().as_raw_fd())?;
        let asking = thread::Builder::new().spawn(query);
        while asking.as_ref().is_ok_and(|it| !it.is_finished()) {
            self.pass_on_query(master);
        }
        dup2(real_stderr.as_raw_fd(), stderr().as_raw_fd())?;
        tcflush(slave, FlushArg::TCIFLUSH)?;
        Ok(asking?.join().unwrap_or_default())
    }

    fn pass_on_query(&mut self, mut master: &File) {
        let mut query = [0; 64];
        if is_readable(master.as_fd(), Duration::ZERO)
            && let Ok(length) = master.read(&mut query)
        {
            let _ = stdout()
                .write_all(&query[..length])
                .and_then(|()| stdout().flush());
            self.asked_at = Some(Instant::now());
        }
        if let Some(reply) = self.set_key_aside() {
            relay(&reply);
        }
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
