//! Placing text by the columns that it takes on screen, whatever its colours and script.

use std::borrow::Cow;

use console::truncate_str;
use textwrap::{Options, WordSplitter};
use unicode_width::UnicodeWidthStr;

use super::RenderOptions;

pub fn width(text: &str) -> usize {
    match uncoloured(text) {
        plain if plain.is_ascii() => plain.len(),
        plain => plain.width(),
    }
}

/// Most text has no colour, and `console` is slow to find that out.
pub fn uncoloured(text: &str) -> Cow<'_, str> {
    match text.contains('\x1b') {
        true => console::strip_ansi_codes(text),
        false => text.into(),
    }
}

/// No character is wider than it is long, so a short text need not be measured.
pub fn fits(text: &str, columns: usize) -> bool {
    text.len() <= columns || width(text) <= columns
}

pub fn widest(rows: &[String]) -> usize {
    rows.iter().map(|row| width(row)).max().unwrap_or(0)
}

pub fn pad(text: &str, columns: usize) -> String {
    spaced(text, columns.saturating_sub(width(text)), "")
}

/// Two texts, with so many spaces between them.
fn spaced(left: &str, gap: usize, right: &str) -> String {
    [left, &" ".repeat(gap), right].concat()
}

fn trimmed(mut line: String) -> String {
    line.truncate(line.trim_end().len());
    line
}

/// `text` in the middle of exactly `columns`, if it fits.
pub fn centre(text: &str, columns: usize) -> String {
    let spare = columns.saturating_sub(width(text));
    spaced(&spaced("", spare / 2, text), spare - spare / 2, "")
}

pub fn clip(text: &str, columns: usize) -> String {
    match fits(text, columns) {
        true => text.to_owned(),
        false => truncate_str(text, columns, "").into_owned(),
    }
}

/// As [`clip`], showing that something was cut.
pub fn shorten(text: &str, columns: usize) -> String {
    match fits(text, columns) || columns == 0 {
        true => clip(text, columns),
        false => truncate_str(text, columns, "…").into_owned(),
    }
}

/// The last resort on a tiny screen: as much of a block as fits.
pub fn crop(rows: Vec<String>, look: RenderOptions) -> Vec<String> {
    let kept = rows.iter().take(look.height);
    kept.map(|row| clip(row, look.width)).collect()
}

/// `left` and `right` at the two ends of a line.
pub fn spread(left: &str, right: &str, columns: usize) -> String {
    let gap = columns.saturating_sub(width(left) + width(right)).max(1);
    spaced(left, gap, right)
}

/// Centres a picture as a whole, so that its rows stay lined up.
pub fn centre_block(rows: &[String], columns: usize) -> Vec<String> {
    let margin = columns.saturating_sub(widest(rows)) / 2;
    rows.iter().map(|row| spaced("", margin, row)).collect()
}

/// Two blocks side by side, tops level, the right one starting at column `offset`.
pub fn beside(left: &[String], right: &[String], offset: usize) -> Vec<String> {
    fn row(block: &[String], y: usize) -> &str {
        block.get(y).map_or("", String::as_str)
    }
    (0..left.len().max(right.len()))
        .map(|y| (row(left, y), row(right, y)))
        .map(|(left, right)| trimmed(spaced(left, offset.saturating_sub(width(left)), right)))
        .collect()
}

/// Adds blank rows on top, so that a short picture stands on the same floor as a tall one.
pub fn on_floor(mut rows: Vec<String>, height: usize) -> Vec<String> {
    let missing = height.saturating_sub(rows.len());
    rows.splice(0..0, vec![String::new(); missing]);
    rows
}

/// Breaks prose at spaces. Lines that fit are untouched, and an indent carries on.
pub fn wrap(text: &str, columns: usize) -> Vec<String> {
    let mut rows = Vec::new();
    for line in text.split('\n').map(str::trim_end) {
        if fits(line, columns) {
            rows.push(line.to_owned());
            continue;
        }
        let indent = " ".repeat((line.len() - line.trim_start().len()).min(columns / 2));
        let options = Options::new(columns.max(1))
            .subsequent_indent(&indent)
            .word_splitter(WordSplitter::NoHyphenation);
        rows.extend(textwrap::wrap(line, options).into_iter().map(String::from));
    }
    rows
}

