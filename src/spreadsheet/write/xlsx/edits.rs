//! What is to be written in one tab.

use std::collections::{BTreeMap, BTreeSet};

use crate::spreadsheet::{Row, area::Area, book::Role};

const COLUMN_WIDTHS: (usize, usize) = (8, 60);

/// Its rows and columns count from 1.
#[derive(Default)]
pub struct Edits<'a> {
    pub rows: BTreeMap<u32, RowEdit<'a>>,
    /// The columns to show, each at least so wide.
    pub widths: BTreeMap<u32, usize>,
    /// The last row of the table that a record is added to.
    pub continues: Option<u32>,
    /// Where formulas may count what is written: the rows of the tab's tables.
    pub stale_outside: Option<BTreeSet<u32>>,
}

pub struct RowEdit<'a> {
    row: &'a Row,
    pub role: Role,
    pub columns: BTreeSet<u32>,
}

impl<'a> RowEdit<'a> {
    /// Of any cell of the row.
    pub fn text(&self, column: u32) -> &'a str {
        column
            .checked_sub(1)
            .map_or("", |index| self.row.get(index as usize))
    }
}

impl<'a> Edits<'a> {
    pub fn of_rows(rows: impl IntoIterator<Item = (u32, &'a Row, Role)>) -> Self {
        let mut edits = Self::default();
        for (number, row, role) in rows {
            row.filled()
                .for_each(|(index, _)| edits.add(number, row, role, index));
        }
        edits
    }

    pub fn add(&mut self, number: u32, row: &'a Row, role: Role, index: usize) {
        let columns = BTreeSet::new();
        let edit = self
            .rows
            .entry(number)
            .or_insert(RowEdit { row, role, columns });
        edit.columns.insert(index as u32 + 1);
    }

    pub fn is_empty(&self) -> bool {
        self.rows.is_empty() && self.stale_outside.is_none()
    }

    /// With columns that are wide enough for what is written in them.
    pub fn fitted(mut self) -> Self {
        let (narrowest, widest) = COLUMN_WIDTHS;
        for edit in self.rows.values().filter(|it| it.role != Role::Title) {
            for &column in &edit.columns {
                let longest = edit
                    .text(column)
                    .lines()
                    .map(|line| line.chars().count())
                    .max();
                let width = self.widths.entry(column).or_insert(narrowest);
                *width = (longest.unwrap_or(0) + 3).clamp(*width, widest);
            }
        }
        self
    }

    /// The headings that are added right beside the top row of an area.
    pub fn headings_beside(&self, area: Area) -> Vec<&'a str> {
        let Some(edit) = self
            .rows
            .get(&area.top)
            .filter(|it| it.role == Role::Header)
        else {
            return Vec::new();
        };
        let added = (area.right + 1..).take_while(|column| edit.columns.contains(column));
        added.map(|column| edit.text(column)).collect()
    }
}
