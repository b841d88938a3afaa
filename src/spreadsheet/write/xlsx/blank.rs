//! A workbook with no cells yet, laid out for some worksheets: highlights, wrapped columns and a
//! frozen header. A cell that is put in takes the style of its row or its column.

use std::{
    collections::{BTreeSet, HashSet},
    io::{Cursor, Write},
};

use anyhow::Result;
use quick_xml::escape::escape;
use zip::{ZipWriter, write::SimpleFileOptions};

use super::tab::{MAX_COLUMNS, MAX_ROWS};
use crate::spreadsheet::{Column, Worksheet, area::column_name, book::Role, xml::DECLARATION};

const SCHEMAS: &str = "http://schemas.openxmlformats.org";
const TYPES: &str = "application/vnd.openxmlformats";
const STYLES: &str = include_str!("blank_styles.xml");
/// Places among the `cellXfs` of [`STYLES`].
const TITLE: u32 = 1;
const HEADER: u32 = 2;
const CELL: u32 = 3;

const MAX_TAB_NAME_UNITS: usize = 31;
/// A header further down would freeze most of the window.
const MAX_FROZEN_ROWS: u32 = 12;

/// The workbook, and the names that its tabs got.
#[rustfmt::skip]
pub fn workbook<C: Column>(worksheets: &[&Worksheet<C>]) -> Result<(Vec<u8>, Vec<String>)> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    let mut add = |part: &str, root: &str, schema: &str, inside: &str| -> Result<()> {
        zip.start_file(part, SimpleFileOptions::default())?;
        Ok(write!(zip, r#"{DECLARATION}<{root} xmlns="{SCHEMAS}/{schema}">{inside}</{root}>"#)?)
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
    let rows = worksheet.laid_out();
    let mut xml = r#"<sheetPr><pageSetUpPr fitToPage="1"/></sheetPr><sheetViews><sheetView workbookViewId="0">"#.to_owned();
    if let Some(&(top @ ..=MAX_FROZEN_ROWS, ..)) = rows.iter().find(|it| it.2 == Role::Header) {
        xml += &format!(r#"<pane ySplit="{top}" topLeftCell="A{}" activePane="bottomLeft" state="frozen"/>"#, top + 1);
    }
    let width = rows.iter().map(|it| it.1.width).max().unwrap_or(0).clamp(1, MAX_COLUMNS as usize);
    xml += &format!(r#"</sheetView></sheetViews><cols><col min="1" max="{width}" width="8" style="{CELL}"/></cols><sheetData>"#);
    for (number, _, role) in rows.iter().filter(|it| it.2 != Role::Record) {
        let style = if *role == Role::Header { HEADER } else { TITLE };
        xml += &format!(r#"<row r="{number}" s="{style}" customFormat="1"/>"#);
    }
    xml += "</sheetData>";
    // By rule, so that the colours follow the text when the workbook is filled in again.
    let rules = highlights().enumerate().flat_map(|(id, (column, text, _))| {
        let indices = BTreeSet::from_iter(worksheet.tables.iter().filter_map(|it| it.index_of(column)));
        indices.into_iter().map(move |index| (id, column_name(index as u32 + 1), text.clone()))
    });
    for (priority, (id, x, text)) in (1..).zip(rules) {
        xml += &format!(r#"<conditionalFormatting sqref="{x}1:{x}{MAX_ROWS}"><cfRule type="cellIs" operator="equal" dxfId="{id}" priority="{priority}">"#);
        xml += &format!(r#"<formula>"{}"</formula></cfRule></conditionalFormatting>"#, escape(&text));
    }
    xml + r#"<pageSetup orientation="landscape" fitToHeight="0"/>"#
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
