//! Markdown tables: new ones, and those of a document that is otherwise kept as it is.

use std::collections::BTreeMap;

use anyhow::{Result, ensure};

use super::MAX_PADDED_WIDTH;
use crate::spreadsheet::{
    Column, Row, Table, Worksheet,
    markdown::{Line, escaped},
};

const DASHES: &str = " --- ";
/// A short row is filled out as far as its results, so a very wide header can grow past all use.
const MAX_CELLS: usize = 10_000_000;

pub fn render<C: Column>(worksheets: &[&Worksheet<C>]) -> String {
    let mut blocks = Vec::new();
    for worksheet in worksheets {
        blocks.push(format!("## {}\n", escaped(&worksheet.name)));
        for row in &worksheet.preamble {
            let cells: Vec<String> = row.filled().map(|(_, cell)| escaped(cell)).collect();
            blocks.push(format!("**{}**\n", cells.join(" ")));
        }
        blocks.extend(worksheet.tables.iter().map(table));
    }
    blocks.join("\n")
}

fn table<C: Column>(table: &Table<C>) -> String {
    // Markdown has no use for an empty column, and a stray cell far to the right makes thousands.
    let columns = Vec::from_iter(table.used_columns());
    // Cells that a stray separator pushed past the header stay past it.
    let width = columns.partition_point(|&index| !table.is_past_header(index));
    let line = |row: &Row, least: usize| {
        let last = row.filled().next_back().map_or(0, |(last, _)| last);
        let count = columns.partition_point(|&index| index <= last).max(least);
        let cells = columns[..count].iter().map(|&index| cell(row.get(index)));
        format!("|{}|\n", Vec::from_iter(cells).join("|"))
    };
    let rows = table.all_rows().map(|row| match table.is_cut_short(row) {
        true => line(row, 0),
        false => line(row, width.min(MAX_PADDED_WIDTH)),
    });
    let rule = format!("|{}|\n", vec![DASHES; width].join("|"));
    [line(&table.header, width), rule]
        .into_iter()
        .chain(rows)
        .collect()
}

fn cell(text: &str) -> String {
    format!(" {} ", escaped(text))
}

/// The document that the worksheets were read from, with the cells that were set since.
pub fn filled_in<C: Column>(document: &str, worksheets: &[Worksheet<C>]) -> Result<String> {
    let tables = worksheets.iter().flat_map(|it| &it.tables);
    let cells: usize = tables.map(|it| it.rows.len() * it.header.width).sum();
    ensure!(
        cells <= MAX_CELLS,
        "its tables would pass the limit of 10 million cells: write an .xlsx"
    );
    let lines = Vec::from_iter(document.lines().map(Line::new));
    let line_of = |row: &Row| row.number as usize - 1;
    let typed =
        |at: usize, width| Vec::from_iter(lines[at].cells(width).into_iter().map(str::to_owned));
    let mut changed = BTreeMap::<usize, Vec<String>>::new();
    for worksheet in worksheets {
        // A title may stand where Markdown has its headings, above the real ones.
        let titles = worksheet.preamble.first().into_iter();
        let heads = titles.chain(worksheet.tables.iter().map(|it| &it.header));
        let widest = worksheet
            .tables
            .iter()
            .map(|it| it.header.width)
            .max()
            .unwrap_or(0);
        for table in &worksheet.tables {
            let (old, new) = (typed(line_of(&table.header), 0).len(), table.header.width);
            let rows = table
                .all_rows()
                .filter(|row| new > old && !table.is_cut_short(row));
            for row in rows.chain(table.edits().map(|(row, _)| row)) {
                changed.entry(line_of(row)).or_insert_with(|| {
                    let mut cells = typed(line_of(row), old);
                    widen(&mut cells, old.min(MAX_PADDED_WIDTH), " ");
                    if cells.len() >= old {
                        cells.splice(old..old, vec![" ".to_owned(); new.saturating_sub(old)]);
                    }
                    cells
                });
            }
            for (row, index) in table.edits() {
                let cells = changed.entry(line_of(row)).or_default();
                widen(cells, index + 1, " ");
                cells[index] = cell(row.get(index));
            }
        }
        for head in heads
            .map(line_of)
            .filter(|at| lines.get(at + 1).is_some_and(Line::is_rule))
        {
            for (at, filler) in [(head, " "), (head + 1, DASHES)] {
                widen(
                    changed.entry(at).or_insert_with(|| typed(at, 0)),
                    widest,
                    filler,
                );
            }
        }
    }
    let lines = document
        .lines()
        .enumerate()
        .map(|(at, text)| match changed.get(&at) {
            Some(cells) => lines[at].with_cells(cells) + "\n",
            None => format!("{text}\n"),
        });
    Ok(lines.collect())
}

fn widen(cells: &mut Vec<String>, width: usize, filler: &str) {
    cells.resize(cells.len().max(width), filler.to_owned());
}

/// The document with a row after line `last`, or a table of it there if it has its own header.
pub fn extended(document: &str, last: u32, header: Option<&[String]>, row: &[String]) -> String {
    let mut lines = Vec::from_iter(document.lines().map(str::to_owned));
    let like = Line::new(
        document
            .lines()
            .nth((last as usize).saturating_sub(1))
            .unwrap_or("||"),
    );
    let line = |texts: &[String]| like.with_cells(&Vec::from_iter(texts.iter().map(|it| cell(it))));
    let mut new = Vec::new();
    if let Some(header) = header {
        new.extend((last > 0).then(|| like.margin.trim_end().to_owned()));
        new.extend([
            line(header),
            like.with_cells(&vec![DASHES.to_owned(); header.len()]),
        ]);
    }
    new.push(line(row));
    lines.splice(last as usize..last as usize, new);
    lines.join("\n") + "\n"
}
