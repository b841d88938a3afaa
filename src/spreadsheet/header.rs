//! Recognises a header row, however its headings are ordered, spaced or slightly misspelt.

use strum::VariantArray;

use super::Row;
use crate::engine::text::{fold, list};

/// A shorter name is too often one letter away from another word.
const SHORTEST_WITH_SLIP: usize = 7;
const LONGEST_HEADING: usize = 64;
const MAX_HEADINGS_SHOWN: usize = 20;

/// The columns that one kind of sheet has.
pub trait Column: Copy + Eq + VariantArray {
    /// Headings that are one letter from a name, and mean something else.
    const NO_SLIPS: &[&str] = &[];

    /// Its name, then its aliases. Where two headings fit, the earlier name wins.
    fn names(self) -> &'static [&'static str];

    /// A row is a header when it has all the required columns.
    fn is_required(self) -> bool;

    fn name(self) -> &'static str {
        self.names()[0]
    }
}

pub struct Header<C> {
    pub columns: Vec<(C, usize)>,
    pub notes: Vec<String>,
}

pub struct Headings<C> {
    names: Vec<Name<C>>,
}

struct Name<C> {
    column: C,
    rank: usize,
    key: String,
}

/// Ordered so that the best fit for a column is the least.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Fit {
    slipped: bool,
    rank: usize,
    index: usize,
}

impl<C: Column> Headings<C> {
    pub fn new() -> Self {
        let names = C::VARIANTS.iter().flat_map(|&column| {
            let ranked = column.names().iter().enumerate();
            ranked.map(move |(rank, name)| Name {
                column,
                rank,
                key: key(name),
            })
        });
        Self {
            names: names.collect(),
        }
    }

    /// `None` if the row is no header.
    pub fn read(&self, row: &Row) -> Option<Header<C>> {
        let fits = self.fits(row.filled());
        if !Self::missing(&fits).is_empty() {
            return None;
        }
        let (mut columns, mut notes) = (Vec::new(), Vec::new());
        for &column in C::VARIANTS {
            let own = fits.iter().filter(|(fitted, _)| *fitted == column);
            let mut own: Vec<Fit> = own.map(|&(_, fit)| fit).collect();
            own.sort();
            columns.extend(own.first().map(|best| (column, best.index)));
            notes.extend(note(row, column, &own));
        }
        Some(Header { columns, notes })
    }

    pub fn count_known<'a>(&self, cells: impl Iterator<Item = &'a str>) -> usize {
        self.fits(cells.enumerate()).len()
    }

    pub fn required(&self) -> String {
        list(Self::missing(&[]).into_iter().map(C::name), "and")
    }

    /// Says what was looked for, and what the row most like a header has instead.
    pub fn why_not_found<'a>(&self, rows: impl Iterator<Item = &'a Row>) -> String {
        let likeness = |row: &&Row| (self.fits(row.filled()).len(), row.filled().count());
        let Some(best) = rows.min_by_key(|row| std::cmp::Reverse(likeness(row))) else {
            return format!("it is empty: it needs a header with {}", self.required());
        };
        let mut message = format!("no row is a header with {}", self.required());
        for column in Self::missing(&[]) {
            message += &format!("\n  looked for: {}", list(column.names(), "or"));
        }
        let seen = best.filled().take(MAX_HEADINGS_SHOWN);
        let seen = list(seen.map(|(_, cell)| quoted(cell)), "and");
        format!("{message}\n  saw, in row {}: {seen}", best.number)
    }

    fn missing(fits: &[(C, Fit)]) -> Vec<C> {
        let is_absent = |column: &C| fits.iter().all(|(fitted, _)| fitted != column);
        let required = C::VARIANTS.iter().copied().filter(|it| it.is_required());
        required.filter(is_absent).collect()
    }

    fn fits<'a>(&self, cells: impl Iterator<Item = (usize, &'a str)>) -> Vec<(C, Fit)> {
        let short = cells.filter(|(_, cell)| cell.trim().len() <= LONGEST_HEADING);
        let fits = short.filter_map(|(index, cell)| self.fit(index, &key(cell)));
        fits.collect()
    }

    fn fit(&self, index: usize, heading: &str) -> Option<(C, Fit)> {
        let is_slip_of = |name: &&Name<C>| {
            name.key.len() >= SHORTEST_WITH_SLIP && is_slip::<C>(heading, &name.key)
        };
        let exact = self.names.iter().find(|name| name.key == heading);
        let name = exact.or_else(|| self.names.iter().find(is_slip_of))?;
        let fit = Fit {
            slipped: exact.is_none(),
            rank: name.rank,
            index,
        };
        Some((name.column, fit))
    }
}

/// What the user should know about how a column was chosen, given its fits from best to worst.
fn note<C: Column>(row: &Row, column: C, fits: &[Fit]) -> Option<String> {
    let heading = |fit: &Fit| quoted(&row.cells[fit.index]);
    let name = column.name();
    match fits {
        [best, ..] if best.slipped => {
            let meant = column.names()[best.rank];
            Some(format!("read the heading {} as {meant}", heading(best)))
        }
        [best, next, ..] if !next.slipped && next.rank == best.rank => Some(format!(
            "two columns are headed {}, and the left one was read",
            heading(best)
        )),
        [] => {
            let is_near = |(_, cell): &(usize, &str)| is_slip::<C>(&key(cell), &key(name));
            let (_, near) = row.filled().find(is_near).filter(|_| name.len() > 3)?;
            Some(format!("{} was not read as {name}", quoted(near)))
        }
        _ => None,
    }
}

fn is_slip<C: Column>(heading: &str, name: &str) -> bool {
    // One slip cannot change both ends, which spares most cells the slow comparison.
    let (ours, theirs) = (heading.as_bytes(), name.as_bytes());
    (ours.first() == theirs.first() || ours.last() == theirs.last())
        && heading.chars().count().abs_diff(name.len()) <= 1
        && strsim::osa_distance(heading, name) == 1
        && C::NO_SLIPS.iter().all(|other| key(other) != heading)
}

/// `#` is a heading too, though folding leaves nothing of it.
fn key(heading: &str) -> String {
    let folded = Some(fold(heading)).filter(|folded| !folded.is_empty());
    folded.unwrap_or_else(|| heading.trim().to_owned())
}

fn quoted(cell: &str) -> String {
    let words: Vec<&str> = cell.split_whitespace().collect();
    let shown: String = words.join(" ").chars().take(LONGEST_HEADING).collect();
    format!("\"{shown}\"")
}
