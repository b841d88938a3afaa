//! `pocket music`

use std::{
    ffi::{OsStr, OsString},
    io::{self, Cursor, Write},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, bail, ensure};
use serde::Serialize;

use super::jukebox;
use crate::{
    audio::{self, Preview, PreviewSource, Repeat, builtin_scores, score::Score},
    cli::music::{MusicArgs, MusicCommand},
    engine::{
        Cue,
        text::{fold, nearest, printable},
    },
    files,
    overwrite::Seal,
    runtime::{Launcher, Status},
    ui::layout,
};

/// Its line has an even length, as a chunk must.
const WAV: Seal = Seal {
    command: "pocket music export",
    comment: ("", " "),
};

#[derive(Serialize)]
#[serde(tag = "event", rename = "track")]
struct TrackInfo {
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
    // A title need not be quoted.
    let joined = |words: &[OsString]| PathBuf::from(words.join(OsStr::new(" ")));
    match &args.command {
        None | Some(MusicCommand::List) => list(launcher),
        Some(MusicCommand::Play { track, .. }) if track.is_empty() => {
            jukebox::run(&launcher, volume(&launcher)?)
        }
        Some(MusicCommand::Play { track, repeat }) => play(&joined(track), *repeat, &launcher),
        Some(MusicCommand::Export { track, file }) => export(&joined(track), file, launcher),
    }
}

fn list(launcher: Launcher) -> Result<Status> {
    let tracks = builtin_scores::cues()
        .map(TrackInfo::of)
        .collect::<Result<Vec<_>>>()?;
    launcher.print(&tracks, |style| {
        let line = |track: &TrackInfo| {
            let TrackInfo {
                kind,
                title,
                about,
                seconds,
                ..
            } = track;
            let name = style.bold(layout::pad(&track.name, 10));
            format!(
                "{name}{kind:<7}{seconds:>4.1} s  {title} {}",
                style.dim(format!("({about})"))
            )
        };
        tracks.iter().map(line).collect()
    })
}

impl TrackInfo {
    fn of(cue: Cue) -> Result<Self> {
        let Score {
            title,
            about,
            seconds,
            ..
        } = builtin_scores::score(cue)?;
        let kind = match cue {
            Cue::Music(_) => Kind::Loop,
            Cue::Jingle(_) => Kind::Jingle,
            Cue::Effect(_) => Kind::Effect,
        };
        let seconds = (seconds * 10.0).round() / 10.0;
        Ok(Self {
            name: builtin_scores::name(cue),
            kind,
            title,
            about,
            seconds,
        })
    }
}

fn volume(launcher: &Launcher) -> Result<u8> {
    let volume = launcher.options.preferences().volume_in(&launcher.store);
    ensure!(
        !launcher.options.mute,
        "there is nothing to hear with --mute"
    );
    ensure!(volume > 0, "the volume is 0: raise it with --volume");
    Ok(volume)
}

fn play(track: &Path, repeat: bool, launcher: &Launcher) -> Result<Status> {
    let source = find_source(track)?;
    let volume = volume(launcher)?;
    let notify = |line: String| drop(writeln!(io::stderr(), "{}", printable(&line)));
    if launcher.is_live() {
        notify(format!("Playing {}. Ctrl-C stops it.", track.display()));
    }
    let preview = Preview {
        source,
        repeat: if repeat {
            Repeat::Forever
        } else {
            Repeat::Once
        },
        user_music: launcher.options.music.as_deref(),
        volume,
    };
    preview.play(notify).map(|()| Status::Done)
}

fn export(track: &Path, file: &Path, launcher: Launcher) -> Result<Status> {
    let score = match find_source(track)? {
        PreviewSource::Cue(cue) => builtin_scores::score(cue)?,
        PreviewSource::Score(score) => score,
    };
    let shown = file.display().to_string();
    let is_wav = file
        .extension()
        .is_some_and(|ending| ending.eq_ignore_ascii_case("wav"));
    ensure!(
        is_wav,
        "only WAV can be written: give {shown} a name that ends in .wav"
    );
    files::check_destination(file)?;
    WAV.check(file)?;
    let mut wav = Cursor::new(Vec::new());
    audio::export(score, &mut wav)?;
    files::save(file, &sealed(wav.into_inner()))?;
    let done = format!("Wrote {}", printable(&shown));
    launcher.print(&[Exported { file: shown }], |_| vec![done])
}

/// The seal is a last chunk, which the size of the whole counts.
fn sealed(mut wav: Vec<u8>) -> Vec<u8> {
    let length = WAV.line(&[]).len();
    wav.extend(b"JUNK".iter().chain(&(length as u32).to_le_bytes()));
    let size = (wav.len() + length - 8) as u32;
    wav[4..8].copy_from_slice(&size.to_le_bytes());
    WAV.on(wav)
}

fn find_source(track: &Path) -> Result<PreviewSource> {
    if Score::is_score_file(track) {
        let score = Score::read(track).with_context(|| track.display().to_string())?;
        return Ok(PreviewSource::Score(score));
    }
    let name = printable(&track.to_string_lossy());
    if let Some(cue) = builtin_scores::find_cue(&name) {
        return Ok(PreviewSource::Cue(cue));
    }
    let mut titles = Vec::new();
    for cue in builtin_scores::cues() {
        let title = builtin_scores::score(cue)?.title;
        if fold(&title) == fold(&name) {
            return Ok(PreviewSource::Cue(cue));
        }
        titles.push(title);
    }
    let names: Vec<_> = builtin_scores::cues().map(builtin_scores::name).collect();
    match nearest(&name, names.iter().chain(&titles).map(String::as_str)) {
        Some(near) => bail!("there is no track called {name}: did you mean {near}?"),
        None => bail!(
            "there is no track called {name}: name a .score file, or one of {}",
            names.join(", ")
        ),
    }
}
