//! Tells a row that sums a table up from a record of it.

use super::{Column, Row, Table};

/// A label has one of these, and no words but these and [`FILLERS`].
const SUMS: [&str; 8] = [
    "total", "totals", "subtotal", "sum", "average", "passed", "failed", "rate",
];
const FILLERS: [&str; 11] = [
    "grand", "sub", "pass", "test", "tests", "cases", "rows", "run", "count", "number", "of",
];
/// As in `2 test cases`.
const MAX_FIGURE_WORDS: usize = 3;

/// A label such as `Total` or `Tests passed:`, and then nothing but figures in the columns that are read.
pub fn is_totals<C: Column>(table: &Table<C>, row: &Row) -> bool {
    let mut cells = row.filled();
    let (_, label) = cells.next().unwrap_or_default();
    let is_in = |list: &[&str], word: &str| list.iter().any(|it| it.eq_ignore_ascii_case(word));
    let words = || label.split([' ', ':', '-']).filter(|word| !word.is_empty());
    let is_figure = |cell: &str| {
        cell.starts_with(|c: char| c.is_ascii_digit())
            && cell.split_whitespace().count() <= MAX_FIGURE_WORDS
    };
    words().all(|word| is_in(&SUMS, word) || is_in(&FILLERS, word))
        && words().any(|word| is_in(&SUMS, word))
        && (row.filled_count() > 1 || !row.stored.is_empty())
        && cells.all(|(index, cell)| is_figure(cell) || table.indices().all(|it| it != index))
}
