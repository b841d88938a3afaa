//! `pocket music`

mod find;
mod list;

use std::{
    ffi::{OsStr, OsString},
    io::{self, Cursor, Write},
    path::{Path, PathBuf},
};

use anyhow::{Result, ensure};
use serde::Serialize;

use self::find::Found;
use super::jukebox;
use crate::{
    audio::{self, Jukebox, Playlist, Preview, PreviewSource, Repeat},
    cli::music::{MusicArgs, MusicCommand},
    engine::text::printable,
    files,
    overwrite::Seal,
    runtime::{Launcher, Status},
};

/// Its line has an even length, as a chunk must.
const WAV: Seal = Seal {
    command: "pocket music export",
    comment: ("", " "),
};

#[derive(Serialize)]
#[serde(tag = "event", rename = "exported")]
struct Exported {
    file: String,
}

pub fn run(args: &MusicArgs, launcher: Launcher) -> Result<Status> {
    // A title need not be quoted.
    let joined = |words: &[OsString]| PathBuf::from(words.join(OsStr::new(" ")));
    match &args.command {
        None | Some(MusicCommand::List) => list::run(launcher),
        Some(MusicCommand::Play {
            track,
            repeat,
            shuffle,
        }) => {
            let folder = launcher.music_folder()?;
            let repeat = if *repeat {
                Repeat::Forever
            } else {
                Repeat::Once
            };
            let (whole, files) = (
                joined(track),
                Vec::from_iter(track.iter().map(PathBuf::from)),
            );
            let found = match files.len() {
                0 => Found::Folder(folder.clone()),
                2.. if !whole.is_file() && files.iter().all(|it| it.is_file()) => {
                    Found::Files(files)
                }
                _ => find::anything(&whole, folder.as_deref())?,
            };
            let volume = volume(&launcher)?;
            let playlist = match found {
                Found::Folder(songs) => Playlist::Folder(songs),
                Found::Files(files) => Playlist::Files(files, repeat),
                Found::Piece(PreviewSource::Recording(file)) if launcher.is_live() => {
                    Playlist::Files(vec![file], repeat)
                }
                Found::Piece(source) => {
                    let user_music = folder.as_deref();
                    let preview = Preview {
                        source,
                        repeat,
                        user_music,
                        volume,
                    };
                    return play(&whole, preview, &launcher);
                }
            };
            let jukebox = Jukebox::start(playlist, volume, *shuffle, launcher.seed)?;
            jukebox::run(jukebox, &launcher)
        }
        Some(MusicCommand::Export { track, file }) => export(&joined(track), file, launcher),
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

fn play(track: &Path, preview: Preview, launcher: &Launcher) -> Result<Status> {
    let notify = |line: String| drop(writeln!(io::stderr(), "{}", printable(&line)));
    if launcher.is_live() {
        notify(format!("Playing {}. Ctrl-C stops it.", track.display()));
    }
    preview.play(notify).map(|()| Status::Done)
}

fn export(track: &Path, file: &Path, launcher: Launcher) -> Result<Status> {
    let score = find::score(track)?;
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
