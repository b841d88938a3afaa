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
/// Only ends a test that has already failed; nothing is timed.
const DEADLINE: Duration = Duration::from_secs(60);

pub struct Pty {
    master: Box<dyn MasterPty + Send>,
    keys: Box<dyn Write + Send>,
    child: Box<dyn Child + Send + Sync>,
    received: Arc<Mutex<Received>>,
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
        thread::spawn(move || {
            let mut chunk = [0; 4096];
            while let Ok(length @ 1..) = reader.read(&mut chunk) {
                let mut received = shared.lock().unwrap();
                received.terminal.process(&chunk[..length]);
                received.bytes.extend(&chunk[..length]);
            }
            shared.lock().unwrap().closed = true;
        });
        Self {
            keys: pair.master.take_writer().unwrap(),
            master: pair.master,
            child,
            received,
        }
    }

    pub fn press(&mut self, keys: &str) {
        self.keys.write_all(keys.as_bytes()).unwrap();
    }

    pub fn type_line(&mut self, line: &str) {
        self.press(&format!("{line}\r"));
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

    /// Whether the cursor, the echo, line editing and the ordinary screen are all back.
    pub fn is_restored(&self) -> bool {
        use nix::sys::termios::LocalFlags;
        let cooked = LocalFlags::ECHO | LocalFlags::ICANON | LocalFlags::ISIG;
        let modes = self.master.get_termios().unwrap().local_flags;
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
