//! Copies the XML of one worksheet, with new text in some of its cells.

use std::{
    collections::BTreeMap,
    io::{BufRead, Write},
};

use anyhow::{Context, Result, ensure};
use quick_xml::escape::escape;

use super::{
    columns::Columns,
    edits::{Edits, RowEdit},
    stale,
    styles::{Needs, Styles},
    tables,
};
use crate::spreadsheet::{
    area::{Area, column_name},
    book::Role,
    formula,
    xml::{DECLARATION, Element, Elements},
};

const MAX_CELL_CHARS: usize = 32_767;
pub const MAX_COLUMNS: u32 = 16_384;
pub const MAX_ROWS: u32 = 1_048_576;
/// In points.
const LINE_HEIGHT: usize = 15;
/// No row can be taller.
const MAX_LINES: usize = 27;

/// Gives the first row in which a cell was left alone, since a formula fills it.
pub fn rewrite(
    mut from: Elements<impl BufRead>,
    to: &mut impl Write,
    edits: Edits,
    styles: &mut Styles,
) -> Result<Option<u32>> {
    let root = from.enter()?.context("a worksheet is empty")?;
    write!(to, "{DECLARATION}{}", root.opening())?;
    let mut tab = Tab {
        edits,
        styles,
        columns: Columns::default(),
        arrays: Vec::new(),
        first_formula: None,
    };
    while let Some(element) = from.enter()? {
        if element.name() == "sheetData" {
            tab.copy_rows(&element, &mut from, to)?;
            continue;
        }
        let mut element = from.finish(element)?;
        match element.name() {
            // It is optional, and would not be true.
            "dimension" => continue,
            "cols" => {
                tab.columns.add(element);
                continue;
            }
            "sheetFormatPr" => tab.columns.default_width = figure(&element, "defaultColWidth"),
            "autoFilter" => tables::widen_filter(&mut element, &tab.edits),
            _ => {}
        }
        write!(to, "{element}")?;
    }
    write!(to, "{}", root.closing())?;
    Ok(tab.first_formula)
}

struct Tab<'a, 's> {
    edits: Edits<'a>,
    styles: &'a mut Styles<'s>,
    columns: Columns,
    /// What the array formulas seen so far fill, as far as it reaches the current row.
    arrays: Vec<Area>,
    first_formula: Option<u32>,
}

impl Tab<'_, '_> {
    fn copy_rows(
        &mut self,
        list: &Element,
        from: &mut Elements<impl BufRead>,
        to: &mut impl Write,
    ) -> Result<()> {
        for (&column, &width) in &self.edits.widths {
            self.columns.show(column, width as f64, list);
        }
        if let Some(columns) = self.columns.list(list) {
            write!(to, "{columns}")?;
        }
        write!(to, "{}", list.opening())?;
        let mut pending = Vec::from_iter(self.edits.rows.keys().rev().copied());
        let mut number = 0_u32;
        loop {
            let old = from.enter()?.map(|row| from.finish(row)).transpose()?;
            number = old.as_ref().map_or(u32::MAX, |row| {
                row.number("r").unwrap_or(number.saturating_add(1))
            });
            while let Some(new) = pending.pop_if(|it| *it < number) {
                write!(to, "{}", self.edited(list.another("row"), new)?)?;
            }
            let Some(mut row) = old else {
                return Ok(write!(to, "{}", list.closing())?);
            };
            let formulas = row.children.iter().filter_map(|cell| cell.child("f"));
            let arrays = formulas.filter(|it| it.get("t").is_some_and(|it| it != "shared"));
            self.arrays.retain(|area| area.bottom >= number);
            self.arrays
                .extend(arrays.filter_map(|it| Area::parse(&it.get("ref")?)));
            if pending.pop_if(|it| *it == number).is_some() {
                row = self.edited(row, number)?;
            }
            if let Some(in_tables) = &self.edits.stale_outside {
                stale::forget_values(&mut row, in_tables.contains(&number));
            }
            write!(to, "{row}")?;
        }
    }

