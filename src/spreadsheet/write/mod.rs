//! Writes tables, in each format.

mod blank;
mod delimited;
mod markdown;
mod patch;
mod patch_tab;

use std::{fs, path::Path};

use anyhow::{Context, Result, ensure};
use strum::EnumString;

use self::{
    patch::Package,
    patch_tab::{Edit, Edits},
};
use super::{Book, Column, Row, Table, Worksheet, book::Source};
use crate::{engine::text::list, files, overwrite::Seal};

pub const MARKDOWN: Seal = Seal {
    command: "pocket test",
    comment: ("<!-- ", " -->"),
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString)]
#[strum(ascii_case_insensitive)]
pub enum Format {
    Csv,
    Tsv,
    Xlsx,
    #[strum(serialize = "md")]
    Markdown,
}

impl Format {
    pub fn of(path: &Path) -> Result<Self> {
        let extension = path.extension().unwrap_or_default().to_string_lossy();
        let hint = || format!("{} must end in .csv, .tsv, .xlsx or .md", path.display());
        extension.parse().ok().with_context(hint)
    }

    fn separator(self) -> Option<u8> {
        match self {
            Self::Csv => Some(b','),
            Self::Tsv => Some(b'\t'),
            Self::Xlsx | Self::Markdown => None,
        }
    }

    /// Writes the books as they now are. Gives notes on whatever the file could not take.
    pub fn write<C: Column>(self, books: &[Book<C>], path: &Path) -> Result<Vec<String>> {
        let rendered = match (self, books) {
            (Self::Xlsx, [book]) if let Some(package) = package_of(book) => patched(book, package),
            _ => self.render(books).map(|bytes| {
                (
                    bytes,
                    books.iter().filter_map(|book| self.loss(book)).collect(),
                )
            }),
        };
        let (bytes, notes) =
            rendered.with_context(|| format!("cannot write {}", path.display()))?;
        files::save(path, &bytes)?;
        Ok(notes
            .iter()
            .map(|note| format!("{}: {note}", path.display()))
            .collect())
    }

    fn render<C: Column>(self, books: &[Book<C>]) -> Result<Vec<u8>> {
        let all = books.iter().flat_map(|book| &book.worksheets);
        let with_tables: Vec<&Worksheet<C>> =
            all.clone().filter(|it| !it.tables.is_empty()).collect();
        match (self, self.separator()) {
            (_, Some(separator)) => delimited::render(&with_tables, separator),
            (Self::Xlsx, _) => new_workbook(&Vec::from_iter(all)),
            _ => Ok(MARKDOWN.on((markdown::render(&with_tables) + "\n").into_bytes())),
        }
    }

    fn loss<C>(self, book: &Book<C>) -> Option<String> {
        let Source::Workbook(_) = book.source else {
            return None;
        };
        let is_left_out = |it: &&Worksheet<C>| it.tables.is_empty() && !it.preamble.is_empty();
        let tabs = book.worksheets.iter().filter(is_left_out);
        let tabs = match list(tabs.map(|it| format!("[{}]", it.name)), "and") {
            _ if self == Self::Xlsx => ", and shows any hidden tab".to_owned(),
            tabs if tabs.is_empty() => tabs,
            tabs => format!(", and leaves out {tabs}"),
        };
        Some(format!(
            "it has the text of {} without its formatting, formulas, comments or links{tabs}. \
             Only one XLSX, written as XLSX, comes back whole",
            book.file
        ))
    }
}

fn package_of<C>(book: &Book<C>) -> Option<Package<'_>> {
    match &book.source {
        Source::Workbook(bytes) => Package::open(bytes),
        Source::Delimited { .. } => None,
    }
}

fn edit(row: &Row, index: usize, is_heading: bool) -> ((u32, u32), Edit<'_>) {
    let text = row.get(index);
    ((row.number, index as u32 + 1), Edit { text, is_heading })
}

fn cells_of(row: &Row) -> impl Iterator<Item = ((u32, u32), Edit<'_>)> {
    row.filled().map(|(index, _)| edit(row, index, false))
}

fn new_workbook<C: Column>(worksheets: &[&Worksheet<C>]) -> Result<Vec<u8>> {
    let (bytes, names) = blank::workbook(worksheets)?;
    let tabs = names.iter().zip(worksheets).map(|(name, worksheet)| {
        let cells = blank::styled_rows(worksheet).flat_map(|(row, _)| cells_of(row));
        (name.as_str(), cells.collect())
    });
    let package = Package::open(&bytes).context("it is not XLSX")?;
    Ok(package.patched(tabs.collect())?.0)
}

fn patched<C: Column>(book: &Book<C>, package: Package) -> Result<(Vec<u8>, Vec<String>)> {
    let (mut tabs, mut notes) = (Vec::new(), Vec::new());
    for worksheet in &book.worksheets {
        let edited = worksheet.tables.iter().flat_map(Table::edits);
        let edits =
            Edits::from_iter(edited.map(|(row, index, is_heading)| edit(row, index, is_heading)));
        let mut hidden = edits
            .keys()
            .filter(|(y, x)| worksheet.covered.contains(&(y - 1, x - 1)));
        notes.extend(hidden.next().map(|(row, _)| {
            format!(
                "merged cells hide what was written, first in [{}], row {row}: unmerge them",
                worksheet.name
            )
        }));
        tabs.push((worksheet.name.as_str(), edits));
    }
    let (bytes, formulas) = package.patched(tabs)?;
    notes.extend(formulas.first().map(|(tab, row)| {
        format!("cells that hold a formula were not filled in, first in [{tab}], row {row}")
    }));
    Ok((bytes, notes))
}

pub fn can_append<C>(book: &Book<C>) -> Result<()> {
    let is_text = matches!(book.source, Source::Delimited { .. });
    ensure!(
        is_text || package_of(book).is_some(),
        "rows can be added only to CSV, TSV and XLSX"
    );
    Ok(())
}

/// Adds rows under the last table of `book`, which was read from `path`, or starts a file with them.
pub fn append_rows<C: Column>(
    path: &Path,
    book: Option<&Book<C>>,
    rows: &[Vec<String>],
) -> Result<()> {
    let rows_from = |first: u32| {
        let numbered = (first..).zip(rows);
        Vec::from_iter(numbered.map(|(y, row)| Row::new(y, row.iter().map(String::as_str))))
    };
    let bytes = match book.map(|book| (book, &book.source)) {
        Some((_, &Source::Delimited { separator })) => {
            delimited::extended(&fs::read(path)?, separator, rows)?
        }
        Some((book, Source::Workbook(_))) => {
            let mut tabs = book.worksheets.iter().rev();
            let last = tabs.find_map(|tab| Some((tab.name.as_str(), tab.tables.last()?)));
            let (package, (tab, table)) = package_of(book).zip(last).context("it is not XLSX")?;
            let next = table.rows.last().unwrap_or(&table.header).number + 1;
            let rows = rows_from(next);
            package
                .patched(vec![(tab, rows.iter().flat_map(cells_of).collect())])?
                .0
        }
        None => match Format::of(path)?.separator() {
            Some(separator) => delimited::extended(&[], separator, rows)?,
            None => new_workbook(&[&Book::<C>::of_rows(path, rows_from(1)).worksheets[0]])?,
        },
    };
    files::save(path, &bytes)
}
