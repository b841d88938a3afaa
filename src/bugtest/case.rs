//! The case that one row makes, or several rows that are its steps.

use std::{ops::RangeInclusive, time::Duration};

use super::{
    answers::{self, Answer},
    columns::{BugColumn, is_case, resembles},
    text::{is_placeholder, shown},
};
use crate::spreadsheet::{Column, Row, Stored, Table, whole_number};

/// What is left of a cell such as `-x` that a spreadsheet program took for a formula.
const FORMULA_ERRORS: [&str; 6] = ["#NAME?", "#VALUE!", "#REF!", "#N/A", "#DIV/0!", "#ERROR!"];
/// Each step plays those before it again.
const MAX_STEPS: usize = 200;

/// What to play.
#[derive(Default)]
pub struct Case<'a> {
    pub command: &'a str,
    pub seed: Option<u64>,
    pub answers: Vec<Answer>,
    /// How many of the answers belong to the steps before this row.
    pub earlier_answers: usize,
    pub is_known_bug: bool,
    /// Under their headings, the cells that were not read and may be its command.
    pub possible_commands: Vec<(&'a str, &'a str)>,
    pub doubts: Vec<String>,
}

/// A case from one start of the game to the next.
pub struct Session<'c> {
    pub command: &'c str,
    /// Since the case began.
    pub elapsed: Duration,
    pub lines: Vec<&'c str>,
}

/// For each row that is a case or a step, the indices from its case's first row to itself.
pub(super) fn cases_in(table: &Table<BugColumn>) -> Vec<RangeInclusive<usize>> {
    let (mut cases, mut last_step) = (Vec::<RangeInclusive<usize>>::new(), 0);
    for (index, row) in table
        .rows
        .iter()
        .enumerate()
        .filter(|(_, row)| is_case(table, row))
    {
        let step = step_number(table.cell(row, BugColumn::Step));
        let first = cases.last().map(|case| *case.start()).filter(|&first| {
            let agrees = |column| {
                ["", table.cell(&table.rows[first], column)].contains(&table.cell(row, column))
            };
            step.is_some_and(|step| step > last_step)
                && [BugColumn::Id, BugColumn::Command, BugColumn::Seed]
                    .into_iter()
                    .all(agrees)
        });
        cases.push(first.unwrap_or(index)..=index);
        last_step = step.unwrap_or(1);
    }
    cases
}

/// `2`, `Step 2`, `7.2`
fn step_number(cell: &str) -> Option<u32> {
    let mut numbers = whole_number(cell).split(|c: char| !c.is_ascii_digit());
    numbers.rfind(|it| !it.is_empty())?.parse().ok()
}

impl<'a> Case<'a> {
    /// `rows` run from the case's first step to the one being checked.
    pub(super) fn read(
        table: &'a Table<BugColumn>,
        rows: &'a [Row],
        default_command: &'a str,
    ) -> Result<Self, String> {
        let ([first, ..], [.., own]) = (rows, rows) else {
            return Ok(Self::default());
        };
        if rows.len() > MAX_STEPS {
            return Err(format!(
                "The case has more than the limit of {MAX_STEPS} steps."
            ));
        }
        let mut case = Self::default();
        for row in rows.iter().filter(|row| is_case(table, row)) {
            let answers = check_cells(table, row).and_then(|()| answers::read(input(table, row)));
            case.earlier_answers = case.answers.len();
            case.answers
                .extend(answers.map_err(|reason| match row.number == own.number {
                    true => reason,
                    false => format!("The step in row {} cannot be played. {reason}", row.number),
                })?);
        }
        case.command = table.cell(first, BugColumn::Command);
        if case.command.is_empty() {
            case.command = default_command;
            case.possible_commands.extend(table.unread(first));
        }
        let (seed, stored) = (
            table.cell(first, BugColumn::Seed),
            table.stored(first, BugColumn::Seed),
        );
        case.seed = seed_in(seed).or_else(|reason| match stored {
            Some(Stored::Number(number)) => seed_in(&number.to_string()),
            _ => Err(reason),
        })?;
        let mark = table.cell(own, BugColumn::KnownBug).to_lowercase();
        case.is_known_bug =
            !is_placeholder(&mark) && !["no", "n", "false", "0", "none"].contains(&&*mark);
        for (heading, _) in table.unread(own).filter(|(_, text)| !is_placeholder(text)) {
            let is_missing = |&column: &BugColumn| match column {
                BugColumn::Input => input(table, own).is_empty(),
                BugColumn::Command | BugColumn::Seed => table.cell(first, column).is_empty(),
                _ => false,
            };
            if let Some(column) = resembles(heading).filter(is_missing) {
                case.possible_commands.retain(|it| it.0 != heading);
                case.doubts.push(unread_doubt(heading, column));
            }
        }
        Ok(case)
    }

    pub fn sessions(&self) -> Vec<Session<'_>> {
        let start = |command, elapsed| Session {
            command,
            elapsed,
            lines: Vec::new(),
        };
        let (mut sessions, mut current) = (Vec::new(), start(self.command, Duration::ZERO));
        for answer in &self.answers {
            match answer {
                Answer::Line(line) => current.lines.push(line),
                Answer::Restart { after, command } => {
                    let command = command.as_deref().unwrap_or(self.command);
                    let next = start(command, current.elapsed.saturating_add(*after));
                    sessions.push(std::mem::replace(&mut current, next));
                }
            }
        }
        sessions.push(current);
        sessions
    }

    /// The row's own, and those that it restarts with.
    pub fn commands(&self) -> impl Iterator<Item = &str> {
        let others = self.answers.iter().filter_map(|answer| match answer {
            Answer::Restart { command, .. } => command.as_deref(),
            Answer::Line(_) => None,
        });
        [self.command].into_iter().chain(others)
    }
}

pub(super) fn unread_doubt(heading: &str, column: BugColumn) -> String {
    let (heading, name) = (shown(heading), column.name());
    format!(
        "the column \"{heading}\" looks like the row's {name}, but was not read: --column says what it is"
    )
}

/// Test Steps are played where Test Data is empty.
pub(super) fn input<'r>(table: &Table<BugColumn>, row: &'r Row) -> &'r str {
    let mut cells = table
        .indices_of(BugColumn::Input)
        .map(|index| row.trimmed(index));
    cells.find(|cell| !cell.is_empty()).unwrap_or_default()
}

fn check_cells(table: &Table<BugColumn>, row: &Row) -> Result<(), String> {
    let played = [
        BugColumn::Command,
        BugColumn::Seed,
        BugColumn::Input,
        BugColumn::Expected,
    ];
    table.defect(row, &played).map_or(Ok(()), Err)?;
    played
        .into_iter()
        .try_for_each(|column| match table.cell(row, column) {
            text if FORMULA_ERRORS.contains(&text) => Err(format!(
                "{} is the broken formula {text}: type it again, behind an apostrophe.",
                column.name()
            )),
            _ => Ok(()),
        })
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
