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
    play::{
        Pace, signals,
        stage::{EventOf, Stage},
    },
    ui::{Beat, Controls, Key, View, layout},
};

const FRAME: Duration = Duration::from_micros(1_000_000 / 30);
const SHORTEST_PAUSE: Duration = Duration::from_millis(350);
const PAUSE_PER_CHARACTER: Duration = Duration::from_millis(7);
const LONGEST_PAUSE: Duration = Duration::from_secs(3);

impl Terminal {
    pub(super) fn perform<V: View>(
        &mut self,
        stage: &mut Stage<V>,
        events: &[EventOf<V>],
    ) -> io::Result<()> {
        self.hurried = false;
        for (index, event) in events.iter().enumerate() {
            let beat = stage.view.follow(&stage.game, event);
            let words = stage.view.tell(&stage.game, event, look(stage));
            let characters: usize = words.iter().map(|line| layout::width(line)).sum();
            if beat.fresh_page {
                self.page.wipe();
            }
            self.page.tell(words);
            stage.sound(event);
            if beat.animation > Duration::ZERO {
                self.dwell(stage, beat.animation, true)?;
            }
            // After the last event the prompt is the pause.
            if index + 1 < events.len() {
                self.pause(stage, beat, characters)?;
            }
        }
        Ok(())
    }

    fn pause<V: View>(&mut self, stage: &Stage<V>, beat: Beat, length: usize) -> io::Result<()> {
        if !beat.pause {
            return Ok(());
        }
        if stage.settings().pace == Pace::Manual && self.entry == Entry::Closed {
            self.await_enter(|terminal| {
                let foot = vec![look(stage).dim("Press Enter.")];
                terminal.compose(stage, look(stage), 1.0, foot, None)
            })?;
        } else {
            let reading = SHORTEST_PAUSE + PAUSE_PER_CHARACTER * length.min(1000) as u32;
            self.dwell(stage, reading.min(LONGEST_PAUSE), false)?;
        }
        self.page.mark_read();
        Ok(())
    }

    /// Keeps the page on screen for a while, and always ends on its finished state.
    fn dwell<V: View>(&mut self, stage: &Stage<V>, time: Duration, moving: bool) -> io::Result<()> {
        let start = Instant::now();
        loop {
            let skip = self.hurried || stage.settings().pace == Pace::Fast;
            let over = skip || start.elapsed() >= time || signals::caught().is_some();
            let progress = match moving && !over {
                true => start.elapsed().div_duration_f32(time).min(1.0),
                false => 1.0,
            };
            let rows = self.compose(stage, look(stage), progress, Vec::new(), None);
            self.draw(&rows, Foot::Bare)?;
            if over {
                return Ok(());
            }
            self.await_hurry(stage.view.controls(&stage.game));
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
