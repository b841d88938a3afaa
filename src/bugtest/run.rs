//! Plays the rows of sheets on all cores, and fills in what happened.

use indicatif::ProgressBar;
use rayon::prelude::*;
use serde::Serialize;

use super::{
    BugSheet, Case, Outcome,
    case::{Heading, is_case},
    outcome::Judge,
    wording::{clipped, comparable},
};
use crate::{
    runtime::{Capture, Status},
    spreadsheet::{Row, Table, whole_number},
};

const LONGEST_TITLE: usize = 100;
const ROWS_A_BATCH: usize = 2048;

/// Knows the command line and the games, which a sheet does not.
pub trait Player {
    /// Plays in scratch saves, into `capture`. An error says why the case may not be played.
    fn play(&mut self, case: &Case, capture: &mut Capture) -> Result<Ending, String>;

    /// What to type in a shell to see the same game.
    fn command_line(&mut self, case: &Case) -> String;
}

pub struct Ending {
    pub status: Status,
    /// What a shell would have been given on stderr.
    pub message: Option<String>,
}

pub struct Plan<'a> {
    /// For rows that have none.
    pub command: &'a str,
    pub only: Option<&'a str>,
    pub bless: bool,
}

/// The rows of one worksheet that were played.
pub struct Suite {
    pub place: String,
    pub rows: Vec<Tested>,
}

#[derive(Clone, Serialize)]
pub struct Tested {
    pub row: u32,
    pub id: String,
    pub label: String,
    #[serde(flatten)]
    pub outcome: Outcome,
}

impl Tested {
    /// `row 7 (B4: Two-word move)`
    pub fn title(&self) -> String {
        let name = match (self.id.as_str(), self.label.as_str()) {
            ("", "") => return format!("row {}", self.row),
            ("", name) | (name, "") => name.to_owned(),
            (id, label) => format!("{id}: {label}"),
        };
        let name = clipped(&name.replace('\n', " "), LONGEST_TITLE);
        format!("row {} ({name})", self.row)
    }
}

impl Plan<'_> {
    /// Each thread gets its own player from `new_player`.
    pub fn run<P: Player>(
        &self,
        sheets: &mut [BugSheet],
        new_player: impl Fn() -> P + Sync,
        progress: impl FnOnce(usize) -> ProgressBar,
    ) -> Vec<Suite> {
        let choice = Choice::new(self.only, sheets);
        let tables = sheets.iter().flat_map(BugSheet::tables);
        let progress = progress(tables.map(|table| choice.among(table).len()).sum());
        let worksheets = sheets.iter_mut().flat_map(|sheet| &mut sheet.worksheets);
        let mut suites = Vec::new();
        for worksheet in worksheets.filter(|worksheet| !worksheet.tables.is_empty()) {
            let mut rows = Vec::new();
            for table in &mut worksheet.tables {
                let chosen = choice.among(table);
                let tested = self.test_all(table, &chosen, &new_player, &progress);
                fill_in(table, &chosen, &tested);
                rows.extend(tested);
            }
            let place = worksheet.place.clone();
            suites.push(Suite { place, rows });
        }
        progress.finish_and_clear();
        suites
    }

    fn test_all<P: Player>(
        &self,
        table: &Table<Heading>,
        chosen: &[usize],
        new_player: &(impl Fn() -> P + Sync),
        progress: &ProgressBar,
    ) -> Vec<Tested> {
        let new_judge = || Judge::new(new_player(), self.bless);
        let mut all = Vec::with_capacity(chosen.len());
        for batch in chosen.chunks(ROWS_A_BATCH) {
            let tested = batch.par_iter().map_init(new_judge, |judge, &index| {
                self.test(judge, table, &table.rows[index])
            });
            let tested: Vec<Tested> = tested.inspect(|_| progress.inc(1)).collect();
            // Copied, not moved: results left in the workers' heaps would fragment them, and
            // each row would take longer than the one before.
            all.extend_from_slice(&tested);
        }
        all
    }

    fn test(&self, judge: &mut Judge<impl Player>, table: &Table<Heading>, row: &Row) -> Tested {
        let outcome = Case::read(table, row, self.command)
            .and_then(|case| judge.judge(&case, table.cell(row, Heading::Expected)));
        Tested {
            row: row.number,
            id: id_of(table, row).to_owned(),
            label: table.cell(row, Heading::Label).to_owned(),
            outcome: outcome.unwrap_or_else(Outcome::error),
        }
    }
}

fn fill_in(table: &mut Table<Heading>, indices: &[usize], tested: &[Tested]) {
    table.ensure(Heading::Actual);
    table.ensure(Heading::Status);
    for (&index, Tested { outcome, .. }) in indices.iter().zip(tested) {
        if let Some(checks) = &outcome.blessed {
            table.set(index, Heading::Expected, checks.clone());
        }
        table.set(index, Heading::Actual, outcome.actual.clone());
        table.set(index, Heading::Status, outcome.verdict.to_string());
    }
}

fn id_of<'r>(table: &Table<Heading>, row: &'r Row) -> &'r str {
    whole_number(table.cell(row, Heading::Id))
}

/// Which rows `--only` picks.
enum Choice {
    All,
    /// Some row has this very ID, so `1` does not also pick `10`.
    Id(String),
    Mentioning(String),
}

impl Choice {
    fn new(only: Option<&str>, sheets: &[BugSheet]) -> Self {
        let Some(text) = only.map(|text| comparable(whole_number(text))) else {
            return Self::All;
        };
        let by_id = Self::Id(text.clone());
        let mut tables = sheets.iter().flat_map(BugSheet::tables);
        match tables.any(|table| !by_id.among(table).is_empty()) {
            true => by_id,
            false => Self::Mentioning(text),
        }
    }

    /// The indices of the table's cases that are picked.
    fn among(&self, table: &Table<Heading>) -> Vec<usize> {
        let is_picked = |row| match self {
            Self::All => true,
            Self::Id(id) => comparable(id_of(table, row)) == *id,
            Self::Mentioning(text) => [Heading::Id, Heading::Label]
                .into_iter()
                .any(|heading| comparable(table.cell(row, heading)).contains(text)),
        };
        let rows = table.rows.iter().enumerate();
        let picked = rows.filter(|&(_, row)| is_case(table, row) && is_picked(row));
        picked.map(|(index, _)| index).collect()
    }
}
