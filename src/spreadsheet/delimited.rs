//! CSV and TSV, with any of the separators that spreadsheet programs use.

use anyhow::{Result, bail};
use csv::{Reader, ReaderBuilder};

use super::{
    Budget, Column, Row,
    encoding::Encoding,
    header::Headings,
    table::{is_blank, stored},
};

const SEPARATORS: [u8; 4] = *b",;\t|";
const ROWS_SAMPLED: usize = 200;

/// How a file was written, so that a row can be added in the same way.
#[derive(Clone, Copy, Debug)]
pub struct Dialect {
    pub encoding: Encoding,
    pub separator: u8,
}

pub fn read<C: Column>(bytes: &[u8], headings: &Headings<C>) -> Result<(Vec<Row>, Dialect)> {
    let encoding = Encoding::of(bytes);
    let text = encoding.decode(bytes)?;
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    let text = without_separator_hint(&text);
    let separator = likeliest_separator(text, headings);
    let text = tidy(text, separator.into())?;

    let (mut rows, mut budget) = (Vec::new(), Budget::default());
    for (number, record) in (1..).zip(reader(&text, separator).records()) {
        let record = record?;
        if !record.iter().all(is_blank) {
            budget.spend_row()?;
            budget.spend_cells(record.len(), record.as_slice().len())?;
            let cells = record.iter().map(stored).collect();
            rows.push(Row { number, cells });
        }
    }
    let dialect = Dialect {
        encoding,
        separator,
    };
    Ok((rows, dialect))
}

fn reader(text: &str, separator: u8) -> Reader<&[u8]> {
    let mut builder = ReaderBuilder::new();
    builder.delimiter(separator).flexible(true);
    builder.has_headers(false).from_reader(text.as_bytes())
}

/// Excel takes a first line of `sep=;` as an instruction, and shows no row for it.
fn without_separator_hint(text: &str) -> &str {
    match text.split_once('\n') {
        Some((first, rest)) if first.starts_with("sep=") && first.len() == 5 => rest,
        _ => text,
    }
}

/// The one that brings out the most headings. Counting separators would not do: answers have them too.
fn likeliest_separator<C: Column>(text: &str, headings: &Headings<C>) -> u8 {
    let merit = |&separator: &u8| {
        let records = reader(text, separator).into_records().flatten();
        let filled = records.filter(|record| !record.iter().all(is_blank));
        let merits = filled
            .take(ROWS_SAMPLED)
            .map(|record| (headings.count_known(record.iter()), record.len()));
        merits.max()
    };
    let best = SEPARATORS.into_iter().rev().max_by_key(merit);
    best.unwrap_or(b',')
}

/// Puts right what the CSV reader would silently misread in a file typed by hand: it skips
/// empty lines, misses a quote that follows a space, and lets an unclosed quote swallow rows.
fn tidy(text: &str, separator: char) -> Result<String> {
    let ends = [separator, '\n'];
    let mut tidied = String::with_capacity(text.len());
    let mut rest = text;
    while !rest.is_empty() {
        let start = rest.trim_start_matches(' ');
        let quoted = quoted_length(start).map(|length| start.split_at(length));
        let after = match quoted.map(|(cell, after)| (cell, after.trim_start_matches(' '))) {
            Some((cell, after)) if after.is_empty() || after.starts_with(ends) => {
                tidied.push_str(cell);
                after
            }
            _ if start.starts_with('"') && quoted.is_none_or(|(cell, _)| cell.contains('\n')) => {
                let line = text[..text.len() - rest.len()].matches('\n').count() + 1;
                bail!(
                    "the quote that opens a cell on line {line} is not closed at the cell's end: \
                     close it, and double any quote inside the cell"
                );
            }
            _ => {
                let (cell, after) = rest.split_at(rest.find(ends).unwrap_or(rest.len()));
                match cell.is_empty() || cell.starts_with('"') {
                    true => tidied.extend(["\"", &cell.replace('"', "\"\""), "\""]),
                    false => tidied.push_str(cell),
                }
                after
            }
        };
        let (end, next) = after.split_at(after.len().min(1));
        tidied.push_str(end);
        rest = next;
    }
    Ok(tidied)
}

/// The length of the quoted text that `text` starts with, in which `""` is a quote.
fn quoted_length(text: &str) -> Option<usize> {
    let mut rest = text.strip_prefix('"')?;
    loop {
        (_, rest) = rest.split_once('"')?;
        match rest.strip_prefix('"') {
            Some(further) => rest = further,
            None => return Some(text.len() - rest.len()),
        }
    }
}
