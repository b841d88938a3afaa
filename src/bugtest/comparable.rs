//! The form in which a tester's words and the game's are compared.

use std::{cell::RefCell, hash::BuildHasher};

use foldhash::HashMap;
use memchr::memchr_iter;
use unicode_normalization::char::decompose_canonical;

use super::text::is_quote;

const MAX_BYTES_KEPT: usize = 1 << 20;

/// Lower case, no accents, single spaces, and one kind of quote and dash.
pub fn comparable(text: &str) -> String {
    let mut plain = String::with_capacity(text.len());
    normalise(text, true, |_, c| plain.push(c));
    plain
}

thread_local! {
    /// Without bars, and with them.
    static KNOWN_LINES: RefCell<[KnownLines; 2]> = RefCell::default();
}

/// Gives the comparable form of each line that is not empty, and the offset at which it starts.
/// `emit` must not call this again.
pub fn comparable_lines(text: &str, keep_bars: bool, mut emit: impl FnMut(usize, &str)) {
    KNOWN_LINES.with_borrow_mut(|known| {
        let (known, mut start) = (&mut known[usize::from(keep_bars)], 0);
        for end in memchr_iter(b'\n', text.as_bytes()).chain([text.len()]) {
            if end > start {
                emit(start, known.comparable(&text[start..end], keep_bars));
            }
            start = end + 1;
        }
    });
}

/// Most lines of a transcript were in an earlier row's too.
#[derive(Default)]
struct KnownLines {
    /// Each line and then its comparable form, side by side for the processor's cache.
    text: String,
    /// By a line's hash: where it starts, where its comparable form does, and where that ends.
    places: HashMap<u32, [u32; 3]>,
}

impl KnownLines {
    fn comparable(&mut self, line: &str, keep_bars: bool) -> &str {
        let hash = self.places.hasher().hash_one(line) as u32;
        let known = self.places.get(&hash).map(|it| it.map(|at| at as usize));
        let [_, middle, end] = known
            .filter(|&[start, middle, _]| self.text[start..middle] == *line)
            .unwrap_or_else(|| self.add(hash, line, keep_bars));
        &self.text[middle..end]
    }

    fn add(&mut self, hash: u32, line: &str, keep_bars: bool) -> [usize; 3] {
        if self.text.len() > MAX_BYTES_KEPT {
            self.text.clear();
            self.places.clear();
        }
        let start = self.text.len();
        self.text.push_str(line);
        normalise(line, keep_bars, |_, c| self.text.push(c));
        let place = [start, start + line.len(), self.text.len()];
        self.places.insert(hash, place.map(|at| at as u32));
        place
    }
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
        let text: String = (0..MAX_BYTES_KEPT / 4)
            .map(|n| format!("É  █{}\n", n / 2))
            .collect();
        for (keep_bars, bar) in [(true, "█"), (false, ""), (true, "█")] {
            let mut lines = Vec::new();
            comparable_lines(text.trim_end(), keep_bars, |at, plain| {
                assert!(text[at..].starts_with('É'));
                lines.push(plain.to_owned());
            });
            let expected = (0..MAX_BYTES_KEPT / 4).map(|n| format!("e {bar}{}", n / 2));
            assert_eq!(lines, Vec::from_iter(expected));
        }
    }
}
