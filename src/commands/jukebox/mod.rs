//! `pocket music play` with no track.

mod keyboard;
mod view;

use std::{
    io::{self, Write},
    thread,
    time::Duration,
};

use anyhow::Result;
use serde::Serialize;

use crate::{
    audio::Jukebox,
    json,
    runtime::{Launcher, Status},
};
use keyboard::{Action, Keyboard};

/// Also the longest gap between two songs.
const POLL_INTERVAL: Duration = Duration::from_millis(50);

#[derive(Serialize)]
#[serde(tag = "event", rename = "now_playing")]
struct NowPlaying<'a> {
    title: &'a str,
    number: usize,
    of: usize,
}

pub fn run(launcher: &Launcher, volume: u8) -> Result<Status> {
    let mut jukebox = Jukebox::start(launcher.options.music.as_deref(), volume)?;
    let has_screen = launcher.has_screen();
    let mut keyboard = launcher
        .is_live()
        .then(|| Keyboard::new(has_screen))
        .transpose()?;
    let (style, appearance) = (launcher.look(), launcher.appearance());
    let adapt = |text: &str| appearance.apply(text).into_owned();
    let mut last_notice = String::new();
    let mut shown = Vec::new();
    loop {
        let action = match &mut keyboard {
            Some(keyboard) => keyboard.read(POLL_INTERVAL)?,
            None => {
                thread::sleep(POLL_INTERVAL);
                None
            }
        };
        match action {
            Some(Action::Quit(status)) => return Ok(status),
            Some(Action::Next) => jukebox.play_next()?,
            Some(Action::Previous) => jukebox.play_previous()?,
            Some(Action::Pause) => jukebox.toggle_pause(),
            Some(Action::Louder) => jukebox.volume_up(),
            Some(Action::Quieter) => jukebox.volume_down(),
            Some(Action::Redraw) => shown.clear(),
            None if jukebox.has_song_ended() => jukebox.play_next()?,
            None => {}
        }

        let has_keys = keyboard.as_ref().is_some_and(Keyboard::has_terminal);
        let on_screen = has_keys && has_screen;
        // Raw mode does not return the cursor by itself.
        let newline = if has_keys { "\r\n" } else { "\n" };
        while let Some(notice) = jukebox.take_notice() {
            if !on_screen {
                write!(io::stderr(), "{}{newline}", adapt(&notice))?;
            }
            last_notice = notice;
        }
        let rows = if on_screen {
            let rows = view::screen(&jukebox, &last_notice, style);
            rows.iter().map(|row| adapt(row)).collect()
        } else if launcher.options.json {
            vec![json::line(&NowPlaying::of(&jukebox))?]
        } else {
            let lines = view::lines(&jukebox, has_keys);
            lines.iter().map(|line| adapt(line)).collect()
        };
        if on_screen && rows != shown {
            view::draw(&rows)?;
        } else {
            for row in rows.iter().filter(|row| !shown.contains(*row)) {
                write!(io::stdout(), "{row}{newline}")?;
            }
        }
        shown = rows;
    }
}

impl<'a> NowPlaying<'a> {
    fn of(jukebox: &'a Jukebox) -> Self {
        Self {
            title: &jukebox.songs()[jukebox.index()].title,
            number: jukebox.index() + 1,
            of: jukebox.songs().len(),
        }
    }
}
