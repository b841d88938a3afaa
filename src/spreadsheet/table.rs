//! A header, and the rows under it.

use std::collections::BTreeSet;

use strum::VariantArray;

use super::{
    book::Source,
    row::{Row, Stored},
};

/// So many empty columns end a table. What stands further right is a stray note.
const GAP_COLUMNS: usize = 8;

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

    /// How to end "the column X was not read", or `None` if the user need not be told.
    fn unread_note(_heading: &str) -> Option<String> {
        Some(String::new())
    }

    /// The texts that stand out in this column, with the colours of the letters and the fill.
    fn highlights(self) -> Vec<(String, (u32, u32))> {
        Vec::new()
    }

    fn name(self) -> &'static str {
        self.names()[0]
    }
}

pub struct Table<C> {
    pub header: Row,
    pub rows: Vec<Row>,
    /// The rows that sum it up, which are not among `rows`.
    pub(super) totals: Vec<Row>,
    /// A column with several headings comes once for each, the best first.
    columns: Vec<(C, usize)>,
    /// The columns that the user said to leave alone.
    ignored: Vec<usize>,
    source: Source,
    /// The cells that were set: the index of the row, or `None` for the header, and the column.
    edited: Vec<(Option<usize>, usize)>,
}

impl<C: Column> Table<C> {
    pub(super) fn new(
        header: Row,
        columns: Vec<(C, usize)>,
        ignored: Vec<usize>,
        source: Source,
    ) -> Self {
        Self {
            header,
            rows: Vec::new(),
            totals: Vec::new(),
            columns,
            ignored,
            source,
            edited: Vec::new(),
        }
    }

    /// Up to the last column that is known.
    pub fn known_width(&self) -> usize {
        self.indices().max().map_or(0, |last| last + 1)
    }

    pub fn index_of(&self, column: C) -> Option<usize> {
        self.indices_of(column).next()
    }

    /// Of every heading that fits, the best first.
    pub fn indices_of(&self, column: C) -> impl Iterator<Item = usize> {
        let own = self
            .columns
            .iter()
            .filter(move |(known, _)| *known == column);
        own.map(|&(_, index)| index)
    }

    /// Of every heading that is read.
    pub(super) fn indices(&self) -> impl Iterator<Item = usize> {
        self.columns.iter().map(|&(_, index)| index)
    }

    pub fn column_at(&self, index: usize) -> Option<C> {
        let &(column, _) = self.columns.iter().find(|(_, at)| *at == index)?;
        (self.index_of(column) == Some(index)).then_some(column)
    }

    /// Trimmed. It is empty where the row is short, or the table has no such column.
    pub fn cell<'r>(&self, row: &'r Row, column: C) -> &'r str {
        self.index_of(column).map_or("", |at| row.trimmed(at))
    }

    pub fn stored(&self, row: &Row, column: C) -> Option<Stored> {
        row.stored_at(self.index_of(column)?)
    }

    /// Each cell that is in no column that is read, after its heading.
    pub fn unread<'r>(&'r self, row: &'r Row) -> impl Iterator<Item = (&'r str, &'r str)> {
        let is_unread = |index| self.column_at(index).is_none() && !self.ignored.contains(&index);
        let cells = row.filled().filter(move |&(index, _)| is_unread(index));
        cells.map(|(index, text)| (self.header.trimmed(index), text))
    }

    /// Whether the row is a line with no separator in it.
    pub fn is_cut_short(&self, row: &Row) -> bool {
        self.source != Source::Workbook && row.width == 1
    }

    /// In a text file, a stray separator pushes a row's cells there.
    pub(super) fn is_past_header(&self, index: usize) -> bool {
        self.source != Source::Workbook && index >= self.header.width
    }

    /// Why the row's cells in these columns cannot be trusted, if they cannot.
    pub fn defect(&self, row: &Row, columns: &[C]) -> Option<String> {
        let last = row.filled().next_back();
        let advice = match self.source {
            // The cells that are pushed out may be the empty ones of the results.
            Source::Markdown if row.width > self.header.width => {
                Some("write a bar in a cell as \\|")
            }
            _ if last.is_some_and(|(index, _)| self.is_past_header(index)) => {
                Some("put quotes round a cell that holds the separator")
            }
            _ => None,
        };
        if let Some(advice) = advice {
            return Some(format!(
                "This row has more cells than the header: {advice}."
            ));
        }
        let is_uncomputed =
            |column: &&C| self.stored(row, **column) == Some(Stored::UncomputedFormula);
        let name = columns.iter().find(is_uncomputed)?.name();
        Some(format!(
            "{name} is a formula with no stored value: \
             open the workbook in a spreadsheet program, and save it."
        ))
    }

    /// The column's index, after adding it at the right if the table lacks it.
    pub fn ensure(&mut self, column: C) -> usize {
        self.index_of(column).unwrap_or_else(|| {
            let index = self.free_column();
            if self.is_past_header(index) {
                let rows = self.rows.iter_mut().chain(&mut self.totals);
                rows.for_each(|row| row.shift_right(index));
            }
            self.header.set(index, column.name());
            self.columns.push((column, index));
            self.edited.push((None, index));
            index
        })
    }

    pub fn set(&mut self, row_index: usize, column: C, text: &str) {
        let index = self.ensure(column);
        self.rows[row_index].set(index, text);
        self.edited.push((Some(row_index), index));
    }

    /// The row and the column of each cell that was set.
    pub(super) fn edits(&self) -> impl Iterator<Item = (&Row, usize)> {
        let row = |at: Option<usize>| at.map_or(&self.header, |at| &self.rows[at]);
        self.edited.iter().map(move |&(at, index)| (row(at), index))
    }

    /// With the totals, in their order.
    pub(super) fn all_rows(&self) -> impl Iterator<Item = &Row> {
        let mut rows = Vec::from_iter(self.rows.iter().chain(&self.totals));
        rows.sort_by_key(|row| row.number);
        rows.into_iter()
    }

    /// The columns in which the header or any row has something.
    pub(super) fn used_columns(&self) -> BTreeSet<usize> {
        let mut used = BTreeSet::new();
        for row in self.all_rows().chain([&self.header]) {
            used.extend(row.filled().map(|(index, _)| index));
            used.extend(row.stored.iter().map(|&(index, _)| index));
        }
        used
    }

    /// The first one after the table that is empty, and that no merged cell hides.
    fn free_column(&self) -> usize {
        let merged = self
            .rows
            .iter()
            .filter(|row| !row.covered.is_empty() && C::is_record(self, row));
        let covered = merged.chain([&self.header]).flat_map(|row| &row.covered);
        let mut taken = BTreeSet::from_iter(covered.map(|span| (*span.start(), *span.end())));
        taken.extend(self.used_columns().into_iter().map(|index| (index, index)));
        let mut free = self.known_width();
        for (first, last) in taken {
            if first >= free + GAP_COLUMNS || self.is_past_header(first) {
                break;
            }
            free = free.max(last + 1);
        }
        free
    }
}
