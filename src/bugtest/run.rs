//! Plays the rows of sheets on all cores, and fills in what happened.

use indicatif::ProgressBar;
use rayon::prelude::*;
use serde::Serialize;

use super::{
    BugSheet, Case, Outcome, Player,
    case::{BugColumn, is_case},
    outcome::RowChecker,
    text::{clipped, comparable},
};
use crate::spreadsheet::{Row, Table, whole_number};

const MAX_TITLE_CHARS: usize = 100;
const BATCH_ROWS: usize = 2048;

pub struct RunOptions<'a> {
    /// For rows that have none.
    pub command: &'a str,
    pub only: Option<&'a str>,
    pub bless: bool,
}

/// The rows of one worksheet that were played.
pub struct Suite {
    pub location: String,
    pub rows: Vec<RowResult>,
}

#[derive(Clone, Serialize)]
pub struct RowResult {
    pub row: u32,
    pub id: String,
    pub label: String,
    #[serde(flatten)]
    pub outcome: Outcome,
}

impl RowResult {
    /// `row 7 (B4: Two-word move)`
    pub fn title(&self) -> String {
        let name = match (self.id.as_str(), self.label.as_str()) {
            ("", "") => return format!("row {}", self.row),
            ("", name) | (name, "") => name.to_owned(),
            (id, label) => format!("{id}: {label}"),
        };
        let name = clipped(&name.replace('\n', " "), MAX_TITLE_CHARS);
        format!("row {} ({name})", self.row)
    }
}

impl RunOptions<'_> {
    /// Each thread gets its own player from `new_player`.
    pub fn run<P: Player>(
        &self,
        sheets: &mut [BugSheet],
        new_player: impl Fn() -> P + Sync,
        progress: impl FnOnce(usize) -> ProgressBar,
    ) -> Vec<Suite> {
        let filter = RowFilter::new(self.only, sheets);
        let tables = sheets.iter().flat_map(BugSheet::tables);
        let progress = progress(tables.map(|table| filter.select(table).len()).sum());
        let worksheets = sheets.iter_mut().flat_map(|sheet| &mut sheet.worksheets);
        let mut suites = Vec::new();
        for worksheet in worksheets.filter(|worksheet| !worksheet.tables.is_empty()) {
            let mut rows = Vec::new();
            for table in &mut worksheet.tables {
                let chosen = filter.select(table);
                let result = self.test_all(table, &chosen, &new_player, &progress);
                fill_in(table, &chosen, &result);
                rows.extend(result);
            }
            let location = worksheet.location.clone();
            suites.push(Suite { location, rows });
        }
        progress.finish_and_clear();
        suites
    }

    fn test_all<P: Player>(
        &self,
        table: &Table<BugColumn>,
        chosen: &[usize],
        new_player: &(impl Fn() -> P + Sync),
        progress: &ProgressBar,
    ) -> Vec<RowResult> {
        let new_checker = || RowChecker::new(new_player(), self.bless);
        let mut all = Vec::with_capacity(chosen.len());
        for batch in chosen.chunks(BATCH_ROWS) {
            let result = batch.par_iter().map_init(new_checker, |checker, &index| {
                self.test(checker, table, &table.rows[index])
            });
            let result: Vec<RowResult> = result.inspect(|_| progress.inc(1)).collect();
            // Copied, not moved: results left in the workers' heaps would fragment them, and
            // each row would take longer than the one before.
            all.extend_from_slice(&result);
        }
        all
    }

    fn test(
        &self,
        checker: &mut RowChecker<impl Player>,
        table: &Table<BugColumn>,
        row: &Row,
    ) -> RowResult {
        let outcome = Case::read(table, row, self.command)
            .and_then(|case| checker.check(&case, table.cell(row, BugColumn::Expected)));
        RowResult {
            row: row.number,
            id: id_of(table, row).to_owned(),
            label: table.cell(row, BugColumn::Label).to_owned(),
            outcome: outcome.unwrap_or_else(Outcome::error),
        }
    }
}

fn fill_in(table: &mut Table<BugColumn>, indices: &[usize], result: &[RowResult]) {
    table.ensure(BugColumn::Actual);
    table.ensure(BugColumn::Status);
    for (&index, RowResult { outcome, .. }) in indices.iter().zip(result) {
        if let Some(checks) = &outcome.blessed {
            table.set(index, BugColumn::Expected, checks.clone());
        }
        table.set(index, BugColumn::Actual, outcome.actual.clone());
        table.set(index, BugColumn::Status, outcome.verdict.to_string());
    }
}

fn id_of<'r>(table: &Table<BugColumn>, row: &'r Row) -> &'r str {
    whole_number(table.cell(row, BugColumn::Id))
}

/// Which rows `--only` picks.
enum RowFilter {
    All,
    /// Some row has this very ID, so `1` does not also pick `10`.
    Id(String),
    Mentioning(String),
}

impl RowFilter {
    fn new(only: Option<&str>, sheets: &[BugSheet]) -> Self {
        let Some(text) = only.map(|text| comparable(whole_number(text))) else {
            return Self::All;
        };
        let by_id = Self::Id(text.clone());
        let mut tables = sheets.iter().flat_map(BugSheet::tables);
        match tables.any(|table| !by_id.select(table).is_empty()) {
            true => by_id,
            false => Self::Mentioning(text),
        }
    }

    /// The indices of the table's cases that are picked.
    fn select(&self, table: &Table<BugColumn>) -> Vec<usize> {
        let is_picked = |row| match self {
            Self::All => true,
            Self::Id(id) => comparable(id_of(table, row)) == *id,
            Self::Mentioning(text) => [BugColumn::Id, BugColumn::Label]
                .into_iter()
                .any(|heading| comparable(table.cell(row, heading)).contains(text)),
        };
        let rows = table.rows.iter().enumerate();
        let picked = rows.filter(|&(_, row)| is_case(table, row) && is_picked(row));
        picked.map(|(index, _)| index).collect()
    }
}
