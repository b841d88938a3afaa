//! `pocket test`

mod changed_game;
mod checks;
mod evidence;
mod fields;
mod filing;
mod isolation;
mod markdown;
#[cfg(target_os = "linux")]
mod memory;
mod own_words;
mod pitfalls;
mod reading;
mod running;
mod steps;
mod upkeep;
mod workbooks;
mod writing;
mod xlsx;

use std::{collections::BTreeMap, fs, path::PathBuf};

use serde_json::Value;

use crate::support::{Run, Sandbox};

pub fn fixture(name: &str) -> Vec<u8> {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/sheets");
    fs::read(format!("{folder}/{name}")).unwrap()
}

/// Everything in the sandbox but the sheet, to see that nothing was touched.
pub fn files(sandbox: &Sandbox) -> BTreeMap<PathBuf, Option<Vec<u8>>> {
    let paths = walkdir::WalkDir::new(sandbox.root()).into_iter();
    let paths = paths.map(|entry| entry.unwrap().into_path());
    let others = paths.filter(|path| !path.ends_with("bugs.csv"));
    others
        .map(|path| (path.clone(), fs::read(path).ok()))
        .collect()
}

pub fn csv<'a>(rows: impl IntoIterator<Item = impl AsRef<[&'a str]>>, separator: u8) -> String {
    let mut builder = csv::WriterBuilder::new();
    let builder = builder.delimiter(separator).flexible(true);
    let mut writer = builder.from_writer(Vec::new());
    for row in rows {
        writer.write_record(row.as_ref()).unwrap();
    }
    String::from_utf8(writer.into_inner().unwrap()).unwrap()
}

pub fn cells(text: &str) -> Vec<Vec<String>> {
    let mut builder = csv::ReaderBuilder::new();
    let builder = builder.has_headers(false).flexible(true);
    let rows = builder.from_reader(text.as_bytes()).into_deserialize();
    rows.map(Result::unwrap).collect()
}

/// Rows of a command, its answers and its checks.
pub fn sheet(rows: &[[&str; 3]]) -> String {
    csv([["Command", "Input", "Expected"]].iter().chain(rows), b',')
}

pub fn sandbox_with(contents: impl AsRef<[u8]>) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("bugs.csv", contents);
    sandbox
}

pub fn test(contents: impl AsRef<[u8]>) -> Run {
    sandbox_with(contents).run("test bugs.csv --json", "")
}

pub fn column(run: &Run, field: &str) -> Vec<String> {
    let text = |row: &Value| row[field].as_str().unwrap_or_default().to_owned();
    run.named("row").iter().map(text).collect()
}

pub fn statuses(run: &Run) -> Vec<String> {
    column(run, "status")
}

/// Plays rows of a command, answers, checks and the status that each should get.
#[track_caller]
fn expect_in(sandbox: &Sandbox, rows: &[[&str; 4]]) -> Run {
    let cases: Vec<[&str; 3]> = rows.iter().map(|&[a, b, c, _]| [a, b, c]).collect();
    sandbox.write("bugs.csv", sheet(&cases));
    let run = sandbox.run("test bugs.csv --json", "");
    let played = run.named("row");
    assert_eq!(played.len(), rows.len(), "{}", run.stderr);
    for (row, played) in rows.iter().zip(played) {
        assert_eq!(played["status"], row[3], "{row:?}\n{}", played["actual"]);
    }
    run
}

#[track_caller]
fn expect(rows: &[[&str; 4]]) -> Run {
    expect_in(&Sandbox::new(), rows)
}

/// Plays a sheet of `tests/fixtures/sheets/pitfalls`.
fn run(name: &str, options: &str) -> Run {
    let sandbox = sandbox_with(fixture(&format!("pitfalls/{name}")));
    sandbox.run(&format!("test bugs.csv --json {options}"), "")
}

#[track_caller]
fn assert_says(run: &Run, row: usize, words: &str) {
    let actual = &column(run, "actual")[row];
    assert!(actual.contains(words), "{actual}");
}

/// A pass with a doubt is `DOUBT`.
fn grades(run: &Run) -> Vec<String> {
    let grade = |row: Value| match (
        row["status"].as_str().unwrap(),
        row["doubts"].as_array().unwrap().len(),
    ) {
        ("PASS", 1..) => "DOUBT".to_owned(),
        (status, _) => status.to_owned(),
    };
    run.named("row").into_iter().map(grade).collect()
}

/// As [`expect`], where `PASS` is a pass without a doubt.
#[track_caller]
fn expect_grades(rows: &[[&str; 4]]) -> Run {
    let run = test(sheet(&Vec::from_iter(
        rows.iter().map(|&[a, b, c, _]| [a, b, c]),
    )));
    assert_eq!(grades(&run).len(), rows.len(), "{}", run.stderr);
    for ((row, grade), actual) in rows.iter().zip(grades(&run)).zip(column(&run, "actual")) {
        assert_eq!(grade, row[3], "{row:?}\n{actual}");
    }
    run
}
