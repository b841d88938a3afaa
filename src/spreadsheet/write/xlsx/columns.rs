//! The widths and styles of a tab's columns, which XLSX stores for runs of them.

use std::collections::BTreeMap;

use crate::spreadsheet::xml::Element;

const USUAL_WIDTH: f64 = 8.7;

#[derive(Default)]
pub struct Columns {
    /// Each `col`, by its first column.
    runs: BTreeMap<u32, Element>,
    pub default_width: Option<f64>,
}

impl Columns {
    pub fn add(&mut self, list: Element) {
        let runs = list.children.into_iter();
        self.runs
            .extend(runs.filter_map(|run| Some((run.number("min")?, run))));
    }

    fn run_of(&self, column: u32) -> Option<&Element> {
        let (_, run) = self.runs.range(..=column).next_back()?;
        (run.number("max")? >= column).then_some(run)
    }

    pub fn style(&self, column: u32) -> Option<u32> {
        self.run_of(column)?.number("style")
    }

    /// In characters.
    pub fn width(&self, column: u32) -> f64 {
        let own = self
            .run_of(column)
            .and_then(|run| run.get("width")?.parse().ok());
        own.or(self.default_width).unwrap_or(USUAL_WIDTH)
    }

    /// Unhides a column, and makes it at least so wide. `beside` is any element of the tab.
    pub fn show(&mut self, column: u32, width: f64, beside: &Element) {
        let (old, old_width) = (self.run_of(column).cloned(), self.width(column));
        if old_width >= width && !old.as_ref().is_some_and(|run| run.is("hidden")) {
            return;
        }
        let mut run = old.unwrap_or_else(|| beside.another("col"));
        let [first, last] = ["min", "max"].map(|end| run.number(end).unwrap_or(column));
        for (min, max) in [(first, column - 1), (column + 1, last)] {
            if min <= max {
                self.runs
                    .insert(min, run.set("min", min).set("max", max).clone());
            }
        }
        run.set("min", column).set("max", column).unset("hidden");
        run.set("width", width.max(old_width)).set("customWidth", 1);
        self.runs.insert(column, run);
    }

    /// `None` where there is nothing to say, as the list may not be empty.
    pub fn list(&self, beside: &Element) -> Option<Element> {
        let mut list = beside.another("cols");
        list.children.extend(self.runs.values().cloned());
        (!self.runs.is_empty()).then_some(list)
    }
}
