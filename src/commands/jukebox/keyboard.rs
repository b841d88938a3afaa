//! The jukebox's keys. Unlike a game it plays on in the background, so it holds the terminal only
//! while it is the shell's foreground job.

use std::{
    io,
    sync::{
        Arc,
        atomic::{AtomicUsize, Ordering},
    },
    thread,
    time::Duration,
};

use crossterm::{
    cursor::{Hide, Show},
    event::{self, Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers},
    execute,
    terminal::{EnterAlternateScreen, LeaveAlternateScreen, disable_raw_mode, enable_raw_mode},
};
use signal_hook::consts::{SIGINT, SIGTERM};
#[cfg(unix)]
use signal_hook::consts::{SIGQUIT, SIGTSTP};

use crate::runtime::Status;

/// Not SIGHUP: there is nothing to save, and no terminal left to put back.
#[cfg(unix)]
const SIGNALS: [i32; 4] = [SIGINT, SIGTERM, SIGQUIT, SIGTSTP];
#[cfg(not(unix))]
const SIGNALS: [i32; 2] = [SIGINT, SIGTERM];

pub enum Action {
    Next,
    Previous,
    Pause,
    Louder,
    Quieter,
    Redraw,
    Quit(Status),
}

pub struct Keyboard {
    has_screen: bool,
    has_terminal: bool,
    signal: Arc<AtomicUsize>,
}

impl Keyboard {
    pub fn new(has_screen: bool) -> io::Result<Self> {
        let signal = Arc::<AtomicUsize>::default();
        for number in SIGNALS {
            signal_hook::flag::register_usize(number, Arc::clone(&signal), number as usize)?;
        }
        Ok(Self {
            has_screen,
            has_terminal: false,
            signal,
        })
    }

    pub fn has_terminal(&self) -> bool {
        self.has_terminal
    }

    pub fn read(&mut self, timeout: Duration) -> io::Result<Option<Action>> {
        match self.signal.swap(0, Ordering::Relaxed) as i32 {
            0 => {}
            #[cfg(unix)]
            SIGTSTP => {
                self.release_terminal();
                signal_hook::low_level::emulate_default_handler(SIGTSTP)?;
            }
            number => return Ok(Some(Action::Quit(Status::Signal(number as u8)))),
        }
        if !is_foreground() {
            thread::sleep(timeout);
            return Ok(None);
        }
        if !self.has_terminal {
            self.take_terminal()?;
            return Ok(Some(Action::Redraw));
        }
        if !event::poll(timeout)? {
            return Ok(None);
        }
        Ok(match event::read()? {
            Event::Key(key) if key.kind != KeyEventKind::Release => action_of(key),
            Event::Resize(..) if self.has_screen => Some(Action::Redraw),
            _ => None,
        })
    }

    fn take_terminal(&mut self) -> io::Result<()> {
        enable_raw_mode()?;
        self.has_terminal = true;
        if self.has_screen {
            execute!(io::stdout(), EnterAlternateScreen, Hide)?;
        }
        Ok(())
    }

    /// Nothing can be done if the terminal has gone.
    fn release_terminal(&mut self) {
        if self.has_terminal && self.has_screen {
            execute!(io::stdout(), LeaveAlternateScreen, Show).ok();
        }
        disable_raw_mode().ok();
        self.has_terminal = false;
    }
}

impl Drop for Keyboard {
    fn drop(&mut self) {
        self.release_terminal();
    }
}

fn action_of(key: KeyEvent) -> Option<Action> {
    let control = key.modifiers.contains(KeyModifiers::CONTROL);
    Some(match key.code {
        KeyCode::Char('c') if control => Action::Quit(Status::Signal(SIGINT as u8)),
        KeyCode::Char('d') if control => Action::Quit(Status::Done),
        #[cfg(unix)]
        KeyCode::Char('z') if control => {
            // To the whole job, as the terminal would have sent it.
            use nix::{sys::signal, unistd::getpgrp};
            signal::killpg(getpgrp(), signal::SIGTSTP).ok();
            return None;
        }
        _ if control => return None,
        KeyCode::Char('q') => Action::Quit(Status::Done),
        KeyCode::Char(' ' | 'p') => Action::Pause,
        KeyCode::Char('n') | KeyCode::Right => Action::Next,
        KeyCode::Char('b') | KeyCode::Left => Action::Previous,
        KeyCode::Char('+' | '=') | KeyCode::Up => Action::Louder,
        KeyCode::Char('-') | KeyCode::Down => Action::Quieter,
        _ => return None,
    })
}

#[cfg(unix)]
fn is_foreground() -> bool {
    nix::unistd::tcgetpgrp(io::stdin()) == Ok(nix::unistd::getpgrp())
}

#[cfg(not(unix))]
fn is_foreground() -> bool {
    true
}
