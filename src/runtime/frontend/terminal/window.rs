//! Takes the terminal over, and gives it back however the run ends.

use std::{
    io, panic,
    sync::{
        Once,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
    time::Duration,
};

use crossterm::{
    cursor::Show,
    event::{DisableMouseCapture, EnableMouseCapture},
    execute,
    style::Print,
    terminal::{EnterAlternateScreen, LeaveAlternateScreen},
};

use super::{
    keys::Keystroke,
    repeats::Repeats,
    screen::{Footer, Screen},
};
use crate::{
    runtime::{
        detect,
        frontend::tty::{self, CLICKS_ONLY, Keyboard},
        settings::{Settings, Theme},
        signals,
    },
    ui::{Key, Medium, RenderOptions},
};

/// How often a wait redraws, and looks for a signal.
pub(super) const POLL_INTERVAL: Duration = Duration::from_millis(125);
/// Prose is hard to read on longer lines, and no scene needs more.
const MAX_WIDTH: usize = 80;

static IS_ON_ALTERNATE_SCREEN: AtomicBool = AtomicBool::new(false);

pub(super) struct Window {
    pub keyboard: Keyboard,
    pub screen: Screen,
    /// The last key may be one that is held down.
    pub is_key_held: bool,
    repeats: Repeats,
    is_taken_over: bool,
    has_mouse: bool,
}

impl Window {
    /// Nothing shows until the first draw, so an early error is printed on the ordinary screen.
    pub fn new() -> io::Result<Self> {
        Ok(Self {
            keyboard: Keyboard::open()?,
            screen: Screen::default(),
            is_key_held: false,
            repeats: Repeats::default(),
            is_taken_over: false,
            has_mouse: false,
        })
    }

    /// Also after a stop from outside, when the shell may have changed the screen and the modes.
    pub fn take_keys(&mut self) -> io::Result<()> {
        let is_needed = signals::take_resumed() || !self.is_taken_over;
        if is_needed && signals::caught().is_none() {
            self.keyboard.enter_key_mode()?;
            self.screen.invalidate();
            self.is_taken_over = true;
        }
        Ok(())
    }

    pub fn take_over(&mut self) -> io::Result<()> {
        self.take_keys()?;
        if self.is_taken_over && !IS_ON_ALTERNATE_SCREEN.swap(true, Relaxed) {
            keep_panics_readable();
            execute!(io::stdout(), EnterAlternateScreen)?;
        }
        Ok(())
    }

    pub fn give_back(&mut self) {
        let had_mouse = self.has_mouse;
        self.set_mouse(false);
        if IS_ON_ALTERNATE_SCREEN.swap(false, Relaxed) {
            // Nothing can be done if the terminal has gone.
            let _ = execute!(io::stdout(), LeaveAlternateScreen, Show);
        }
        if std::mem::take(&mut self.is_taken_over) {
            self.keyboard.leave_key_mode();
        }
        if had_mouse {
            // The shell would show the button's release as text.
            self.keyboard.discard_input();
        }
    }

    /// Returns at `fg`. The next draw takes the terminal over again.
    pub fn suspend(&mut self) {
        self.give_back();
        tty::suspend();
    }

    pub fn adapt_to(&mut self, settings: Settings) {
        let is_unsure = settings.colour && settings.theme == Theme::Auto;
        if is_unsure && self.take_keys().is_ok() && self.is_taken_over {
            detect::ask_for_background(&mut self.keyboard);
        }
        self.screen.appearance = settings.appearance();
    }

    pub fn set_mouse(&mut self, wanted: bool) {
        let wanted = wanted && self.is_taken_over;
        let _ = match (std::mem::replace(&mut self.has_mouse, wanted), wanted) {
            (false, true) => execute!(io::stdout(), EnableMouseCapture, Print(CLICKS_ONLY)),
            (true, false) => execute!(io::stdout(), DisableMouseCapture),
            _ => Ok(()),
        };
    }

    pub fn draw(&mut self, rows: &[String], footer: Footer) -> io::Result<()> {
        self.repeats.note_drawn();
        let mut drawn = self.take_over();
        if self.is_taken_over {
            drawn = drawn.and_then(|()| self.screen.draw(rows, tty::size(), footer));
        }
        drawn.inspect_err(|_| signals::raise(signals::HANG_UP))
    }

    /// The next key or click is no repeat of the last.
    pub fn forget_last_key(&mut self) {
        self.repeats = Repeats::default();
    }

    /// Waits this long for a key. Ctrl-C and Ctrl-L mean the same everywhere, and are done here.
    /// The second half of a double click is dropped.
    pub fn next_key(&mut self, timeout: Duration) -> Option<Keystroke> {
        let is_new = !self.keyboard.has_unread();
        let keystroke = Keystroke::of(self.keyboard.read_event(timeout)?)?;
        if is_new {
            self.is_key_held =
                matches!(keystroke, Keystroke::Key(key) if self.repeats.is_repeat(key));
        }
        match keystroke {
            Keystroke::Key(Key::Click { .. }) if self.is_key_held => {}
            Keystroke::Interrupt => signals::raise(signals::INTERRUPT),
            Keystroke::Redraw => self.screen.invalidate(),
            keystroke => return Some(keystroke),
        }
        None
    }
}

impl Drop for Window {
    fn drop(&mut self) {
        self.give_back();
    }
}

/// What is written on the alternate screen goes with it, so a panic's message steps off it.
fn keep_panics_readable() {
    static HOOK: Once = Once::new();
    HOOK.call_once(|| {
        let print = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            if !IS_ON_ALTERNATE_SCREEN.load(Relaxed) {
                return print(panic);
            }
            let _ = execute!(io::stderr(), LeaveAlternateScreen);
            print(panic);
            // The game goes on if the thread was another's.
            let _ = execute!(io::stderr(), EnterAlternateScreen);
            signals::note_resumed();
        }));
    });
}

/// The terminal as it is now, less the row that is typed on.
pub(super) fn render_options(colour: bool) -> RenderOptions {
    let size = tty::size();
    RenderOptions {
        medium: Medium::Screen,
        colour,
        width: size.width.min(MAX_WIDTH),
        height: size.height.saturating_sub(1),
    }
}
