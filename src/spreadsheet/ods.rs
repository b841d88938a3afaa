//! What the ODS reader does not tell: how far repeated cells will unpack, and which are merged.

use std::io::BufRead;

use anyhow::Result;
use calamine::Dimensions;
use quick_xml::{
    Reader,
    events::{BytesStart, Event},
};

use super::limits::SizeLimit;

const TABLE: &str = "table:table";
const ROW: &str = "table:table-row";
const CELLS: [&str; 2] = ["table:table-cell", "table:covered-table-cell"];

/// The cells merged downwards in each worksheet. Fails if the worksheets would not fit in memory.
pub fn scan(content: impl BufRead) -> Result<Vec<Vec<Dimensions>>> {
    let mut reader = Reader::from_reader(content);
    reader.config_mut().expand_empty_elements = true;
    let (mut scan, mut buffer) = (Scan::default(), Vec::new());
    loop {
        let position = reader.buffer_position();
        buffer.clear();
        match reader.read_event_into(&mut buffer)? {
            Event::Start(tag) => scan.open(&tag, position),
            Event::End(tag) => scan.close(tag.name().0, position)?,
            Event::Eof => return Ok(scan.merged),
            _ => {}
        }
    }
}

#[derive(Default)]
struct Scan {
    merged: Vec<Vec<Dimensions>>,
    limit: SizeLimit,
    rows: Run,
    columns: Run,
    /// The furthest row and column that hold anything. All the cells before them are laid out.
    extent: (u32, u32),
    /// Where the open cell started in the file, if it holds anything.
    filled_at: Option<u64>,
}

/// Identical rows or cells, which are stored once.
#[derive(Clone, Copy, Default)]
struct Run {
    start: u32,
    length: u32,
}

impl Run {
    fn end(self) -> u32 {
        self.start.saturating_add(self.length)
    }

    fn next(self, length: u32) -> Self {
        let start = self.end();
        Self { start, length }
    }
}

impl Scan {
    fn open(&mut self, tag: &BytesStart, position: u64) {
        let attribute = |name| tag.try_get_attribute(name).ok().flatten();
        let count = |name| attribute(name).map_or(1, |it| it.value.parse().unwrap_or(u32::MAX));
        match tag.name().0 {
            TABLE => {
                self.merged.push(Vec::new());
                (self.rows, self.extent) = Default::default();
            }
            ROW => {
                self.rows = self.rows.next(count("table:number-rows-repeated"));
                self.columns = Run::default();
            }
            name if CELLS.contains(&name) => {
                self.columns = self.columns.next(count("table:number-columns-repeated"));
                let value = attribute("office:value-type").or(attribute("table:formula"));
                self.filled_at = value.map(|_| position);
                self.note_merge(count("table:number-rows-spanned"));
            }
            _ => {}
        }
    }

    fn note_merge(&mut self, rows: u32) {
        let (top, left) = (self.rows.start, self.columns.start);
        if let Some(merged) = self.merged.last_mut().filter(|_| rows > 1) {
            merged.push(Dimensions::new(
                (top, left),
                (top.saturating_add(rows - 1), left),
            ));
        }
    }

    fn close(&mut self, name: &str, position: u64) -> Result<()> {
        let Some(start) = self.filled_at.take_if(|_| CELLS.contains(&name)) else {
            return Ok(());
        };
        let area = |(rows, columns): (u32, u32)| u64::from(rows) * u64::from(columns);
        let laid_out = area(self.extent);
        self.extent = (
            self.rows.end().max(self.extent.0),
            self.columns.end().max(self.extent.1),
        );
        let added = area(self.extent) - laid_out;
        self.limit
            .add_bytes(added.saturating_mul(size_of::<calamine::Data>() as u64))?;
        let copies = area((self.rows.length, self.columns.length));
        self.limit
            .add_bytes(copies.saturating_mul(position - start))
    }
}
