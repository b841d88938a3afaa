//! What is playing: as a screen, or as lines where there is no screen to redraw.

use std::time::Duration;

use crate::{
    audio::{Jukebox, Song},
    engine::Colour,
    ui::{RenderOptions, layout, widgets},
};

const KEYS: [(&str, &str); 5] = [
    ("space", "pause"),
    ("n", "next"),
    ("b", "back"),
    ("+ -", "volume"),
    ("q", "quit"),
];
const BAR_WIDTH: usize = 30;

pub fn lines(jukebox: &Jukebox, has_keys: bool) -> Vec<String> {
    let title = &jukebox.songs()[jukebox.index()].title;
    let mut lines = vec![format!("{} {}: {title}", state(jukebox), position(jukebox))];
    if has_keys {
        let keys = KEYS.map(|(key, action)| format!("{key}: {action}"));
        lines.push(format!("Volume {}", jukebox.volume()));
        lines.push(format!("Keys: {}", keys.join(", ")));
    }
    lines
}

pub fn screen(jukebox: &Jukebox, notice: &str, style: RenderOptions) -> Vec<String> {
    let height = style.height;
    let song = &jukebox.songs()[jukebox.index()];
    let aside = format!("{}, volume {}", position(jukebox), jukebox.volume());
    let mut rows = vec![
        widgets::heading(style, "Jukebox", &aside),
        String::new(),
        format!(
            "  {}: {}",
            state(jukebox),
            style.shout(Colour::Cyan, &song.title)
        ),
        format!("  {}", style.dim(&song.about)),
        format!("  {}", progress(song, jukebox.elapsed(), style)),
        String::new(),
    ];
    let keys = KEYS.map(|(key, action)| format!("{} {}", style.bold(key), style.dim(action)));
    let mut foot = vec![String::new()];
    if !notice.is_empty() {
        foot.extend(layout::wrap(notice, style.width));
    }
    foot.extend(layout::flow(&keys, "   ", style.width));

    rows.extend(song_list(
        jukebox,
        height.saturating_sub(rows.len() + foot.len()),
        style,
    ));
    rows.extend(foot);
    if rows.len() > height {
        rows.retain(|row| !row.is_empty());
    }
    let visible = rows.iter().take(height);
    visible.map(|row| layout::clip(row, style.width)).collect()
}

/// As many songs as there is room for, around the one that is playing.
fn song_list(jukebox: &Jukebox, room: usize, style: RenderOptions) -> Vec<String> {
    let (songs, current) = (jukebox.songs(), jukebox.index());
    let first = current
        .saturating_sub(room / 2)
        .min(songs.len().saturating_sub(room));
    let digits = songs.len().to_string().len();
    let row = |(index, song): (usize, &Song)| {
        let number = format!("{:>digits$}", index + 1);
        match index == current {
            true => style.paint(Colour::Cyan, format!("> {number}  {}", song.title)),
            false => format!("  {}  {}", style.dim(number), song.title),
        }
    };
    songs
        .iter()
        .enumerate()
        .skip(first)
        .take(room)
        .map(row)
        .collect()
}

fn progress(song: &Song, elapsed: Duration, style: RenderOptions) -> String {
    let clock = |seconds: u32| format!("{}:{:02}", seconds / 60, seconds % 60);
    let elapsed = elapsed.as_secs() as u32;
    let Some(length) = song.length.map(|length| length.as_secs() as u32) else {
        return clock(elapsed);
    };
    let bar = widgets::bar(
        style,
        Colour::Cyan,
        elapsed,
        length,
        BAR_WIDTH.min(style.width / 2),
    );
    format!("{bar} {} / {}", clock(elapsed.min(length)), clock(length))
}

fn state(jukebox: &Jukebox) -> &'static str {
    if jukebox.is_paused() {
        "Paused"
    } else {
        "Playing"
    }
}

fn position(jukebox: &Jukebox) -> String {
    format!("{} of {}", jukebox.index() + 1, jukebox.songs().len())
}
