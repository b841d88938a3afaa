//! A file's worksheets, and the tables in them.

use std::{collections::HashSet, path::Path};

use anyhow::{Context, Result, bail, ensure};

use super::{
    Column, Format, Mapping, Row, Table, delimited,
    grid::Tab,
    header::Headings,
    limits::SizeLimit,
    markdown,
    text_file::with_line_feeds,
    totals::is_totals,
    workbook::{self, NUMBERS_HINT},
};
use crate::{encoding, files};

const MAX_FILE_BYTES: u64 = 64 << 20;
const ZIP_SIGNATURE: &[u8] = b"PK\x03\x04";
const OLD_OFFICE_SIGNATURE: &[u8] = b"\xD0\xCF\x11\xE0";

/// One file, in which at least one header with the required columns of `C` was found.
pub struct Book<C> {
    /// Its path, as messages show it.
    pub file: String,
    pub worksheets: Vec<Worksheet<C>>,
    /// Every guess that reading took, for the user to see.
    pub notes: Vec<String>,
    pub(super) source: Source,
    /// Kept, so that it can be written again as it was saved.
    pub(super) bytes: Vec<u8>,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Source {
    Delimited { separator: u8 },
    Markdown,
    Workbook,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Role {
    /// Of the sheet or of a section, or a row of totals.
    Title,
    Header,
    Record,
}

pub struct Worksheet<C> {
    /// The name on its tab, the heading above a Markdown table, or its file's stem.
    pub name: String,
    /// As messages name it: `bugs.csv`, `plan.xlsx [Test Cases]`.
    pub location: String,
    /// The rows above the first header. Without a header, that is all of them.
    pub preamble: Vec<Row>,
    /// Each header starts a table, so a header may be repeated, or change, further down.
    pub tables: Vec<Table<C>>,
    /// Without a header: the index of each row that has some headings, and their columns.
    pub partial_headers: Vec<(usize, Vec<C>)>,
    source: Source,
}

impl<C: Column> Worksheet<C> {
    /// Every row, with its number in a new sheet. A Markdown row has its line's, which would leave gaps.
    pub(super) fn laid_out(&self) -> Vec<(u32, &Row, Role)> {
        let above = if self.tables.is_empty() {
            Role::Record
        } else {
            Role::Title
        };
        let mut rows = Vec::from_iter(self.preamble.iter().map(|row| (row.number, row, above)));
        for table in &self.tables {
            rows.push((table.header.number, &table.header, Role::Header));
            rows.extend(table.all_rows().map(|row| {
                match !row.is_totals && C::is_record(table, row) {
                    true => (row.number, row, Role::Record),
                    false => (row.number, row, Role::Title),
                }
            }));
        }
        if self.source == Source::Markdown {
            (1..)
                .zip(&mut rows)
                .for_each(|(number, row)| row.0 = number);
        }
        rows
    }
}

impl<C: Column> Book<C> {
    /// The format goes by what the file holds, since its ending may be wrong.
    pub fn open(path: &Path, mappings: &[Mapping<C>]) -> Result<Self> {
        let read = || {
            let is_numbers = path
                .extension()
                .is_some_and(|it| it.eq_ignore_ascii_case("numbers"));
            let why = if is_numbers {
                NUMBERS_HINT
            } else {
                "it is a folder"
            };
            ensure!(!path.is_dir(), why);
            Self::read(
                path,
                files::read(path, MAX_FILE_BYTES)?,
                &Headings::new(mappings),
            )
        };
        read().with_context(|| format!("cannot read the sheet {}", path.display()))
    }

    fn read(path: &Path, bytes: Vec<u8>, headings: &Headings<C>) -> Result<Self> {
        ensure!(
            !bytes.starts_with(OLD_OFFICE_SIGNATURE),
            "it is an old .xls file, or has a password: save it as .xlsx or .csv, without one"
        );
        let (file, mut notes) = (path.display(), Vec::new());
        let (tabs, source) = if bytes.starts_with(ZIP_SIGNATURE) {
            (workbook::read(&bytes)?, Source::Workbook)
        } else {
            let decoded = encoding::decode(&bytes);
            ensure!(
                !decoded.text.contains('\0'),
                "it is not CSV, TSV, Markdown, XLSX or ODS: save it as one of those, with text in UTF-8"
            );
            if !decoded.is_unicode() {
                let encoding = decoded.encoding.name().replace("windows", "Windows");
                notes.push(format!(
                    "{file}: it is not UTF-8, so it was read as {encoding}"
                ));
            }
            read_text(path, &with_line_feeds(&decoded.checked()?), headings)?
        };
        let mut book = Self {
            notes,
            bytes,
            ..Self::empty(path, source)
        };
        ensure!(
            source != Source::Markdown || !tabs.is_empty(),
            "it has no Markdown table: it needs one with {}",
            headings.required()
        );
        tabs.into_iter()
            .for_each(|tab| book.add(path, tab, headings));
        if book.tables().next().is_none() {
            let rows = book.worksheets.iter().flat_map(|sheet| &sheet.preamble);
            bail!(headings.why_not_found(rows));
        }
        SizeLimit::check_rows(book.tables().map(|table| table.rows.len()).sum())?;
        Ok(book)
    }

    /// One that is yet to be written.
    pub fn of_rows(path: &Path, rows: Vec<Row>) -> Self {
        let mut book = Self::empty(path, Source::Delimited { separator: b',' });
        book.add(path, unnamed(rows), &Headings::new(&[]));
        book
    }

    fn empty(path: &Path, source: Source) -> Self {
        Self {
            file: path.display().to_string(),
            worksheets: Vec::new(),
            notes: Vec::new(),
            source,
            bytes: Vec::new(),
        }
    }

    pub fn tables(&self) -> impl Iterator<Item = &Table<C>> {
        self.worksheets.iter().flat_map(|sheet| &sheet.tables)
    }

    fn add(&mut self, path: &Path, Tab { name, rows }: Tab, headings: &Headings<C>) {
        let (name, location) = match name.trim().is_empty() && self.source != Source::Workbook {
            true => (
                path.file_stem().unwrap_or_default().display().to_string(),
                self.file.clone(),
            ),
            false => (name.clone(), format!("{} [{name}]", self.file)),
        };
        let (mut preamble, mut tables) = (Vec::new(), Vec::<Table<C>>::new());
        let mut noted = HashSet::new();
        for mut row in rows {
            if let Some(header) = headings.read(&row) {
                // A header that is repeated would repeat its notes.
                let new = header
                    .notes
                    .into_iter()
                    .filter(|note| noted.insert(note.clone()));
                self.notes
                    .extend(new.map(|note| format!("{location}, row {}: {note}", row.number)));
                tables.push(Table::new(row, header.columns, header.ignored, self.source));
            } else if let Some(table) = tables.last_mut() {
                row.is_totals |= is_totals(table, &row);
                if row.is_totals {
                    self.notes.push(format!(
                        "{location}, row {}: passed over as a row of totals",
                        row.number
                    ));
                    table.totals.push(row);
                } else {
                    table.rows.push(row);
                }
            } else {
                preamble.push(row);
            }
        }
        let mut partial_headers = Vec::new();
        if tables.is_empty() && !preamble.is_empty() {
            let required = headings.required();
            self.notes.push(format!(
                "{location}: passed over, as it has no header with {required}"
            ));
            let columns = preamble
                .iter()
                .map(|row| headings.columns_in(row))
                .enumerate();
            partial_headers.extend(columns.filter(|(_, columns)| !columns.is_empty()));
        }
        self.worksheets.push(Worksheet {
            name,
            location,
            preamble,
            tables,
            partial_headers,
            source: self.source,
        });
    }
}

/// Prose can look like CSV, so the ending counts for Markdown, as does a table drawn with bars.
fn read_text<C: Column>(
    path: &Path,
    text: &str,
    headings: &Headings<C>,
) -> Result<(Vec<Tab>, Source)> {
    let separator = delimited::separator(text, headings);
    let is_drawn = separator == b'|' && text.lines().any(|it| markdown::Line::new(it).is_rule());
    if is_drawn || Format::of(path).is_ok_and(|it| it == Format::Markdown) {
        return Ok((markdown::read(text, headings)?, Source::Markdown));
    }
    let rows = delimited::read(text, separator)?;
    Ok((vec![unnamed(rows)], Source::Delimited { separator }))
}

fn unnamed(rows: Vec<Row>) -> Tab {
    Tab {
        name: String::new(),
        rows,
    }
}
