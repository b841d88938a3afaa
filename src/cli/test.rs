//! `pocket test`

use std::{
    io::{self, BufWriter, Write},
    path::PathBuf,
};

use anyhow::{Result, bail, ensure};
use clap::Args;
use indicatif::{ProgressBar, ProgressStyle};

use super::{complain, host::Host, remark, row::RowPlayer};
use crate::{
    play::Status,
    sheet::{
        BugSheet, Plan, Summary,
        write::{self, Format},
    },
};

const EXAMPLES: &str = "\
A sheet needs two columns: Input holds the answers, and Expected Result the checks, one a line:
  fainted                          the game said it
  not: fainted                     it did not
  regex: \\d+ damage                the pattern matches
  event: hit side=player roll>=2   some event has those fields (--json shows them)
  not event: rejected              none has
  state: wins=1                    the final state has them
  exit: 2                          the exit status, which must otherwise be 0

Examples:
  pocket test bugs.csv
  pocket test bugs.xlsx --out results.xlsx --junit report.xml
  pocket test bugs.csv --only 12
  pocket test new.csv --command 'pet --name Tom' --bless --out blessed.csv";

/// Fewer rows are over before a bar could be read.
const FEWEST_ROWS_WITH_BAR: usize = 1000;

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct TestArgs {
    /// CSV, TSV, XLSX or ODS
    #[arg(required = true, value_name = "SHEET")]
    sheets: Vec<PathBuf>,
    /// Write the filled-in sheet, as .csv, .tsv, .xlsx or .md
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    /// Write a JUnit report, for CI
    #[arg(long, value_name = "FILE")]
    junit: Option<PathBuf>,
    /// Play only the rows with this ID, or else with this in their ID or label
    #[arg(long, value_name = "TEXT")]
    only: Option<String>,
    /// The command of rows that have none
    #[arg(
        long,
        value_name = "ARGS",
        default_value = "battle",
        allow_hyphen_values = true
    )]
    command: String,
    /// Fill the empty Expected cells from what happens
    #[arg(long, requires = "out")]
    bless: bool,
}

pub fn run(args: &TestArgs, host: Host) -> Result<Status> {
    let format = args.out.as_deref().map(Format::of).transpose()?;
    args.check_destinations()?;
    let sheets = args.sheets.iter().map(|path| BugSheet::open(path));
    let mut sheets = sheets.collect::<Result<Vec<_>>>()?;
    for note in sheets.iter().flat_map(|sheet| &sheet.notes) {
        remark(&format!("pocket: {note}"));
    }

    let plan = Plan {
        command: &args.command,
        only: args.only.as_deref(),
        bless: args.bless,
    };
    let (options, library) = (host.options, host.library);
    let new_player = || RowPlayer::new(options, library);
    let suites = plan.run(&mut sheets, new_player, |rows| {
        progress(rows, options.plain)
    });

    if let Some((path, format)) = args.out.as_ref().zip(format) {
        write::save(path, &format.render(&sheets)?)?;
    }
    if let Some(path) = &args.junit {
        write::save(path, &write::junit(&suites)?)?;
    }
    let summary = Summary::new(&suites);
    let mut out = BufWriter::new(io::stdout().lock());
    match options.json {
        true => summary.write_json(&mut out)?,
        false => summary.write_text(&mut out, host.look())?,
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

impl TestArgs {
    fn check_destinations(&self) -> Result<()> {
        for path in self.out.iter().chain(&self.junit) {
            ensure!(
                !self.sheets.iter().any(|it| write::is_same_file(it, path)),
                "{} is the sheet being read, which is never changed: name another file",
                path.display()
            );
            write::check_destination(path)?;
        }
        match (&self.out, &self.junit) {
            (Some(out), Some(junit)) if write::is_same_file(out, junit) => {
                bail!("--out and --junit both name {}", out.display())
            }
            _ => Ok(()),
        }
    }
}

/// It hides itself where stderr is no terminal.
fn progress(rows: usize, plain: bool) -> ProgressBar {
    let style = ProgressStyle::with_template("{wide_bar} {human_pos}/{human_len} rows, {eta} left");
    match style {
        Ok(style) if rows >= FEWEST_ROWS_WITH_BAR && !plain => {
            ProgressBar::new(rows as u64).with_style(style)
        }
        _ => ProgressBar::hidden(),
    }
}
