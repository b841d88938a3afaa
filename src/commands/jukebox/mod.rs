//! `pocket music play` with no track.

mod view;

use std::{
    io::{self, Write},
    time::Duration,
};

use anyhow::Result;
use serde::Serialize;

use crate::{
    audio::Jukebox,
    json,
    runtime::{Launcher, Remote, Status, signals},
    ui::Key,
};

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
    let mut remote = Remote::new(launcher)?;
    let appearance = launcher.appearance();
    let (mut last_notice, mut shown) = (String::new(), Vec::new());
    loop {
        let key = remote.next_key(POLL_INTERVAL)?;
        if let Some(signal) = signals::caught() {
            return Ok(Status::Signal(signal));
        }
        match key {
            Some(Key::Char('q')) => return Ok(Status::Done),
            Some(Key::Char('n') | Key::Right) => jukebox.play_next()?,
            Some(Key::Char('b') | Key::Left) => jukebox.play_previous()?,
            Some(Key::Char(' ' | 'p')) => jukebox.toggle_pause(),
            Some(Key::Char('+' | '=') | Key::Up) => jukebox.volume_up(),
            Some(Key::Char('-') | Key::Down) => jukebox.volume_down(),
            _ if jukebox.has_song_ended() => jukebox.play_next()?,
            _ => {}
        }
        while let Some(notice) = jukebox.take_notice() {
            if !remote.has_screen() {
                writeln!(io::stderr(), "{}", appearance.apply(&notice))?;
            }
            last_notice = notice;
        }
        if remote.has_screen() {
            remote.draw(|look| view::screen(&jukebox, &last_notice, look))?;
            shown.clear();
            continue;
        }
        let lines = if launcher.options.json {
            vec![json::line(&NowPlaying::of(&jukebox))?]
        } else {
            let lines = view::lines(&jukebox, remote.has_keys());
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
