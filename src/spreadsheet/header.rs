//! Recognises a header row, however its headings are ordered, spaced or slightly misspelt.

use super::{Column, Row};
use crate::engine::text::{fold, list};

/// A shorter name is too often one letter away from another word.
const MIN_TYPO_NAME_CHARS: usize = 7;
/// Two letters that change places seldom make another word.
const MIN_SWAP_NAME_CHARS: usize = 5;
const MAX_HEADING_CHARS: usize = 64;
const MAX_HEADINGS_SHOWN: usize = 20;

const MAX_NOTES: usize = 20;

pub struct Header<C> {
    pub columns: Vec<(C, usize)>,
    pub ignored: Vec<usize>,
    pub notes: Vec<String>,
}

/// A heading of the user's own, and the column that it is. `None` is one to leave alone.
#[derive(Clone)]
pub struct Mapping<C> {
    pub heading: String,
    pub column: Option<C>,
}

pub struct Headings<C> {
    names: Vec<Name<C>>,
    ignored: Vec<String>,
}

impl<C: Column> Mapping<C> {
    /// `Keys=Input`, or `Notes=ignore`.
    pub fn parse(text: &str) -> Result<Self, String> {
        let headings = Headings::<C>::new(&[]);
        let read = |heading: &str, name: &str| {
            let column = match key(name).as_str() {
                "ignore" => None,
                name => Some(headings.best_match(0, name, false)?.0),
            };
            Some(Self {
                heading: heading.to_owned(),
                column,
            })
        };
        let sides = text.rsplit_once('=');
        let mapping =
            sides.and_then(|(left, right)| read(left, right).or_else(|| read(right, left)));
        mapping.ok_or_else(|| {
            let names = list(
                C::VARIANTS.iter().map(|it| it.name()).chain(["ignore"]),
                "or",
            );
            format!(
                "{} is not HEADING=COLUMN, where COLUMN is {names}",
                quoted(text)
            )
        })
    }

    pub fn is_in(&self, header: &Row) -> bool {
        let wanted = key(&self.heading);
        header.filled().any(|(_, cell)| key(cell) == wanted)
    }
}

struct Name<C> {
    column: C,
    /// 0 for a heading that the user mapped, then by the order of the names.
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
    pub fn new(mappings: &[Mapping<C>]) -> Self {
        let name = |column, rank, name: &str| Name {
            column,
            rank,
            key: key(name),
        };
        let mapped = mappings
            .iter()
            .filter_map(|it| Some(name(it.column?, 0, &it.heading)));
        let built_in = C::VARIANTS.iter().flat_map(|&column| {
            (1..)
                .zip(column.names())
                .map(move |(rank, text)| name(column, rank, text))
        });
        let ignored = mappings.iter().filter(|it| it.column.is_none());
        Self {
            names: mapped.chain(built_in).collect(),
            ignored: ignored.map(|it| key(&it.heading)).collect(),
        }
    }

    /// `None` if the row is no header.
    pub fn read(&self, row: &Row) -> Option<Header<C>> {
        let mut matches = self.matches(row.filled());
        // Where all else says that this is a header, even a short name may have a typo.
        if let [missing] = Self::missing(&matches)[..] {
            let is_free =
                |&(index, _): &(usize, &str)| matches.iter().all(|it| it.1.index != index);
            let free = row.filled().filter(is_free);
            let mut guesses =
                free.filter_map(|(index, cell)| self.best_match(index, &key(cell), true));
            let guess = guesses.find(|&(column, _)| column == missing)?;
            drop(guesses);
            matches.push(guess);
        }
        if !Self::missing(&matches).is_empty() {
            return None;
        }
        matches.sort_by_key(|&(_, found)| found);
        let (mut notes, mut ignored) = (Vec::new(), Vec::new());
        for (index, heading) in row.filled() {
            if self.ignored.contains(&key(heading)) {
                ignored.push(index);
            } else if notes.len() < MAX_NOTES {
                notes.extend(note(row, index, heading, &matches));
            }
        }
        let columns = matches
            .iter()
            .map(|(column, found)| (*column, found.index))
            .collect();
        Some(Header {
            columns,
            ignored,
            notes,
        })
    }

