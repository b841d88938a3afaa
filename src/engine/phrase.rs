//! Answers that are a verb with arguments: `buy potion 3`, `s 5`, `volume 40`.

use std::{ops::RangeInclusive, time::Duration};

use humantime::DurationError;

pub use super::sentence::understand;
use super::{MenuItem, Rejection, pick};

/// An answer, read against a game's list of words.
#[derive(Debug, PartialEq, Eq)]
pub struct Phrase<'a, V> {
    pub verb: V,
    /// Empty where the verb is the whole answer.
    pub object: &'a str,
}

/// The whole answer as one of the words, or else its first word and an object. The rejection is
/// that of the whole answer.
pub fn parse<'a, V: Clone>(
    words: &[MenuItem<V>],
    answer: &'a str,
) -> Result<Phrase<'a, V>, Rejection> {
    let read = |verb, object| {
        let verb = pick(words, verb)?.choice.clone();
        Ok(Phrase { verb, object })
    };
    let (verb, object) = split_verb(answer);
    read(answer, "").or_else(|unknown: Rejection| read(verb, object).map_err(|_| unknown))
}

/// The first word, and whatever follows it.
pub fn split_verb(answer: &str) -> (&str, &str) {
    let answer = answer.trim();
    let split = answer.split_once(char::is_whitespace);
    split.map_or((answer, ""), |(verb, rest)| (verb, rest.trim_start()))
}

/// An object, and the last word if that looks like a count, valid or not.
pub fn split_count(object: &str) -> (&str, Option<&str>) {
    let is_figure = |word: &str| {
        let first = word.chars().find(|c| c.is_alphanumeric());
        first.is_some_and(char::is_numeric)
    };
    match object.trim().rsplit_once(char::is_whitespace) {
        Some((name, last)) if is_figure(last) => (name.trim_end(), Some(last)),
        _ => (object.trim(), None),
    }
}

/// A whole number, read as typed: `-1`, `1.5` and one too large to hold are all rejected.
pub fn count(word: &str, range: RangeInclusive<u32>) -> Result<u32, Rejection> {
    let unsigned = word.bytes().all(|byte| byte.is_ascii_digit());
    let count = word.parse().ok();
    count
        .filter(|count| unsigned && range.contains(count))
        .ok_or_else(|| {
            let (low, high) = range.into_inner();
            Rejection::new(format!("Give a whole number from {low} to {high}."))
        })
}

/// `90m`, `1h 30M`. Read a term at a time, because humantime can panic when its own sum overflows.
pub fn duration(text: &str) -> Result<Duration, DurationError> {
    // In lower case, since `M` would be months.
    let (text, mut sum) = (text.to_lowercase(), Duration::ZERO);
    let mut text = text.as_str();
    loop {
        let unit = text.trim_start_matches(|c: char| !c.is_alphabetic());
        let rest = unit.trim_start_matches(char::is_alphabetic);
        let term = humantime::parse_duration(&text[..text.len() - rest.len()])?;
        (sum, text) = (sum.saturating_add(term), rest);
        if text.trim().is_empty() {
            return Ok(sum);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_phrase_splits_into_verb_object_and_count() {
        let (verb, object) = split_verb(" buy  big potion -1 ");
        assert_eq!(verb, "buy");
        assert_eq!(split_count(object), ("big potion", Some("-1")));
        assert_eq!(split_count("big potion"), ("big potion", None));
    }

    #[test]
    fn a_duration_has_no_months_in_capitals_and_cannot_overflow() {
        assert_eq!(duration("1H 30M"), Ok(Duration::from_mins(90)));
        assert_eq!(duration("18446744073709551615s 1000ms"), Ok(Duration::MAX));
    }

    #[test]
    fn counts_are_read_as_typed() {
        assert_eq!(count("99", 1..=99), Ok(99));
        for word in ["-1", "+1", "0", "100", "1.5", "4294967296", "", "two"] {
            assert!(count(word, 1..=99).is_err(), "{word:?} was taken");
        }
    }
}
