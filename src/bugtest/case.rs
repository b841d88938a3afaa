//! The columns of a bug-test sheet, and the case that one row of them makes.

use strum::VariantArray;

use super::{Verdict, answers, keyword::has_keyword};
use crate::spreadsheet::{Book, Column, Row, Table, whole_number};

/// What is left of a cell such as `-x` that a spreadsheet program took for a formula.
const FORMULA_ERRORS: [&str; 6] = ["#NAME?", "#VALUE!", "#REF!", "#N/A", "#DIV/0!", "#ERROR!"];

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
}

impl Column for BugColumn {
    const NOT_TYPOS: &[&str] = &["Test Date"];

    fn names(self) -> &'static [&'static str] {
        match self {
            Self::Id => &["ID", "Test ID", "Case ID", "TCID", "No", "#"],
            Self::Label => &["Test Case", "Description", "Scenario", "Title", "Name"],
            Self::Command => &["Command", "Args", "Arguments", "Game", "Mode"],
            Self::Seed => &["Seed"],
            Self::Input => &[
                "Input",
                "Test Data",
                "Inputs",
                "Answers",
                "Steps",
                "Test Steps",
            ],
            Self::Expected => &[
                "Expected Result",
                "Expected",
                "Expected Output",
                "Expected Outcome",
                "Expectation",
            ],
            Self::Actual => &["Actual Result", "Actual", "Actual Output", "Actual Outcome"],
            Self::Status => &["Status", "Result", "Pass/Fail"],
        }
    }

    fn is_required(self) -> bool {
        matches!(self, Self::Input | Self::Expected)
    }

    fn is_record(table: &Table<Self>, row: &Row) -> bool {
        is_case(table, row)
    }

    fn highlight(self, text: &str) -> Option<(u32, u32)> {
        let verdict = text.parse().ok().filter(|_| self == Self::Status);
        verdict.map(Verdict::colours)
    }
}

/// What to play.
pub struct Case<'a> {
    pub command: &'a str,
    pub seed: Option<u64>,
    /// The lines of a script.
    pub answers: Vec<&'a str>,
}

impl<'a> Case<'a> {
    pub(super) fn read(
        table: &Table<BugColumn>,
        row: &'a Row,
        default_command: &'a str,
    ) -> Result<Self, String> {
        if let Some(reason) = table.misalignment(row) {
            return Err(reason.to_owned());
        }
        let cell = |heading| table.cell(row, heading);
        for heading in [BugColumn::Command, BugColumn::Input, BugColumn::Expected] {
            let (name, text) = (heading.name(), cell(heading));
            if FORMULA_ERRORS.contains(&text) {
                return Err(format!(
                    "{name} is the broken formula {text}: type it again, behind an apostrophe."
                ));
            }
        }
        let command = Some(cell(BugColumn::Command)).filter(|text| !text.is_empty());
        Ok(Self {
            command: command.unwrap_or(default_command),
            seed: seed_in(cell(BugColumn::Seed))?,
            answers: answers::read(cell(BugColumn::Input)),
        })
    }
}

fn seed_in(cell: &str) -> Result<Option<u64>, String> {
    if cell.is_empty() {
        return Ok(None);
    }
    // `7,0` is `7.0` in much of the world, whereas `7,000` and `7.000` could be either number.
    let number = cell.replace(',', ".");
    let seed = whole_number(&number).parse().ok();
    let seed = seed.filter(|_| !number.ends_with(".000"));
    let hint = || format!("The seed \"{cell}\" is not a whole number in plain digits.");
    seed.map(Some).ok_or_else(hint)
}

/// Whether a row is a case, rather than the name of a section or a remark.
pub(super) fn is_case(table: &Table<BugColumn>, row: &Row) -> bool {
    let is_result = |index| {
        matches!(
            table.column_at(index),
            Some(BugColumn::Actual | BugColumn::Status)
        )
    };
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
