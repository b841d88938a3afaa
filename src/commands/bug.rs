//! `bug NOTE`: adds the game so far to a sheet, and never ends the game.

use std::{
    fs,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result};

use super::replay::{Replay, keep_saves};
use crate::{
    bugtest::{self, Recorded, command::pack_name},
    engine::text::{list, printable},
    files,
    runtime::{Bug, Filed, Gap, Recording},
    save::Store,
    spreadsheet::Format,
};

const SHEET: &str = "bugs.csv";
/// `bugs-2.csv` and so on are tried where the sheet cannot take a row.
const SPARE_SHEETS: u32 = 9;

pub fn file(replay: &Replay, recording: &Recording, bug: &Bug) -> Filed {
    let recorded_to = replay.options.record.as_deref();
    let sheet = recorded_to.filter(|it| Format::of(it).is_ok());
    let sheet = sheet.unwrap_or(Path::new(SHEET));
    let add_to = |sheet: &Path| add_row(replay, recording, bug, sheet);
    add_to(sheet).unwrap_or_else(|error| {
        let trouble = format!("{} took no row: {error:#}.", sheet.display());
        match spare_sheets(replay).find_map(|spare| add_to(&spare).ok()) {
            Some(filed) => Filed {
                message: format!("{trouble} {}", filed.message),
                ..filed
            },
            None => Filed {
                sheet: None,
                message: format!(
                    "{trouble} Nor did any other place: mend that, and file it again."
                ),
            },
        }
    })
}

/// In this folder, then with the saves, and last in a temporary folder.
fn spare_sheets(replay: &Replay) -> impl Iterator<Item = PathBuf> {
    let here = (2..=SPARE_SHEETS).map(|number| PathBuf::from(format!("bugs-{number}.csv")));
    let home = std::iter::once_with(|| match replay.options.store() {
        Ok(Store::Folder(folder)) => fs::create_dir_all(&folder).ok().map(|()| folder),
        _ => None,
    });
    let temporary = std::iter::once_with(|| {
        let folder = tempfile::Builder::new().prefix("pocket-").tempdir();
        Some(folder.ok()?.keep())
    });
    here.chain(home.chain(temporary).flatten().map(|it| it.join(SHEET)))
}

fn add_row(replay: &Replay, recording: &Recording, bug: &Bug, sheet: &Path) -> Result<Filed> {
    files::check_destination(files::ordinary(sheet)?)?;
    bugtest::can_append(sheet)?;
    let saves = keep_saves(recording, sheet).context("the save cannot be kept")?;
    let mut words = replay.words(recording);
    let pack = replay.options.data.as_deref();
    words.extend(pack.map(|it| format!("--data={}", pack_name(it))));
    let (lines, gap) = recording.so_far();
    let recorded = Recorded {
        label: &printable(bug.note),
        command: &Replay::cell(&words, &saves),
        seed: recording.seed,
        lines,
    };
    let caveat = gap.map(|gap| match gap {
        Gap::Secret => "The row stops before this turn, whose choice is still secret.",
        Gap::TooMany => "The row has only the first answers of so long a game: --record keeps all.",
    });
    let player = replay.player(sheet);
    let caveat = bugtest::append_bug(sheet, &recorded, &bug.state, caveat, player)?;

    let sheet = sheet.display().to_string();
    let mut message = match list(saves.iter().map(|it| it.display()), "and") {
        saves if saves.is_empty() => format!("Filed as the last row of {sheet}."),
        saves => format!("Filed as the last row of {sheet}, which needs {saves}."),
    };
    message.extend(pack.map(|_| " Test it with the same --data."));
    message.extend(caveat.into_iter().flat_map(|it| [" ", it]));
    let sheet = Some(sheet);
    Ok(Filed { sheet, message })
}
