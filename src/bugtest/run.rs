//! Plays the rows of sheets on all cores, and fills in what happened.

use std::{ops::RangeInclusive, path::Path};

use indicatif::ProgressBar;
use rayon::prelude::*;

use super::{
    BugSheet, Case, Outcome, Player, Suite, Verdict,
    case::{cases_in, expected, input, skipped},
    columns::{BugColumn, unread_cases_at},
    comparable::comparable,
    outcome::{RowChecker, verdict_in},
    repertoire::Repertoires,
    result::RowResult,
    text::shown,
};
use crate::spreadsheet::{IN_A_CELL, Table, Worksheet, whole_number};

const BATCH_ROWS: usize = 2048;

/// The indices from a case's first row to the row that is checked.
type Steps = RangeInclusive<usize>;

pub struct RunOptions<'a> {
    /// For rows that have none.
    pub command: &'a str,
    pub only: Option<&'a str>,
    pub skipped_tabs: &'a [String],
    pub bless: bool,
    /// Blessed checks that fail are written anew.
    pub update: bool,
    /// A doubt fails its row.
    pub strict: bool,
}

impl RunOptions<'_> {
    /// Each thread gets its own player for a sheet from `new_player`.
    pub fn run<P: Player>(
        &self,
        sheets: &mut [BugSheet],
        new_player: impl Fn(&Path) -> P + Sync,
        progress: impl FnOnce(usize) -> ProgressBar,
    ) -> Vec<Suite> {
        let is_skipped = |name: &str| {
            self.skipped_tabs
                .iter()
                .any(|it| it.eq_ignore_ascii_case(name))
        };
        let mut worksheets = Vec::new();
        for sheet in sheets {
            let played = sheet
                .worksheets
                .iter_mut()
                .filter(|it| !is_skipped(&it.name));
            worksheets.extend(played.map(|it| (&sheet.file, it)));
        }
        let tables = || worksheets.iter().flat_map(|(_, it)| &it.tables);
        let filter = RowFilter::new(self.only, tables());
        let progress = progress(tables().map(|table| filter.select(table).len()).sum());
        let repertoires = Repertoires::default();
        let mut suites = Vec::new();
        for (file, worksheet) in worksheets {
            let player = || new_player(Path::new(file));
            let new_checker = || RowChecker::new(player(), &repertoires, self.bless, self.strict);
            let mut rows = Vec::from_iter(unread_tab(worksheet).filter(|_| self.only.is_none()));
            for table in &mut worksheet.tables {
                let chosen = filter.select(table);
                let results = self.test_all(table, &chosen, &new_checker, &progress);
                fill_in(table, &chosen, &results);
                rows.extend(results);
            }
            if !rows.is_empty() || !worksheet.tables.is_empty() {
                suites.push(Suite {
                    file: file.clone(),
                    tab: worksheet.name.clone(),
                    location: worksheet.location.clone(),
                    rows,
                });
            }
        }
        progress.finish_and_clear();
        suites
    }

    fn test_all<'r, P: Player>(
        &self,
        table: &Table<BugColumn>,
        chosen: &[Steps],
        new_checker: &(impl Fn() -> RowChecker<'r, P> + Sync),
        progress: &ProgressBar,
    ) -> Vec<RowResult> {
        let mut all = Vec::with_capacity(chosen.len());
        for batch in chosen.chunks(BATCH_ROWS) {
            let mut results = vec![None; batch.len()];
            // A bridge gives each thread one checker, where splitting would give it dozens.
            let rows = batch.iter().zip(&mut results).par_bridge();
            rows.for_each_init(new_checker, |checker, (steps, result)| {
                *result = Some(self.test(checker, table, steps));
                progress.inc(1);
            });
            // Copied, not moved: results left in the workers' heaps would fragment them, and
            // each row would take longer than the one before.
            all.extend(results.iter().flatten().cloned());
        }
        all
    }

    fn test(
        &self,
        checker: &mut RowChecker<impl Player>,
        table: &Table<BugColumn>,
        steps: &Steps,
    ) -> RowResult {
        let row = &table.rows[*steps.end()];
        let rows = &table.rows[steps.clone()];
        let outcome = match skipped(table, rows) {
            Some(mark) => Ok(Outcome::skipped(mark)),
            None if self.update => {
                let cell = table.cell(row, BugColumn::Expected);
                checker.update(&|| Case::read(table, rows, self.command), cell)
            }
            None => Case::read(table, rows, self.command).and_then(|case| checker.check(case)),
        };
        let [id, label] = names_of(table, steps);
        let expected = expected(table, row);
        let content = [
            table.cell(row, BugColumn::Command),
            input(table, row),
            "→",
            &expected,
        ];
        RowResult {
            row: row.number,
            id: id.to_owned(),
            label: label.to_owned(),
            step: whole_number(table.cell(row, BugColumn::Step)).to_owned(),
            content: if id.is_empty() && label.is_empty() {
                shown(&content.join(" "))
            } else {
                String::new()
            },
            outcome: outcome.unwrap_or_else(Outcome::error),
        }
    }
}

