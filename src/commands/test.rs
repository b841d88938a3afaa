//! `pocket test`

use std::{
    borrow::Cow,
    io::{self, BufWriter, Write},
    path::Path,
};

use anyhow::{Context, Result, anyhow, bail, ensure};
use indicatif::{ProgressBar, ProgressStyle};
use serde_json::json;

use super::stderr::{complain, remark};
use crate::{
    bugtest::{
        self, BugColumn, BugSheet, EventSchemas, FIELDS_LEGEND, JUNIT_START, Plan, RowPlayer,
        RunOptions, Summary,
    },
    cli::test::TestArgs,
    engine::text::{counted, list, printable},
    files, overwrite,
    runtime::{Launcher, Registry, Role, Status},
    spreadsheet::{Format, Mapping, Purpose},
};

/// Fewer rows are over before a bar could be read.
const MIN_ROWS_WITH_BAR: usize = 1000;

pub fn run(args: &TestArgs, registry: Registry, launcher: Launcher) -> Result<Status> {
    if !args.fields.is_empty() {
        return list_fields(&args.fields.join(" "), registry, launcher);
    }
    if let Some(path) = &args.init {
        return write_plan(path, &args.command, registry, launcher);
    }
    let format = args.out.as_deref().map(Format::of).transpose()?;
    check_destinations(args)?;
    let out = args.out.as_deref().zip(format);
    out.map_or(Ok(()), |(path, format)| format.check_results(path))?;
    let mappings = args
        .column
        .iter()
        .map(|text| Mapping::parse(text).map_err(|why| anyhow!("--column {why}")));
    let mappings = mappings.collect::<Result<Vec<_>>>()?;
    let mut sheets = open_sheets(args, &mappings)?;

    let (options, data_cache) = (launcher.options, launcher.data_cache);
    let run = RunOptions {
        command: &args.command,
        only: args.only.as_deref(),
        skipped_tabs: &args.skip_tab,
        bless: args.bless,
        update: args.update,
        strict: options.strict,
    };
    let new_player = |sheet: &Path| RowPlayer::new(registry, options, data_cache).for_sheet(sheet);
    let suites = run.run(&mut sheets, new_player, |rows| {
        progress(rows, options.plain)
    });

    let summary = Summary::new(&suites);
    // Each output is tried whatever becomes of the others.
    let filled = out.filter(|_| !summary.is_empty()).map(|(path, format)| {
        if format.is_sealed_in_a_cell() {
            bugtest::leave_room_for_seal(&mut sheets);
        }
        format.write(&sheets, path, Purpose::Results)
    });
    let junit = args.junit.as_deref().map(|path| {
        // Where letter case does not matter, the sheet just written may have this name.
        check_junit(path)?;
        files::save(path, &bugtest::junit(&suites)?)
    });
    let mut out = BufWriter::new(io::stdout().lock());
    match options.json {
        true => summary.write_json(&mut out)?,
        false => {
            summary.write_text(&mut launcher.appearance().writer(&mut out), launcher.look())?
        }
    }
    out.flush()?;
    for note in filled.transpose()?.unwrap_or_default() {
        remark(&format!("pocket: {note}"));
    }
    junit.transpose()?;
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

fn write_plan(
    path: &Path,
    command: &str,
    registry: Registry,
    launcher: Launcher,
) -> Result<Status> {
    let format = Format::of(path)?;
    files::check_destination(path)?;
    let check = || overwrite::check(path, &|_| bail!("a plan starts a new file. Name another"));
    check()?;
    let (options, data_cache) = (launcher.options, launcher.data_cache);
    let new_player = || RowPlayer::new(registry, options, data_cache).for_sheet(path);
    let seed = new_player().seed_of(command).map_err(|why| anyhow!(why))?;
    let Plan {
        sheet,
        rows,
        prompts,
    } = bugtest::plan(command, seed, new_player)?;
    check()?;
    format.write(&[sheet], path, Purpose::Plan)?;
    let file = path.display().to_string();
    let plan = json!({"event": "plan", "sheet": file, "rows": rows, "prompts": prompts});
    let pack = options
        .data
        .iter()
        .flat_map(|it| ["--data".into(), it.to_string_lossy()]);
    let words = Vec::from_iter(
        ["test".into(), path.to_string_lossy()]
            .into_iter()
            .chain(pack),
    );
    let test = bugtest::command::join(words.iter().map(|it: &Cow<str>| &**it));
    launcher.print(&[plan], |_| {
        let (rows, prompts) = (
            counted(rows as u64, "row"),
            counted(prompts as u64, "prompt"),
        );
        let lines = [
            format!("Wrote {rows} for {prompts} to {file}."),
            "They say what the game does today, bugs and all: read them.".to_owned(),
            format!("Play them with: pocket {test}"),
        ];
        lines.iter().map(|it| printable(it)).collect()
    })
}

fn list_fields(game: &str, registry: Registry, launcher: Launcher) -> Result<Status> {
    let games = || {
        registry
            .commands()
            .filter(|it| !matches!(it.role, Role::Tool))
    };
    let typed = Vec::from_iter(game.split_whitespace().map(str::to_lowercase));
    let command = games().find(|it| typed == it.words).with_context(|| {
        let games = list(games().map(|it| it.words.join(" ")), "or");
        format!("--fields takes one of the games: {games}")
    })?;
    let schemas = EventSchemas::of([command]);
    let objects = schemas
        .described()
        .map(|(name, fields)| json!({"event": "fields", "name": name, "fields": fields}));
    launcher.print(&Vec::from_iter(objects), |look| {
        let legend = FIELDS_LEGEND.map(|line| look.dim(line));
        [
            schemas.listing(look.width),
            vec![String::new()],
            legend.to_vec(),
        ]
        .concat()
    })
}

fn open_sheets(args: &TestArgs, mappings: &[Mapping<BugColumn>]) -> Result<Vec<BugSheet>> {
    let sheets = args
        .sheets
        .iter()
        .map(|path| BugSheet::open(path, mappings));
    let sheets = sheets.collect::<Result<Vec<_>>>()?;
    for mapping in mappings {
        let is_used = sheets
            .iter()
            .flat_map(BugSheet::tables)
            .any(|it| mapping.is_in(&it.header));
        ensure!(
            is_used,
            "--column names \"{}\", which no header has",
            mapping.heading
        );
    }
    for name in &args.skip_tab {
        let mut tabs = sheets.iter().flat_map(|sheet| &sheet.worksheets);
        ensure!(
            tabs.any(|it| it.name.eq_ignore_ascii_case(name)),
            "--skip-tab names \"{name}\", which is no tab"
        );
    }
    for note in sheets.iter().flat_map(|sheet| &sheet.notes) {
        remark(&format!("pocket: {note}"));
    }
    Ok(sheets)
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
    args.junit.as_deref().map_or(Ok(()), check_junit)?;
    match (&args.out, &args.junit) {
        (Some(out), Some(junit)) if files::is_same_file(out, junit) => {
            bail!("--out and --junit both name {}", out.display())
        }
        _ => Ok(()),
    }
}

fn check_junit(path: &Path) -> Result<()> {
    overwrite::check_start(path, JUNIT_START, "a JUnit report of `pocket test`")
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
