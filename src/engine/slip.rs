//! Slips of the keyboard: `atack`, `tlak`, `sourdogh`.

use super::{sentence::is_common, text::fold};

/// A short word with a wrong letter is too often another word: `tickle`, `grown`.
pub fn is_slip(typed: &str, meant: &str) -> bool {
    // `attacked` and `sleepy` are words of their own.
    let is_derived = matches!(
        typed.strip_prefix(meant),
        Some("d" | "ed" | "er" | "n" | "y")
    );
    if is_derived || typed.chars().next() != meant.chars().next() {
        return false;
    }
    let (slips, wrong_letters) = (
        strsim::osa_distance(typed, meant),
        strsim::hamming(typed, meant),
    );
    let has_same_end = typed.chars().last() == meant.chars().last();
    let is_near = match typed.len() {
        ..4 => false,
        // Two letters have changed places, or one is missing from the middle.
        4 => slips == 1 && (wrong_letters == Ok(2) || meant.len() == 5 && has_same_end),
        5..7 => slips == 1 && wrong_letters != Ok(1),
        7 => slips == 1,
        _ => slips <= 2,
    };
    is_near && !is_common(typed)
}

/// The answer with one word in place of another, and still a question if it was one.
pub fn mend(answer: &str, slip: &str, meant: &str) -> String {
    let words = answer.split_whitespace();
    let words = words.map(|word| if fold(word) == slip { meant } else { word });
    Vec::from_iter(words).join(" ") + if answer.contains('?') { "?" } else { "" }
}
