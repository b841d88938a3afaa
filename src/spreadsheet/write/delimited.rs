//! CSV and TSV.

use anyhow::{Result, ensure};
use csv::{Terminator, Writer, WriterBuilder};

use super::MAX_PADDED_WIDTH;
use crate::spreadsheet::{Column, Row, Worksheet, book::Role, formula};

/// Every empty cell takes a separator, so a workbook with far-flung cells can grow past all use.
const MAX_BYTES: usize = 200 << 20;

pub struct Lines {
    writer: Writer<Vec<u8>>,
    count: usize,
}

impl Lines {
    pub fn new(separator: u8, newline: &str) -> Self {
        let mut builder = WriterBuilder::new();
        builder.delimiter(separator).flexible(true);
        builder.terminator(match newline.as_bytes() {
            &[only] => Terminator::Any(only),
            _ => Terminator::CRLF,
        });
        Self {
            writer: builder.from_writer(Vec::new()),
            count: 0,
        }
    }

    /// Several worksheets follow each other, each under its name and its own header.
    pub fn add_worksheet<C: Column>(&mut self, worksheet: &Worksheet<C>) -> Result<()> {
        let mut rows = worksheet.laid_out();
        if self.count > 0 {
            // One cell a line, or the table above would take these for its records.
            let titles = rows.drain(..worksheet.preamble.len());
            let titles = titles
                .flat_map(|(_, row, _)| row.filled())
                .map(|(_, title)| title);
            self.push(["", ""])?;
            for title in [worksheet.location.as_str()].into_iter().chain(titles) {
                self.push([title])?;
            }
        }
        let top = rows.first().map_or(1, |&(number, ..)| number as usize);
        let offset = self.count.saturating_sub(top - 1);
        let mut widths = worksheet.tables.iter().map(|table| {
            let used = table.used_columns();
            let last = used
                .range(..table.header.width.min(MAX_PADDED_WIDTH))
                .next_back();
            last.map_or(0, |last| last + 1)
        });
        let mut width = 0;
        for (number, row, role) in rows {
            if role == Role::Header {
                width = widths.next().unwrap_or(0);
            }
            // The empty rows above it come back, so that it keeps its number.
            while self.count + 1 < offset + number as usize {
                self.push(["", ""])?;
            }
            self.put(row, if role == Role::Record { width } else { 0 })?;
        }
        Ok(())
    }

    fn put(&mut self, row: &Row, min_width: usize) -> Result<()> {
        let filled_width = row.filled().next_back().map_or(0, |(last, _)| last + 1);
        let width = row
            .width
            .min(MAX_PADDED_WIDTH)
            .max(filled_width)
            .max(min_width);
        self.push((0..width.max(1)).map(|index| row.get(index)))
    }

    pub fn push<'a>(&mut self, cells: impl IntoIterator<Item = &'a str>) -> Result<()> {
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

    pub fn finish(self) -> Result<String> {
        Ok(String::from_utf8(self.writer.into_inner()?)?)
    }
}