/// Cases that nobody plays must not look like cases that passed.
fn unread_tab(worksheet: &Worksheet<BugColumn>) -> Option<RowResult> {
    let reason = "This tab looks like cases, but has no header with Input and Expected Result. \
                  Mend the heading, map it with --column, or leave the tab out with --skip-tab.";
    Some(RowResult {
        row: unread_cases_at(worksheet)?,
        id: String::new(),
        label: String::new(),
        step: String::new(),
        content: "the header".to_owned(),
        outcome: Outcome::error(reason.to_owned()),
    })
}

fn fill_in(table: &mut Table<BugColumn>, chosen: &[Steps], results: &[RowResult]) {
    table.ensure(BugColumn::Actual);
    table.ensure(BugColumn::Status);
    for (steps, RowResult { outcome, .. }) in chosen.iter().zip(results) {
        let index = *steps.end();
        if let Some(checks) = &outcome.blessed {
            table.set(index, BugColumn::Expected, checks);
        }
        // A manual row is the tester's to judge, but an earlier run's verdict must not stand.
        let earlier = verdict_in(table.cell(&table.rows[index], BugColumn::Actual));
        let is_ours = [earlier, Some(outcome.verdict)]
            .iter()
            .flatten()
            .any(|&it| it != Verdict::Manual);
        let status = outcome.verdict.to_string();
        for (column, text) in [
            (BugColumn::Actual, &outcome.actual),
            (BugColumn::Status, &status),
        ] {
            if is_ours || table.cell(&table.rows[index], column).is_empty() {
                table.set(index, column, text);
            }
        }
    }
}

/// Under the last Actual Result that a run wrote.
pub fn leave_room_for_seal(sheets: &mut [BugSheet]) {
    let worksheets = sheets.iter_mut().flat_map(|it| &mut it.worksheets);
    for table in worksheets.flat_map(|it| &mut it.tables).rev() {
        let actual = |index: usize| table.cell(&table.rows[index], BugColumn::Actual);
        if let Some(index) = (0..table.rows.len()).rfind(|&it| verdict_in(actual(it)).is_some()) {
            let result = IN_A_CELL.off(actual(index)).trim_end();
            let text = format!("{result}\n{}", IN_A_CELL.blank());
            return table.set(index, BugColumn::Actual, &text);
        }
    }
}

/// The ID and the label, which a step takes from its case where it has none.
fn names_of<'t>(table: &'t Table<BugColumn>, steps: &Steps) -> [&'t str; 2] {
    let cell = |column| match table.cell(&table.rows[*steps.end()], column) {
        "" => table.cell(&table.rows[*steps.start()], column),
        own => own,
    };
    [whole_number(cell(BugColumn::Id)), cell(BugColumn::Label)]
}

/// Which rows `--only` picks.
enum RowFilter {
    All,
    /// Some row has this very ID, so `1` does not also pick `10`.
    Id(String),
    Mentioning(String),
}

impl RowFilter {
    fn new<'t>(only: Option<&str>, mut tables: impl Iterator<Item = &'t Table<BugColumn>>) -> Self {
        let Some(text) = only.map(|text| comparable(whole_number(text))) else {
            return Self::All;
        };
        let by_id = Self::Id(text.clone());
        match tables.any(|table| !by_id.select(table).is_empty()) {
            true => by_id,
            false => Self::Mentioning(text),
        }
    }

    fn select(&self, table: &Table<BugColumn>) -> Vec<Steps> {
        let mut cases = cases_in(table);
        cases.retain(|steps| match (self, names_of(table, steps)) {
            (Self::All, _) => true,
            (Self::Id(wanted), [id, _]) => comparable(id) == *wanted,
            (Self::Mentioning(text), names) => names.iter().any(|it| comparable(it).contains(text)),
        });
        cases
    }
}
