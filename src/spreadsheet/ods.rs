//! ODS, which stores the text that each cell shows beside its value.

use std::io::BufRead;

use anyhow::{Context, Result};
use quick_xml::{
    Reader,
    escape::resolve_xml_entity,
    events::{BytesStart, Event},
};

use super::{
    Stored,
    grid::{Grid, Position, Tab},
    limits::SizeLimit,
    xml::{attribute, number},
};

pub const DAMAGED: &str = "it is damaged, or is not an XLSX or ODS workbook";
const MAX_SPACES: u32 = 1024;

pub fn read(content: impl BufRead) -> Result<Vec<Tab>> {
    let mut reader = Reader::from_reader(content);
    reader.config_mut().expand_empty_elements = true;
    let (mut state, mut buffer) = (State::default(), Vec::new());
    loop {
        buffer.clear();
        match reader.read_event_into(&mut buffer).context(DAMAGED)? {
            // Comments and drawings have paragraphs too.
            Event::Start(tag)
                if tag.name().0 == "office:annotation" || tag.name().0.starts_with("draw:") =>
            {
                reader
                    .read_to_end_into(tag.name(), &mut Vec::new())
                    .context(DAMAGED)?;
            }
            Event::Start(tag) => state.open(&tag),
            Event::End(tag) => state.close(tag.name().0)?,
            Event::Text(text) => state.add_text(&text.xml10_content()),
            Event::GeneralRef(entity) => match entity.resolve_char_ref().context(DAMAGED)? {
                Some(c) => state.add_text(&c.to_string()),
                None => {
                    state.add_text(resolve_xml_entity(&entity.xml10_content()).unwrap_or_default())
                }
            },
            Event::Eof => return Ok(state.tabs),
            _ => {}
        }
    }
}

#[derive(Default)]
struct State {
    tabs: Vec<Tab>,
    name: String,
    grid: Grid,
    /// Each cell that is merged downwards, and its last row.
    merged: Vec<(Position, u32)>,
    /// Charged before repeated cells are laid out, so that too many are refused at once.
    repeats: SizeLimit,
    rows: Run,
    columns: Run,
    paragraphs: Vec<String>,
    in_paragraph: bool,
    /// What the open cell stands for if it has no paragraph.
    value: Option<String>,
    has_formula: bool,
}

/// Identical rows or cells, which are stored once.
#[derive(Clone, Copy, Default)]
struct Run {
    start: u32,
    end: u32,
}

impl Run {
    fn next(self, length: u32) -> Self {
        Self {
            start: self.end,
            end: self.end.saturating_add(length),
        }
    }
}

impl State {
    fn open(&mut self, tag: &BytesStart) {
        let count = |name| number(tag, name).unwrap_or(1);
        match tag.name().0 {
            "table:table" => {
                self.name = attribute(tag, "name").unwrap_or_default();
                self.rows = Run::default();
            }
            "table:table-row" => {
                self.rows = self.rows.next(count("number-rows-repeated"));
                self.columns = Run::default();
            }
            "table:table-cell" | "table:covered-table-cell" => {
                self.columns = self.columns.next(count("number-columns-repeated"));
                let values = [
                    "value",
                    "string-value",
                    "date-value",
                    "time-value",
                    "boolean-value",
                ];
                self.value = values.into_iter().find_map(|name| attribute(tag, name));
                self.has_formula = attribute(tag, "formula").is_some();
                self.paragraphs.clear();
                if let spanned @ 2.. = count("number-rows-spanned") {
                    let top = self.rows.start;
                    self.merged
                        .push(((top, self.columns.start), top.saturating_add(spanned - 1)));
                }
            }
            "text:p" => {
                self.paragraphs.push(String::new());
                self.in_paragraph = true;
            }
            "text:s" => self.add_text(&" ".repeat(count("c").min(MAX_SPACES) as usize)),
            "text:tab" => self.add_text("\t"),
            "text:line-break" => self.add_text("\n"),
            _ => {}
        }
    }

    fn add_text(&mut self, text: &str) {
        if let Some(paragraph) = self.paragraphs.last_mut().filter(|_| self.in_paragraph) {
            paragraph.push_str(text);
        }
    }

    fn close(&mut self, name: &str) -> Result<()> {
        match name {
            "text:p" => self.in_paragraph = false,
            "table:table-cell" | "table:covered-table-cell" => self.put_cell()?,
            "table:table" => {
                for (cell, bottom) in self.merged.drain(..) {
                    self.grid.merge(cell, (bottom, cell.1))?;
                }
                self.tabs.push(self.grid.take_tab(self.name.clone()));
            }
            _ => {}
        }
        Ok(())
    }

    fn put_cell(&mut self) -> Result<()> {
        let shown = Some(self.paragraphs.join("\n")).filter(|_| !self.paragraphs.is_empty());
        let number = self
            .value
            .as_ref()
            .filter(|&value| shown.as_ref().is_some_and(|it| it != value));
        let number = number
            .and_then(|value| value.parse().ok())
            .map(Stored::Number);
        let (text, stored) = match shown.or(self.value.take()) {
            Some(text) if !text.trim().is_empty() => (text, number),
            None if self.has_formula => (String::new(), Some(Stored::UncomputedFormula)),
            _ => return Ok(()),
        };
        let (rows, columns) = (
            self.rows.start..self.rows.end,
            self.columns.start..self.columns.end,
        );
        self.repeats
            .add_cells(rows.len().saturating_mul(columns.len()), text.len())?;
        for y in rows.filter(|_| !columns.is_empty()) {
            columns
                .clone()
                .try_for_each(|x| self.grid.put((y, x), &text, stored))?;
        }
        Ok(())
    }
}
