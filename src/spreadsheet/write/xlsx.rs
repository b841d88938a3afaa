//! A new workbook with highlights, wrapped cells and a frozen header.

use std::collections::{BTreeMap, HashSet};

use anyhow::{Context, Result};
use rust_xlsxwriter::{
    ConditionalFormatCell, ConditionalFormatCellRule, Format, FormatAlign, Workbook,
    Worksheet as Tab,
};

use crate::spreadsheet::{Column, Row, Table, Worksheet, formula};

const MAX_TAB_NAME_CHARS: usize = 31;
const COLUMN_WIDTHS: (usize, usize) = (8, 60);
const LINE_HEIGHT: usize = 15;
const MAX_LINES_SHOWN: usize = 20;
/// A header further down would freeze most of the window.
const MAX_FROZEN_ROWS: u32 = 12;

pub fn render<'a, C: Column + 'a>(
    worksheets: impl Iterator<Item = &'a Worksheet<C>>,
) -> Result<Vec<u8>> {
    let (mut workbook, styles) = (Workbook::new(), Styles::new());
    // Excel keeps this name for itself.
    let mut taken = HashSet::from(["history".to_owned()]);
    let mut has_opening_tab = false;
    for worksheet in worksheets {
        let tab = workbook.add_worksheet();
        tab.set_name(tab_name(&worksheet.name, &mut taken))?;
        fill(tab, worksheet, &styles).with_context(|| worksheet.location.clone())?;
        if !worksheet.tables.is_empty() && !has_opening_tab {
            tab.set_active(true);
            has_opening_tab = true;
        }
    }
    Ok(workbook.save_to_buffer()?)
}

struct Styles {
    title: Format,
    header: Format,
    cell: Format,
}

impl Styles {
    fn new() -> Self {
        let cell = Format::new().set_text_wrap().set_align(FormatAlign::Top);
        let cell = cell.set_align(FormatAlign::Left);
        Self {
            title: Format::new().set_bold(),
            header: cell.clone().set_bold().set_background_color(0xD9E1F2),
            cell,
        }
    }
}

fn fill<C: Column>(tab: &mut Tab, worksheet: &Worksheet<C>, styles: &Styles) -> Result<()> {
    let Some(first) = worksheet.tables.first() else {
        let mut rows = worksheet.preamble.iter();
        rows.try_for_each(|row| write_row(tab, row, &Format::new()))?;
        tab.autofit();
        return Ok(());
    };
    for row in &worksheet.preamble {
        write_row(tab, row, &styles.title)?;
    }
    let widths = column_widths(first);
    for (&index, &width) in &widths {
        tab.set_column_width(index.try_into()?, width as f64)?;
    }
    for table in &worksheet.tables {
        write_table(tab, table, styles)?;
        // LibreOffice does not fit a row to its wrapped cells by itself.
        for row in table.rows.iter().filter(|row| C::is_record(table, row)) {
            tab.set_row_height(
                row.number - 1,
                (lines_of(row, &widths) * LINE_HEIGHT) as f64,
            )?;
        }
    }
    tab.set_landscape().set_print_fit_to_pages(1, 0);
    if first.header.number <= MAX_FROZEN_ROWS {
        tab.set_freeze_panes(first.header.number, 0)?;
    }
    Ok(())
}

fn write_table<C: Column>(tab: &mut Tab, table: &Table<C>, styles: &Styles) -> Result<()> {
    write_row(tab, &table.header, &styles.header)?;
    for row in &table.rows {
        let is_record = C::is_record(table, row);
        write_row(
            tab,
            row,
            if is_record {
                &styles.cell
            } else {
                &styles.title
            },
        )?;
    }
    // By rule, so that the colours follow the text when the workbook is filled in again.
    let rows = table.rows.first().zip(table.rows.last());
    for &column in C::VARIANTS {
        let (Some((first, last)), Some(index)) = (rows, table.index_of(column)) else {
            continue;
        };
        let x = index.try_into()?;
        for (text, (letters, fill)) in column.highlights() {
            let format = Format::new().set_bold().set_font_color(letters);
            let rule = ConditionalFormatCell::new()
                .set_rule(ConditionalFormatCellRule::EqualTo(text.as_str()))
                .set_format(format.set_background_color(fill));
            tab.add_conditional_format(first.number - 1, x, last.number - 1, x, &rule)?;
        }
    }
    Ok(())
}

fn write_row(tab: &mut Tab, row: &Row, format: &Format) -> Result<()> {
    row.filled().try_for_each(|(index, _)| {
        let written = write_cell(tab, (row.number, index), row.get(index), format);
        written.with_context(|| format!("row {} does not fit in XLSX: write a .csv", row.number))
    })
}

fn write_cell(tab: &mut Tab, at: (u32, usize), text: &str, format: &Format) -> Result<()> {
    let (y, x) = (at.0 - 1, at.1.try_into()?);
    let number = text.parse::<u32>().ok().filter(|it| it.to_string() == text);
    if let Some(number) = number {
        tab.write_number_with_format(y, x, number, format)?;
    } else if formula::looks_like_formula(text) {
        // The prefix keeps it text when edited.
        let text = formula::keep_apostrophe(text);
        tab.write_string_with_format(y, x, text, &format.clone().set_quote_prefix())?;
    } else {
        tab.write_string_with_format(y, x, text, format)?;
    }
    Ok(())
}

fn column_widths<C: Column>(table: &Table<C>) -> BTreeMap<usize, usize> {
    let (narrowest, widest) = COLUMN_WIDTHS;
    let mut widths = BTreeMap::new();
    let records = table.rows.iter().filter(|row| C::is_record(table, row));
    for (index, cell) in records.chain([&table.header]).flat_map(Row::filled) {
        let longest = cell.lines().map(|line| line.chars().count()).max();
        let width = widths.entry(index).or_insert(narrowest);
        *width = (longest.unwrap_or(0) + 3).clamp(*width, widest);
    }
    widths
}

fn lines_of(row: &Row, widths: &BTreeMap<usize, usize>) -> usize {
    let lines = row.filled().map(|(index, cell)| {
        let width = widths.get(&index).unwrap_or(&COLUMN_WIDTHS.0);
        cell.lines()
            .map(|line| line.chars().count() / width + 1)
            .sum()
    });
    lines.fold(1, usize::max).min(MAX_LINES_SHOWN)
}

/// The nearest name that Excel allows and no other tab has.
fn tab_name(wanted: &str, taken: &mut HashSet<String>) -> String {
    let is_banned = |c: char| c.is_control() || "[]:*?/\\'".contains(c);
    let wanted = wanted.replace(is_banned, " ");
    let wanted = Some(wanted.trim())
        .filter(|it| !it.is_empty())
        .unwrap_or("Sheet");
    let mut names = (1..).map(|copy| {
        let suffix = if copy > 1 {
            format!(" {copy}")
        } else {
            String::new()
        };
        let stem = wanted.chars().take(MAX_TAB_NAME_CHARS - suffix.len());
        stem.chain(suffix.chars()).collect::<String>()
    });
    names
        .find(|name| taken.insert(name.to_lowercase()))
        .unwrap_or_default()
}
