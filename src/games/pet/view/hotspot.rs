//! The parts of the scene that can be clicked.

use std::ops::Range;

use super::buttons::Button;
use crate::ui::layout;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Target {
    Answer(String),
    Button(Button),
    /// The menu's entry of this index.
    Entry(usize),
    /// Moves the cursor to this entry, and so to its page.
    Page(usize),
}

#[derive(Clone, Debug)]
pub(super) struct Hotspot {
    pub columns: Range<i32>,
    pub rows: Range<i32>,
    pub target: Target,
}

/// Rows of text, and what a click on them does. Of two hotspots, the later is on top.
#[derive(Default)]
pub(super) struct Block {
    pub rows: Vec<String>,
    pub hotspots: Vec<Hotspot>,
}

impl Block {
    pub fn of(rows: Vec<String>) -> Self {
        let hotspots = Vec::new();
        Self { rows, hotspots }
    }

    /// Adds a row made of pieces, each with what a click on it does.
    pub fn push_row(&mut self, pieces: impl IntoIterator<Item = (String, Option<Target>)>) {
        let (y, mut row) = (self.rows.len() as i32, " ".to_owned());
        for (text, target) in pieces {
            let start = layout::width(&row) as i32;
            row += &text;
            let (columns, rows) = (start..layout::width(&row) as i32, y..y + 1);
            self.hotspots.extend(target.map(|target| Hotspot {
                columns,
                rows,
                target,
            }));
        }
        self.rows.push(row);
    }

    pub fn append(&mut self, below: Self) {
        let down = self.rows.len() as i32;
        self.hotspots
            .extend(below.hotspots.into_iter().map(|it| it.moved(0, down)));
        self.rows.extend(below.rows);
    }
}

impl Hotspot {
    pub fn moved(self, right: i32, down: i32) -> Self {
        Self {
            columns: self.columns.start + right..self.columns.end + right,
            rows: self.rows.start + down..self.rows.end + down,
            target: self.target,
        }
    }
}

pub(super) fn target_at(hotspots: &[Hotspot], column: usize, row: usize) -> Option<Target> {
    let (x, y) = (column.try_into().ok()?, row.try_into().ok()?);
    let hit = hotspots
        .iter()
        .rfind(|it| it.columns.contains(&x) && it.rows.contains(&y));
    hit.map(|it| it.target.clone())
}
