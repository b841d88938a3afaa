//! A workbook with no cells yet, laid out for some worksheets: highlights, wrapped columns and a
//! frozen header. A cell that is put in takes the style of its row or its column.

use std::{
    collections::{BTreeMap, HashSet},
    io::{Cursor, Write},
};

use anyhow::Result;
use quick_xml::escape::escape;
use zip::{ZipWriter, write::SimpleFileOptions};

use super::patch_tab::column_name;
use crate::spreadsheet::{Column, Row, Table, Worksheet};

const SCHEMAS: &str = "http://schemas.openxmlformats.org";
const TYPES: &str = "application/vnd.openxmlformats";
const STYLES: &str = include_str!("blank_styles.xml");
/// Places among the `cellXfs` of [`STYLES`].
const TITLE: u32 = 1;
const HEADER: u32 = 2;
const CELL: u32 = 3;

const MAX_TAB_NAME_UNITS: usize = 31;
const COLUMN_WIDTHS: (usize, usize) = (8, 60);
const LINE_HEIGHT: usize = 15;
const MAX_LINES_SHOWN: usize = 20;
/// A header further down would freeze most of the window.
const MAX_FROZEN_ROWS: u32 = 12;

/// The workbook, and the names that its tabs got.
#[rustfmt::skip]
pub fn workbook<C: Column>(worksheets: &[&Worksheet<C>]) -> Result<(Vec<u8>, Vec<String>)> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    let mut add = |part: &str, root: &str, schema: &str, inside: &str| -> Result<()> {
        zip.start_file(part, SimpleFileOptions::default())?;
        let spaces = format!(r#"xmlns="{SCHEMAS}/{schema}""#);
        Ok(write!(zip, r#"<?xml version="1.0" encoding="UTF-8"?><{root} {spaces}>{inside}</{root}>"#)?)
    };
    let (main, relations) = ("spreadsheetml/2006/main", format!("{SCHEMAS}/officeDocument/2006/relationships"));
    let link = |id, kind, to: &str| format!(r#"<Relationship Id="rId{id}" Type="{relations}/{kind}" Target="{to}"/>"#);
    let typed = |part: &str, kind| format!(r#"<Override PartName="/xl/{part}" ContentType="{TYPES}-officedocument.spreadsheetml.{kind}+xml"/>"#);

    let mut types = format!(r#"<Default Extension="rels" ContentType="{TYPES}-package.relationships+xml"/>"#);
    types += &(typed("workbook.xml", "sheet.main") + &typed("styles.xml", "styles"));
    let (mut names, mut tabs, mut links) = (Vec::new(), String::new(), link(0, "styles", "styles.xml"));
    // Excel keeps this name for itself.
    let mut taken = HashSet::from(["history".to_owned()]);
    for (id, worksheet) in (1..).zip(worksheets) {
        let (name, part) = (tab_name(&worksheet.name, &mut taken), format!("worksheets/sheet{id}.xml"));
        add(&format!("xl/{part}"), "worksheet", main, &tab(worksheet))?;
        tabs += &format!(r#"<sheet name="{}" sheetId="{id}" xmlns:r="{relations}" r:id="rId{id}"/>"#, escape(&name));
        links += &link(id, "worksheet", &part);
        types += &typed(&part, "worksheet");
        names.push(name);
    }
    let opening = worksheets.iter().position(|it| !it.tables.is_empty()).unwrap_or(0);
    let book = format!(r#"<bookViews><workbookView activeTab="{opening}"/></bookViews><sheets>{tabs}</sheets>"#);
    let colours = Vec::from_iter(highlights::<C>().map(|(_, _, (letters, fill))| {
        format!(r#"<dxf><font><b/><color rgb="FF{letters:06X}"/></font><fill><patternFill><bgColor rgb="FF{fill:06X}"/></patternFill></fill></dxf>"#)
    }));
    let styles = format!(r#"{STYLES}<dxfs count="{}">{}</dxfs>"#, colours.len(), colours.concat());
    add("xl/workbook.xml", "workbook", main, &book)?;
    add("xl/styles.xml", "styleSheet", main, &styles)?;
    add("xl/_rels/workbook.xml.rels", "Relationships", "package/2006/relationships", &links)?;
    add("_rels/.rels", "Relationships", "package/2006/relationships", &link(1, "officeDocument", "xl/workbook.xml"))?;
    add("[Content_Types].xml", "Types", "package/2006/content-types", &types)?;
    Ok((zip.finish()?.into_inner(), names))
}

fn highlights<C: Column>() -> impl Iterator<Item = (C, String, (u32, u32))> {
    C::VARIANTS.iter().flat_map(|&column| {
        let own = column.highlights().into_iter();
        own.map(move |(text, colours)| (column, text, colours))
    })
}

#[rustfmt::skip]
fn tab<C: Column>(worksheet: &Worksheet<C>) -> String {
    let widths = column_widths(worksheet);
    let mut xml = r#"<sheetPr><pageSetUpPr fitToPage="1"/></sheetPr><sheetViews><sheetView workbookViewId="0">"#.to_owned();
    if let Some(top @ ..=MAX_FROZEN_ROWS) = worksheet.tables.first().map(|it| it.header.number) {
        xml += &format!(r#"<pane ySplit="{top}" topLeftCell="A{}" activePane="bottomLeft" state="frozen"/>"#, top + 1);
    }
    xml += "</sheetView></sheetViews>";
    let columns = String::from_iter(widths.iter().map(|(index, width)| {
        format!(r#"<col min="{0}" max="{0}" width="{width}" customWidth="1" style="{CELL}"/>"#, index + 1)
    }));
    if !columns.is_empty() {
        xml += &format!("<cols>{columns}</cols>");
    }
    xml += "<sheetData>";
    for (row, style) in styled_rows(worksheet) {
        xml += &match style {
            // LibreOffice does not fit a row to its wrapped cells by itself.
            CELL => format!(r#"<row r="{}" ht="{}" customHeight="1"/>"#, row.number, lines_of(row, &widths) * LINE_HEIGHT),
            _ => format!(r#"<row r="{}" s="{style}" customFormat="1"/>"#, row.number),
        };
    }
    xml += "</sheetData>";
    // By rule, so that the colours follow the text when the workbook is filled in again.
    let rules = worksheet.tables.iter().flat_map(|table| highlights().enumerate().filter_map(|(id, (column, text, _))| {
        Some((id, cells_of(table, column)?, text))
    }));
    for (priority, (id, cells, text)) in (1..).zip(rules) {
        xml += &format!(r#"<conditionalFormatting sqref="{cells}"><cfRule type="cellIs" operator="equal" dxfId="{id}" priority="{priority}">"#);
        xml += &format!(r#"<formula>"{}"</formula></cfRule></conditionalFormatting>"#, escape(&text));
    }
    xml + r#"<pageSetup orientation="landscape" fitToHeight="0"/>"#
}

fn cells_of<C: Column>(table: &Table<C>, column: C) -> Option<String> {
    let name = column_name(table.index_of(column)? as u32 + 1);
    let (first, last) = (table.rows.first()?.number, table.rows.last()?.number);
    Some(format!("{name}{first}:{name}{last}"))
}

pub fn styled_rows<C: Column>(worksheet: &Worksheet<C>) -> impl Iterator<Item = (&Row, u32)> {
    let above = [TITLE, CELL][usize::from(worksheet.tables.is_empty())];
    let tables = worksheet.tables.iter().flat_map(|table| {
        let rows = table.rows.iter();
        let rows = rows.map(|row| (row, [TITLE, CELL][usize::from(C::is_record(table, row))]));
        [(&table.header, HEADER)].into_iter().chain(rows)
    });
    let preamble = worksheet.preamble.iter().map(move |row| (row, above));
    preamble.chain(tables)
}

fn column_widths<C: Column>(worksheet: &Worksheet<C>) -> BTreeMap<usize, usize> {
    let (narrowest, widest) = COLUMN_WIDTHS;
    let mut widths = BTreeMap::new();
    let rows = styled_rows(worksheet).filter(|&(_, style)| style != TITLE);
    for (index, cell) in rows.flat_map(|(row, _)| row.filled()) {
        let longest = cell.lines().map(|line| line.chars().count()).max();
        let width = widths.entry(index).or_insert(narrowest);
        *width = (longest.unwrap_or(0) + 3).clamp(*width, widest);
    }
    widths
}

fn lines_of(row: &Row, widths: &BTreeMap<usize, usize>) -> usize {
    let lines = row.filled().map(|(index, cell)| {
        let lines = cell.lines();
        lines
            .map(|line| line.chars().count() / widths[&index] + 1)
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
    let suffixes = (2..).map(|copy| format!(" {copy}"));
    let mut names = [String::new()].into_iter().chain(suffixes).map(|suffix| {
        let mut units = suffix.len();
        let stem = wanted.chars().take_while(|c| {
            units += c.len_utf16();
            units <= MAX_TAB_NAME_UNITS
        });
        stem.chain(suffix.chars()).collect::<String>()
    });
    names
        .find(|name| taken.insert(name.to_lowercase()))
        .unwrap_or_default()
}
