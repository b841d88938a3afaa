//! A header, and the rows under it.

use super::{Column, formula};

/// A row with something in it. Empty rows show only as gaps in the numbers.
#[derive(Clone, Debug)]
pub struct Row {
    /// As a spreadsheet program shows it, from 1.
    pub number: u32,
    pub cells: Vec<String>,
}

impl Row {
    /// The trimmed cells that hold something, each with its index.
    pub fn filled(&self) -> impl Iterator<Item = (usize, &str)> {
        let cells = self.cells.iter().map(|cell| trimmed(cell)).enumerate();
        cells.filter(|(_, cell)| !cell.is_empty())
    }

    fn widen(&mut self, width: usize) {
        self.cells
            .resize(self.cells.len().max(width), String::new());
    }
}

pub struct Table<C> {
    pub header: Row,
    pub rows: Vec<Row>,
    columns: Vec<(C, usize)>,
    /// A workbook's rows all have one width; those of a text file end where their line does.
    ragged: bool,
}

impl<C: Column> Table<C> {
    pub(super) fn new(mut header: Row, columns: Vec<(C, usize)>, width: Option<usize>) -> Self {
        header.widen(width.unwrap_or_default());
        Self {
            header,
            rows: Vec::new(),
            columns,
            ragged: width.is_none(),
        }
    }

    pub fn width(&self) -> usize {
        self.header.cells.len()
    }

    pub fn index_of(&self, column: C) -> Option<usize> {
        let found = self.columns.iter().find(|(known, _)| *known == column);
        found.map(|&(_, index)| index)
    }

    pub fn column_at(&self, index: usize) -> Option<C> {
        let found = self.columns.iter().find(|(_, at)| *at == index);
        found.map(|&(column, _)| column)
    }

    /// Trimmed. It is empty where the row is short, or the table has no such column.
    pub fn cell<'r>(&self, row: &'r Row, column: C) -> &'r str {
        let cell = self.index_of(column).and_then(|at| row.cells.get(at));
        cell.map_or("", |cell| trimmed(cell))
    }

    /// Whether the row is a line with no separator in it.
    pub fn is_cut_short(&self, row: &Row) -> bool {
        self.ragged && row.cells.len() == 1
    }

    /// Why the row's cells cannot be trusted to stand under their headings, if they cannot.
    pub fn misalignment(&self, row: &Row) -> Option<&'static str> {
        let overflows = row.filled().any(|(index, _)| index >= self.width());
        overflows.then_some(
            "This row has more cells than the header: \
             put quotes round a cell that holds the separator.",
        )
    }

    /// The column's index, after adding it at the right if the table lacks it.
    pub fn ensure(&mut self, column: C) -> usize {
        self.index_of(column).unwrap_or_else(|| {
            let index = self.width();
            self.header.cells.push(column.name().to_owned());
            self.columns.push((column, index));
            for row in self.rows.iter_mut().filter(|row| row.cells.len() > index) {
                row.cells.insert(index, String::new());
            }
            index
        })
    }

    pub fn set(&mut self, row_index: usize, column: C, text: String) {
        let (index, width) = (self.ensure(column), self.width());
        let row = &mut self.rows[row_index];
        row.widen(width);
        row.cells[index] = text;
    }
}

/// `25` for the `25.0` that a program made of it. Anything else is left alone.
pub fn whole_number(cell: &str) -> &str {
    let is_whole = |(whole, fraction): &(&str, &str)| {
        whole.parse::<i128>().is_ok()
            && !fraction.is_empty()
            && fraction.bytes().all(|digit| digit == b'0')
    };
    let number = cell.split_once('.').filter(is_whole);
    number.map_or(cell, |(whole, _)| whole)
}

pub(super) fn stored(cell: &str) -> String {
    formula::unguard(cell).to_owned()
}

pub(super) fn is_blank(cell: &str) -> bool {
    trimmed(cell).is_empty()
}

/// Pasting brings along spaces that have no width.
fn trimmed(cell: &str) -> &str {
    cell.trim_matches(|c: char| c.is_whitespace() || matches!(c, '\u{200B}' | '\u{FEFF}'))
}
