//! A row, and the text of its cells.

use std::ops::RangeInclusive;

/// A row with something in it. Empty rows show only as gaps in the numbers, and empty cells
/// take no memory.
#[derive(Clone, Debug, Default)]
pub struct Row {
    /// As a spreadsheet program shows it, from 1.
    pub number: u32,
    /// How many cells it spans, with the empty ones that end a line of text.
    pub(super) width: usize,
    /// The text of all the cells, end to end.
    text: String,
    /// Each cell's column, and where its text ends. Sorted.
    cells: Vec<(u32, u32)>,
    /// The cells of a workbook that store something other than what they show.
    pub(super) stored: Vec<(usize, Stored)>,
    /// The columns of a workbook that lie under a cell merged from above or from the left.
    pub(super) covered: Vec<RangeInclusive<usize>>,
    /// A workbook says that it is the totals row of a table.
    pub(super) is_totals: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stored {
    Number(f64),
    /// A formula that no spreadsheet program has worked out yet.
    UncomputedFormula,
}

impl Row {
    pub fn new<'a>(number: u32, cells: impl IntoIterator<Item = &'a str>) -> Self {
        let mut row = Self {
            number,
            ..Self::default()
        };
        for (index, text) in cells.into_iter().enumerate() {
            row.set(index, text);
        }
        row
    }

    /// Untrimmed.
    pub fn get(&self, index: usize) -> &str {
        self.find(index).map_or("", |at| self.text_at(at))
    }

    pub fn trimmed(&self, index: usize) -> &str {
        trimmed(self.get(index))
    }

    pub fn stored_at(&self, index: usize) -> Option<Stored> {
        let found = self.stored.iter().find(|(at, _)| *at == index);
        found.map(|&(_, stored)| stored)
    }

    /// The trimmed cells that hold something, each with its index.
    pub fn filled(&self) -> impl DoubleEndedIterator<Item = (usize, &str)> {
        let cells = self.cells.iter().enumerate();
        cells.map(|(at, &(index, _))| (index as usize, trimmed(self.text_at(at))))
    }

    pub(super) fn is_covered(&self, index: usize) -> bool {
        self.covered.iter().any(|span| span.contains(&index))
    }

    pub(super) fn filled_count(&self) -> usize {
        self.cells.len()
    }

    pub(super) fn set(&mut self, index: usize, text: &str) {
        let text = if is_blank(text) { "" } else { text };
        let found = self.find(index);
        let (Ok(at) | Err(at)) = found;
        let start = self.start_of(at);
        let end = found.map_or(start, |at| self.cells.remove(at).1 as usize);
        self.text.replace_range(start..end, text);
        for (_, later) in &mut self.cells[at..] {
            *later = *later - (end - start) as u32 + text.len() as u32;
        }
        if !text.is_empty() {
            self.cells
                .insert(at, (index as u32, (start + text.len()) as u32));
        }
        self.width = self.width.max(index + 1);
    }

    /// Moves the cells from `index` on one column to the right.
    pub(super) fn shift_right(&mut self, index: usize) {
        let (Ok(at) | Err(at)) = self.find(index);
        self.cells[at..].iter_mut().for_each(|cell| cell.0 += 1);
        self.width += usize::from(self.width > index);
    }

    fn find(&self, index: usize) -> Result<usize, usize> {
        self.cells
            .binary_search_by_key(&index, |&(column, _)| column as usize)
    }

    fn start_of(&self, at: usize) -> usize {
        at.checked_sub(1)
            .map_or(0, |before| self.cells[before].1 as usize)
    }

    fn text_at(&self, at: usize) -> &str {
        &self.text[self.start_of(at)..self.cells[at].1 as usize]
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

pub(super) fn is_blank(cell: &str) -> bool {
    trimmed(cell).is_empty()
}

/// Pasting brings along spaces that have no width.
fn trimmed(cell: &str) -> &str {
    cell.trim_matches(|c: char| c.is_whitespace() || matches!(c, '\u{200B}' | '\u{FEFF}'))
}
