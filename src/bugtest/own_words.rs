//! Takes the tester's own words out of an error message, so that no check can pass on them.

use std::ops::Range;

use super::{Case, answers::Answer, command};
use crate::engine::text::printable;

/// Stands where a message repeated the tester.
const BLANK: &str = "\u{FFFC}";
const QUOTES: [char; 2] = ['"', '\''];

/// A message that quotes the tester does so wherever it repeats them. Its other words are its
/// own, even where the tester happened to type them too.
pub fn without_own_words(message: &str, case: &Case) -> String {
    let lower = message.to_ascii_lowercase();
    let mut found: Vec<Range<usize>> = own_words(case)
        .iter()
        .flat_map(|it| find_whole(&lower, it))
        .collect();
    let is_quoted = |it: &Range<usize>| {
        let (before, from) = message.split_at(it.start);
        before.ends_with(QUOTES) || from.starts_with('"') || message[it.end..].starts_with(QUOTES)
    };
    if found.iter().any(is_quoted) {
        found.retain(is_quoted);
    }
    found.sort_by_key(|it| it.start);
    let (mut kept, mut from) = (String::new(), 0);
    for Range { start, end } in found {
        kept.extend([&message[from..start.max(from)], BLANK]);
        from = from.max(end);
    }
    kept + &message[from..]
}

/// A message has answers in double quotes, and arguments in any way it likes. The name of the
/// game is the program's word.
fn own_words(case: &Case) -> Vec<String> {
    let arguments = case
        .commands()
        .flat_map(|it| command::split(it).unwrap_or_default().into_iter().skip(1));
    let values = arguments
        .flat_map(|word| Vec::from_iter(word.splitn(2, '=').map(|it| it.trim().to_owned())));
    let answers = case.answers.iter().filter_map(Answer::line);
    let answers = answers.map(|line| format!("\"{line}\""));
    let escaped = |text: String| [printable(&text), text.escape_debug().to_string(), text];
    let own = values
        .chain(answers)
        .filter(|it| !it.is_empty())
        .flat_map(escaped);
    let mut own: Vec<String> = own.map(|it| it.to_ascii_lowercase()).collect();
    own.sort();
    own.dedup();
    own
}

/// Only where `words` stand by themselves, so that the argument `a` leaves other words whole.
fn find_whole(text: &str, words: &str) -> Vec<Range<usize>> {
    let found = text
        .match_indices(words)
        .map(|(start, _)| start..start + words.len());
    let is_joined = |it: &Range<usize>| {
        text[..it.start].ends_with(char::is_alphanumeric)
            || text[it.end..].starts_with(char::is_alphanumeric)
    };
    found.filter(|it| !is_joined(it)).collect()
}
