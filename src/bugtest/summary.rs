//! What the terminal is told of a run: each failure and doubt, and a count.

use std::io::{self, Write};

use serde::Serialize;

use super::{Suite, Verdict, result::RowResult};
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
    /// Of those that passed.
    doubted: u32,
    known: u32,
    fixed: u32,
    skipped: u32,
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
            count.doubted +=
                u32::from(outcome.verdict == Verdict::Pass && !outcome.doubts.is_empty());
            match outcome.verdict {
                Verdict::Pass => count.passed += 1,
                Verdict::Fail => count.failed += 1,
                Verdict::Error => count.errors += 1,
                Verdict::Manual => count.manual += 1,
                Verdict::Known => count.known += 1,
                Verdict::Fixed => count.fixed += 1,
                Verdict::Skip => count.skipped += 1,
            }
        }
        Self { suites, count }
    }

    pub fn is_empty(&self) -> bool {
        self.count.rows == 0
    }

    /// Nothing passes by default: a run in which nothing was checked has failed.
    pub fn status(&self) -> Status {
        match self.count {
            Count {
                failed: 0,
                errors: 0,
                rows,
                manual,
                skipped,
                ..
            } if rows > manual + skipped => Status::Done,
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
            let title = || look.bold(printable(&format!("{location}, {}", result.title())));
            if !outcome.changes.is_empty() {
                writeln!(out, "{} {}", look.shout(Colour::Yellow, "UPDATED"), title())?;
                for change in &outcome.changes {
                    writeln!(out, "  {}", printable(change))?;
                }
                writeln!(out)?;
            }
            let verdict = match outcome.verdict {
                Verdict::Fail => look.shout(Colour::Red, outcome.verdict),
                Verdict::Error => look.shout(Colour::Orange, outcome.verdict),
                Verdict::Fixed => look.shout(Colour::Green, outcome.verdict),
                // A known bug may be failing for some other reason.
                Verdict::Pass | Verdict::Known if !outcome.doubts.is_empty() => {
                    look.shout(Colour::Orange, "DOUBT")
                }
                Verdict::Manual if outcome.needs_judging() => look.bold(outcome.verdict),
                _ => continue,
            };
            writeln!(out, "{verdict} {}", title())?;
            // Of a pass, only what is not as it should be.
            let is_pass = matches!(outcome.verdict, Verdict::Pass | Verdict::Fixed);
            for line in outcome
                .details()
                .take_while(|it| !is_pass || !it.starts_with("Passed"))
            {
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
        let mut parts = vec![
            part(
                self.passed,
                Colour::Green,
                format!("{} passed", self.passed),
            ),
            part(self.failed, Colour::Red, format!("{} failed", self.failed)),
            part(self.errors, Colour::Orange, counted(self.errors, "error")),
            format!("{} manual", self.manual),
        ];
        parts.extend((self.known > 0).then(|| counted(self.known, "known bug")));
        parts.extend((self.fixed > 0).then(|| format!("{} fixed", self.fixed)));
        parts.extend((self.skipped > 0).then(|| format!("{} skipped", self.skipped)));
        let mut line = format!("{}: {}.", counted(self.rows, "row"), parts.join(", "));
        if self.doubted > 0 {
            let passes = counted(self.doubted, "pass");
            line += &format!("\n{passes} may be hollow: --strict fails a row with a doubt.");
        }
        if self.blessed > 0 {
            let rows = counted(self.blessed, "row");
            line += &format!("\nBlessed {rows}: read the new checks before you trust them.");
        } else if self.manual > 0 && self.manual + self.skipped == self.rows {
            line += "\nNothing was checked. Put the game's words in Expected Result, or try --bless --out FILE.";
        }
        line
    }
}
