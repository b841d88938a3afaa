//! `pocket music list`

use std::{
    io::{self, Write},
    path::Path,
    time::Duration,
};

use anyhow::Result;
use serde::Serialize;

use crate::{
    audio::{self, MusicFolder, builtin_scores, title_of},
    commands::jukebox::clock,
    engine::{Cue, text::printable},
    runtime::{Launcher, Status},
    ui::{RenderOptions, layout},
};

#[derive(Serialize)]
#[serde(tag = "event", rename = "track")]
struct TrackInfo {
    name: String,
    kind: Kind,
    title: String,
    /// Of a file, why it cannot be played.
    about: String,
    /// Not every file says.
    seconds: Option<f64>,
    #[serde(skip)]
    is_file: bool,
}

#[derive(Clone, Copy, Serialize, strum::Display)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
enum Kind {
    Loop,
    Jingle,
    Effect,
    Song,
}

/// `--music` lists that folder alone. One that is remembered follows the built-in music.
pub fn run(launcher: Launcher) -> Result<Status> {
    let builtin = builtin_scores::cues().filter(|_| launcher.options.music.is_none());
    let mut tracks = builtin.map(TrackInfo::of).collect::<Result<Vec<_>>>()?;
    if let Some(path) = launcher.music_folder()? {
        let folder = MusicFolder::scan(&path);
        if folder.is_empty() {
            let note = printable(&format!("No music was found in {}.", path.display()));
            writeln!(io::stderr(), "{}", launcher.appearance().apply(&note))?;
        }
        let files = folder.files();
        tracks.extend(files.map(|(cue, file)| TrackInfo::of_file(cue, file, &folder)));
    }
    launcher.print(&tracks, |look| {
        tracks.iter().map(|track| track.line(look)).collect()
    })
}

impl TrackInfo {
    fn of(cue: Cue) -> Result<Self> {
        let score = builtin_scores::score(cue)?;
        Ok(Self {
            name: builtin_scores::name(cue),
            kind: Kind::of(cue),
            title: score.title,
            about: score.about,
            seconds: Some(in_tenths(score.seconds)),
            is_file: false,
        })
    }

    fn of_file(cue: Option<Cue>, file: &Path, folder: &MusicFolder) -> Self {
        let (length, about) = match audio::stated_length(file) {
            Ok(length) => (length, String::new()),
            Err(problem) => (None, format!("cannot be played: {problem:#}")),
        };
        Self {
            name: folder.name_of(file).display().to_string(),
            kind: cue.map_or(Kind::Song, Kind::of),
            title: title_of(file),
            about,
            seconds: length.map(|length| in_tenths(length.as_secs_f64())),
            is_file: true,
        }
    }

    fn line(&self, look: RenderOptions) -> String {
        let Self { kind, title, .. } = self;
        let about = match self.about.is_empty() {
            true => String::new(),
            false => look.dim(format!(" ({})", printable(&self.about))),
        };
        if self.is_file {
            let length = self.seconds.map(|it| clock(Duration::from_secs_f64(it)));
            let (length, name) = (length.unwrap_or_default(), look.bold(printable(&self.name)));
            return format!("{kind:<7}{length:>6}  {name}{about}");
        }
        let name = look.bold(layout::pad(&self.name, 10));
        let seconds = self.seconds.unwrap_or_default();
        format!("{name}{kind:<7}{seconds:>4.1} s  {title}{about}")
    }
}

impl Kind {
    fn of(cue: Cue) -> Self {
        match cue {
            Cue::Music(_) => Self::Loop,
            Cue::Jingle(_) => Self::Jingle,
            Cue::Effect(_) => Self::Effect,
        }
    }
}

fn in_tenths(seconds: f64) -> f64 {
    (seconds * 10.0).round() / 10.0
}
