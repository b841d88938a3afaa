//! The columns of a bug-test sheet, and which of its rows are cases.

use strum::VariantArray;

use super::{Verdict, keyword::has_keyword};
use crate::{
    engine::text::fold,
    spreadsheet::{Book, Column, Row, Stored, Table, Worksheet},
};

/// A heading with one of these in it may be meant as that column.
const TELLTALES: [(BugColumn, &[&str]); 4] = [
    (
        BugColumn::Input,
        &[
            "input",
            "answer",
            "steps",
            "action",
            "keys",
            "testdata",
            "typed",
            "procedure",
        ],
    ),
    (
        BugColumn::Command,
        &["command", "cmd", "args", "argument", "flags"],
    ),
    (BugColumn::Seed, &["seed"]),
    (BugColumn::Expected, &["expect", "should", "assert"]),
];

pub type BugSheet = Book<BugColumn>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub enum BugColumn {
    Id,
    Label,
    Command,
    Seed,
    Input,
    Expected,
    Actual,
    Status,
    Step,
    KnownBug,
    Skip,
}

impl Column for BugColumn {
    const NOT_TYPOS: &[&str] = &["Test Date"];

    fn names(self) -> &'static [&'static str] {
        match self {
            Self::Id => &["ID", "Test ID", "Case ID", "TCID", "No", "#"],
            Self::Label => &[
                "Test Case",
                "Description",
                "Scenario",
                "Title",
                "Name",
                "Case",
                "Summary",
            ],
            Self::Command => &["Command", "Args", "Arguments", "Game", "Mode"],
            Self::Seed => &["Seed"],
            Self::Input => &[
                "Input",
                "Test Data",
                "Inputs",
                "Input Data",
                "Test Input",
                "User Input",
                "Answers",
                "Steps",
                "Test Steps",
                "Test Step",
                "Steps to Reproduce",
                "Repro Steps",
                "Action",
                "Actions",
            ],
            Self::Expected => &[
                "Expected Result",
                "Expected",
                "Expected Output",
                "Expected Outcome",
                "Expectation",
                "Expected Behaviour",
                "Expected Behavior",
            ],
            Self::Actual => &[
                "Actual Result",
                "Actual",
                "Actual Output",
                "Actual Outcome",
                "Actual Behaviour",
                "Actual Behavior",
            ],
            Self::Status => &["Status", "Result", "Pass/Fail"],
            Self::Step => &["Step", "Step No", "Step Number"],
            Self::KnownBug => &["Known Bug", "Expected Failure", "XFail"],
            Self::Skip => &["Skip", "Skipped", "Disabled"],
        }
    }

    fn is_required(self) -> bool {
        matches!(self, Self::Input | Self::Expected)
    }

    fn is_record(table: &Table<Self>, row: &Row) -> bool {
        is_case(table, row)
    }

    fn unread_note(heading: &str) -> Option<String> {
        resembles(heading).map(|it| format!(" as {}: --column says what it is", it.name()))
    }

    fn highlights(self) -> Vec<(String, (u32, u32))> {
        let verdicts = Verdict::VARIANTS.iter().filter(|_| self == Self::Status);
        verdicts.map(|it| (it.to_string(), it.colours())).collect()
    }
}

/// Whether a row is a case, rather than the name of a section or a remark.
pub(super) fn is_case(table: &Table<BugColumn>, row: &Row) -> bool {
    let is_result = |index| {
        matches!(
            table.column_at(index),
            Some(BugColumn::Actual | BugColumn::Status)
        )
    };
    let is_uncomputed = |column| table.stored(row, column) == Some(Stored::UncomputedFormula);
    if [BugColumn::Input, BugColumn::Expected]
        .into_iter()
        .any(is_uncomputed)
    {
        return true;
    }
    let mut filled = row.filled().filter(|&(index, _)| !is_result(index));
    let (index, text) = match (filled.next(), filled.next()) {
        (Some(only), None) => only,
        (first, _) => return first.is_some(),
    };
    match table.column_at(index) {
        Some(BugColumn::Expected) if has_keyword(text) => true,
        Some(BugColumn::Command | BugColumn::Input | BugColumn::Expected) => {
            // Sections are named at the left, so a lone cell there is a case only in a bare sheet.
            let at_left = table.header.filled().all(|(other, _)| other >= index);
            let has = |heading| table.index_of(heading).is_some();
            !at_left || !(has(BugColumn::Id) || has(BugColumn::Label) || table.is_cut_short(row))
        }
        _ => false,
    }
}

/// The column that a heading which was not read may be meant as.
pub(super) fn resembles(heading: &str) -> Option<BugColumn> {
    let heading = fold(heading);
    let fits = |(column, words): &(BugColumn, &[&str])| {
        words.iter().any(|word| heading.contains(word))
            || (heading.len() < 20 && strsim::osa_distance(&heading, &fold(column.name())) == 1)
    };
    TELLTALES.into_iter().find(fits).map(|(column, _)| column)
}

/// The number of the row that makes a worksheet with no header look like one of cases.
pub(super) fn unread_cases_at(worksheet: &Worksheet<BugColumn>) -> Option<u32> {
    use BugColumn::{Actual, Command, Expected, Input, Seed, Status};
    let (rows, partial) = (&worksheet.preamble, &worksheet.partial_headers);
    let names_input = partial.iter().any(|(_, columns)| columns.contains(&Input));
    let is_header = |(index, columns): &&(usize, Vec<BugColumn>)| {
        let has = |column| columns.contains(column);
        // A legend names the columns too, but one a row.
        let has_checks = has(&Expected) && rows[*index].filled().count() > 1 && !names_input;
        index + 1 < rows.len()
            && (has_checks || (has(&Input) && [Command, Seed, Actual, Status].iter().any(has)))
    };
    let is_check = |(_, cell): (usize, &str)| has_keyword(cell) && cell.contains('=');
    let with_checks = || rows.iter().find(|row| row.filled().any(is_check));
    match partial.iter().find(is_header) {
        Some(&(index, _)) => Some(rows[index].number),
        None if worksheet.tables.is_empty() && !names_input => with_checks().map(|row| row.number),
        None => None,
    }
}
