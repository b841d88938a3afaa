//! A file's worksheets, and the tables in them.

use std::path::Path;

use anyhow::{Context, Result, bail, ensure};

use super::{Column, Row, Table, delimited, header::Headings, limits::SizeLimit, workbook};
use crate::files;

const MAX_FILE_BYTES: u64 = 64 << 20;
const ZIP_SIGNATURE: &[u8] = b"PK\x03\x04";
const OLD_OFFICE_SIGNATURE: &[u8] = b"\xD0\xCF\x11\xE0";

/// One file, in which at least one header with the required columns of `C` was found.
pub struct Book<C> {
    pub worksheets: Vec<Worksheet<C>>,
    /// Every guess that reading took, for the user to see.
    pub notes: Vec<String>,
    /// `None` for a workbook.
    pub separator: Option<u8>,
}

pub struct Worksheet<C> {
    /// The name on its tab, or its file's stem.
    pub name: String,
    /// As messages name it: `bugs.csv`, `plan.xlsx [Test Cases]`.
    pub location: String,
    /// The rows above the first header. Without a header, that is all of them.
    pub preamble: Vec<Row>,
    /// Each header starts a table, so a header may be repeated, or change, further down.
    pub tables: Vec<Table<C>>,
}

impl<C: Column> Book<C> {
    /// The format goes by what the file holds, since its ending may be wrong.
    pub fn open(path: &Path) -> Result<Self> {
        let read = || {
            ensure!(!path.is_dir(), "it is a folder");
            Self::read(path, &files::read(path, MAX_FILE_BYTES)?)
        };
        read().with_context(|| format!("cannot read the sheet {}", path.display()))
    }

    fn read(path: &Path, bytes: &[u8]) -> Result<Self> {
        ensure!(
            !bytes.starts_with(OLD_OFFICE_SIGNATURE),
            "it is an old .xls file, or has a password: save it as .xlsx or .csv, without one"
        );
        let headings = Headings::new();
        let mut book = Self {
            worksheets: Vec::new(),
            notes: Vec::new(),
            separator: None,
        };
        let file = path.display();
        if bytes.starts_with(ZIP_SIGNATURE) {
            for (name, rows) in workbook::read(bytes)? {
                book.add(format!("{file} [{name}]"), name, rows, &headings);
            }
        } else {
            let decoded = files::decode(bytes);
            ensure!(
                !decoded.text.contains('\0'),
                "it is not CSV, TSV, XLSX or ODS: save it as one of those, with text in UTF-8"
            );
            if !decoded.is_unicode() {
                let encoding = decoded.encoding.name().replace("windows", "Windows");
                book.notes.push(format!(
                    "{file}: it is not UTF-8, so it was read as {encoding}"
                ));
            }
            let (rows, separator) = delimited::read(&decoded.checked()?, &headings)?;
            book.separator = Some(separator);
            let stem = path.file_stem().unwrap_or_default().to_string_lossy();
            book.add(file.to_string(), stem.into_owned(), rows, &headings);
        }
        if book.tables().next().is_none() {
            let rows = book.worksheets.iter().flat_map(|sheet| &sheet.preamble);
            bail!(headings.why_not_found(rows));
        }
        SizeLimit::check_rows(book.tables().map(|table| table.rows.len()).sum())?;
        Ok(book)
    }

    pub fn tables(&self) -> impl Iterator<Item = &Table<C>> {
        self.worksheets.iter().flat_map(|sheet| &sheet.tables)
    }

    fn add(&mut self, location: String, name: String, rows: Vec<Row>, headings: &Headings<C>) {
        // A workbook has no separators to go astray, so its tables span all that is filled in.
        let widest = rows.iter().map(|row| row.cells.len()).max();
        let width = widest.filter(|_| self.separator.is_none());
        let (mut preamble, mut tables) = (Vec::new(), Vec::<Table<C>>::new());
        for row in rows {
            if let Some(header) = headings.read(&row) {
                let at = |note| format!("{location}, row {}: {note}", row.number);
                self.notes.extend(header.notes.iter().map(at));
                tables.push(Table::new(row, header.columns, width));
            } else if let Some(table) = tables.last_mut() {
                table.rows.push(row);
            } else {
                preamble.push(row);
            }
        }
        if tables.is_empty() && !preamble.is_empty() {
            let required = headings.required();
            let note = format!("{location}: passed over, as it has no header with {required}");
            self.notes.push(note);
        }
        self.worksheets.push(Worksheet {
            name,
            location,
            preamble,
            tables,
        });
    }
}
