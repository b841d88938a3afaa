//! Copies the XML of one XLSX worksheet, with new text in some of its cells.

use std::{
    collections::BTreeMap,
    io::{BufRead, Write},
    ops::RangeInclusive,
};

use anyhow::{Result, ensure};
use quick_xml::{
    Reader, Writer,
    escape::escape,
    events::{BytesStart, Event},
};

use crate::spreadsheet::{
    formula,
    xml::{attribute, number, without},
};

const MAX_CELL_CHARS: usize = 32_767;
const MAX_COLUMNS: u32 = 16_384;
const MAX_ROWS: u32 = 1_048_576;

/// By row and column, both from 1.
pub type Edits<'a> = BTreeMap<(u32, u32), Edit<'a>>;

pub struct Edit<'a> {
    pub text: &'a str,
    /// An added heading is styled like the one before it.
    pub is_heading: bool,
}

/// Gives the row of each cell that was left alone, since it has a formula.
pub fn rewrite(from: impl BufRead, to: impl Write, edits: Edits) -> Result<Vec<u32>> {
    let mut reader = Reader::from_reader(from);
    reader.config_mut().expand_empty_elements = true;
    let mut tab = Rewriter {
        writer: Writer::new(to),
        edits,
        prefix: String::new(),
        column_styles: Vec::new(),
        row_style: None,
        last_style: None,
        at: (0, 0),
    };
    let (mut buffer, mut formulas) = (Vec::new(), Vec::new());
    loop {
        buffer.clear();
        match reader.read_event_into(&mut buffer)? {
            // It is optional, and would no longer be true.
            Event::Start(tag) if tag.local_name().as_ref() == "dimension" => {
                reader.read_to_end_into(tag.name(), &mut Vec::new())?;
            }
            Event::Start(tag) if tag.local_name().as_ref() == "c" && tab.at.0 > 0 => {
                let Some(edit) = tab.reach_cell(&tag)? else {
                    tab.writer.write_event(Event::Start(tag))?;
                    continue;
                };
                let (inside, has_formula) = rest_of_cell(&mut reader)?;
                if has_formula {
                    formulas.push(tab.at.0);
                    tab.writer.write_event(Event::Start(tag))?;
                    inside
                        .into_iter()
                        .try_for_each(|event| tab.writer.write_event(event))?;
                } else {
                    tab.write_cell(tab.at.1, edit.text, tab.last_style)?;
                }
            }
            Event::Start(tag) => tab.open(tag)?,
            Event::End(tag) => {
                match tag.local_name().as_ref() {
                    "row" if tab.at.0 > 0 => tab.add_cells_before(u32::MAX)?,
                    "sheetData" => {
                        tab.add_rows_before(u32::MAX)?;
                        tab.at = (0, 0);
                    }
                    _ => {}
                }
                tab.writer.write_event(Event::End(tag))?;
            }
            Event::Eof => return Ok(formulas),
            other => tab.writer.write_event(other)?,
        }
    }
}

/// Up to and with its closing tag, and whether it has a formula.
fn rest_of_cell(reader: &mut Reader<impl BufRead>) -> Result<(Vec<Event<'static>>, bool)> {
    let (mut events, mut has_formula) = (Vec::new(), false);
    loop {
        let event = reader.read_event_into(&mut Vec::new())?.into_owned();
        has_formula |= matches!(&event, Event::Start(tag) if tag.local_name().as_ref() == "f");
        let is_last = matches!(&event, Event::End(tag) if tag.local_name().as_ref() == "c");
        ensure!(event != Event::Eof, "a worksheet ends inside a cell");
        events.push(event);
        if is_last {
            return Ok((events, has_formula));
        }
    }
}

struct Rewriter<'a, W> {
    writer: Writer<W>,
    /// Those not yet written.
    edits: Edits<'a>,
    /// Of the elements' names, such as `x:`.
    prefix: String,
    column_styles: Vec<(RangeInclusive<u32>, u32)>,
    row_style: Option<u32>,
    /// Of the cell last read.
    last_style: Option<u32>,
    /// The row and the column last read. Row 0 is outside the cells.
    at: (u32, u32),
}