    /// The columns whose headings the row has, though it may be no header.
    pub fn columns_in(&self, row: &Row) -> Vec<C> {
        let matches = self.matches(row.filled()).into_iter();
        matches.map(|(column, _)| column).collect()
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
        let is_mapped = |name: &&Name<C>| name.rank == 0;
        let longest = self
            .names
            .iter()
            .take_while(is_mapped)
            .map(|name| 4 * name.key.len());
        let longest = longest.fold(MAX_HEADING_CHARS, usize::max);
        let short = cells.filter(|(_, cell)| cell.len() <= longest);
        short
            .filter_map(|(index, cell)| self.best_match(index, &key(cell), false))
            .collect()
    }

    fn best_match(&self, index: usize, heading: &str, lenient: bool) -> Option<(C, HeadingMatch)> {
        if self.ignored.iter().any(|ignored| ignored == heading) {
            return None;
        }
        let min_length = MIN_TYPO_NAME_CHARS - if lenient { 2 } else { 0 };
        let length = heading.chars().count();
        let lengths = min_length.max(length.saturating_sub(1))..=length + 1;
        let is_typo_of = |name: &&Name<C>| {
            let is_long_enough = lengths.contains(&name.key.len())
                || (length >= MIN_SWAP_NAME_CHARS && has_same_letters(heading, &name.key));
            name.rank > 0 && is_long_enough && is_typo::<C>(heading, &name.key)
        };
        let exact = self.names.iter().find(|name| name.key == heading);
        let name = exact.or_else(|| self.names.iter().find(is_typo_of))?;
        let found = HeadingMatch {
            has_typo: exact.is_none(),
            rank: name.rank,
            index,
        };
        Some((name.column, found))
    }
}

/// What the user should know about how a heading was taken. `matches` go from best to worst.
fn note<C: Column>(
    row: &Row,
    index: usize,
    heading: &str,
    matches: &[(C, HeadingMatch)],
) -> Option<String> {
    let shown = quoted(heading);
    let Some(&(column, own)) = matches.iter().find(|(_, it)| it.index == index) else {
        return C::unread_note(heading)
            .map(|more| format!("the column {shown} was not read{more}"));
    };
    let &(_, best) = matches.iter().find(|(other, _)| *other == column)?;
    if best == own {
        let meant = || column.names()[own.rank - 1];
        own.has_typo
            .then(|| format!("read the heading {shown} as {}", meant()))
    } else if (own.has_typo, own.rank) == (false, best.rank) {
        Some(format!(
            "two columns are headed {shown}, and the left one goes first"
        ))
    } else {
        let (read, name) = (quoted(row.get(best.index)), column.name());
        C::unread_note(heading).map(|_| format!("as {name}, {read} goes before {shown}"))
    }
}

fn has_same_letters(heading: &str, name: &str) -> bool {
    heading.len() == name.len() && name.chars().all(|c| heading.matches(c).eq(name.matches(c)))
}

fn is_typo<C: Column>(heading: &str, name: &str) -> bool {
    // All but two letters are alike, from one end or the other, which spares most cells the slow
    // comparison.
    let is_alike = |(ours, theirs): &(u8, u8)| ours == theirs;
    let start = heading.bytes().zip(name.bytes()).take_while(is_alike);
    let end = heading
        .bytes()
        .rev()
        .zip(name.bytes().rev())
        .take_while(is_alike);
    start.count() + end.count() + 2 >= name.len()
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

#[cfg(test)]
mod tests {
    use super::*;

    #[derive(Clone, Copy, PartialEq, Eq, strum::VariantArray)]
    enum Only {
        Expected,
    }

    impl Column for Only {
        fn names(self) -> &'static [&'static str] {
            &["Expected"]
        }

        fn is_required(self) -> bool {
            true
        }
    }

    #[test]
    fn a_heading_is_read_with_one_typo_anywhere_in_it() {
        let is_read = |heading: &str| {
            Headings::<Only>::new(&[])
                .read(&Row::new(1, [heading]))
                .is_some()
        };
        let name = "expected";
        for at in 0..name.len() - 1 {
            let (before, [one, two], after) = (
                &name[..at],
                [&name[at..=at], &name[at + 1..=at + 1]],
                &name[at + 2..],
            );
            for middle in
                [[two, one], ["ж", two], [one, "z"], [one, ""], ["", two]].map(|it| it.concat())
            {
                let heading = format!("{before}{middle}{after}");
                assert!(is_read(&heading), "{heading}");
            }
        }
        assert!(!is_read("exprcred"));
    }
}
