//! Recognises a header row, however its headings are ordered, spaced or slightly misspelt.

use super::{Column, Row};
use crate::engine::text::{fold, list};

/// A shorter name is too often one letter away from another word.
const MIN_TYPO_NAME_CHARS: usize = 7;
const MAX_HEADING_CHARS: usize = 64;
const MAX_HEADINGS_SHOWN: usize = 20;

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
struct HeadingMatch {
    has_typo: bool,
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
        let matches = self.matches(row.filled());
        if !Self::missing(&matches).is_empty() {
            return None;
        }
        let (mut columns, mut notes) = (Vec::new(), Vec::new());
        for &column in C::VARIANTS {
            let own = matches.iter().filter(|(matched, _)| *matched == column);
            let mut own: Vec<HeadingMatch> = own.map(|&(_, heading_match)| heading_match).collect();
            own.sort();
            columns.extend(own.first().map(|best| (column, best.index)));
            notes.extend(note(row, column, &own));
        }
        Some(Header { columns, notes })
    }

    pub fn count_known<'a>(&self, cells: impl Iterator<Item = (usize, &'a str)>) -> usize {
        self.matches(cells).len()
    }

    pub fn required(&self) -> String {
        list(Self::missing(&[]).into_iter().map(C::name), "and")
    }

    /// Says what was looked for, and what the row most like a header has instead.
    pub fn why_not_found<'a>(&self, rows: impl Iterator<Item = &'a Row>) -> String {
        let score = |row: &&Row| (self.matches(row.filled()).len(), row.filled().count());
        let Some(best) = rows.min_by_key(|row| std::cmp::Reverse(score(row))) else {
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

    fn missing(matches: &[(C, HeadingMatch)]) -> Vec<C> {
        let is_absent = |column: &C| matches.iter().all(|(matched, _)| matched != column);
        let required = C::VARIANTS.iter().copied().filter(|it| it.is_required());
        required.filter(is_absent).collect()
    }

    fn matches<'a>(&self, cells: impl Iterator<Item = (usize, &'a str)>) -> Vec<(C, HeadingMatch)> {
        let short = cells.filter(|(_, cell)| cell.trim().len() <= MAX_HEADING_CHARS);
        let matches = short.filter_map(|(index, cell)| self.heading_match(index, &key(cell)));
        matches.collect()
    }

    fn heading_match(&self, index: usize, heading: &str) -> Option<(C, HeadingMatch)> {
        let is_typo_of = |name: &&Name<C>| {
            name.key.len() >= MIN_TYPO_NAME_CHARS && is_typo::<C>(heading, &name.key)
        };
        let exact = self.names.iter().find(|name| name.key == heading);
        let name = exact.or_else(|| self.names.iter().find(is_typo_of))?;
        let heading_match = HeadingMatch {
            has_typo: exact.is_none(),
            rank: name.rank,
            index,
        };
        Some((name.column, heading_match))
    }
}

/// What the user should know about how a column was chosen, given its fits from best to worst.
fn note<C: Column>(row: &Row, column: C, matches: &[HeadingMatch]) -> Option<String> {
    let heading = |heading_match: &HeadingMatch| quoted(&row.cells[heading_match.index]);
    let name = column.name();
    match matches {
        [best, ..] if best.has_typo => {
            let meant = column.names()[best.rank];
            Some(format!("read the heading {} as {meant}", heading(best)))
        }
        [best, next, ..] if !next.has_typo && next.rank == best.rank => Some(format!(
            "two columns are headed {}, and the left one was read",
            heading(best)
        )),
        [] => {
            let is_near = |(_, cell): &(usize, &str)| is_typo::<C>(&key(cell), &key(name));
            let (_, near) = row.filled().find(is_near).filter(|_| name.len() > 3)?;
            Some(format!("{} was not read as {name}", quoted(near)))
        }
        _ => None,
    }
}

fn is_typo<C: Column>(heading: &str, name: &str) -> bool {
    // One typo cannot change both ends, which spares most cells the slow comparison.
    let (ours, theirs) = (heading.as_bytes(), name.as_bytes());
    (ours.first() == theirs.first() || ours.last() == theirs.last())
        && heading.chars().count().abs_diff(name.len()) <= 1
        && strsim::osa_distance(heading, name) == 1
        && C::NOT_TYPOS.iter().all(|other| key(other) != heading)
}

/// `#` is a heading too, though folding leaves nothing of it.
fn key(heading: &str) -> String {
    let folded = Some(fold(heading)).filter(|folded| !folded.is_empty());
    folded.unwrap_or_else(|| heading.trim().to_owned())
}

fn quoted(cell: &str) -> String {
    let words: Vec<&str> = cell.split_whitespace().collect();
    let shown: String = words.join(" ").chars().take(MAX_HEADING_CHARS).collect();
    format!("\"{shown}\"")
}
