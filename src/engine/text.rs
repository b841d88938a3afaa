//! Small helpers for words that every part of the program treats alike.

use std::fmt::Display;

use unicode_normalization::UnicodeNormalization;

/// The form in which names are compared: no case, accents, spaces or punctuation.
///
/// What changes a number's meaning stays, so that `wait -1h` never equals `wait 1h`.
pub fn fold(text: &str) -> String {
    // Most names are plain words, which have nothing to take apart.
    if text
        .bytes()
        .all(|it| it.is_ascii_alphabetic() || it == b' ')
    {
        return text.replace(' ', "").to_ascii_lowercase();
    }
    let mut folded = String::with_capacity(text.len());
    let mut chars = text.nfkd().peekable();
    let mut previous = ' ';
    while let Some(current) = chars.next() {
        let before_digit = chars.peek().is_some_and(char::is_ascii_digit);
        match current {
            '♀' => folded.push('f'),
            '♂' => folded.push('m'),
            '-' | '−' | '–' | '+' | '.' | ',' if before_digit && !previous.is_alphabetic() => {
                folded.push(current);
            }
            ' ' if before_digit && previous.is_ascii_digit() => folded.push(' '),
            _ if current.is_alphanumeric() => folded.extend(current.to_lowercase()),
            _ => {}
        }
        previous = current;
    }
    folded
}

/// The candidate that `attempt` is most likely a slip for.
pub fn nearest<'a>(
    attempt: &str,
    mut candidates: impl Iterator<Item = &'a str>,
) -> Option<&'a str> {
    nearest_of(attempt, &mut candidates)
}

/// Compiled once, and not for each kind of list.
fn nearest_of<'a>(attempt: &str, candidates: &mut dyn Iterator<Item = &'a str>) -> Option<&'a str> {
    let attempt = fold(attempt);
    let length = attempt.chars().count();
    let most_slips = (length / 3).min(3);
    candidates
        .map(|candidate| (fold(candidate), candidate))
        .filter(|(folded, _)| folded.chars().count().abs_diff(length) <= most_slips)
        .map(|(folded, candidate)| (strsim::osa_distance(&attempt, &folded), candidate))
        .filter(|&(slips, _)| slips <= most_slips)
        .min_by_key(|&(slips, _)| slips)
        .map(|(_, candidate)| candidate)
}

/// Whether a character could move the cursor, recolour the terminal or reorder the line.
pub fn is_unprintable(c: char) -> bool {
    matches!(c, ..' ' | '\u{7F}'..='\u{9F}' | '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}')
}

/// Someone else's text, safe to show on one line of a terminal.
pub fn printable(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for c in text.chars() {
        if is_unprintable(c) {
            shown.extend(c.escape_default());
        } else {
            shown.push(c);
        }
    }
    shown
}

/// `a`, `a or b`, `a, b or c`.
pub fn list(items: impl IntoIterator<Item = impl Display>, conjunction: &str) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.split_last() {
        None => String::new(),
        Some((last, [])) => last.clone(),
        Some((last, rest)) => format!("{} {conjunction} {last}", rest.join(", ")),
    }
}

/// `1 turn`, `2 turns`.
pub fn counted(count: impl Into<u64>, noun: &str) -> String {
    match count.into() {
        1 => format!("1 {noun}"),
        count if noun.ends_with('s') => format!("{count} {noun}es"),
        count => format!("{count} {noun}s"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn case_accents_spaces_and_punctuation_fold_away() {
        for (typed, name) in [
            ("MRMIME", "Mr. Mime"),
            ("farfetchd", "Farfetch’d"),
            ("nidoran f", "Nidoran♀"),
            ("poke ball", "Poké Ball"),
            ("porygon 2", "Porygon-2"),
        ] {
            assert_eq!(fold(typed), fold(name));
        }
    }

    #[test]
    fn numbers_keep_their_meaning() {
        for other in ["wait -15h", "wait 1.5h", "wait 1 5h", "wait .15h"] {
            assert_ne!(fold(other), fold("wait 15h"));
        }
    }

    #[test]
    fn escape_sequences_are_shown_not_sent() {
        assert_eq!(printable("a\x1b[2Jb\u{202E}"), r"a\u{1b}[2Jb\u{202e}");
    }
}
