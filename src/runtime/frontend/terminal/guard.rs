//! Takes the terminal over, and gives it back however the run ends.

use std::io::{self, Write};

use crossterm::{
    cursor::Show,
    execute,
    terminal::{EnterAlternateScreen, LeaveAlternateScreen},
};

pub(super) struct TerminalGuard {
    modes: platform::Modes,
}

impl TerminalGuard {
    pub fn begin() -> io::Result<Self> {
        let modes = platform::Modes::read_keys()?;
        let guard = Self { modes };
        execute!(io::stdout(), EnterAlternateScreen)?;
        Ok(guard)
    }
}

impl Drop for TerminalGuard {
    fn drop(&mut self) {
        // Nothing can be done if the terminal has gone.
        let _ = execute!(io::stdout(), LeaveAlternateScreen, Show);
        let _ = io::stdout().flush();
        self.modes.restore();
    }
}

pub(super) use platform::{is_closed, leave_signals_to_other_threads};

#[cfg(unix)]
mod platform {
    use std::io::{self, stdin};

    use nix::sys::{
        signal::{SigSet, Signal},
        termios::{LocalFlags, SetArg, SpecialCharacterIndices, Termios, tcgetattr, tcsetattr},
    };

    pub struct Modes(Termios);

    impl Modes {
        /// Not crossterm's raw mode, which would also stop dialoguer's `\n` returning the cursor.
        pub fn read_keys() -> io::Result<Self> {
            let original = tcgetattr(stdin())?;
            let mut keys = original.clone();
            keys.local_flags -= LocalFlags::ICANON | LocalFlags::ECHO | LocalFlags::ISIG;
            keys.control_chars[SpecialCharacterIndices::VMIN as usize] = 1;
            keys.control_chars[SpecialCharacterIndices::VTIME as usize] = 0;
            tcsetattr(stdin(), SetArg::TCSANOW, &keys)?;
            Ok(Self(original))
        }

        pub fn restore(&self) {
            let _ = tcsetattr(stdin(), SetArg::TCSANOW, &self.0);
        }
    }

    /// A closed terminal sends no SIGHUP to a process that it does not control.
    pub fn is_closed() -> bool {
        tcgetattr(stdin()).is_err()
    }

    /// `console` takes any interrupted read for Ctrl-C, even one that a resize interrupted.
    pub fn leave_signals_to_other_threads() {
        let mut signals = SigSet::all();
        signals.remove(Signal::SIGINT);
        let _ = signals.thread_block();
    }
}

#[cfg(not(unix))]
mod platform {
    use crossterm::terminal::{disable_raw_mode, enable_raw_mode};

    pub struct Modes;

    impl Modes {
        pub fn read_keys() -> std::io::Result<Self> {
            enable_raw_mode().map(|()| Self)
        }

        pub fn restore(&self) {
            let _ = disable_raw_mode();
        }
    }

    pub fn is_closed() -> bool {
        false
    }

    pub fn leave_signals_to_other_threads() {}
}
