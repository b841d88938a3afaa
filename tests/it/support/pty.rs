//! Plays the real binary through a real pseudo-terminal, and reads its screen.

use std::{
    io::{Read, Write},
    process::Command,
    sync::{Arc, Mutex},
    thread,
    time::{Duration, Instant},
};

use nix::{
    sys::signal::{Signal, kill},
    unistd::Pid,
};
use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};

use super::Sandbox;

pub const UP: &str = "\x1b[A";
pub const DOWN: &str = "\x1b[B";
pub const CTRL_C: &str = "\x03";
pub const CTRL_D: &str = "\x04";
/// With this variable set, the terminal says that its background is white.
pub const WHITE_BACKGROUND: (&str, &str) = ("TEST_TERMINAL_IS_WHITE", "1");
/// With this one, it leaves its reply to the test.
pub const SLOW_TERMINAL: (&str, &str) = ("TEST_TERMINAL_IS_SLOW", "1");
const DOUBLE_CLICK: Duration = Duration::from_millis(500);
/// Only ends a test that has already failed; nothing is timed.
const DEADLINE: Duration = Duration::from_secs(60);

pub struct Pty {
    master: Box<dyn MasterPty + Send>,
    keys: Arc<Mutex<Box<dyn Write + Send>>>,
    child: Box<dyn Child + Send + Sync>,
    received: Arc<Mutex<Received>>,
    last_click: Option<(usize, usize)>,
}

struct Received {
    terminal: vt100::Parser,
    bytes: Vec<u8>,
    closed: bool,
}

fn cells(count: u16) -> std::num::NonZeroU16 {
    count.try_into().unwrap()
}

fn size(cols: u16, rows: u16) -> PtySize {
    PtySize {
        rows,
        cols,
        ..PtySize::default()
    }
}

/// The text's colour, the background's, and the device attributes that end such a query.
pub fn colour_reply(is_white: bool) -> String {
    let (text, back) = if is_white { ("00", "ff") } else { ("ff", "00") };
    format!("\x1b]10;rgb:{text}/{text}/{text}\x07\x1b]11;rgb:{back}/{back}/{back}\x07\x1b[?62c")
}

impl Pty {
    pub fn start(sandbox: &Sandbox, args: &str, (cols, rows): (u16, u16)) -> Self {
        Self::start_with(sandbox, args, (cols, rows), &[])
    }

    pub fn start_with(
        sandbox: &Sandbox,
        args: &str,
        size: (u16, u16),
        variables: &[(&str, &str)],
    ) -> Self {
        Self::spawn(sandbox.command(args).envs(variables.iter().copied()), size)
    }

    /// Runs any program, with the arguments, folder and variables that `source` has.
    pub fn spawn(source: &Command, (cols, rows): (u16, u16)) -> Self {
        let mut command = CommandBuilder::new(source.get_program());
        command.args(source.get_args());
        command.cwd(source.get_current_dir().unwrap());
        for (name, value) in source.get_envs() {
            match value {
                Some(value) => command.env(name, value),
                None => command.env_remove(name),
            }
        }
        let pair = native_pty_system().openpty(size(cols, rows)).unwrap();
        let child = pair.slave.spawn_command(command).unwrap();
        let received = Arc::new(Mutex::new(Received {
            terminal: vt100::Parser::new(cells(rows), cells(cols), 0),
            bytes: Vec::new(),
            closed: false,
        }));
        let (mut reader, shared) = (pair.master.try_clone_reader().unwrap(), received.clone());
        let keys = Arc::new(Mutex::new(pair.master.take_writer().unwrap()));
        let replies = Arc::downgrade(&keys);
        let is_set = |(wanted, _): (&str, &str)| source.get_envs().any(|(name, _)| name == wanted);
        let (is_white, is_slow) = (is_set(WHITE_BACKGROUND), is_set(SLOW_TERMINAL));
        thread::spawn(move || {
            let mut chunk = [0; 4096];
            while let Ok(length @ 1..) = reader.read(&mut chunk) {
                let mut received = shared.lock().unwrap();
                received.terminal.process(&chunk[..length]);
                received.bytes.extend(&chunk[..length]);
                let fresh = &received.bytes[received.bytes.len().saturating_sub(length + 2)..];
                if !is_slow
                    && fresh.windows(3).any(|it| it == b"\x1b[c")
                    && let Some(keys) = replies.upgrade()
                {
                    let _ = keys
                        .lock()
                        .unwrap()
                        .write_all(colour_reply(is_white).as_bytes());
                }
            }
            shared.lock().unwrap().closed = true;
        });
        Self {
            keys,
            master: pair.master,
            child,
            received,
            last_click: None,
        }
    }

    pub fn press(&mut self, keys: &str) {
        self.keys
            .lock()
            .unwrap()
            .write_all(keys.as_bytes())
            .unwrap();
    }

