//! Writes tables, in each format.

mod delimited;
mod markdown;
mod sealing;
mod xlsx;

use std::path::Path;

use anyhow::{Context, Result, ensure};
use strum::EnumString;

pub use self::sealing::IN_A_CELL;
use self::{
    delimited::Lines,
    sealing::{AT_THE_END, sealed_zip},
};
use super::{
    Book, Column, Row, Worksheet,
    book::Source,
    delimited::separator_line,
    text_file::{TextFile, with_line_feeds},
};
use crate::{engine::text::list, files};

/// Only results are sealed, since nothing else is ever replaced.
#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    Results,
    Plan,
}

/// Records are filled out to their header's width, unless a stray cell made that absurd.
const MAX_PADDED_WIDTH: usize = 256;

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString)]
#[strum(ascii_case_insensitive)]
pub enum Format {
    Csv,
    Tsv,
    Xlsx,
    #[strum(serialize = "md", serialize = "markdown")]
    Markdown,
}

impl Format {
    pub fn of(path: &Path) -> Result<Self> {
        let extension = path.extension().unwrap_or_default().to_string_lossy();
        let hint = || format!("{} must end in .csv, .tsv, .xlsx or .md", path.display());
        extension.parse().ok().with_context(hint)
    }

    /// Writes the books as they now are. Gives notes on whatever the file could not take.
    pub fn write<C: Column>(
        self,
        books: &[Book<C>],
        path: &Path,
        purpose: Purpose,
    ) -> Result<Vec<String>> {
        let mut notes = Vec::new();
        let bytes = self.render(books, &mut notes);
        let bytes = bytes.with_context(|| format!("cannot write {}", path.display()))?;
        let bytes = match (purpose, self) {
            (Purpose::Results, Self::Xlsx) => sealed_zip(bytes),
            (Purpose::Results, Self::Markdown) => AT_THE_END.on(bytes),
            _ => bytes,
        };
        files::save(path, &bytes)?;
        let placed = |note| format!("{}: {note}", path.display());
        Ok(notes.iter().map(placed).collect())
    }

    fn render<C: Column>(self, books: &[Book<C>], notes: &mut Vec<String>) -> Result<Vec<u8>> {
        if let [book] = books {
            match (self, &book.source) {
                (Self::Xlsx, Source::Workbook) if let Some(package) = xlsx::open(&book.bytes) => {
                    return xlsx::filled_in(package, &book.worksheets, notes);
                }
                (Self::Markdown, Source::Markdown) => return filled_document(book),
                _ => {}
            }
        }
        notes.extend(books.iter().filter_map(|book| self.loss(book)));
        let all = books.iter().flat_map(|book| &book.worksheets);
        let with_tables = Vec::from_iter(all.clone().filter(|it| !it.tables.is_empty()));
        match self {
            Self::Xlsx => xlsx::new(&Vec::from_iter(all)),
            Self::Markdown => Ok((markdown::render(&with_tables) + "\n").into_bytes()),
            Self::Csv | Self::Tsv => {
                let (like, separator) = self.dialect(books.first());
                let mut lines = Lines::new(separator, like.newline());
                with_tables
                    .iter()
                    .try_for_each(|it| lines.add_worksheet(it))?;
                let text = separator_line(like.text()).to_owned() + &lines.finish()?;
                Ok(for_excel(&like, IN_A_CELL.within(text), notes))
            }
        }
    }

    /// The file to write like, and its separator. Another ending asks for a conversion.
    fn dialect<C>(self, book: Option<&Book<C>>) -> (TextFile<'_>, u8) {
        match book {
            Some(book)
                if let Source::Delimited { separator } = book.source
                    && Self::of(Path::new(&book.file)).is_ok_and(|own| own == self) =>
            {
                (TextFile::new(&book.bytes), separator)
            }
            _ => (
                TextFile::new(&[]),
                if self == Self::Tsv { b'\t' } else { b',' },
            ),
        }
    }

