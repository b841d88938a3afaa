//! The parts of an XLSX file, and the links between them.

use std::{
    collections::{HashMap, HashSet},
    io::{BufRead, BufReader, Cursor},
};

use anyhow::{Context, Result};
use zip::{ZipArchive, ZipWriter};

use super::xml::{Element, Elements};

const PLAIN_WORKBOOK: &str = "spreadsheetml.sheet.main+xml";

pub struct Package<'a> {
    archive: ZipArchive<Cursor<&'a [u8]>>,
    /// Each part's place in the archive, by its name in lower case, as a link may differ in case.
    places: HashMap<String, usize>,
    /// The part that lists the tabs.
    pub workbook: String,
}

impl<'a> Package<'a> {
    pub fn open(bytes: &'a [u8]) -> Result<Self> {
        let archive = ZipArchive::new(Cursor::new(bytes))?;
        let names = archive.file_names().zip(0..);
        let places = names.filter_map(|(name, at)| Some((name.ok()?.to_lowercase(), at)));
        let mut package = Self {
            places: places.collect(),
            archive,
            workbook: String::new(),
        };
        let workbook = package.links("", "officeDocument").pop();
        package.workbook = workbook.context("it is not XLSX")?.1;
        Ok(package)
    }

    /// False for a template or a workbook with macros, which `.xlsx` may not hold.
    pub fn is_plain(&mut self) -> bool {
        let types = self
            .part("[Content_Types].xml")
            .map(|it| it.children)
            .unwrap_or_default();
        let by = |key, wanted: &str| {
            let fits = |it: &&Element| {
                it.get(key)
                    .is_some_and(|it| it.eq_ignore_ascii_case(wanted))
            };
            types.iter().find(fits)?.get("ContentType")
        };
        let own = by("PartName", &format!("/{}", self.workbook));
        let kind = own.or_else(|| by("Extension", self.workbook.rsplit('.').next()?));
        kind.is_some_and(|it| it.ends_with(PLAIN_WORKBOOK))
    }

    /// The part of each worksheet, by the name on its tab.
    pub fn tabs(&mut self) -> Result<HashMap<String, String>> {
        let workbook = self.workbook.clone();
        let parts: HashMap<_, _> = self.links(&workbook, "worksheet").into_iter().collect();
        let root = self.part(&workbook)?;
        let tabs = root.child("sheets").into_iter().flat_map(|it| &it.children);
        let named = |tab: &Element| Some((tab.get("name")?, parts.get(&tab.get("id")?)?.clone()));
        Ok(tabs.filter_map(named).collect())
    }

    /// The id and the target of each link of one kind.
    pub fn links(&mut self, from: &str, kind: &str) -> Vec<(String, String)> {
        let (folder, file) = from.split_at(from.rfind('/').map_or(0, |at| at + 1));
        let links = self.part(&format!("{folder}_rels/{file}.rels"));
        let read = |link: Element| {
            link.get("Type")
                .filter(|it| it.rsplit('/').next() == Some(kind))?;
            let at = self
                .places
                .get(&resolved(folder, &link.get("Target")?).to_lowercase())?;
            Some((
                link.get("Id")?,
                self.archive.name_for_index(*at)?.ok()?.into_owned(),
            ))
        };
        let links = links.into_iter().flat_map(|it| it.children);
        links.filter_map(read).collect()
    }

    pub fn part(&mut self, name: &str) -> Result<Element> {
        let mut elements = self.elements(name)?;
        let root = elements
            .enter()?
            .with_context(|| format!("{name} is empty"))?;
        elements.finish(root)
    }

    pub fn elements(&mut self, name: &str) -> Result<Elements<impl BufRead>> {
        let at = self.places.get(&name.to_lowercase());
        let at = *at.with_context(|| format!("{name} is missing from the workbook"))?;
        Ok(Elements::new(BufReader::new(self.archive.by_index(at)?)))
    }

    /// A new archive that has all the other parts, byte for byte.
    pub fn copy_without(&mut self, parts: &HashSet<&String>) -> Result<ZipWriter<Cursor<Vec<u8>>>> {
        let mut copy = ZipWriter::new(Cursor::new(Vec::new()));
        for at in 0..self.archive.len() {
            let part = self.archive.by_index_raw(at)?;
            if !parts.contains(&part.name()?.to_string()) {
                copy.raw_copy_file(part)?;
            }
        }
        Ok(copy)
    }
}

fn resolved(folder: &str, target: &str) -> String {
    let folder = if target.starts_with('/') { "" } else { folder };
    let mut path = Vec::new();
    for step in folder.split('/').chain(target.split('/')) {
        match step {
            "" | "." => {}
            ".." => drop(path.pop()),
            name => path.push(name),
        }
    }
    path.join("/")
}
