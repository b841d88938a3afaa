//! A row, and the text of its cells.

use super::formula;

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

    pub(super) fn widen(&mut self, width: usize) {
        self.cells
            .resize(self.cells.len().max(width), String::new());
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
    formula::unescape(cell).to_owned()
}

pub(super) fn is_blank(cell: &str) -> bool {
    trimmed(cell).is_empty()
}

/// Pasting brings along spaces that have no width.
pub(super) fn trimmed(cell: &str) -> &str {
    cell.trim_matches(|c: char| c.is_whitespace() || matches!(c, '\u{200B}' | '\u{FEFF}'))
}
