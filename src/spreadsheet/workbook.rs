//! XLSX and ODS, as the text that their cells show.

use std::{
    collections::HashMap,
    io::{self, BufReader, Cursor, Read},
};

use anyhow::{Context, Result, ensure};
use calamine::{Data, DataRef, ExcelDateTime, Reader, SheetType, Xlsx};
use ssfmt::{DateSystem, FormatOptions};
use zip::ZipArchive;

use super::{
    Stored,
    area::Area,
    grid::{Grid, Tab},
    limits::{MAX_UNPACKED_BYTES, SizeLimit},
    number_format::NumberFormat,
    ods::{self, DAMAGED},
    package::Package,
    text_file::with_line_feeds,
};

pub const NUMBERS_HINT: &str = "it is an Apple Numbers document: in Numbers, choose File > Export To > Excel, and use that file";

pub fn read(bytes: &[u8]) -> Result<Vec<Tab>> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).context(DAMAGED)?;
    let has = |part| archive.index_for_name(part).is_some();
    ensure!(
        !has("Index/Document.iwa") && !has("Index.zip"),
        NUMBERS_HINT
    );
    check_unpacked_size(&mut archive)?;
    match archive.by_name("content.xml") {
        Ok(content) => ods::read(BufReader::new(content)),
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

/// Cell by cell, so that a stray cell in a far corner costs no more than any other.
fn read_xlsx(bytes: &[u8]) -> Result<Vec<Tab>> {
    let mut workbook = Xlsx::new(Cursor::new(bytes)).context(DAMAGED)?;
    let mut options = FormatOptions::default();
    if workbook.has_1904_epoch() {
        options.date_system = DateSystem::Date1904;
    }
    let (mut tabs, mut grid) = (Vec::new(), Grid::default());
    let mut with_totals = tables_with_totals(bytes).unwrap_or_default();
    for tab in workbook.sheets_metadata().to_vec() {
        if tab.typ != SheetType::WorkSheet {
            continue;
        }
        let mut reader = workbook
            .worksheet_cells_reader(&tab.name)
            .context(DAMAGED)?;
        let formats = reader
            .styles()
            .iter()
            .map(|style| NumberFormat::new(style.number_format.as_ref()?));
        let formats: Vec<Option<NumberFormat>> = formats.collect();
        let mut has_empty_cells = false;
        while let Some((cell, style)) = reader.next_cell_with_style_id().context(DAMAGED)? {
            let value = cell.get_value().clone().into();
            has_empty_cells |= value == Data::Empty;
            let (shown, stored) = displayed(
                &value,
                formats.get(style).and_then(Option::as_ref),
                &options,
            );
            grid.put(cell.get_position(), &shown, stored)?;
        }
        drop(reader);
        // The reader gives a cell's style or its formula, but not both at once.
        if has_empty_cells {
            let mut reader = workbook
                .worksheet_cells_reader(&tab.name)
                .context(DAMAGED)?;
            while let Some(cell) = reader.next_cell_with_formula_metadata().context(DAMAGED)? {
                if cell.formula.is_some() && cell.value == DataRef::Empty {
                    grid.put(cell.pos, "", Some(Stored::UncomputedFormula))?;
                }
            }
        }
        for area in workbook
            .merge_cells_by_sheet_name(&tab.name)
            .context(DAMAGED)?
        {
            grid.merge(area.start, area.end)?;
        }
        for table in with_totals.remove(&tab.name).unwrap_or_default() {
            grid.mark_totals(table);
        }
        tabs.push(grid.take_tab(tab.name));
    }
    Ok(tabs)
}

/// By the name of their tab.
fn tables_with_totals(bytes: &[u8]) -> Result<HashMap<String, Vec<Area>>> {
    let (mut package, mut areas) = (Package::open(bytes)?, HashMap::<_, Vec<_>>::new());
    for (name, part) in package.tabs()? {
        for (_, table) in package.links(&part, "table") {
            let table = package.part(&table)?;
            let area = table
                .get("ref")
                .filter(|_| table.number("totalsRowCount") == Some(1));
            areas
                .entry(name.clone())
                .or_default()
                .extend(area.and_then(|it| Area::parse(&it)));
        }
    }
    Ok(areas)
}

fn displayed(
    value: &Data,
    format: Option<&NumberFormat>,
    options: &FormatOptions,
) -> (String, Option<Stored>) {
    let text = match (value, format) {
        (Data::Float(number), _) => {
            // A spreadsheet shows 15 digits at most, which hides what arithmetic left over.
            let rounded = format!("{number:.14e}").parse().unwrap_or(*number);
            let plain = if number.fract() == 0.0 {
                *number
            } else {
                rounded
            };
            let shown = format.map(|format| format.number(plain, options));
            match shown.filter(|shown| !shown.is_empty()) {
                Some(shown) => return (shown, Some(Stored::Number(plain))),
                None => plain.to_string(),
            }
        }
        (Data::DateTime(time), Some(format)) => format.number(time.as_f64(), options),
        (Data::DateTime(time), None) => time_text(time),
        (Data::String(text), _) => {
            let dressed = format.and_then(|format| format.text(text, options));
            with_line_feeds(dressed.as_ref().unwrap_or(text)).into_owned()
        }
        (Data::Bool(truth), _) => truth.to_string().to_uppercase(),
        (other, _) => other.to_string(),
    };
    (text, None)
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
