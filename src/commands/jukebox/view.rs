//! What is playing: as a screen, or as lines where there is no screen to redraw.

use std::time::Duration;

use super::menu::Menu;
use crate::{
    audio::Jukebox,
    engine::Colour,
    ui::{RenderOptions, layout, widgets},
};

const KEYS: [(&str, &str); 9] = [
    ("up down 1-9", "choose"),
    ("enter", "play"),
    ("space", "pause"),
    ("n", "next"),
    ("b", "back"),
    ("s", "shuffle"),
    ("m", "mute"),
    ("+ -", "volume"),
    ("q", "quit"),
];
const BAR_WIDTH: usize = 30;
/// Below this, the list needs the rows more than the song's description does.
const ROOMY_HEIGHT: usize = 16;

pub fn lines(jukebox: &Jukebox, menu: &Menu, has_keys: bool) -> Vec<String> {
    let title = |song: usize| &jukebox.songs()[song].title;
    let playing = title(jukebox.index());
    let mut lines = vec![format!(
        "{} {}: {playing}",
        state(jukebox),
        position(jukebox)
    )];
    if has_keys {
        let keys = KEYS.map(|(key, action)| format!("{key}: {action}"));
        let on_off = |on| if on { "on" } else { "off" };
        lines.push(format!("Volume {}", jukebox.volume()));
        lines.push(format!("Sound {}", on_off(!jukebox.is_muted())));
        lines.push(format!("Shuffle {}", on_off(jukebox.is_shuffled())));
        lines.push(format!("Keys: {}", keys.join(", ")));
        let song = menu.highlight();
        if song != jukebox.index() {
            lines.push(format!("Enter plays {}: {}", song + 1, title(song)));
        }
        lines.extend(Some(menu.notice.clone()).filter(|it| !it.is_empty()));
    }
    lines
}

pub fn screen(jukebox: &Jukebox, menu: &mut Menu, look: RenderOptions) -> Vec<String> {
    let song = &jukebox.songs()[jukebox.index()];
    let title = look.shout(Colour::Cyan, &song.title);
    let mut rows = vec![
        widgets::heading(look, "Jukebox", &settings(jukebox)),
        format!("  {}: {title}", state(jukebox)),
        format!("  {}", progress(jukebox, look)),
    ];
    if look.height >= ROOMY_HEIGHT {
        rows.insert(1, String::new());
        rows.insert(3, format!("  {}", look.dim(&song.about)));
    }
    let notice = match menu.typed() {
        Some(number) => format!("Track {number}: press Enter, or another digit."),
        None => menu.notice.clone(),
    };
    let mut foot = layout::wrap(&notice, look.width);
    foot.retain(|row| !row.is_empty());
    let keys = KEYS.map(|(key, action)| format!("{} {}", look.bold(key), look.dim(action)));
    foot.extend(layout::flow(&keys, "   ", look.width));

    let room = look.height.saturating_sub(rows.len() + foot.len() + 2);
    let in_view = menu.scroll(rows.len() + 1, room);
    let more = |count: usize, side: &str| match count {
        0 => String::new(),
        _ => look.dim(format!("  {count} more {side}")),
    };
    if room > 0 {
        rows.push(more(in_view.start, "above"));
        rows.extend(in_view.clone().map(|song| row(jukebox, menu, song, look)));
        rows.push(more(jukebox.songs().len() - in_view.end, "below"));
    }
    rows.extend(foot);
    let rows = rows.iter().map(|row| layout::shorten(row, look.width));
    rows.take(look.height).collect()
}

fn row(jukebox: &Jukebox, menu: &Menu, index: usize, look: RenderOptions) -> String {
    let song = &jukebox.songs()[index];
    let digits = jukebox.songs().len().to_string().len();
    let (is_playing, is_highlighted) = (index == jukebox.index(), index == menu.highlight());
    let mark = if is_playing { '*' } else { ' ' };
    let text = format!("{:>digits$} {mark} {}", index + 1, song.title);
    let colour = if is_playing {
        Colour::Cyan
    } else {
        Colour::Plain
    };
    let text = match is_highlighted {
        true => look.shout(colour, format!("> {text}")),
        false => look.paint(colour, format!("  {text}")),
    };
    match song.album.is_empty() {
        true => text,
        false => format!("{text}  {}", look.dim(&song.album)),
    }
}

fn progress(jukebox: &Jukebox, look: RenderOptions) -> String {
    let length = jukebox.length();
    let elapsed = jukebox.elapsed().min(length.unwrap_or(Duration::MAX));
    let tenths = |time: Duration| (time.as_secs_f32() * 10.0) as u32;
    let (done, whole) = length.map_or((0, 1), |length| (tenths(elapsed), tenths(length)));
    let bar = widgets::bar(
        look,
        Colour::Cyan,
        done,
        whole,
        BAR_WIDTH.min(look.width / 2),
    );
    let length = length.map_or("-:--".to_owned(), clock);
    format!("{bar} {} / {length}", clock(elapsed))
}

pub fn clock(time: Duration) -> String {
    format!("{}:{:02}", time.as_secs() / 60, time.as_secs() % 60)
}

fn settings(jukebox: &Jukebox) -> String {
    let shuffled = if jukebox.is_shuffled() {
        ", shuffled"
    } else {
        ""
    };
    let level = match jukebox.is_muted() {
        true => "muted".to_owned(),
        false => format!("volume {}", jukebox.volume()),
    };
    format!("{}{shuffled}, {level}", position(jukebox))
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
