//! Shows events one after another: animations, pauses to read, and hurrying.

use std::{
    io, thread,
    time::{Duration, Instant},
};

use super::{
    OpenDialog, Terminal,
    keyboard::{POLL_INTERVAL, Reply},
    look,
    screen::Footer,
};
use crate::{
    runtime::{
        Pace,
        running_game::{EventOf, RunningGame},
        signals,
    },
    ui::{Controls, Key, Pacing, View, layout},
};

const FRAME: Duration = Duration::from_micros(1_000_000 / 30);
const MIN_PAUSE: Duration = Duration::from_millis(350);
const PAUSE_PER_CHARACTER: Duration = Duration::from_millis(7);
const MAX_PAUSE: Duration = Duration::from_secs(3);

impl Terminal {
    pub(super) fn show_events<V: View>(
        &mut self,
        running: &mut RunningGame<V>,
        events: &[EventOf<V>],
    ) -> io::Result<()> {
        self.skipping = false;
        for (index, event) in events.iter().enumerate() {
            let pacing = running.view.follow(&running.game, event);
            let words = running.view.tell(&running.game, event, look(running));
            let characters: usize = words.iter().map(|line| layout::width(line)).sum();
            if pacing.fresh_page {
                self.page.clear();
            }
            self.page.tell(words);
            running.sound(event);
            if pacing.animation > Duration::ZERO {
                self.show_for(running, pacing.animation, true)?;
            }
            // After the last event the prompt is the pause.
            if index + 1 < events.len() {
                self.pause(running, pacing, characters)?;
            }
        }
        Ok(())
    }

    fn pause<V: View>(
        &mut self,
        running: &RunningGame<V>,
        pacing: Pacing,
        length: usize,
    ) -> io::Result<()> {
        if !pacing.pause {
            return Ok(());
        }
        if running.settings().pace == Pace::Manual && self.dialog == OpenDialog::Closed {
            self.await_enter(|terminal| {
                let footer = vec![look(running).dim("Press Enter.")];
                terminal.compose(running, look(running), 1.0, footer, None)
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
        running: &RunningGame<V>,
        time: Duration,
        moving: bool,
    ) -> io::Result<()> {
        let start = Instant::now();
        loop {
            let skip = self.skipping || running.settings().pace == Pace::Fast;
            let over = skip || start.elapsed() >= time || signals::caught().is_some();
            let progress = match moving && !over {
                true => start.elapsed().div_duration_f32(time).min(1.0),
                false => 1.0,
            };
            let rows = self.compose(running, look(running), progress, Vec::new(), None);
            self.draw(&rows, Footer::Bare)?;
            if over {
                return Ok(());
            }
            self.await_skip_key(running.view.controls(&running.game));
        }
    }

    /// Waits one frame. A key that starts an answer hurries too, and is kept for the prompt.
    fn await_skip_key(&mut self, controls: Controls) {
        if self.dialog != OpenDialog::Closed {
            return thread::sleep(FRAME);
        }
        match self.keyboard.key(FRAME) {
            // An arrow may still be held down from walking.
            Reply::Key(Key::Up | Key::Down | Key::Left | Key::Right)
                if controls != Controls::Keys => {}
            Reply::Key(key) => {
                self.skipping = true;
                self.ticker.note_key();
                if matches!(key, Key::Char(c) if c != ' ') && controls != Controls::Keys {
                    self.typed_ahead.push_back(key);
                }
            }
            _ => {}
        }
    }

    /// Shows a screen, following resizes, until Enter or the space bar.
    pub(super) fn await_enter(&mut self, rows: impl Fn(&Self) -> Vec<String>) -> io::Result<()> {
        while signals::caught().is_none() {
            self.draw(&rows(self), Footer::Bare)?;
            match self.next_key(POLL_INTERVAL) {
                Reply::Key(Key::Enter | Key::Escape | Key::Char(' ')) | Reply::End => break,
                _ => {}
            }
        }
        Ok(())
    }

    pub(super) fn next_key(&mut self, timeout: Duration) -> Reply {
        let ahead = self.typed_ahead.pop_front();
        let reply = ahead.map_or_else(|| self.keyboard.key(timeout), Reply::Key);
        if matches!(reply, Reply::Key(_)) {
            self.ticker.note_key();
        }
        reply
    }
}
