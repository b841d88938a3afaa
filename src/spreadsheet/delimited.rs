//! CSV and TSV, with any of the separators that spreadsheet programs use.

use std::borrow::Cow;

use anyhow::{Result, ensure};
use csv_core::{ReadFieldResult, Reader, ReaderBuilder};

use super::{Column, Row, formula, header::Headings, limits::SizeLimit};

const SEPARATORS: [u8; 4] = *b",;\t|";
const ROWS_SAMPLED: usize = 200;
const BYTES_SAMPLED: usize = 1 << 20;

/// Excel takes a first line of `sep=;` as an instruction, and shows no row for it.
pub fn separator_line(text: &str) -> &str {
    let end = ["\r\n", "\n", "\r"].into_iter().find(|end| {
        text.starts_with("sep=") && text.get(5..).is_some_and(|rest| rest.starts_with(end))
    });
    &text[..end.map_or(0, |end| 5 + end.len())]
}

/// Of a text whose lines end in line feeds.
pub fn read(text: &str, separator: u8) -> Result<Vec<Row>> {
    let text = format!("{}\n", &text[separator_line(text).len()..]);
    Rows::new(&text, separator).collect()
}

/// The one that brings out the most headings. Counting separators would not do: cells have them too.
pub fn separator<C: Column>(text: &str, headings: &Headings<C>) -> u8 {
    let sample = &text[separator_line(text).len()..text.floor_char_boundary(BYTES_SAMPLED)];
    let sample = format!("{sample}\n");
    let score = |&separator: &u8| {
        let mut rows = Rows::new(&sample, separator);
        let sampled = rows.by_ref().map_while(Result::ok).take(ROWS_SAMPLED);
        let known = sampled.map(|row| headings.columns_in(&row).len()).max();
        (known.unwrap_or(0), rows.widest)
    };
    SEPARATORS
        .into_iter()
        .rev()
        .max_by_key(score)
        .unwrap_or(b',')
}

/// Takes a cell at a time, so as to see how each was quoted: sheets are typed by hand too.
struct Rows<'a> {
    reader: Reader,
    text: &'a str,
    rest: &'a str,
    separator: char,
    number: u32,
    /// The most cells seen in a row.
    widest: usize,
    limit: SizeLimit,
}

impl<'a> Rows<'a> {
    fn new(text: &'a str, separator: u8) -> Self {
        Self {
            reader: ReaderBuilder::new().delimiter(separator).build(),
            text,
            rest: text,
            separator: separator.into(),
            number: 0,
            widest: 0,
            limit: SizeLimit::default(),
        }
    }

    fn row(&mut self) -> Result<Row> {
        let (mut row, mut is_last) = (Row::new(self.number, []), false);
        while !is_last {
            // A run of empty cells is passed in one step.
            let filled = self.rest.trim_start_matches(self.separator);
            let index = row.width + self.rest.len() - filled.len();
            self.rest = filled;
            let cell;
            (cell, is_last) = match filled.strip_prefix('\n') {
                // The reader would skip an empty line, and the rows would lose their numbers.
                Some(rest) => {
                    self.rest = rest;
                    (Cow::from(""), true)
                }
                None => self.cell()?,
            };
            row.set(index, formula::unescape(&cell));
            self.widest = self.widest.max(row.width);
            self.limit
                .add_cells(usize::from(!cell.trim().is_empty()), cell.len())?;
            SizeLimit::check_cells_in_row(self.number, row.filled_count())?;
        }
        Ok(row)
    }

    /// The next cell, and whether it ends its row.
    fn cell(&mut self) -> Result<(Cow<'a, str>, bool)> {
        let unindented = self.rest.trim_start_matches(' ');
        let is_quoted = unindented.starts_with('"');
        let start = if is_quoted { unindented } else { self.rest };
        let (mut length, mut buffer) = (0, [0; 256]);
        let is_last = loop {
            let (result, read, _) = self
                .reader
                .read_field(&start.as_bytes()[length..], &mut buffer);
            length += read;
            match result {
                ReadFieldResult::Field { record_end } => break record_end,
                ReadFieldResult::End => break true,
                ReadFieldResult::InputEmpty | ReadFieldResult::OutputFull => {}
            }
        };
        let typed = &start[..length.saturating_sub(1)];
        self.rest = &start[length..];
        let inside = typed
            .trim_end_matches(' ')
            .strip_prefix('"')
            .and_then(|it| it.strip_suffix('"'));
        match inside.filter(|it| !it.replace("\"\"", "").contains('"')) {
            Some(inside) => Ok((inside.replace("\"\"", "\"").into(), is_last)),
            None => {
                ensure!(
                    !is_quoted || (typed.matches('"').count() > 1 && !typed.contains('\n')),
                    "the quote that opens a cell on line {} is not closed at the cell's end: \
                     close it, and double any quote inside the cell",
                    self.text[..self.text.len() - start.len()]
                        .matches('\n')
                        .count()
                        + 1
                );
                Ok((typed.into(), is_last))
            }
        }
    }
}

impl Iterator for Rows<'_> {
    type Item = Result<Row>;

    fn next(&mut self) -> Option<Result<Row>> {
        while !self.rest.is_empty() {
            self.number += 1;
            match self.row() {
                Ok(row) if row.filled_count() == 0 => {}
                row => return Some(self.limit.add_row().and(row)),
            }
        }
        None
    }
}