    fn edited(&mut self, mut row: Element, number: u32) -> Result<Element> {
        let edit = &self.edits.rows[&number];
        let (mut cells, mut column) = (BTreeMap::new(), 0);
        for cell in row.children.extract_if(.., |it| it.name() == "c") {
            column = cell
                .get("r")
                .and_then(|it| Area::parse(&it))
                .map_or(column + 1, |it| it.left);
            cells.insert(column, cell);
        }
        for &column in &edit.columns {
            let (old, text) = (cells.get(&column), edit.text(column));
            let is_in = |area: &Area| area.bottom >= number && area.columns().contains(&column);
            if old.is_some_and(|it| it.child("f").is_some()) || self.arrays.iter().any(is_in) {
                self.first_formula.get_or_insert(number);
                continue;
            }
            ensure!(
                text.encode_utf16().count() <= MAX_CELL_CHARS
                    && column <= MAX_COLUMNS
                    && number <= MAX_ROWS,
                "row {number} does not fit in XLSX, where a cell holds 32,767 characters: write a .csv"
            );
            // An added heading is styled like the one before it.
            let before = cells
                .range(..column)
                .rev()
                .find(|(at, _)| !edit.text(**at).is_empty());
            let before = before.filter(|_| edit.role == Role::Header);
            let like = before.map(|(_, cell)| cell).or(old);
            let style = match like {
                Some(cell) => cell.number("s"),
                None => row
                    .number("s")
                    .filter(|_| row.is("customFormat"))
                    .or(self.columns.style(column)),
            };
            let needs = Needs {
                wrapping: edit.role == Role::Record
                    && lines_of(text, self.columns.width(column)) > 1,
                quote_prefix: formula::looks_like_formula(text),
            };
            let mut cell = row.another("c");
            cell.set("r", format_args!("{}{number}", column_name(column)));
            cell.set("s", self.styles.variant(style.unwrap_or(0), needs));
            cells.insert(column, with_text(cell, text));
        }
        // LibreOffice does not fit a row to its wrapped cells by itself.
        let height = self.lines_in(&cells, edit) * LINE_HEIGHT;
        if height as f64 > figure(&row, "ht").unwrap_or(LINE_HEIGHT as f64) {
            row.set("ht", height).set("customHeight", 1);
        }
        // `spans` says which columns are filled.
        row.set("r", number).unset("spans");
        row.children.splice(..0, cells.into_values());
        Ok(row)
    }

    fn lines_in(&self, cells: &BTreeMap<u32, Element>, edit: &RowEdit) -> usize {
        let wrapped = cells
            .iter()
            .filter(|(_, cell)| self.styles.wraps(cell.number("s").unwrap_or(0)));
        let lines =
            wrapped.map(|(&column, _)| lines_of(edit.text(column), self.columns.width(column)));
        lines.fold(1, usize::max).min(MAX_LINES)
    }
}

fn figure(element: &Element, name: &str) -> Option<f64> {
    element.get(name)?.parse().ok()
}

fn lines_of(text: &str, width: f64) -> usize {
    let lines = text
        .lines()
        .map(|line| line.chars().count() / (width as usize).max(1) + 1);
    lines.sum()
}

fn with_text(mut cell: Element, text: &str) -> Element {
    if text.parse::<u32>().is_ok_and(|it| it.to_string() == text) {
        cell.ensure("v", &[]).text = text.to_owned();
    } else {
        let inside = cell
            .set("t", "inlineStr")
            .ensure("is", &[])
            .ensure("t", &[]);
        inside.set("xml:space", "preserve").text =
            escape(encoded(&formula::keep_apostrophe(text))).into_owned();
    }
    cell
}

/// XLSX spells the characters that XML lacks as `_x001B_`, and so must spell `_x` too.
fn encoded(text: &str) -> String {
    let mut encoded = String::with_capacity(text.len());
    for (at, c) in text.char_indices() {
        let looks_encoded =
            text[at..].starts_with("_x") && text.as_bytes().get(at + 6) == Some(&b'_');
        if looks_encoded
            || (c < ' ' && c != '\n' && c != '\t')
            || matches!(c, '\u{FFFE}' | '\u{FFFF}')
        {
            encoded += &format!("_x{:04X}_", u32::from(c));
        } else {
            encoded.push(c);
        }
    }
    encoded
}
