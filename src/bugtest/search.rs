//! Finds a tester's words in what the game said.

use std::{cell::OnceCell, collections::HashSet, ops::Range};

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
    pub cut: Option<Cut>,
}

/// What a match is only a part of.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Cut {
    Word,
    Sentence,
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

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn is_bare_number(&self) -> bool {
        self.text.bytes().all(|it| it.is_ascii_digit())
    }

    /// `Go, <name>!`, `used Tackle! ... damage`
    pub fn has_gap(&self) -> bool {
        let after_bracket = self.text.split_once('<').map(|(_, rest)| rest);
        self.text.contains(" ... ") || after_bracket.is_some_and(|it| it.contains('>'))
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
            normalise(line.trim_ascii(), keeps_bars, |_, c| text.push(c));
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
        let has_namesakes = OnceCell::new();
        std::iter::from_fn(move || {
            loop {
                let start = from + self.text.get(from..limit)?.find(&needle.text)?;
                let end = start + needle.text.len();
                from = self.text.ceil_char_boundary(start + 1);
                let Some(cut) = self.cut_of(needle, start..end, &has_namesakes) else {
                    continue;
                };
                let range = self.in_original(original, start)..self.in_original(original, end);
                // The end of one message and the start of the next say nothing together.
                let is_joined = original[range.clone()].contains("\n\n");
                let cut = cut.or(is_joined.then_some(Cut::Sentence));
                if within.contains(&range.start) {
                    from = end;
                    return Some(Match { range, cut });
                }
            }
        })
    }

    /// `None` where the neighbours make it no match at all.
    fn cut_of(
        &self,
        needle: &Needle,
        found: Range<usize>,
        has_namesakes: &OnceCell<bool>,
    ) -> Option<Option<Cut>> {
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
            Some(Some(Cut::Word))
        } else {
            let goes_on =
                after.starts_with(' ') && !ends_line && !needle.text.ends_with(['!', '?']);
            let is_cut = match before.trim_end().rsplit(' ').next() {
                Some("not") => true,
                // `Onix fainted` is the foe's only if nobody else is called that.
                Some("foe") if needle.text.contains(' ') => {
                    goes_on || *has_namesakes.get_or_init(|| self.has_namesakes(needle))
                }
                _ => needle.has_stop && goes_on,
            };
            Some(is_cut.then_some(Cut::Sentence))
        }
    }

    /// Whether some line has the first of the words twice, as one that brings in both sides would.
    fn has_namesakes(&self, needle: &Needle) -> bool {
        let name = needle.text.split(' ').next().unwrap_or_default();
        let ends = self.lines.iter().skip(1).map(|line| line.0);
        let mut lines = self.lines.iter().zip(ends);
        lines.any(|(line, end)| {
            let words = self.text[line.0..end].split(|c: char| !c.is_alphanumeric());
            words.filter(|&it| it == name).count() > 1
        })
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
