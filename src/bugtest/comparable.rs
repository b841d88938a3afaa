//! The form in which a tester's words and the game's are compared.

use std::cell::RefCell;

use foldhash::HashMap;
use memchr::memchr_iter;
use unicode_normalization::char::decompose_canonical;

use super::text::is_quote;

const MAX_LINES_KEPT: usize = 7000;
const MAX_KEPT_LINE_BYTES: usize = 256;

/// Lower case, no accents, single spaces, and one kind of quote and dash.
pub fn comparable(text: &str) -> String {
    simplified(text, true)
}

thread_local! {
    /// Without bars, and with them. Most lines of a transcript were in an earlier row's too.
    static KNOWN_LINES: RefCell<[HashMap<Box<str>, Box<str>>; 2]> = RefCell::default();
}

/// Gives the comparable form of each line, and the offset at which the line starts. `emit` must
/// not call this again.
pub fn comparable_lines(text: &str, keep_bars: bool, mut emit: impl FnMut(usize, &str)) {
    KNOWN_LINES.with_borrow_mut(|known| {
        let (known, mut start) = (&mut known[usize::from(keep_bars)], 0);
        for end in memchr_iter(b'\n', text.as_bytes()).chain([text.len()]) {
            let line = &text[start..end];
            if let Some(plain) = known.get(line) {
                emit(start, plain);
            } else {
                let plain = simplified(line, keep_bars);
                emit(start, &plain);
                if known.len() == MAX_LINES_KEPT {
                    known.clear();
                }
                if line.len() <= MAX_KEPT_LINE_BYTES {
                    known.insert(line.into(), plain.into());
                }
            }
            start = end + 1;
        }
    });
}

fn simplified(text: &str, keep_bars: bool) -> String {
    let mut plain = String::with_capacity(text.len());
    normalise(text, keep_bars, |_, c| plain.push(c));
    plain
}

/// Gives each character of the comparable form, with the offset of the one it came from.
pub fn normalise(text: &str, keep_bars: bool, mut emit: impl FnMut(usize, char)) {
    let (mut has_begun, mut space_at) = (false, None);
    for (at, c) in text.char_indices() {
        if is_gap(c, keep_bars) {
            space_at = space_at.or(has_begun.then_some(at));
            continue;
        }
        simplify(c, |part| {
            if let Some(space) = space_at.take() {
                emit(space, ' ');
            }
            has_begun = true;
            emit(at, part);
        });
    }
}

fn is_gap(c: char, keep_bars: bool) -> bool {
    c.is_whitespace() || (!keep_bars && is_bar(c))
}

fn simplify(c: char, mut emit: impl FnMut(char)) {
    match c {
        _ if is_quote(c) => emit('\''),
        _ if c.is_ascii() => emit(c.to_ascii_lowercase()),
        '×' => emit('x'),
        '–' | '—' | '−' => emit('-'),
        '…' => (0..3).for_each(|_| emit('.')),
        _ => decompose_canonical(c, |part| {
            if !('\u{300}'..='\u{36F}').contains(&part) {
                part.to_lowercase().for_each(&mut emit);
            }
        }),
    }
}

/// A piece of a health bar or a frame, which nobody types.
pub fn is_bar(c: char) -> bool {
    matches!(c, '─'..='▟')
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_is_the_same_when_it_is_known_and_when_it_is_forgotten() {
        let text: String = (0..3 * MAX_LINES_KEPT)
            .map(|n| format!("É  █{}\n", n / 2))
            .collect();
        for (keep_bars, bar) in [(true, "█"), (false, ""), (true, "█")] {
            let mut lines = Vec::new();
            comparable_lines(text.trim_end(), keep_bars, |at, plain| {
                assert!(text[at..].starts_with('É'));
                lines.push(plain.to_owned());
            });
            let expected = (0..3 * MAX_LINES_KEPT).map(|n| format!("e {bar}{}", n / 2));
            assert_eq!(lines, Vec::from_iter(expected));
        }
    }
}
