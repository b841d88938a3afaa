//! `--record`: writes a game as a script, or as a new row of a bug-test sheet.

use std::{ffi::OsString, path::Path};

use anyhow::{Context, Result, bail, ensure};

use super::stderr::remark;
use crate::{
    bugtest::{
        self, Recorded, RowPlayer, command,
        row_player::{FRESH_SAVES, game_args, seed_and_pack_args},
    },
    engine::text::printable,
    files,
    runtime::{Invocation, Launcher, Options, Recording, Registry, Role, Status, signals},
};

enum RecordAs {
    Script,
    Row,
}

/// Runs a game's command, and records it if that was asked for.
pub fn run(
    invocation: &Invocation,
    arguments: &[OsString],
    registry: Registry,
    launcher: Launcher,
) -> Result<Status> {
    let (options, data_cache, seed) = (launcher.options, launcher.data_cache, launcher.seed);
    let (Some(path), Role::Game { id, .. }) = (&options.record, invocation.command.role) else {
        return invocation.run(launcher);
    };
    let form = check_destination(path, options)?;
    let date =
        Some(launcher.now()).filter(|_| invocation.command.follows_date && options.now.is_none());
    let mut recording = Recording::default();
    let played = invocation.run(Launcher {
        recording: Some(&mut recording),
        ..launcher
    });
    // However the game ended: a run that went wrong is the one most worth keeping.
    let Some(lines) = recording.lines() else {
        return played;
    };
    signals::forget();
    let typed = arguments.iter().skip(1);
    let mut words = game_args(typed.map(|word| word.to_string_lossy().into_owned()));
    words.extend(date.map(|now| format!("--now={now:.0}")));
    let shown = path.display();
    match form {
        RecordAs::Script => {
            words.extend(seed_and_pack_args(seed, options));
            words.extend(["--script".to_owned(), shown.to_string()]);
            let command = printable(&command::join(words.iter().map(String::as_str)));
            let mut script = format!("# pocket {command} {FRESH_SAVES}\n");
            script.extend(lines.iter().flat_map(|line| [line, "\n"]));
            files::save(path, script.as_bytes())?;
            remark(&format!(
                "Recorded in {shown}. The command at its top plays it again."
            ));
        }
        RecordAs::Row => {
            let recorded = Recorded {
                label: &format!("Recorded {id}"),
                command: &command::join(words.iter().map(String::as_str)),
                seed,
                lines,
            };
            bugtest::append(
                path,
                &recorded,
                RowPlayer::new(registry, options, data_cache),
            )?;
            let pack = options
                .data
                .as_ref()
                .map_or("", |_| " Test it with the same --data.");
            remark(&format!("Recorded as the last row of {shown}.{pack}"));
        }
    }
    played
}

/// Whatever could stop the recording from being kept is found now, before the game.
fn check_destination(path: &Path, options: &Options) -> Result<RecordAs> {
    let shown = path.display();
    let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
    let form = match extension.to_str() {
        Some("csv" | "tsv") => RecordAs::Row,
        Some("xlsx" | "xlsm" | "xls" | "ods") => {
            bail!("a row cannot be added to the workbook {shown}: record to a .csv file")
        }
        _ => RecordAs::Script,
    };
    let is_script = |script: &Path| files::is_same_file(script, path);
    ensure!(
        !options.script.as_deref().is_some_and(is_script),
        "{shown} is the script being played: record to another file"
    );
    files::check_destination(path)?;
    if let RecordAs::Row = form {
        bugtest::can_append(path).with_context(|| format!("cannot add a row to {shown}"))?;
    }
    Ok(form)
}
