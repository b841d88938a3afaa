//! Changes some cells of an XLSX workbook, and copies all else as it is. A new workbook is a blank
//! one that is changed so.

mod blank;
mod columns;
mod edits;
mod stale;
mod styles;
mod tab;
mod tables;

use std::{
    collections::HashSet,
    io::{BufWriter, Write},
};

use anyhow::{Context, Result};
use zip::write::SimpleFileOptions;

use self::{edits::Edits, styles::Styles};
use crate::spreadsheet::{Column, Row, Worksheet, book::Role, package::Package, xml::DECLARATION};

/// What a workbook's part has before its `calcPr`.
const BEFORE_CALCULATION: [&str; 4] = [
    "sheets",
    "functionGroups",
    "externalReferences",
    "definedNames",
];

/// `None` for a workbook that cannot be written again as `.xlsx`.
pub fn open(bytes: &[u8]) -> Option<Package<'_>> {
    let mut package = Package::open(bytes).ok()?;
    package.is_plain().then_some(package)
}

pub fn new<C: Column>(worksheets: &[&Worksheet<C>]) -> Result<Vec<u8>> {
    let (bytes, names) = blank::workbook(worksheets)?;
    let tabs = names.iter().zip(worksheets);
    let tabs = tabs.map(|(name, it)| (&**name, Edits::of_rows(it.laid_out()).fitted()));
    patched(Package::open(&bytes)?, tabs.collect(), &mut Vec::new())
}

/// The workbook that the worksheets were read from, with the cells that were set since.
pub fn filled_in<C: Column>(
    mut package: Package,
    worksheets: &[Worksheet<C>],
    notes: &mut Vec<String>,
) -> Result<Vec<u8>> {
    let (mut tabs, parts) = (Vec::new(), package.tabs()?);
    let is_edited = |it: &&Worksheet<C>| it.tables.iter().any(|it| it.edits().next().is_some());
    let edited = worksheets.iter().filter(is_edited).map(|it| &*it.name);
    let stale = stale::tabs(&mut package, edited.collect(), &parts)?;
    for Worksheet { name, tables, .. } in worksheets {
        let rows = tables
            .iter()
            .flat_map(|it| it.rows.iter().chain([&it.header]));
        let mut edits = Edits {
            stale_outside: stale
                .contains(&**name)
                .then(|| rows.map(|it| it.number).collect()),
            ..Edits::default()
        };
        for table in tables {
            for (row, index) in table.edits() {
                let is_header = row.number == table.header.number;
                edits.add(
                    row.number,
                    row,
                    if is_header {
                        Role::Header
                    } else {
                        Role::Record
                    },
                    index,
                );
            }
        }
        let mut cells = tables.iter().flat_map(|table| table.edits());
        notes.extend(cells.find(|(row, index)| row.is_covered(*index)).map(|(row, _)| {
            let row = row.number;
            format!("merged cells hide what was written, first in [{name}], row {row}: unmerge them")
        }));
        tabs.push((&**name, edits.fitted()));
    }
    patched(package, tabs, notes)
}

/// The columns stay as their owner left them.
pub fn extended(bytes: &[u8], tab: &str, rows: &[Row]) -> Result<Vec<u8>> {
    let mut edits = Edits::of_rows(rows.iter().map(|row| (row.number, row, Role::Record)));
    if let [record] = rows {
        edits.continues = Some(record.number - 1);
    }
    patched(Package::open(bytes)?, vec![(tab, edits)], &mut Vec::new())
}

fn patched(
    mut package: Package,
    tabs: Vec<(&str, Edits)>,
    notes: &mut Vec<String>,
) -> Result<Vec<u8>> {
    let (workbook, parts) = (package.workbook.clone(), package.tabs()?);
    let mut root = package.part(&workbook)?;
    // Formulas would otherwise go on showing their old values.
    root.ensure("calcPr", &BEFORE_CALCULATION)
        .set("fullCalcOnLoad", 1);
    let styles_part = package
        .links(&workbook, "styles")
        .pop()
        .map(|(_, part)| part);
    let mut styles_root = styles_part
        .as_ref()
        .map(|it| package.part(it))
        .transpose()?;
    let (mut changed, mut edited) = (vec![(workbook, root)], Vec::new());
    for (name, edits) in tabs.into_iter().filter(|(_, edits)| !edits.is_empty()) {
        let part = parts
            .get(name)
            .with_context(|| format!("the workbook has no part for the tab {name}"))?;
        for (_, table_part) in package.links(part, "table") {
            let grown = tables::grown(package.part(&table_part)?, &edits);
            changed.extend(grown.map(|table| (table_part, table)));
        }
        edited.push((name, part, edits));
    }

    let replaced = changed.iter().map(|(part, _)| part).chain(&styles_part);
    let replaced = HashSet::from_iter(replaced.chain(edited.iter().map(|&(_, part, _)| part)));
    let mut zip = package.copy_without(&replaced)?;
    let mut styles = Styles::new(styles_root.as_mut());
    for (name, part, edits) in edited {
        zip.start_file(part, SimpleFileOptions::default())?;
        let mut to = BufWriter::new(&mut zip);
        let formula = tab::rewrite(package.elements(part)?, &mut to, edits, &mut styles)?;
        to.flush()?;
        notes.extend(formula.map(|row| {
            format!("cells that hold a formula were not filled in, first in [{name}], row {row}")
        }));
    }
    for (part, root) in changed.into_iter().chain(styles_part.zip(styles_root)) {
        zip.start_file(part, SimpleFileOptions::default())?;
        zip.write_all(format!("{DECLARATION}{root}").as_bytes())?;
    }
    Ok(zip.finish()?.into_inner())
}