impl<'a, W: Write> Rewriter<'a, W> {
    fn open(&mut self, mut tag: BytesStart) -> Result<()> {
        match tag.local_name().as_ref() {
            "col" => {
                let [min, max, style] = ["min", "max", "style"].map(|name| number(&tag, name));
                self.column_styles
                    .extend(min.zip(max).map(|(min, max)| min..=max).zip(style));
            }
            "sheetData" => self.prefix = tag.name().0.replace("sheetData", ""),
            "row" if tag.name().0.strip_suffix("row") == Some(&self.prefix) => {
                let row = number(&tag, "r").unwrap_or(self.at.0.saturating_add(1));
                self.add_rows_before(row)?;
                (self.at, self.last_style, self.row_style) = ((row, 0), None, number(&tag, "s"));
                // `spans` says which columns are filled, which may change.
                tag = without(&tag, "spans");
            }
            _ => {}
        }
        Ok(self.writer.write_event(Event::Start(tag))?)
    }

    /// Adds the new cells that stand before this one, and gives its own edit.
    fn reach_cell(&mut self, tag: &BytesStart) -> Result<Option<Edit<'a>>> {
        let column = attribute(tag, "r").map_or(self.at.1 + 1, |address| {
            let letters = address.bytes().filter(u8::is_ascii_alphabetic).take(4);
            letters.fold(0, |sum, letter| sum * 26 + u32::from(letter & 0x1F))
        });
        self.add_cells_before(column)?;
        (self.at.1, self.last_style) = (column, number(tag, "s"));
        Ok(self.edits.remove(&self.at))
    }

    fn add_rows_before(&mut self, end: u32) -> Result<()> {
        while let Some(&(row, _)) = self.edits.keys().next().filter(|at| at.0 < end) {
            (self.at, self.last_style, self.row_style) = ((row, 0), None, None);
            write!(self.writer.get_mut(), r#"<{}row r="{row}">"#, self.prefix)?;
            self.add_cells_before(u32::MAX)?;
            write!(self.writer.get_mut(), "</{}row>", self.prefix)?;
        }
        Ok(())
    }

    fn add_cells_before(&mut self, end: u32) -> Result<()> {
        let row = self.at.0;
        for ((_, column), edit) in
            Vec::from_iter(self.edits.extract_if((row, 0)..(row, end), |_, _| true))
        {
            let of_column = self
                .column_styles
                .iter()
                .find(|(span, _)| span.contains(&column));
            let own = self.row_style.or(of_column.map(|&(_, style)| style));
            self.write_cell(
                column,
                edit.text,
                self.last_style.filter(|_| edit.is_heading).or(own),
            )?;
        }
        Ok(())
    }

    fn write_cell(&mut self, column: u32, text: &str, style: Option<u32>) -> Result<()> {
        let (row, p) = (self.at.0, &self.prefix);
        ensure!(
            text.encode_utf16().count() <= MAX_CELL_CHARS
                && column <= MAX_COLUMNS
                && row <= MAX_ROWS,
            "row {row} does not fit in XLSX, where a cell holds 32,767 characters: write a .csv"
        );
        let (out, address) = (self.writer.get_mut(), column_name(column));
        write!(
            out,
            r#"<{p}c r="{address}{row}" s="{}""#,
            style.unwrap_or(0)
        )?;
        if text
            .parse::<u32>()
            .is_ok_and(|number| number.to_string() == text)
        {
            write!(out, "><{p}v>{text}</{p}v></{p}c>")?;
        } else {
            let text = formula::keep_apostrophe(text);
            let text = escape(encoded(&text));
            write!(
                out,
                r#" t="inlineStr"><{p}is><{p}t xml:space="preserve">{text}</{p}t></{p}is></{p}c>"#
            )?;
        }
        Ok(())
    }
}

/// `A` for 1, and `AA` for 27.
pub fn column_name(column: u32) -> String {
    let Some(before) = column.checked_sub(1) else {
        return String::new();
    };
    format!(
        "{}{}",
        column_name(before / 26),
        char::from(b'A' + (before % 26) as u8)
    )
}

/// XLSX spells the characters that XML lacks as `_x001B_`, and so must spell `_x` too.
fn encoded(text: &str) -> String {
    let mut encoded = String::with_capacity(text.len());
    for (at, c) in text.char_indices() {
        let looks_encoded =
            text[at..].starts_with("_x") && text.as_bytes().get(at + 6) == Some(&b'_');
        if looks_encoded
            || (c < ' ' && c != '\n' && c != '\t')
            || matches!(c, '\u{FFFE}' | '\u{FFFF}')
        {
            encoded += &format!("_x{:04X}_", u32::from(c));
        } else {
            encoded.push(c);
        }
    }
    encoded
}
