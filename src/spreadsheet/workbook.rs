//! XLSX and ODS, as the text that their cells show.

use std::{
    collections::BTreeMap,
    io::{self, BufReader, Cursor, Read},
};

use anyhow::{Context, Result};
use calamine::{Data, Dimensions, ExcelDateTime, Ods, Reader, SheetType, Xlsx};
use zip::ZipArchive;

use super::{
    Row, formula,
    limits::{MAX_UNPACKED_BYTES, SizeLimit},
    ods,
    row::{is_blank, stored},
};

const DAMAGED: &str = "it is damaged, or is not an XLSX or ODS workbook";

type Tabs = Vec<(String, Vec<Row>)>;

pub fn read(bytes: &[u8]) -> Result<Tabs> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).context(DAMAGED)?;
    check_unpacked_size(&mut archive)?;
    match archive.by_name("content.xml") {
        Ok(content) => read_ods(bytes, ods::scan(BufReader::new(content))?),
        Err(_) => read_xlsx(bytes),
    }
}

fn check_unpacked_size(archive: &mut ZipArchive<Cursor<&[u8]>>) -> Result<()> {
    let mut limit = SizeLimit::default();
    for index in 0..archive.len() {
        let part = archive.by_index(index).context(DAMAGED)?;
        let declared = part.size();
        limit.add_bytes(declared)?;
        // What a part declares may be untrue.
        let mut part = part.take(MAX_UNPACKED_BYTES + 1);
        let real = io::copy(&mut part, &mut io::sink()).context(DAMAGED)?;
        limit.add_bytes(real.saturating_sub(declared))?;
    }
    Ok(())
}

/// Cell by cell, so that a stray cell in a far corner costs no more than its own row.
fn read_xlsx(bytes: &[u8]) -> Result<Tabs> {
    let mut workbook = Xlsx::new(Cursor::new(bytes)).context(DAMAGED)?;
    let (mut tabs, mut grid) = (Tabs::new(), Grid::default());
    for tab in workbook.sheets_metadata().to_vec() {
        if tab.typ != SheetType::WorkSheet {
            continue;
        }
        let reader = workbook.worksheet_cells_reader(&tab.name);
        let mut reader = reader.context(DAMAGED)?;
        while let Some(cell) = reader.next_cell().context(DAMAGED)? {
            let text = text_of(&cell.get_value().clone().into());
            grid.put(cell.get_position(), &text)?;
        }
        drop(reader);
        let merged = workbook.merge_cells_by_sheet_name(&tab.name);
        for area in merged.context(DAMAGED)? {
            grid.fill_down(area)?;
        }
        tabs.push((tab.name, grid.take_rows()));
    }
    Ok(tabs)
}

fn read_ods(bytes: &[u8], merged: Vec<Vec<Dimensions>>) -> Result<Tabs> {
    let mut workbook = Ods::new(Cursor::new(bytes)).context(DAMAGED)?;
    let (mut tabs, mut grid) = (Tabs::new(), Grid::default());
    let mut merged = merged.into_iter();
    for name in workbook.sheet_names() {
        let range = workbook.worksheet_range(&name).context(DAMAGED)?;
        let (top, left) = range.start().unwrap_or_default();
        for (y, x, value) in range.used_cells() {
            grid.put((top + y as u32, left + x as u32), &text_of(value))?;
        }
        for area in merged.next().unwrap_or_default() {
            grid.fill_down(area)?;
        }
        tabs.push((name, grid.take_rows()));
    }
    Ok(tabs)
}

#[derive(Default)]
struct Grid {
    rows: BTreeMap<u32, Vec<String>>,
    limit: SizeLimit,
}

impl Grid {
    fn put(&mut self, (y, x): (u32, u32), text: &str) -> Result<()> {
        if is_blank(text) {
            return Ok(());
        }
        let (cells, x) = (self.rows.entry(y).or_default(), x as usize);
        if cells.is_empty() {
            self.limit.add_row()?;
        }
        let added = (x + 1).saturating_sub(cells.len());
        self.limit.add_cells(added, text.len())?;
        cells.resize(cells.len() + added, String::new());
        cells[x] = stored(text);
        Ok(())
    }

    /// A cell merged over several rows is seen in each of them, but stored only in the first.
    fn fill_down(&mut self, Dimensions { start, end }: Dimensions) -> Result<()> {
        let (top, x) = start;
        let first = self.rows.get(&top).and_then(|cells| cells.get(x as usize));
        let text = formula::escape(first.map_or("", String::as_str)).into_owned();
        let below = self.rows.range(top..=end.0.max(top)).skip(1);
        let below: Vec<u32> = below.map(|(&y, _)| y).collect();
        below.into_iter().try_for_each(|y| self.put((y, x), &text))
    }

    fn take_rows(&mut self) -> Vec<Row> {
        let rows = std::mem::take(&mut self.rows).into_iter();
        let numbered = rows.map(|(y, cells)| Row {
            number: y.saturating_add(1),
            cells,
        });
        numbered.collect()
    }
}

fn text_of(value: &Data) -> String {
    match value {
        Data::String(text) => text.replace("\r\n", "\n").replace('\r', "\n"),
        Data::Bool(truth) => truth.to_string().to_uppercase(),
        Data::DateTime(time) => time_text(time),
        other => other.to_string(),
    }
}

fn time_text(time: &ExcelDateTime) -> String {
    if time.is_duration() || time.as_f64() < 1.0 {
        let seconds = (time.as_f64() * 86_400.0).round() as i64;
        let (hours, minutes) = (seconds / 3600, seconds / 60 % 60);
        return format!("{hours:02}:{minutes:02}:{:02}", seconds % 60);
    }
    let (year, month, day, hour, minute, second, _) = time.to_ymd_hms_milli();
    let date = format!("{year}-{month:02}-{day:02}");
    match (hour, minute, second) {
        (0, 0, 0) => date,
        _ => format!("{date} {hour:02}:{minute:02}:{second:02}"),
    }
}
