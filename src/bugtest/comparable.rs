//! The form in which a tester's words and the game's are compared.

use unicode_normalization::char::decompose_canonical;

use super::text::is_quote;

/// Lower case, no accents, single spaces, and one kind of quote and dash.
pub fn comparable(text: &str) -> String {
    let mut plain = String::with_capacity(text.len());
    normalise(text, true, |_, c| plain.push(c));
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

#[inline(always)]
fn is_gap(c: char, keep_bars: bool) -> bool {
    match c {
        ' ' => true,
        '!'..='~' => false,
        _ => c.is_whitespace() || (!keep_bars && is_bar(c)),
    }
}

#[inline(always)]
fn simplify(c: char, mut emit: impl FnMut(char)) {
    match c {
        'a'..='z' | '0'..='9' => emit(c),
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
