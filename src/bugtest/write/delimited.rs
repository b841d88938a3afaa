//! CSV and TSV.

use anyhow::Result;
use csv::{Terminator, WriterBuilder};

use crate::{
    bugtest::case::{Heading, is_case},
    spreadsheet::{Row, Worksheet, formula},
};

/// Several worksheets follow each other, each under its name and its own header.
pub fn render(worksheets: &[&Worksheet<Heading>], separator: u8) -> Result<Vec<u8>> {
    let mut lines: Vec<Vec<&str>> = Vec::new();
    for worksheet in worksheets {
        if lines.is_empty() {
            worksheet
                .preamble
                .iter()
                .for_each(|row| place(&mut lines, 0, row, 0));
        } else {
            // One cell a line, or the table above would take these for its cases.
            let titles = worksheet.preamble.iter().flat_map(Row::filled);
            lines.extend([vec!["", ""], vec![worksheet.place.as_str()]]);
            lines.extend(titles.map(|(_, title)| vec![title]));
        }
        let top = worksheet.tables.first().map_or(1, |it| it.header.number);
        let offset = lines.len().saturating_sub(top as usize - 1);
        for table in &worksheet.tables {
            place(&mut lines, offset, &table.header, 0);
            for row in &table.rows {
                let width = if is_case(table, row) {
                    table.width()
                } else {
                    0
                };
                place(&mut lines, offset, row, width);
            }
        }
    }
    Ok(marked(text(lines, separator, false)?))
}

/// Puts the empty rows above it back, so that a row keeps its number.
fn place<'a>(lines: &mut Vec<Vec<&'a str>>, offset: usize, row: &'a Row, width: usize) {
    lines.resize(
        lines.len().max(offset + row.number as usize - 1),
        vec!["", ""],
    );
    let mut cells: Vec<&str> = row.cells.iter().map(String::as_str).collect();
    cells.resize(cells.len().max(width), "");
    lines.push(cells);
}

pub fn text(rows: Vec<Vec<impl AsRef<str>>>, separator: u8, crlf: bool) -> Result<String> {
    let mut builder = WriterBuilder::new();
    builder.delimiter(separator).flexible(true);
    if crlf {
        builder.terminator(Terminator::CRLF);
    }
    let mut writer = builder.from_writer(Vec::new());
    for row in rows {
        for cell in row {
            writer.write_field(formula::guard(cell.as_ref()).as_bytes())?;
        }
        writer.write_record(None::<&[u8]>)?;
    }
    Ok(String::from_utf8(writer.into_inner()?)?)
}

/// Without a BOM, Excel would show `é` as `Ã©`.
pub fn marked(mut text: String) -> Vec<u8> {
    if !text.is_ascii() {
        text.insert(0, '\u{FEFF}');
    }
    text.into_bytes()
}
