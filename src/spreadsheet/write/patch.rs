//! Changes some cells of an XLSX workbook, and copies all else as it is.

use std::{
    collections::HashMap,
    io::{BufRead, BufReader, Cursor, Write},
};

use anyhow::{Context, Result};
use quick_xml::{
    Reader, Writer,
    events::{BytesStart, Event},
};
use zip::{ZipArchive, ZipWriter, write::SimpleFileOptions};

use super::patch_tab::{self, Edits};
use crate::spreadsheet::xml::{attribute, without};

const WORKBOOK_TYPE: &str = "spreadsheetml.sheet.main+xml";

/// The name of a tab, and the number of a row in it.
pub type TabRow = (String, u32);

pub struct Package<'a> {
    archive: ZipArchive<Cursor<&'a [u8]>>,
    /// The part that lists the tabs.
    workbook: String,
}

impl<'a> Package<'a> {
    /// `None` for ODS, and for a template or a workbook with macros, which `.xlsx` may not hold.
    pub fn open(bytes: &'a [u8]) -> Option<Self> {
        let archive = ZipArchive::new(Cursor::new(bytes)).ok()?;
        let mut package = Self {
            archive,
            workbook: String::new(),
        };
        let parts = package
            .pairs(
                "[Content_Types].xml",
                "Override",
                ["PartName", "ContentType"],
            )
            .ok()?;
        let (part, _) = parts
            .into_iter()
            .find(|(_, kind)| kind.ends_with(WORKBOOK_TYPE))?;
        package.workbook = part.trim_start_matches('/').to_owned();
        Some(package)
    }

    /// Also gives the tab and the row of each cell that was left alone, since it has a formula.
    pub fn patched(mut self, tabs: Vec<(&str, Edits)>) -> Result<(Vec<u8>, Vec<TabRow>)> {
        let mut by_part = HashMap::new();
        for (name, edits) in tabs.into_iter().filter(|(_, edits)| !edits.is_empty()) {
            by_part.insert(self.part_of(name)?.to_lowercase(), (name, edits));
        }
        let (mut zip, mut formulas) = (ZipWriter::new(Cursor::new(Vec::new())), Vec::new());
        for index in 0..self.archive.len() {
            let part = self.archive.by_index_raw(index)?.name()?.to_string();
            let tab = by_part.remove(&part.to_lowercase());
            if tab.is_none() && part != self.workbook {
                zip.raw_copy_file(self.archive.by_index_raw(index)?)?;
                continue;
            }
            zip.start_file(&part, SimpleFileOptions::default())?;
            let from = BufReader::new(self.archive.by_index(index)?);
            let mut to = std::io::BufWriter::new(&mut zip);
            match tab {
                Some((name, edits)) => {
                    let rows = patch_tab::rewrite(from, &mut to, edits)?;
                    formulas.extend(rows.into_iter().map(|row| (name.to_owned(), row)));
                }
                None => ask_to_recalculate(from, &mut to)?,
            }
            to.flush()?;
        }
        anyhow::ensure!(
            by_part.is_empty(),
            "a tab's part is missing from the workbook"
        );
        Ok((zip.finish()?.into_inner(), formulas))
    }

    fn part_of(&mut self, tab: &str) -> Result<String> {
        let workbook = self.workbook.clone();
        let (folder, file) = workbook.split_at(workbook.rfind('/').map_or(0, |at| at + 1));
        let ids = self.pairs(&workbook, "sheet", ["name", "id"])?;
        let targets = self.pairs(
            &format!("{folder}_rels/{file}.rels"),
            "Relationship",
            ["Id", "Target"],
        )?;
        let target = ids.get(tab).and_then(|id| targets.get(id));
        let target =
            target.with_context(|| format!("the workbook has no part for the tab {tab}"))?;
        Ok(target
            .strip_prefix('/')
            .map_or(format!("{folder}{target}"), str::to_owned))
    }

    /// Two attributes of each element of one name in a part.
    fn pairs(
        &mut self,
        part: &str,
        element: &str,
        [key, value]: [&str; 2],
    ) -> Result<HashMap<String, String>> {
        let mut reader = Reader::from_reader(BufReader::new(self.archive.by_name(part)?));
        let (mut pairs, mut buffer) = (HashMap::new(), Vec::new());
        loop {
            buffer.clear();
            match reader.read_event_into(&mut buffer)? {
                Event::Start(tag) | Event::Empty(tag) if tag.local_name().as_ref() == element => {
                    pairs.extend(attribute(&tag, key).zip(attribute(&tag, value)));
                }
                Event::Eof => return Ok(pairs),
                _ => {}
            }
        }
    }
}

/// Formulas that count the results would otherwise go on showing their old values.
fn ask_to_recalculate(from: impl BufRead, to: impl Write) -> Result<()> {
    const FLAG: &str = "fullCalcOnLoad";
    let (mut reader, mut writer, mut buffer) =
        (Reader::from_reader(from), Writer::new(to), Vec::new());
    let is_settings = |tag: &BytesStart| tag.local_name().as_ref() == "calcPr";
    let flagged = |tag: &BytesStart| without(tag, FLAG).with_attributes([(FLAG, "1")]);
    loop {
        buffer.clear();
        writer.write_event(match reader.read_event_into(&mut buffer)? {
            Event::Eof => return Ok(()),
            Event::Empty(tag) if is_settings(&tag) => Event::Empty(flagged(&tag)),
            Event::Start(tag) if is_settings(&tag) => Event::Start(flagged(&tag)),
            other => other,
        })?;
    }
}
