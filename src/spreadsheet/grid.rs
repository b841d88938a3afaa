//! Collects the cells of a workbook's tab, in whatever order they come.

use std::collections::BTreeMap;

use anyhow::Result;

use super::{Row, Stored, area::Area, formula, limits::SizeLimit, row::is_blank};

/// The row and the column, both from 0.
pub type Position = (u32, u32);

pub struct Tab {
    pub name: String,
    pub rows: Vec<Row>,
}

#[derive(Default)]
pub struct Grid {
    rows: BTreeMap<u32, Row>,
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
    pub fn merge(&mut self, (top, x): Position, (bottom, right): Position) -> Result<()> {
        let first = self.rows.get(&top);
        let stored = first.and_then(|row| row.stored_at(x as usize));
        let text = formula::escape(first.map_or("", |row| row.get(x as usize))).into_owned();
        let below = self.rows.range(top..=bottom.max(top)).map(|(&y, _)| y);
        for y in Vec::from_iter(below) {
            self.limit.add_cells(1, 0)?;
            let covered = x as usize + usize::from(y == top)..=right as usize;
            self.rows
                .entry(y)
                .and_modify(|row| row.covered.push(covered));
            if y > top {
                self.put((y, x), &text, stored)?;
            }
        }
        Ok(())
    }

    /// Unless the row has more beside the table, which may be a record of another.
    pub fn mark_totals(&mut self, table: Area) {
        if let Some(row) = self.rows.get_mut(&table.bottom.saturating_sub(1)) {
            let is_within = row
                .filled()
                .all(|(index, _)| table.columns().contains(&(index as u32 + 1)));
            row.is_totals |= is_within;
        }
    }

    /// Leaves the grid empty for the next tab.
    pub fn take_tab(&mut self, name: String) -> Tab {
        Tab {
            name,
            rows: std::mem::take(&mut self.rows).into_values().collect(),
        }
    }
}
