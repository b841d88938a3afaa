//! A game on the screen: its page, its animations, and the pauses to read.

use std::{
    io, thread,
    time::{Duration, Instant},
};

use super::{
    keys::Keystroke,
    page::{Composed, Page},
    screen::Footer,
    window::{self, POLL_INTERVAL, Window},
};
use crate::{
    runtime::{
        Pace,
        running_game::{EventOf, RunningGame},
        signals,
    },
    ui::{Controls, FrameTime, Key, RenderOptions, View, layout},
};

const FRAME: Duration = Duration::from_micros(1_000_000 / 30);
const MIN_PAUSE: Duration = Duration::from_millis(350);
const PAUSE_PER_CHARACTER: Duration = Duration::from_millis(7);
const MAX_PAUSE: Duration = Duration::from_secs(3);
/// Time for the speaker's thread to fall silent, before the process stops.
const FADE_OUT: Duration = Duration::from_millis(100);

pub(super) struct Display {
    pub window: Window,
    pub page: Page,
    /// A key has asked to skip what is left of this answer's animations.
    is_skipping: bool,
    opened_at: Instant,
}

pub(super) fn render_options<V: View>(running: &RunningGame<V>) -> RenderOptions {
    window::render_options(running.settings().colour)
}

/// The page with `footer` at its end.
pub(super) fn compose<V: View>(
    page: &Page,
    running: &RunningGame<V>,
    time: FrameTime,
    footer: Vec<String>,
    tip: Option<String>,
) -> Composed {
    let scene = |room| running.view.scene(&running.game, room, time);
    let controls = running.controls();
    page.compose(render_options(running), controls, scene, footer, tip)
}

impl Display {
    pub fn new() -> io::Result<Self> {
        Ok(Self {
            window: Window::new()?,
            page: Page::default(),
            is_skipping: false,
            opened_at: Instant::now(),
        })
    }

    /// Now, with the last animation over.
    pub fn frame_time(&self) -> FrameTime {
        let clock = self.opened_at.elapsed();
        FrameTime {
            clock,
            ..FrameTime::STILL
        }
    }

    pub fn update_mouse<V: View>(&mut self, running: &RunningGame<V>) {
        let wanted = running.controls() == Controls::Keys && running.settings().mouse;
        self.window.set_mouse(wanted);
    }

    pub fn suspend<V: View>(&mut self, running: &mut RunningGame<V>) {
        let settings = running.settings();
        running.set(settings.silenced());
        thread::sleep(FADE_OUT);
        self.window.suspend();
        running.set(settings);
    }

    /// While the player `is_typing`, nothing takes the line off the screen.
    pub fn show_events<V: View>(
        &mut self,
        running: &mut RunningGame<V>,
        events: &[EventOf<V>],
        is_typing: bool,
    ) -> io::Result<()> {
        self.is_skipping = false;
        for (index, event) in events.iter().enumerate() {
            let pacing = running.view.follow(&running.game, event);
            let words = running
                .view
                .tell(&running.game, event, render_options(running));
            let characters: usize = words.iter().map(|line| layout::width(line)).sum();
            if pacing.fresh_page {
                self.page.start_afresh();
            }
            match running.view.is_vital(&running.game, event) {
                true => self.page.tell_vital(words),
                false => self.page.tell(words),
            }
            if pacing.scene_first {
                self.page.put_scene_first();
            }
            running.sound(event);
            if pacing.animation > Duration::ZERO && !is_typing {
                self.show_for(running, pacing.animation, true)?;
            }
            // After the last event the prompt is the pause.
            if pacing.pause && index + 1 < events.len() && !is_typing {
                self.pause(running, characters)?;
            }
        }
        Ok(())
    }

    fn pause<V: View>(&mut self, running: &mut RunningGame<V>, length: usize) -> io::Result<()> {
        if running.settings().pace == Pace::Manual {
            self.await_enter(running, |display, running| {
                let footer = vec![render_options(running).dim("Press Enter.")];
                compose(&display.page, running, display.frame_time(), footer, None).rows
            })?;
        } else {
            let reading = MIN_PAUSE + PAUSE_PER_CHARACTER * length.min(1000) as u32;
            self.show_for(running, reading.min(MAX_PAUSE), false)?;
        }
        self.page.mark_read();
        Ok(())
    }

    /// Keeps the page on screen for a while, and always ends on its finished state.
    fn show_for<V: View>(
        &mut self,
        running: &mut RunningGame<V>,
        duration: Duration,
        is_animated: bool,
    ) -> io::Result<()> {
        let start = Instant::now();
        loop {
            let skip = self.is_skipping || running.settings().pace == Pace::Fast;
            let is_over = skip || start.elapsed() >= duration || signals::caught().is_some();
            let mut time = self.frame_time();
            if is_animated && !is_over {
                time.progress = start.elapsed().div_duration_f32(duration).min(1.0);
            }
            let rows = compose(&self.page, running, time, Vec::new(), None).rows;
            self.window.draw(&rows, Footer::Empty)?;
            if is_over {
                return Ok(());
            }
            self.is_skipping = match self.key_to_go_on(running, FRAME) {
                // The scene is showing, so the click was meant for it.
                Some(Keystroke::Key(Key::Click { .. })) => {
                    self.window.keyboard.unread();
                    true
                }
                keystroke => keystroke.is_some(),
            };
        }
    }

    /// Shows a screen, following resizes, until a key says to go on.
    pub fn await_enter<V: View>(
        &mut self,
        running: &mut RunningGame<V>,
        rows: impl Fn(&Self, &RunningGame<V>) -> Vec<String>,
    ) -> io::Result<()> {
        while signals::caught().is_none() {
            self.window.draw(&rows(self, running), Footer::Empty)?;
            self.update_mouse(running);
            if self.key_to_go_on(running, POLL_INTERVAL).is_some() {
                break;
            }
        }
        Ok(())
    }

    /// A key that starts an answer goes on too, and is kept for the prompt.
    fn key_to_go_on<V: View>(
        &mut self,
        running: &mut RunningGame<V>,
        timeout: Duration,
    ) -> Option<Keystroke> {
        let keystroke = self.window.next_key(timeout)?;
        let has_own_menu = running.controls() == Controls::Keys;
        match keystroke {
            Keystroke::Key(_) if running.controls() == Controls::Playback => {
                self.window.keyboard.unread()
            }
            Keystroke::Key(Key::Enter | Key::Escape | Key::Char(' ') | Key::Click { .. }) => {}
            Keystroke::Key(Key::Char(_)) | Keystroke::Paste(_) | Keystroke::EndOfInput => {
                self.window.keyboard.unread()
            }
            _ if has_own_menu && (keystroke.is_arrow() || keystroke == Keystroke::Tab) => {
                self.window.keyboard.unread()
            }
            Keystroke::Suspend => {
                self.suspend(running);
                return None;
            }
            // An arrow may still be held down from walking.
            _ => return None,
        }
        Some(keystroke)
    }
}
