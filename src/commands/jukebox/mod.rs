//! `pocket music play` with a folder, with files, or with no track.

mod menu;
mod view;

use std::{
    io::{self, Write},
    thread,
    time::Duration,
};

use anyhow::Result;
use serde::Serialize;

use self::menu::Menu;
pub use self::view::clock;
use crate::{
    audio::Jukebox,
    json,
    runtime::{Launcher, Remote, Status, signals},
    ui::Key,
};

/// Also the longest gap between two songs.
const POLL_INTERVAL: Duration = Duration::from_millis(50);

/// For the end of the last song to leave the device's buffer.
const RUN_OUT: Duration = Duration::from_millis(300);

#[derive(Serialize)]
#[serde(tag = "event", rename = "now_playing")]
struct NowPlaying<'a> {
    title: &'a str,
    number: usize,
    of: usize,
}

pub fn run(mut jukebox: Jukebox, launcher: &Launcher) -> Result<Status> {
    let mut menu = Menu::default();
    let mut remote = Remote::new(launcher)?;
    let appearance = launcher.appearance();
    let mut shown = Vec::new();
    loop {
        let key = remote.next_key(POLL_INTERVAL)?;
        if let Some(signal) = signals::caught() {
            return Ok(Status::Signal(signal));
        }
        menu.follow(jukebox.index(), jukebox.songs().len());
        let is_typing = menu.typed().is_some();
        if let Some(song) = key.and_then(|key| menu.press(key)) {
            jukebox.pick(song)?;
        }
        match key {
            Some(Key::Escape) if is_typing => {}
            Some(Key::Char('q') | Key::Escape) => return Ok(Status::Done),
            Some(Key::Char('n') | Key::Right) => jukebox.play_next()?,
            Some(Key::Char('b') | Key::Left) => jukebox.play_previous()?,
            Some(Key::Char(' ' | 'p')) => jukebox.toggle_pause(),
            Some(Key::Char('+' | '=')) => jukebox.volume_up(),
            Some(Key::Char('-')) => jukebox.volume_down(),
            Some(Key::Char('s')) => jukebox.toggle_shuffle(),
            Some(Key::Char('m')) => jukebox.toggle_mute(),
            _ if jukebox.has_song_ended() => {
                if jukebox.is_finished()? {
                    thread::sleep(RUN_OUT);
                    return Ok(Status::Done);
                }
                jukebox.play_next()?;
            }
            _ => {}
        }
        menu.follow(jukebox.index(), jukebox.songs().len());
        while let Some(notice) = jukebox.take_notice() {
            match remote.has_screen() {
                true => menu.notice = notice,
                false => writeln!(io::stderr(), "{}", appearance.apply(&notice))?,
            }
        }
        if remote.has_screen() {
            remote.draw(|look| view::screen(&jukebox, &mut menu, look))?;
            shown.clear();
            continue;
        }
        let lines = if launcher.options.json {
            vec![json::line(&NowPlaying::of(&jukebox))?]
        } else {
            let lines = view::lines(&jukebox, &menu, remote.has_keys());
            lines.iter().map(|it| appearance.apply(it).into()).collect()
        };
        for line in lines.iter().filter(|line| !shown.contains(*line)) {
            writeln!(io::stdout(), "{line}")?;
        }
        shown = lines;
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