    pub fn type_line(&mut self, line: &str) {
        self.press(&format!("{line}\r"));
    }

    /// As a terminal does: with marks only if they were asked for.
    pub fn paste(&mut self, text: &str) {
        match self.marks_pastes() {
            true => self.press(&format!("\x1b[200~{text}\x1b[201~")),
            false => self.press(text),
        }
    }

    pub fn marks_pastes(&self) -> bool {
        let received = self.received.lock().unwrap();
        received.terminal.screen().bracketed_paste()
    }

    /// A click of its own, counting from 0 at the top left.
    pub fn click(&mut self, column: usize, row: usize) {
        let is_near = |(x, y): (usize, usize)| x.abs_diff(column) < 2 && y.abs_diff(row) < 2;
        if self.last_click.replace((column, row)).is_some_and(is_near) {
            thread::sleep(DOUBLE_CLICK);
        }
        self.click_at_once(column, row);
    }

    pub fn click_at_once(&mut self, column: usize, row: usize) {
        let place = format!("\x1b[<0;{};{}", column + 1, row + 1);
        self.press(&format!("{place}M{place}m"));
    }

    /// Clicks where `text` starts, once it is on the screen.
    #[track_caller]
    pub fn click_on(&mut self, text: &str) {
        let (column, row) = self.place_of(text);
        self.click(column, row);
    }

    #[track_caller]
    pub fn place_of(&self, text: &str) -> (usize, usize) {
        let screen = self.wait_for(text);
        let mut rows = screen.lines().enumerate();
        let (row, (before, _)) = rows
            .find_map(|(y, row)| Some((y, row.split_once(text)?)))
            .unwrap();
        (console::measure_text_width(before), row)
    }

    pub fn reports_mouse(&self) -> bool {
        let received = self.received.lock().unwrap();
        received.terminal.screen().mouse_protocol_mode() != vt100::MouseProtocolMode::None
    }

    /// `source` as a job of a shell, which says `Stopped here` and does `fg` at the next Enter.
    pub fn spawn_as_job(source: &Command, size: (u16, u16)) -> Self {
        let mut shell = Command::new("sh");
        shell.args([
            "-c",
            "set -m; \"$@\"; echo Stopped here; read line; fg",
            "sh",
        ]);
        shell.arg(source.get_program()).args(source.get_args());
        shell.envs(
            source
                .get_envs()
                .filter_map(|(name, value)| Some((name, value?))),
        );
        Self::spawn(shell.current_dir(source.get_current_dir().unwrap()), size)
    }

    pub fn screen(&self) -> String {
        self.received.lock().unwrap().terminal.screen().contents()
    }

    /// Everything written so far, escape sequences and all.
    pub fn output(&self) -> String {
        String::from_utf8_lossy(&self.received.lock().unwrap().bytes).into_owned()
    }

    #[track_caller]
    pub fn wait_until(&self, what: &str, holds: impl Fn(&str) -> bool) -> String {
        let start = Instant::now();
        loop {
            let screen = self.screen();
            if holds(&screen) {
                return screen;
            }
            assert!(start.elapsed() < DEADLINE, "never saw {what}:\n{screen}");
            thread::sleep(Duration::from_millis(5));
        }
    }

    /// Returns the screen on which `text` appeared.
    #[track_caller]
    pub fn wait_for(&self, text: &str) -> String {
        self.wait_until(text, |screen| screen.contains(text))
    }

    pub fn resize(&mut self, cols: u16, rows: u16) {
        let mut received = self.received.lock().unwrap();
        received
            .terminal
            .screen_mut()
            .set_size(cells(rows), cells(cols));
        self.master.resize(size(cols, rows)).unwrap();
    }

    pub fn pid(&self) -> Pid {
        Pid::from_raw(self.child.process_id().unwrap().try_into().unwrap())
    }

    pub fn signal(&self, signal: Signal) {
        kill(self.pid(), signal).unwrap();
    }

    /// Waits for the end of the run and of its output, and gives the exit status.
    #[track_caller]
    pub fn finish(&mut self) -> u32 {
        self.wait_until("the end", |_| self.received.lock().unwrap().closed);
        self.child.wait().unwrap().exit_code()
    }

    /// Whether the cursor, the echo, line editing, mouse, pastes and screen are as they were.
    pub fn is_restored(&self) -> bool {
        use nix::sys::termios::LocalFlags;
        let cooked = LocalFlags::ECHO | LocalFlags::ICANON | LocalFlags::ISIG;
        let modes = self.master.get_termios().unwrap().local_flags;
        if self.reports_mouse() || self.marks_pastes() {
            return false;
        }
        let received = self.received.lock().unwrap();
        let screen = received.terminal.screen();
        modes.contains(cooked) && !screen.hide_cursor() && !screen.alternate_screen()
    }
}

impl Drop for Pty {
    fn drop(&mut self) {
        let _ = self.child.kill();
    }
}
