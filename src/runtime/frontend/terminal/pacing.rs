//! Shows events one after another: animations, pauses to read, and hurrying.

use std::{
    io, thread,
    time::{Duration, Instant},
};

use super::{
    Entry, Terminal,
    keyboard::{GLANCE, Reply},
    look,
    screen::Foot,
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
const SHORTEST_PAUSE: Duration = Duration::from_millis(350);
const PAUSE_PER_CHARACTER: Duration = Duration::from_millis(7);
const LONGEST_PAUSE: Duration = Duration::from_secs(3);

impl Terminal {
    pub(super) fn perform<V: View>(
        &mut self,
        running: &mut RunningGame<V>,
        events: &[EventOf<V>],
    ) -> io::Result<()> {
        self.hurried = false;
        for (index, event) in events.iter().enumerate() {
            let beat = running.view.follow(&running.game, event);
            let words = running.view.tell(&running.game, event, look(running));
            let characters: usize = words.iter().map(|line| layout::width(line)).sum();
            if beat.fresh_page {
                self.page.wipe();
            }
            self.page.tell(words);
            running.sound(event);
            if beat.animation > Duration::ZERO {
                self.dwell(running, beat.animation, true)?;
            }
            // After the last event the prompt is the pause.
            if index + 1 < events.len() {
                self.pause(running, beat, characters)?;
            }
        }
        Ok(())
    }

    fn pause<V: View>(
        &mut self,
        running: &RunningGame<V>,
        beat: Pacing,
        length: usize,
    ) -> io::Result<()> {
        if !beat.pause {
            return Ok(());
        }
        if running.settings().pace == Pace::Manual && self.entry == Entry::Closed {
            self.await_enter(|terminal| {
                let foot = vec![look(running).dim("Press Enter.")];
                terminal.compose(running, look(running), 1.0, foot, None)
            })?;
        } else {
            let reading = SHORTEST_PAUSE + PAUSE_PER_CHARACTER * length.min(1000) as u32;
            self.dwell(running, reading.min(LONGEST_PAUSE), false)?;
        }
        self.page.mark_read();
        Ok(())
    }

    /// Keeps the page on screen for a while, and always ends on its finished state.
    fn dwell<V: View>(
        &mut self,
        running: &RunningGame<V>,
        time: Duration,
        moving: bool,
    ) -> io::Result<()> {
        let start = Instant::now();
        loop {
            let skip = self.hurried || running.settings().pace == Pace::Fast;
            let over = skip || start.elapsed() >= time || signals::caught().is_some();
            let progress = match moving && !over {
                true => start.elapsed().div_duration_f32(time).min(1.0),
                false => 1.0,
            };
            let rows = self.compose(running, look(running), progress, Vec::new(), None);
            self.draw(&rows, Foot::Bare)?;
            if over {
                return Ok(());
            }
            self.await_hurry(running.view.controls(&running.game));
        }
    }

    /// Waits one frame. A key that starts an answer hurries too, and is kept for the prompt.
    fn await_hurry(&mut self, controls: Controls) {
        if self.entry != Entry::Closed {
            return thread::sleep(FRAME);
        }
        match self.keyboard.key(FRAME) {
            // An arrow may still be held down from walking.
            Reply::Key(Key::Up | Key::Down | Key::Left | Key::Right)
                if controls != Controls::Keys => {}
            Reply::Key(key) => {
                self.hurried = true;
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
            self.draw(&rows(self), Foot::Bare)?;
            match self.next_key(GLANCE) {
                Reply::Key(Key::Enter | Key::Escape | Key::Char(' ')) | Reply::End => break,
                _ => {}
            }
        }
        Ok(())
    }

    pub(super) fn next_key(&mut self, patience: Duration) -> Reply {
        let ahead = self.typed_ahead.pop_front();
        let reply = ahead.map_or_else(|| self.keyboard.key(patience), Reply::Key);
        if matches!(reply, Reply::Key(_)) {
            self.ticker.note_key();
        }
        reply
    }
}
