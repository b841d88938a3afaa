//! `pocket test`

use std::io::{self, BufWriter, Write};

use anyhow::{Result, bail, ensure};
use indicatif::{ProgressBar, ProgressStyle};

use super::stderr::{complain, remark};
use crate::{
    bugtest::{self, BugSheet, RowPlayer, RunOptions, Summary},
    cli::test::TestArgs,
    files,
    runtime::{Launcher, Registry, Status},
    spreadsheet::Format,
};

/// Fewer rows are over before a bar could be read.
const MIN_ROWS_WITH_BAR: usize = 1000;

pub fn run(args: &TestArgs, registry: Registry, launcher: Launcher) -> Result<Status> {
    let format = args.out.as_deref().map(Format::of).transpose()?;
    check_destinations(args)?;
    let sheets = args.sheets.iter().map(|path| BugSheet::open(path));
    let mut sheets = sheets.collect::<Result<Vec<_>>>()?;
    for note in sheets.iter().flat_map(|sheet| &sheet.notes) {
        remark(&format!("pocket: {note}"));
    }

    let plan = RunOptions {
        command: &args.command,
        only: args.only.as_deref(),
        bless: args.bless,
    };
    let (options, data_cache) = (launcher.options, launcher.data_cache);
    let new_player = || RowPlayer::new(registry, options, data_cache);
    let suites = plan.run(&mut sheets, new_player, |rows| {
        progress(rows, options.plain)
    });

    if let Some((path, format)) = args.out.as_ref().zip(format) {
        files::save(path, &format.render(&sheets)?)?;
    }
    if let Some(path) = &args.junit {
        files::save(path, &bugtest::junit(&suites)?)?;
    }
    let summary = Summary::new(&suites);
    let mut out = BufWriter::new(io::stdout().lock());
    match options.json {
        true => summary.write_json(&mut out)?,
        false => summary.write_text(&mut out, launcher.look())?,
    }
    out.flush()?;
    Ok(match &args.only {
        _ if !summary.is_empty() => summary.status(),
        Some(text) => complain(
            &format!("pocket: no row has \"{text}\" in its ID or label"),
            Status::CheckFailed,
        ),
        None => complain(
            "pocket: there are no rows under the header",
            Status::CheckFailed,
        ),
    })
}

fn check_destinations(args: &TestArgs) -> Result<()> {
    for path in args.out.iter().chain(&args.junit) {
        ensure!(
            !args.sheets.iter().any(|it| files::is_same_file(it, path)),
            "{} is the sheet being read, which is never changed: name another file",
            path.display()
        );
        files::check_destination(path)?;
    }
    match (&args.out, &args.junit) {
        (Some(out), Some(junit)) if files::is_same_file(out, junit) => {
            bail!("--out and --junit both name {}", out.display())
        }
        _ => Ok(()),
    }
}

/// It hides itself where stderr is no terminal.
fn progress(rows: usize, plain: bool) -> ProgressBar {
    let style = ProgressStyle::with_template("{wide_bar} {human_pos}/{human_len} rows, {eta} left");
    match style {
        Ok(style) if rows >= MIN_ROWS_WITH_BAR && !plain => {
            ProgressBar::new(rows as u64).with_style(style)
        }
        _ => ProgressBar::hidden(),
    }
}
