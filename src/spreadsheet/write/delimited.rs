//! CSV and TSV.

use anyhow::Result;
use csv::{Terminator, WriterBuilder};

use crate::{
    files,
    spreadsheet::{Column, Row, Worksheet, formula},
};

/// Several worksheets follow each other, each under its name and its own header.
pub fn render<C: Column>(worksheets: &[&Worksheet<C>], separator: u8) -> Result<Vec<u8>> {
    let mut lines: Vec<Vec<&str>> = Vec::new();
    for worksheet in worksheets {
        if lines.is_empty() {
            worksheet
                .preamble
                .iter()
                .for_each(|row| put_row(&mut lines, 0, row, 0));
        } else {
            // One cell a line, or the table above would take these for its cases.
            let titles = worksheet.preamble.iter().flat_map(Row::filled);
            lines.extend([vec!["", ""], vec![worksheet.location.as_str()]]);
            lines.extend(titles.map(|(_, title)| vec![title]));
        }
        let top = worksheet.tables.first().map_or(1, |it| it.header.number);
        let offset = lines.len().saturating_sub(top as usize - 1);
        for table in &worksheet.tables {
            put_row(&mut lines, offset, &table.header, 0);
            for row in &table.rows {
                let width = if C::is_record(table, row) {
                    table.width()
                } else {
                    0
                };
                put_row(&mut lines, offset, row, width);
            }
        }
    }
    Ok(with_bom(text(lines, separator, false)?))
}

/// Puts the empty rows above it back, so that a row keeps its number.
fn put_row<'a>(lines: &mut Vec<Vec<&'a str>>, offset: usize, row: &'a Row, width: usize) {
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
            writer.write_field(formula::escape(cell.as_ref()).as_bytes())?;
        }
        writer.write_record(None::<&[u8]>)?;
    }
    Ok(String::from_utf8(writer.into_inner()?)?)
}

/// Without a BOM, Excel would show `é` as `Ã©`.
pub fn with_bom(mut text: String) -> Vec<u8> {
    if !text.is_ascii() {
        text.insert(0, '\u{FEFF}');
    }
    text.into_bytes()
}

/// The file's bytes as they are, and then the new rows.
pub fn extended(bytes: &[u8], separator: u8, rows: Vec<Vec<String>>) -> Result<Vec<u8>> {
    let old = files::decode(bytes);
    let crlf = old.text.contains("\r\n");
    let mut new = text(rows, separator, crlf)?;
    if !old.text.ends_with(['\n', '\r']) {
        new.insert_str(0, if crlf { "\r\n" } else { "\n" });
    }
    Ok(match old.encode(&new) {
        Some(encoded) => [bytes, &encoded].concat(),
        // Windows-1252 cannot hold every name, so the whole file becomes UTF-8.
        None => with_bom(old.text.into_owned() + &new),
    })
}
