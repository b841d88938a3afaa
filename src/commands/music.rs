//! `pocket music`

use std::{
    io::{self, Cursor, Write},
    path::Path,
};

use anyhow::{Context, Result, anyhow, ensure};
use serde::Serialize;

use crate::{
    audio::{self, Audition, Piece, Repeat, repertoire, score::Score},
    engine::{
        Cue,
        text::{nearest, printable},
    },
    files,
    runtime::Status,
    ui::layout,
};
use crate::{
    cli::music::{Action, MusicArgs},
    runtime::Launcher,
};

#[derive(Serialize)]
#[serde(tag = "event", rename = "track")]
struct Listed {
    name: String,
    kind: Kind,
    title: String,
    about: String,
    seconds: f64,
}

#[derive(Clone, Copy, Serialize, strum::Display)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
enum Kind {
    Loop,
    Jingle,
    Effect,
}

#[derive(Serialize)]
#[serde(tag = "event", rename = "exported")]
struct Exported {
    file: String,
}

pub fn run(args: &MusicArgs, launcher: Launcher) -> Result<Status> {
    match &args.action {
        None | Some(Action::List) => list(launcher),
        Some(Action::Play { track, repeat }) => play(track, *repeat, &launcher),
        Some(Action::Export { track, file }) => export(track, file, launcher),
    }
}

fn list(launcher: Launcher) -> Result<Status> {
    let tracks = repertoire::cues()
        .map(Listed::of)
        .collect::<Result<Vec<_>>>()?;
    launcher.print(&tracks, |look| {
        let line = |track: &Listed| {
            let Listed {
                kind,
                title,
                about,
                seconds,
                ..
            } = track;
            let name = look.bold(layout::pad(&track.name, 10));
            format!(
                "{name}{kind:<7}{seconds:>4.1} s  {title} {}",
                look.dim(format!("({about})"))
            )
        };
        tracks.iter().map(line).collect()
    })
}

impl Listed {
    fn of(cue: Cue) -> Result<Self> {
        let Score {
            title,
            about,
            seconds,
            ..
        } = repertoire::score(cue)?;
        let kind = match cue {
            Cue::Music(_) => Kind::Loop,
            Cue::Jingle(_) => Kind::Jingle,
            Cue::Effect(_) => Kind::Effect,
        };
        let seconds = (seconds * 10.0).round() / 10.0;
        Ok(Self {
            name: repertoire::name(cue),
            kind,
            title,
            about,
            seconds,
        })
    }
}

fn play(track: &Path, repeat: bool, launcher: &Launcher) -> Result<Status> {
    let piece = piece_named(track)?;
    let volume = launcher.options.preferences().volume_in(&launcher.store);
    ensure!(
        !launcher.options.mute,
        "there is nothing to hear with --mute"
    );
    ensure!(volume > 0, "the volume is 0: raise it with --volume");
    let tell = |line: String| drop(writeln!(io::stderr(), "{}", printable(&line)));
    if launcher.is_live() {
        tell(format!("Playing {}. Ctrl-C stops it.", track.display()));
    }
    let audition = Audition {
        piece,
        repeat: if repeat {
            Repeat::Forever
        } else {
            Repeat::Once
        },
        own_music: launcher.options.music.as_deref(),
        volume,
    };
    audition.play(tell).map(|()| Status::Done)
}

fn export(track: &Path, file: &Path, launcher: Launcher) -> Result<Status> {
    let score = match piece_named(track)? {
        Piece::Cue(cue) => repertoire::score(cue)?,
        Piece::Score(score) => score,
    };
    let shown = file.display().to_string();
    let is_wav = file
        .extension()
        .is_some_and(|ending| ending.eq_ignore_ascii_case("wav"));
    ensure!(
        is_wav,
        "only WAV can be written: give {shown} a name that ends in .wav"
    );
    let mut wav = Cursor::new(Vec::new());
    audio::export(score, &mut wav)?;
    files::write_atomically(file, wav.get_ref())
        .with_context(|| format!("cannot write {shown}"))?;
    let done = format!("Wrote {}", printable(&shown));
    launcher.print(&[Exported { file: shown }], |_| vec![done])
}

fn piece_named(track: &Path) -> Result<Piece> {
    if Score::is_named_by(track) {
        let score = Score::read(track).with_context(|| track.display().to_string())?;
        return Ok(Piece::Score(score));
    }
    let name = track.to_string_lossy();
    repertoire::cue_named(&name).map(Piece::Cue).ok_or_else(|| {
        let names: Vec<_> = repertoire::cues().map(repertoire::name).collect();
        match nearest(&name, names.iter().map(String::as_str)) {
            Some(near) => anyhow!("there is no track called {name}: did you mean {near}?"),
            None => anyhow!(
                "there is no track called {name}: name a .score file, or one of {}",
                names.join(", ")
            ),
        }
    })
}
