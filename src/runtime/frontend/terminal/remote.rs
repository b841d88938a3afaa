//! Single keys and a screen, for what is no game, and so goes on as a background job.

use std::{io, thread, time::Duration};

use super::{
    keys::Keystroke,
    screen::Footer,
    window::{Window, render_options},
};
use crate::{
    runtime::{Launcher, frontend::tty, settings::Settings, signals},
    ui::{Key, RenderOptions},
};

pub struct Remote {
    /// Only in the foreground.
    window: Option<Window>,
    is_live: bool,
    has_screen: bool,
    settings: Settings,
}

impl Remote {
    pub fn new(launcher: &Launcher) -> io::Result<Self> {
        if launcher.is_live() {
            signals::catch()?;
        }
        Ok(Self {
            window: None,
            is_live: launcher.is_live(),
            has_screen: launcher.has_screen(),
            settings: launcher.settings(),
        })
    }

    pub fn has_keys(&self) -> bool {
        self.window.is_some() && tty::is_foreground()
    }

    pub fn has_screen(&self) -> bool {
        self.has_screen && self.has_keys()
    }

    /// Waits this long for a key. Ctrl-D is `q`, and a paste is no keys.
    pub fn next_key(&mut self, timeout: Duration) -> io::Result<Option<Key>> {
        if !self.is_live || !tty::is_foreground() {
            thread::sleep(timeout);
            return Ok(None);
        }
        let window = self.window.take().map_or_else(Window::new, Ok)?;
        let window = self.window.insert(window);
        window.take_keys()?;
        if self.has_screen {
            window.adapt_to(self.settings);
            window.set_mouse(self.settings.mouse);
        }
        Ok(match window.next_key(timeout) {
            Some(Keystroke::Key(key)) => Some(key),
            Some(Keystroke::EndOfInput) => Some(Key::Char('q')),
            Some(Keystroke::Suspend) => {
                self.window = None;
                tty::suspend();
                None
            }
            _ => None,
        })
    }

    /// Where it [has a screen](Self::has_screen).
    pub fn draw(&mut self, rows: impl FnOnce(RenderOptions) -> Vec<String>) -> io::Result<()> {
        let rows = rows(render_options(self.settings.colour));
        self.window
            .as_mut()
            .map_or(Ok(()), |it| it.draw(&rows, Footer::Empty))
    }
}

impl Drop for Remote {
    fn drop(&mut self) {
        self.window = None;
        signals::release();
    }
}
