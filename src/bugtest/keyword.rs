//! The words before a check's colon: what kind it is, where it looks, and how often it must hold.

use std::ops::RangeInclusive;

use strum::EnumString;

use super::{text::straighten, wording::WORDING};

/// Nothing longer is made of these words alone.
const MAX_HEAD_BYTES: usize = 60;

#[derive(Clone, Copy, PartialEq, Eq, EnumString)]
#[strum(ascii_case_insensitive)]
pub enum Keyword {
    Text,
    Regex,
    Event,
    State,
    Count,
    Exit,
    #[strum(disabled)]
    KnownBug,
}

/// The part of a run that a check looks at.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Scope {
    /// All that the row's own answers brought.
    #[default]
    Row,
    /// What came before any answer.
    Opening,
    LastReply,
}

#[derive(Clone, Default)]
pub struct Prefix {
    /// `None` is text.
    pub keyword: Option<Keyword>,
    pub negated: bool,
    /// It looks only at what follows the match of the check above.
    pub follows: bool,
    pub scope: Scope,
    pub times: Option<RangeInclusive<usize>>,
}

/// Whether the text starts as a check does, and as the name of a section would not.
pub fn has_keyword(text: &str) -> bool {
    split_prefix(text).1 != text
}

/// The words may stand before one colon or several: as text, `not: event: hit` would always hold.
pub fn split_prefix(line: &str) -> (Prefix, &str) {
    let (mut prefix, mut rest) = (Prefix::default(), line);
    while prefix.keyword.is_none()
        && let Some((head, tail)) = rest.split_once(':')
        && let Some(extended) = prefix.clone().with(head)
    {
        (prefix, rest) = (extended, tail.trim());
    }
    if prefix.keyword.is_none()
        && let Some((negated, quoted)) = quotation(rest)
    {
        prefix.negated |= negated;
        rest = quoted;
    }
    (prefix, rest)
}

/// `"fainted" is not shown`, `Should show an error: Did you mean`: whether it denies the game's
/// words, and those words.
fn quotation(text: &str) -> Option<(bool, &str)> {
    let framed = |before: &str, quoted, after: &str| {
        let words = before.split_whitespace().chain(after.split_whitespace());
        let words = Vec::from_iter(words.filter(|it| it.contains(char::is_alphanumeric)));
        Some((is_frame(&words)?, quoted))
    };
    let between = |quote| match text.split(|c| straighten(c) == quote).collect::<Vec<_>>()[..] {
        [before, quoted, after] => framed(before, quoted, after),
        _ => None,
    };
    between('"').or_else(|| between('\'')).or_else(|| {
        let (before, quoted) = text.split_once(": ")?;
        framed(before, quoted, "")
    })
}

/// If the words only say that something is shown: whether they deny it.
pub fn is_frame(words: &[&str]) -> Option<bool> {
    let lists = [&WORDING.showing, &WORDING.framing, &WORDING.denying];
    let is_frame = words.iter().any(|it| WORDING.showing.has(it))
        && words.iter().all(|it| lists.iter().any(|list| list.has(it)));
    is_frame.then(|| words.iter().any(|it| WORDING.denying.has(it)))
}

impl Prefix {
    fn with(mut self, head: &str) -> Option<Self> {
        let head = (head.len() <= MAX_HEAD_BYTES).then(|| head.to_ascii_lowercase())?;
        let words: Vec<&str> = head.split_whitespace().collect();
        let mut words = Some(words.as_slice()).filter(|words| !words.is_empty())?;
        while let all @ [word, rest @ ..] = words {
            words = rest;
            match (*word, rest) {
                ("known", ["bug"]) => {
                    return Some(Self {
                        keyword: Some(Keyword::KnownBug),
                        ..self
                    });
                }
                ("exit", ["code" | "status"]) => return self.with("exit"),
                ("not" | "never", _) | ("no", ["event"]) => self.negated = true,
                ("then", _) => self.follows = true,
                ("first" | "exactly", _) => {}
                ("opening", _) => self.scope = Scope::Opening,
                ("last", _) => self.scope = Scope::LastReply,
                ("at", [bound @ ("least" | "most"), rest @ ..]) => {
                    let times;
                    (times, words) = split_times(rest)?;
                    self.times = Some(if *bound == "least" {
                        times..=usize::MAX
                    } else {
                        0..=times
                    });
                }
                (_, []) if let Ok(keyword) = word.parse() => self.keyword = Some(keyword),
                _ => {
                    let times;
                    (times, words) = split_times(all)?;
                    self.times = Some(times..=times);
                }
            }
        }
        Some(self)
    }
}

fn split_times<'a, 'w>(words: &'a [&'w str]) -> Option<(usize, &'a [&'w str])> {
    match words {
        ["once", rest @ ..] => Some((1, rest)),
        ["twice", rest @ ..] => Some((2, rest)),
        [number, "time" | "times", rest @ ..] => Some((number.parse().ok()?, rest)),
        _ => None,
    }
}
