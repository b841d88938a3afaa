//! The case that one row makes, or several rows that are its steps.

use std::{ops::RangeInclusive, time::Duration};

use super::{
    answers::{self, Answer},
    columns::{BugColumn, is_case, resembles},
    keyword::split_prefix,
    text::{is_placeholder, shown},
    wording::WORDING,
};
use crate::spreadsheet::{Column, Row, Stored, Table, whole_number};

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
    /// The checks, from every column that has some.
    pub expected: String,
    /// It has only more checks for the row above.
    pub is_continuation: bool,
    /// The indices of the answers that were rejected, and that read as descriptions.
    pub vague_steps: Vec<usize>,
    pub is_known_bug: bool,
    /// Under their headings, the cells of Input that gave way to another.
    pub other_inputs: Vec<(&'a str, &'a str)>,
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
            let is_later = step.is_some_and(|step| step > last_step);
            let names = [BugColumn::Id, BugColumn::Command, BugColumn::Seed];
            (is_later && names.into_iter().all(agrees))
                || (has_only_checks(table, row) && !has_only_checks(table, &table.rows[first]))
        });
        cases.push(first.unwrap_or(index)..=index);
        last_step = step.unwrap_or(if first.is_some() { last_step } else { 1 });
    }
    cases
}

fn has_only_checks(table: &Table<BugColumn>, row: &Row) -> bool {
    use BugColumn::{Command, Id, Input, Label, Seed, Step};
    let is_empty = |column| cells(table, row, column).next().is_none();
    [Input, Id, Label, Command, Seed, Step]
        .into_iter()
        .all(is_empty)
        && !is_empty(BugColumn::Expected)
}

/// `rows` are as for [`Case::read`]. Gives the mark, which may say why.
pub(super) fn skipped<'r>(table: &Table<BugColumn>, rows: &'r [Row]) -> Option<&'r str> {
    let own = rows.iter().rfind(|row| !has_only_checks(table, row));
    let marks = [rows.last(), own, rows.first()].into_iter().flatten();
    marks
        .map(|row| table.cell(row, BugColumn::Skip))
        .find(|mark| is_ticked(mark))
}

fn is_ticked(mark: &str) -> bool {
    let mut words = mark.split(|c: char| !c.is_alphanumeric());
    match words.find(|it| !it.is_empty()) {
        Some(first) => !WORDING.unticked.has(first) && !is_placeholder(mark),
        None => mark.contains(['✓', '✔', '☑', '☒', '✅', '🐛']),
    }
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
            case.is_continuation = row.number != first.number && has_only_checks(table, row);
            let answers = check_cells(table, row).and_then(|()| answers::read(input(table, row)));
            if !case.is_continuation {
                case.earlier_answers = case.answers.len();
            }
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
        let mark = table.cell(own, BugColumn::KnownBug);
        case.is_known_bug =
            is_ticked(mark) && (!WORDING.closed.is_in(mark) || WORDING.open.is_in(mark));
        case.expected = expected(table, own);
        case.account_for_cells(table, first, own);
        Ok(case)
    }

    /// Every filled cell that looks like an input or a check is used, or doubted.
    fn account_for_cells(&mut self, table: &'a Table<BugColumn>, first: &Row, own: &'a Row) {
        let played = input(table, own);
        if !played.is_empty() && self.answers.len() == self.earlier_answers {
            let advice = "an answer that starts with # is written \\#";
            self.doubts
                .push(format!("the Input is only a comment: {advice}"));
        }
        let is_heading_of = |column, heading| {
            let mut indices = table.indices_of(column);
            indices.any(|index| table.header.trimmed(index) == heading)
        };
        for (heading, text) in table.unread(own).filter(|(_, text)| !is_placeholder(text)) {
            let is_check = || split_prefix(text).0.keyword.is_some() && text.contains('=');
            let column = match resembles(heading) {
                _ if is_heading_of(BugColumn::Expected, heading) => continue,
                _ if is_heading_of(BugColumn::Input, heading) => {
                    self.other_inputs
                        .extend((text != played).then_some((heading, text)));
                    continue;
                }
                _ if is_heading_of(BugColumn::Command, heading) => {
                    self.possible_commands.push((heading, text));
                    Some(BugColumn::Command).filter(|_| text.contains("--"))
                }
                Some(column @ (BugColumn::Command | BugColumn::Seed)) => {
                    Some(column).filter(|&it| table.cell(first, it).is_empty())
                }
                column => column.or(is_check().then_some(BugColumn::Expected)),
            };
            if let Some(column) = column {
                self.possible_commands.retain(|it| it.0 != heading);
                self.doubts.push(unread_doubt(heading, column));
            }
        }
    }

    /// Puts any number of answers in the place of one.
    pub(super) fn replace_answer(&mut self, at: usize, answers: Vec<Answer>) {
        if at < self.earlier_answers {
            self.earlier_answers = self.earlier_answers + answers.len() - 1;
        }
        self.answers.splice(at..=at, answers);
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
                Answer::Line(line) | Answer::Words(line) => current.lines.push(line),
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
            _ => None,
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

/// Test Steps are played where Test Data is empty, or has only a dash.
pub(super) fn input<'r>(table: &Table<BugColumn>, row: &'r Row) -> &'r str {
    let all = || cells(table, row, BugColumn::Input).filter(|it| !it.eq_ignore_ascii_case("n/a"));
    let given = all().find(|cell| !is_placeholder(cell));
    given.or_else(|| all().next()).unwrap_or_default()
}

pub(super) fn expected(table: &Table<BugColumn>, row: &Row) -> String {
    Vec::from_iter(cells(table, row, BugColumn::Expected)).join("\n")
}

/// The filled cells under every heading that fits a column, the best first.
fn cells<'r>(
    table: &Table<BugColumn>,
    row: &'r Row,
    column: BugColumn,
) -> impl Iterator<Item = &'r str> {
    let all = table.indices_of(column).map(|index| row.trimmed(index));
    all.filter(|cell| !cell.is_empty())
}

/// What a spreadsheet program leaves of a formula that it cannot work out: `#NAME?`, `Err:502`.
fn is_formula_error(cell: &str) -> bool {
    let is_code = |code: &str| {
        code.starts_with(|c: char| c.is_ascii_uppercase())
            && code
                .bytes()
                .all(|it| it.is_ascii_uppercase() || b"/0_".contains(&it))
    };
    let code = cell
        .strip_prefix('#')
        .and_then(|it| it.strip_suffix(['!', '?']));
    let number = cell.strip_prefix("Err:");
    cell == "#N/A"
        || code.is_some_and(is_code)
        || number.is_some_and(|it| it.parse::<u16>().is_ok())
}

fn check_cells(table: &Table<BugColumn>, row: &Row) -> Result<(), String> {
    let played = [
        BugColumn::Command,
        BugColumn::Seed,
        BugColumn::Input,
        BugColumn::Expected,
    ];
    table.defect(row, &played).map_or(Ok(()), Err)?;
    played.into_iter().try_for_each(|column| {
        match cells(table, row, column).find(|it| is_formula_error(it)) {
            Some(text) => Err(format!(
                "{} is the broken formula {text}: type it again, behind an apostrophe.",
                column.name()
            )),
            None => Ok(()),
        }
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
