//! Collects the cells of a workbook's tab, in whatever order they come.

use std::collections::{BTreeMap, HashSet};

use anyhow::Result;

use super::{Row, Stored, formula, limits::SizeLimit, row::is_blank};

/// The row and the column, both from 0.
pub type Position = (u32, u32);

pub struct Tab {
    pub name: String,
    pub rows: Vec<Row>,
    /// The cells of `rows` that lie under a cell merged down from above.
    pub covered: HashSet<Position>,
}

#[derive(Default)]
pub struct Grid {
    rows: BTreeMap<u32, Row>,
    covered: HashSet<Position>,
    pub limit: SizeLimit,
}

impl Grid {
    pub fn put(&mut self, (y, x): Position, shown: &str, stored: Option<Stored>) -> Result<()> {
        if is_blank(shown) && stored != Some(Stored::UncomputedFormula) {
            return Ok(());
        }
        if !self.rows.contains_key(&y) {
            self.limit.add_row()?;
        }
        self.limit.add_cells(1, shown.len())?;
        let row = self
            .rows
            .entry(y)
            .or_insert_with(|| Row::new(y.saturating_add(1), []));
        row.set(x as usize, formula::unescape(shown));
        row.stored.extend(stored.map(|stored| (x as usize, stored)));
        SizeLimit::check_cells_in_row(row.number, row.filled_count())
    }

    /// A cell merged over several rows is seen in each of them, but stored only in the first.
    pub fn fill_down(&mut self, (top, x): Position, bottom: u32) -> Result<()> {
        let first = self.rows.get(&top);
        let stored = first.and_then(|row| row.stored_at(x as usize));
        let text = formula::escape(first.map_or("", |row| row.get(x as usize))).into_owned();
        let below = self.rows.range(top..=bottom.max(top)).map(|(&y, _)| y);
        for y in Vec::from_iter(below.filter(|&y| y > top)) {
            self.limit.add_cells(1, 0)?;
            self.covered.insert((y, x));
            self.put((y, x), &text, stored)?;
        }
        Ok(())
    }

    /// Leaves the grid empty for the next tab.
    pub fn take_tab(&mut self, name: String) -> Tab {
        Tab {
            name,
            rows: std::mem::take(&mut self.rows).into_values().collect(),
            covered: std::mem::take(&mut self.covered),
        }
    }
}
