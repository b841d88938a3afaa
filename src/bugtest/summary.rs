//! What the terminal is told of a run: each failure, and a count.

use std::io::{self, Write};

use serde::Serialize;

use super::{Suite, Verdict, run::RowResult};
use crate::{
    engine::{
        Colour,
        text::{counted, printable},
    },
    json,
    runtime::Status,
    ui::RenderOptions,
};

pub struct Summary<'a> {
    suites: &'a [Suite],
    count: Count,
}

#[derive(Clone, Copy, Default, Serialize)]
struct Count {
    rows: u32,
    passed: u32,
    failed: u32,
    errors: u32,
    manual: u32,
    blessed: u32,
}

#[derive(Serialize)]
#[serde(tag = "event", rename_all = "snake_case")]
enum Event<'a> {
    Row {
        sheet: &'a str,
        #[serde(flatten)]
        result: &'a RowResult,
    },
    Summary(Count),
}

impl<'a> Summary<'a> {
    pub fn new(suites: &'a [Suite]) -> Self {
        let mut count = Count::default();
        for RowResult { outcome, .. } in suites.iter().flat_map(|suite| &suite.rows) {
            count.rows += 1;
            count.blessed += u32::from(outcome.blessed.is_some());
            match outcome.verdict {
                Verdict::Pass => count.passed += 1,
                Verdict::Fail => count.failed += 1,
                Verdict::Error => count.errors += 1,
                Verdict::Manual => count.manual += 1,
            }
        }
        Self { suites, count }
    }

    pub fn is_empty(&self) -> bool {
        self.count.rows == 0
    }

    /// Nothing passes by default: a run with no passing row has failed.
    pub fn status(&self) -> Status {
        match self.count {
            Count {
                passed: 1..,
                failed: 0,
                errors: 0,
                ..
            } => Status::Done,
            _ => Status::CheckFailed,
        }
    }

    pub fn write_json(&self, out: &mut impl Write) -> io::Result<()> {
        let rows = self
            .rows()
            .map(|(sheet, result)| Event::Row { sheet, result });
        let mut events = rows.chain([Event::Summary(self.count)]);
        events.try_for_each(|event| writeln!(out, "{}", json::line(&event)?))
    }

    /// Nothing is wrapped, so that a command line can be copied whole.
    pub fn write_text(&self, out: &mut impl Write, look: RenderOptions) -> io::Result<()> {
        for (location, result) in self.rows() {
            let outcome = &result.outcome;
            let verdict = match outcome.verdict {
                Verdict::Fail => look.shout(Colour::Red, outcome.verdict),
                Verdict::Error => look.shout(Colour::Orange, outcome.verdict),
                Verdict::Pass | Verdict::Manual => continue,
            };
            let title = printable(&format!("{location}, {}", result.title()));
            writeln!(out, "{verdict} {}", look.bold(title))?;
            for line in outcome.actual.lines() {
                writeln!(out, "  {}", printable(line))?;
            }
            if let Some(repeat) = &outcome.repeat {
                writeln!(
                    out,
                    "  {}\n    {}",
                    look.dim("Repeat it with:"),
                    printable(repeat)
                )?;
            }
            writeln!(out)?;
        }
        writeln!(out, "{}", self.count.line(look))
    }

    fn rows(&self) -> impl Iterator<Item = (&str, &RowResult)> {
        let suites = self.suites.iter();
        suites.flat_map(|suite| suite.rows.iter().map(|row| (suite.location.as_str(), row)))
    }
}

impl Count {
    fn line(self, look: RenderOptions) -> String {
        let part = |count, colour, text: String| match count {
            0 => text,
            _ => look.shout(colour, text),
        };
        let parts = [
            part(
                self.passed,
                Colour::Green,
                format!("{} passed", self.passed),
            ),
            part(self.failed, Colour::Red, format!("{} failed", self.failed)),
            part(self.errors, Colour::Orange, counted(self.errors, "error")),
            format!("{} manual", self.manual),
        ];
        let mut line = format!("{}: {}.", counted(self.rows, "row"), parts.join(", "));
        if self.blessed > 0 {
            let rows = counted(self.blessed, "row");
            line += &format!("\nBlessed {rows}: read the new checks before you trust them.");
        } else if self.manual > 0 && self.manual == self.rows {
            line += "\nNothing was checked. Fill in Expected Result, or let --bless do it.";
        }
        line
    }
}
