//! A header, and the rows under it.

use strum::VariantArray;

use super::row::{Row, trimmed};

/// The columns that one kind of sheet has.
pub trait Column: Copy + Eq + VariantArray {
    /// Headings that are one letter from a name, and mean something else.
    const NOT_TYPOS: &[&str] = &[];

    /// Its name, then its aliases. Where two headings fit, the earlier name wins.
    fn names(self) -> &'static [&'static str];

    /// A row is a header when it has all the required columns.
    fn is_required(self) -> bool;

    /// Whether a row is a record, rather than the name of a section or a remark.
    fn is_record(_table: &Table<Self>, _row: &Row) -> bool {
        true
    }

    /// The colours of the text and the fill, if a cell with this text should stand out.
    fn highlight(self, _text: &str) -> Option<(u32, u32)> {
        None
    }

    fn name(self) -> &'static str {
        self.names()[0]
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
