//! Finds a tester's words in what the game said.

use std::{collections::HashSet, ops::Range};

use super::comparable::{comparable, is_bar, normalise};

/// The share of a text's letter triples that a line must have to count as near it.
const MIN_LIKENESS: f64 = 0.4;
const MAX_LINES_COMPARED: usize = 2000;

/// The words of a text check, in comparable form.
pub struct Needle {
    text: String,
    /// A closing full stop was taken off. It stands for any end of a sentence.
    has_stop: bool,
    /// Otherwise bars are passed over, so that `HP 142/154` is found round a health bar.
    pub has_bars: bool,
}

/// A transcript in comparable form.
pub struct Haystack {
    text: String,
    keeps_bars: bool,
    /// Where each line starts here, and in the original.
    lines: Vec<(usize, usize)>,
}

pub struct Match {
    /// In the original.
    pub range: Range<usize>,
    pub weakness: Option<Weakness>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Weakness {
    InsideWord,
    AfterNot,
    SentenceGoesOn,
}

impl Needle {
    pub fn new(text: &str) -> Option<Self> {
        let text = Some(comparable(text)).filter(|text| !text.is_empty())?;
        let stem = text
            .strip_suffix('.')
            .filter(|stem| stem.ends_with(|c: char| c.is_alphanumeric() || c == '!'));
        Some(Self {
            has_stop: stem.is_some(),
            has_bars: text.contains(is_bar),
            text: stem.unwrap_or(&text).to_owned(),
        })
    }

    pub fn is_description(&self) -> bool {
        self.text.split(' ').any(|word| word == "should")
    }

    pub fn has_negation(&self) -> bool {
        let words = self.text.split(|c: char| !c.is_alphanumeric() && c != '\'');
        words.map(|word| word.trim_matches('\'')).any(|word| {
            matches!(word, "no" | "not" | "never" | "nothing" | "cannot") || word.ends_with("n't")
        })
    }

    pub fn is_in(&self, text: &str) -> bool {
        let haystack = Haystack::new(text, self.has_bars);
        haystack.find(text, self, 0..text.len()).next().is_some()
    }

    /// The line that has most of these words' letters. Of equals, the last.
    pub fn nearest_line<'t>(&self, text: &'t str) -> Option<&'t str> {
        let wanted: HashSet<&[u8]> = self.text.as_bytes().windows(3).collect();
        let scored = text.lines().rev().take(MAX_LINES_COMPARED).map(|line| {
            let plain = comparable(line);
            let mut shared =
                Vec::from_iter(plain.as_bytes().windows(3).filter_map(|it| wanted.get(it)));
            shared.sort();
            shared.dedup();
            (shared.len(), line)
        });
        let (shared, line) = scored.min_by_key(|&(shared, _)| std::cmp::Reverse(shared))?;
        (shared > 1 && shared as f64 >= MIN_LIKENESS * wanted.len() as f64).then_some(line)
    }
}

impl Haystack {
    pub fn new(original: &str, keeps_bars: bool) -> Self {
        let (mut text, mut lines, mut at) = (String::new(), Vec::new(), 0);
        for line in original.split_inclusive('\n') {
            let start = text.len();
            normalise(line, keeps_bars, |_, c| text.push(c));
            if text.len() > start {
                lines.push((start, at));
                text.push(' ');
            }
            at += line.len();
        }
        Self {
            text,
            keeps_bars,
            lines,
        }
    }

    /// The matches that start within a range of the original, in order.
    pub fn find(
        &self,
        original: &str,
        needle: &Needle,
        within: Range<usize>,
    ) -> impl Iterator<Item = Match> {
        let line = self.lines.partition_point(|&(_, at)| at <= within.start);
        let mut from = self
            .lines
            .get(line.saturating_sub(1))
            .map_or(0, |line| line.0);
        let next_line = self.lines.partition_point(|&(_, at)| at < within.end);
        let last_start = self
            .lines
            .get(next_line)
            .map_or(self.text.len(), |line| line.0);
        let limit = self.text.ceil_char_boundary(last_start + needle.text.len());
        std::iter::from_fn(move || {
            loop {
                let start = from + self.text.get(from..limit)?.find(&needle.text)?;
                let end = start + needle.text.len();
                from = self.text.ceil_char_boundary(start + 1);
                let Some(weakness) = self.weakness_of(needle, start..end) else {
                    continue;
                };
                let range = self.in_original(original, start)..self.in_original(original, end);
                if within.contains(&range.start) {
                    from = end;
                    return Some(Match { range, weakness });
                }
            }
        })
    }

    /// `None` where the neighbours make it no match at all.
    fn weakness_of(&self, needle: &Needle, found: Range<usize>) -> Option<Option<Weakness>> {
        let (before, after) = (&self.text[..found.start], &self.text[found.end..]);
        let is_digit = |c: char| c.is_ascii_digit();
        let after_number = before
            .strip_suffix(['.', ','])
            .unwrap_or(before)
            .ends_with(is_digit);
        let before_number = after
            .strip_prefix(['.', ','])
            .unwrap_or(after)
            .starts_with(is_digit);
        let joins_left = needle.text.starts_with(char::is_alphanumeric)
            && before.ends_with(char::is_alphanumeric);
        let joins_right = needle.text.ends_with(char::is_alphanumeric)
            && after.starts_with(char::is_alphanumeric);
        let ends_line = after.len() == 1
            || self
                .lines
                .binary_search_by_key(&(found.end + 1), |it| it.0)
                .is_ok();
        if (after_number && needle.text.starts_with(is_digit))
            || (before_number && needle.text.ends_with(is_digit))
            || (needle.has_stop && joins_right)
        {
            None
        } else if joins_left || joins_right {
            Some(Some(Weakness::InsideWord))
        } else if before == "not " || before.ends_with(" not ") {
            Some(Some(Weakness::AfterNot))
        } else {
            let goes_on = needle.has_stop
                && !needle.text.ends_with('!')
                && after.starts_with(' ')
                && !ends_line;
            Some(goes_on.then_some(Weakness::SentenceGoesOn))
        }
    }

    fn in_original(&self, original: &str, offset: usize) -> usize {
        let (mut at, start) = self.lines[self.lines.partition_point(|line| line.0 <= offset) - 1];
        let line = original[start..].lines().next().unwrap_or_default();
        let mut found = None;
        normalise(line, self.keeps_bars, |source, c| {
            found = found.or((at >= offset).then_some(source));
            at += c.len_utf8();
        });
        start + found.unwrap_or(line.len())
    }
}