/// The rows after the first are indented.
pub fn wrap_hanging(text: &str, columns: usize) -> Vec<String> {
    const INDENT: &str = "  ";
    if fits(text, columns) {
        return vec![text.to_owned()];
    }
    let mut rows = wrap(text, columns.saturating_sub(INDENT.len()));
    rows.iter_mut()
        .skip(1)
        .for_each(|row| row.insert_str(0, INDENT));
    rows
}

pub fn wrap_all(lines: &[String], columns: usize) -> Vec<String> {
    lines.iter().flat_map(|line| wrap(line, columns)).collect()
}

/// For text that scrolls by. A command stays on one line, so that it pastes into a shell as one.
pub fn wrap_but_commands(lines: &[String], columns: usize) -> Vec<String> {
    let is_command = |line| uncoloured(line).starts_with("pocket ");
    let rows = lines.iter().flat_map(|line| match fits(line, columns) {
        false if is_command(line) && !line.contains('\n') => vec![line.clone()],
        _ => wrap(line, columns),
    });
    rows.collect()
}

/// Runs short items along the line, never breaking inside one.
pub fn flow(items: &[String], separator: &str, columns: usize) -> Vec<String> {
    let mut rows: Vec<String> = Vec::new();
    for item in items {
        match rows.last_mut() {
            Some(row) if width(row) + width(separator) + width(item) <= columns => {
                row.push_str(separator);
                row.push_str(item);
            }
            _ => rows.push(item.clone()),
        }
    }
    rows
}

/// Cells in reading order, in as many columns as fit.
pub fn grid(cells: &[String], columns: usize) -> Vec<String> {
    const GAP: usize = 2;
    let widths: Vec<usize> = cells.iter().map(|cell| width(cell) + GAP).collect();
    let widest_in = |x: usize, across| widths.iter().skip(x).step_by(across).max().unwrap_or(&0);
    let fits = |&across: &usize| {
        let is_within = |total: usize| total <= columns + GAP;
        // The first row alone rules most grids out.
        is_within(widths.iter().take(across).sum())
            && is_within((0..across).map(|x| widest_in(x, across)).sum())
    };
    let most_across = (1..=cells.len().min(columns)).rev().find(fits).unwrap_or(1);
    // Of the grids with that many rows, the narrowest has the fullest last row.
    let rows = cells.len().div_ceil(most_across).max(1);
    let evenest = Some(cells.len().div_ceil(rows).max(1)).filter(fits);
    let across = evenest.unwrap_or(most_across);
    let column_widths = Vec::from_iter((0..across).map(|x| widest_in(x, across)));
    let join = |(row, widths): (&[String], &[usize])| {
        let mut line = String::new();
        for ((cell, own), column) in row.iter().zip(widths).zip(&column_widths) {
            line.push_str(cell);
            line.push_str(&" ".repeat(*column - own + GAP));
        }
        trimmed(line)
    };
    let rows = cells.chunks(across).zip(widths.chunks(across));
    rows.map(join).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn wide_characters_and_colours_keep_columns_straight() {
        let left = ["ピカ🐉".to_owned(), "\x1b[31mab\x1b[0m".to_owned()];
        let rows = beside(&left, &["|".to_owned(), "|".to_owned()], 8);
        assert_eq!(rows.iter().map(|r| width(r)).collect::<Vec<_>>(), [9, 9]);
    }

    #[test]
    fn wrapping_keeps_an_indent_and_leaves_art_alone() {
        assert_eq!(wrap("  one two three", 10), ["  one two", "  three"]);
        assert_eq!(wrap(" /\\   /\\", 10), [" /\\   /\\"]);
    }

    #[test]
    fn a_grid_has_even_rows() {
        let cells = ["aaa", "b", "c", "dd"].map(String::from);
        assert_eq!(grid(&cells, 10), ["aaa  b", "c    dd"]);
    }
}