    fn loss<C>(self, book: &Book<C>) -> Option<String> {
        let (lost, kind) = match book.source {
            Source::Delimited { .. } => return None,
            Source::Markdown => ("its prose and formatting", "Markdown"),
            Source::Workbook => ("its formatting, formulas, comments or links", "XLSX"),
        };
        let is_left_out = |it: &&Worksheet<C>| it.tables.is_empty() && !it.preamble.is_empty();
        let tabs = book.worksheets.iter().filter(is_left_out);
        let tabs = match list(tabs.map(|it| format!("[{}]", it.name)), "and") {
            _ if self == Self::Xlsx && book.source == Source::Workbook => {
                ", and shows any hidden tab".to_owned()
            }
            tabs if tabs.is_empty() || self == Self::Xlsx => String::new(),
            tabs => format!(", and leaves out {tabs}"),
        };
        Some(format!(
            "it has the cells of {} without {lost}{tabs}. \
             Only one {kind} file, written as {kind}, comes back whole",
            book.file
        ))
    }
}

/// In the file's own encoding or else as UTF-8 with a BOM, without which Excel shows `é` as `Ã©`.
fn for_excel(like: &TextFile, text: String, notes: &mut Vec<String>) -> Vec<u8> {
    match like.encode(&text) {
        Some(bytes) if text.is_ascii() || !like.is_ascii() => return bytes,
        Some(_) => {}
        None => notes.push(
            "it is UTF-8, as the sheet's own encoding lacks some of its characters".to_owned(),
        ),
    }
    format!("\u{FEFF}{text}").into_bytes()
}

/// Always UTF-8, in which its seal is checked.
fn filled_document<C: Column>(book: &Book<C>) -> Result<Vec<u8>> {
    let old = TextFile::new(&book.bytes);
    let text = markdown::filled_in(&with_line_feeds(old.text()), &book.worksheets)?;
    let bom = if old.bom().is_empty() { "" } else { "\u{FEFF}" };
    let text = format!("{bom}{}\n\n", AT_THE_END.off(&text).trim_end_matches('\n'));
    Ok(match old.newline() {
        "\r\n" => text.replace('\n', "\r\n").into_bytes(),
        _ => text.into_bytes(),
    })
}

pub fn can_append<C>(book: &Book<C>) -> Result<()> {
    ensure!(
        book.source != Source::Workbook || xlsx::open(&book.bytes).is_some(),
        "rows can be added only to CSV, TSV, Markdown and XLSX"
    );
    Ok(())
}

/// Adds a row, under any header of its own, after the last table of `book`, which was read from
/// `path`. Without a book it starts the file.
pub fn append_row<C: Column>(
    path: &Path,
    book: Option<&Book<C>>,
    header: Option<&[String]>,
    row: &[String],
) -> Result<()> {
    let mut worksheets = book.into_iter().flat_map(|book| &book.worksheets);
    let worksheet = worksheets.rfind(|it| !it.tables.is_empty());
    let last = worksheet
        .and_then(|it| Some(it.laid_out().last()?.1.number))
        .unwrap_or(0);
    let cells = || {
        header
            .into_iter()
            .chain([row])
            .map(|it| it.iter().map(String::as_str))
    };
    let rows = Vec::from_iter(
        (last + 1..)
            .zip(cells())
            .map(|(number, cells)| Row::new(number, cells)),
    );
    let source = match book {
        Some(book) => book.source,
        None => match Format::of(path)? {
            Format::Xlsx => Source::Workbook,
            Format::Markdown => Source::Markdown,
            format => Source::Delimited {
                separator: format.dialect::<C>(None).1,
            },
        },
    };
    let old = book.map_or(&[][..], |book| &book.bytes);
    let bytes = match (source, worksheet) {
        (Source::Workbook, Some(tab)) => xlsx::extended(old, &tab.name, &rows)?,
        (Source::Workbook, None) => xlsx::new(&[&Book::<C>::of_rows(path, rows).worksheets[0]])?,
        (Source::Markdown, _) => {
            let old = TextFile::new(old);
            let text = markdown::extended(&with_line_feeds(old.text()), last, header, row);
            let text = text.replace('\n', old.newline());
            old.encode(&text).unwrap_or_else(|| text.into_bytes())
        }
        (Source::Delimited { separator }, _) => {
            let old = TextFile::new(old);
            let mut lines = Lines::new(separator, old.newline());
            cells().try_for_each(|cells| lines.push(cells))?;
            let is_open = old.text().ends_with(|c| !matches!(c, '\n' | '\r'));
            let end = if is_open { old.newline() } else { "" };
            for_excel(
                &old,
                [old.text(), end, &lines.finish()?].concat(),
                &mut Vec::new(),
            )
        }
    };
    files::save(path, &bytes)
}
