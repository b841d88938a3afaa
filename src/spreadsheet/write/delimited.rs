//! CSV and TSV.

use anyhow::{Result, ensure};
use csv::{Terminator, Writer, WriterBuilder};

use crate::{
    encoding,
    spreadsheet::{Column, Row, Worksheet, formula},
};

/// Records are filled out to their header's width, unless a stray cell made that absurd.
const MAX_PADDED_WIDTH: usize = 256;
/// Every empty cell takes a separator, so a workbook with far-flung cells can grow past all use.
const MAX_BYTES: usize = 200 << 20;

/// Several worksheets follow each other, each under its name and its own header.
pub fn render<C: Column>(worksheets: &[&Worksheet<C>], separator: u8) -> Result<Vec<u8>> {
    let mut lines = Lines::new(separator, false);
    for worksheet in worksheets {
        if lines.count == 0 {
            worksheet
                .preamble
                .iter()
                .try_for_each(|row| lines.put(row, 0, 0))?;
        } else {
            // One cell a line, or the table above would take these for its records.
            let titles = worksheet
                .preamble
                .iter()
                .flat_map(Row::filled)
                .map(|(_, title)| title);
            lines.push(["", ""])?;
            for title in [worksheet.location.as_str()].into_iter().chain(titles) {
                lines.push([title])?;
            }
        }
        let top = worksheet.tables.first().map_or(1, |it| it.header.number);
        let offset = lines.count.saturating_sub(top as usize - 1);
        for table in &worksheet.tables {
            let used = table.used_columns();
            let width = used
                .range(..table.header.width.min(MAX_PADDED_WIDTH))
                .next_back();
            let width = width.map_or(0, |last| last + 1);
            lines.put(&table.header, offset, 0)?;
            for row in &table.rows {
                lines.put(
                    row,
                    offset,
                    if C::is_record(table, row) { width } else { 0 },
                )?;
            }
        }
    }
    Ok(with_bom(lines.finish()?))
}

/// The file's bytes as they are, and then the new rows.
pub fn extended(bytes: &[u8], separator: u8, rows: &[Vec<String>]) -> Result<Vec<u8>> {
    let old = encoding::decode(bytes);
    let crlf = old.text.contains("\r\n");
    let mut lines = Lines::new(separator, crlf);
    rows.iter()
        .try_for_each(|row| lines.push(row.iter().map(String::as_str)))?;
    let mut new = lines.finish()?;
    if !old.text.is_empty() && !old.text.ends_with(['\n', '\r']) {
        new.insert_str(0, if crlf { "\r\n" } else { "\n" });
    }
    let is_bare_utf8 = old.text.as_bytes() == bytes;
    Ok(match old.encode(&new) {
        Some(encoded) if !is_bare_utf8 => [bytes, &encoded].concat(),
        // So too where Windows-1252 cannot hold a name: the whole file becomes UTF-8.
        _ => with_bom(old.text.into_owned() + &new),
    })
}

struct Lines {
    writer: Writer<Vec<u8>>,
    count: usize,
}

impl Lines {
    fn new(separator: u8, crlf: bool) -> Self {
        let mut builder = WriterBuilder::new();
        builder.delimiter(separator).flexible(true);
        if crlf {
            builder.terminator(Terminator::CRLF);
        }
        Self {
            writer: builder.from_writer(Vec::new()),
            count: 0,
        }
    }

    /// Puts the empty rows above it back, so that a row keeps its number.
    fn put(&mut self, row: &Row, offset: usize, min_width: usize) -> Result<()> {
        while self.count + 1 < offset + row.number as usize {
            self.push(["", ""])?;
        }
        let filled_width = row.filled().next_back().map_or(0, |(last, _)| last + 1);
        let width = row
            .width
            .min(MAX_PADDED_WIDTH)
            .max(filled_width)
            .max(min_width);
        self.push((0..width.max(1)).map(|index| row.get(index)))
    }

    fn push<'a>(&mut self, cells: impl IntoIterator<Item = &'a str>) -> Result<()> {
        for cell in cells {
            self.writer.write_field(formula::escape(cell).as_bytes())?;
        }
        self.writer.write_record(None::<&[u8]>)?;
        self.count += 1;
        ensure!(
            self.writer.get_ref().len() <= MAX_BYTES,
            "as text it would pass the limit of 200 MiB: write an .xlsx"
        );
        Ok(())
    }

    fn finish(self) -> Result<String> {
        Ok(String::from_utf8(self.writer.into_inner()?)?)
    }
}

/// Without a BOM, Excel would show `é` as `Ã©`.
fn with_bom(mut text: String) -> Vec<u8> {
    if !text.is_ascii() {
        text.insert(0, '\u{FEFF}');
    }
    text.into_bytes()
}
