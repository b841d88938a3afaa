//! `--record`: writes a game as a script, or as a new row of a bug-test sheet.

use std::{
    io::Write,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, bail, ensure};

use super::{
    replay::{Replay, keep_saves},
    stderr::remark,
};
use crate::{
    bugtest::{
        self, Recorded,
        command::{self, FRESH_SAVES, from_save_arg, seed_and_pack_args},
    },
    engine::{GameId, text::printable},
    files,
    overwrite::Seal,
    runtime::{Options, Recording, Status, signals},
    spreadsheet::{Format, NUMBERS_HINT},
};

const SCRIPT: Seal = Seal {
    command: "pocket --record",
    comment: ("# ", ""),
};

enum RecordAs {
    Script,
    Row,
}

/// Launches a game, and then writes what was played to `path`.
pub fn around(
    play: impl FnOnce(&mut Recording) -> Result<Status>,
    id: GameId,
    path: &Path,
    replay: &Replay,
) -> Result<Status> {
    let options = replay.options;
    let form = check_destination(path, options)?;
    let mut recording = Recording::default();
    let played = play(&mut recording);
    // However the game ended: a run that went wrong is the one most worth keeping.
    let Some(lines) = recording.lines() else {
        return played;
    };
    signals::forget();
    let seed = recording.seed;
    let words = replay.words(&recording);
    let saves = keep_saves(&recording, path)?;
    let shown = path.display();
    let script = |path: &Path| {
        let place = ["--script".to_owned(), path.display().to_string()];
        let words = [
            words.clone(),
            saves.iter().map(|it| from_save_arg(it)).collect(),
            seed_and_pack_args(seed, options),
            place.to_vec(),
        ]
        .concat();
        let command = printable(&command::join(words.iter().map(String::as_str)));
        let mut script = format!("# pocket {command} {FRESH_SAVES}\n");
        script.extend(lines.iter().flat_map(|line| [line, "\n"]));
        SCRIPT.on(script.into_bytes())
    };
    let written = match form {
        // A game is long enough for the file to have changed.
        RecordAs::Script => SCRIPT
            .check(path)
            .and_then(|()| files::save(path, &script(path))),
        RecordAs::Row => {
            let recorded = Recorded {
                label: &format!("Recorded {id}"),
                command: &Replay::cell(&words, &saves),
                seed,
                lines,
            };
            bugtest::append(path, &recorded, replay.player(path))
                .with_context(|| format!("cannot add a row to {shown}"))
        }
    };
    if let Err(error) = written {
        let Ok(kept) = keep_beside(path, &script) else {
            return Err(error);
        };
        bail!(
            "{error:#}. The game was kept as the script {}",
            kept.display()
        );
    }
    remark(&match (form, &options.data) {
        (RecordAs::Script, _) => {
            format!("Recorded in {shown}. The command at its top plays it again.")
        }
        (RecordAs::Row, None) => format!("Recorded as the last row of {shown}."),
        (RecordAs::Row, Some(_)) => {
            format!("Recorded as the last row of {shown}. Test it with the same --data.")
        }
    });
    for save in &saves {
        remark(&format!("It starts from the save {}.", save.display()));
    }
    played
}

/// Writes a script under a new name, which it gives.
fn keep_beside(path: &Path, script: &dyn Fn(&Path) -> Vec<u8>) -> Result<PathBuf> {
    let (mut file, kept) = tempfile::Builder::new()
        .prefix("recording-")
        .suffix(".txt")
        .tempfile_in(files::folder_of(path))?
        .keep()?;
    file.write_all(&script(&kept))?;
    Ok(kept)
}

/// Whatever could stop the recording from being kept is found now, before the game.
fn check_destination(path: &Path, options: &Options) -> Result<RecordAs> {
    let shown = path.display();
    let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
    let form = match extension.to_str() {
        _ if Format::of(path).is_ok() => RecordAs::Row,
        Some("numbers") => bail!("cannot record to {shown}: {NUMBERS_HINT}"),
        Some("xlsm" | "xls" | "ods") => {
            bail!("a row cannot be added to the workbook {shown}: record to a .csv or .xlsx file")
        }
        _ => RecordAs::Script,
    };
    let is_script = |script: &Path| files::is_same_file(script, path);
    ensure!(
        !options.script.as_deref().is_some_and(is_script),
        "{shown} is the script being played: record to another file"
    );
    files::check_destination(path)?;
    match form {
        RecordAs::Row => {
            bugtest::can_append(path).with_context(|| format!("cannot add a row to {shown}"))?
        }
        RecordAs::Script => SCRIPT.check(path)?,
    }
    Ok(form)
}
