//! Tells a sheet that a run filled in from one that a tester keeps. CSV has no place for a seal.

use std::collections::HashMap;

use anyhow::{Result, bail, ensure};

use super::{
    BugSheet, Verdict,
    columns::{BugColumn, is_case},
    outcome::LAST_WORDS,
};
use crate::spreadsheet::{Row, Table};

const ADVICE: &str = "Name another place, or move it";

/// A run filled in some of the cases of `old`, and the others are still in the sheets being `read`.
pub fn is_earlier_results(old: &BugSheet, read: &[BugSheet]) -> Result<()> {
    let sources = read.iter().flat_map(cases);
    let sources: HashMap<_, _> = sources
        .map(|(table, row)| {
            (
                all_but_actual(table, row),
                table.cell(row, BugColumn::Actual),
            )
        })
        .collect();
    let mut was_run = false;
    for (table, row) in cases(old) {
        let [actual, status] = [BugColumn::Actual, BugColumn::Status].map(|it| table.cell(row, it));
        match sources.get(&all_but_actual(table, row)) {
            _ if is_result_of_a_run(actual, status) => was_run = true,
            Some(&source) if source == actual => {}
            // A manual row keeps the tester's Status.
            Some(&"") if !status.is_empty() => was_run = true,
            _ => bail!(
                "its row {} has a case or a result that `pocket test` did not write. {ADVICE}",
                row.number
            ),
        }
    }
    ensure!(was_run, "`pocket test` did not fill it in. {ADVICE}");
    Ok(())
}

fn cases(sheet: &BugSheet) -> impl Iterator<Item = (&Table<BugColumn>, &Row)> {
    let rows = sheet
        .tables()
        .flat_map(|it| it.rows.iter().map(move |row| (it, row)));
    rows.filter(|(table, row)| is_case(table, row))
}

fn all_but_actual<'r>(table: &Table<BugColumn>, row: &'r Row) -> Vec<&'r str> {
    let actual = table.index_of(BugColumn::Actual);
    let others = row.filled().filter(|&(index, _)| Some(index) != actual);
    others.map(|(_, text)| text).collect()
}

fn is_result_of_a_run(actual: &str, status: &str) -> bool {
    match status.parse() {
        Ok(Verdict::Manual | Verdict::Error | Verdict::Skip) => !actual.is_empty(),
        Ok(_) => actual.contains(LAST_WORDS.trim()),
        Err(_) => false,
    }
}
