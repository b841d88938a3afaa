//! Testers' text, as word processors and spreadsheet programs leave it.

use unicode_normalization::char::decompose_canonical;

use crate::engine::text::printable;

const MAX_SHOWN_CHARS: usize = 200;

pub fn straighten(c: char) -> char {
    match c {
        '“' | '”' | '„' | '«' | '»' => '"',
        '‘' | '’' | '‚' | '`' => '\'',
        _ => c,
    }
}

pub fn is_quote(c: char) -> bool {
    matches!(straighten(c), '"' | '\'')
}

/// What stands between a pair of quotes that go round the whole text.
pub fn inside_quotes(text: &str) -> Option<&str> {
    let mut chars = text.chars();
    let (first, last) = (chars.next()?, chars.next_back()?);
    (is_quote(first) && straighten(first) == straighten(last)).then_some(chars.as_str())
}

/// The form in which texts are compared: lower case, no accents, single spaces, and one kind of
/// quote and dash.
pub fn comparable(text: &str) -> String {
    let mut plain = String::with_capacity(text.len());
    normalise(text, true, |_, c| plain.push(c));
    plain
}

/// The comparable form of each ASCII character.
const ASCII: [u8; 128] = {
    let (mut table, mut byte) = ([0; 128], 0_u8);
    while byte < 128 {
        table[byte as usize] = match byte {
            b'\t'..=b'\r' => b' ',
            b'"' | b'`' => b'\'',
            _ => byte.to_ascii_lowercase(),
        };
        byte += 1;
    }
    table
};

/// Adds what [`normalise`] gives, as UTF-8. Every row's whole transcript comes through here, and
/// ASCII goes by the table several times as quickly.
pub fn push_comparable(plain: &mut Vec<u8>, mut text: &str, keep_bars: bool) {
    let (start, mut last) = (plain.len(), b' ');
    while !text.is_empty() {
        let (ascii, rest) = text.split_at(ascii_length(text));
        // Each byte is written, and a second space is then written over, which needs no branch.
        let mut end = plain.len();
        plain.resize(end + ascii.len(), 0);
        let room = plain.as_mut_slice();
        for byte in ascii.bytes().map(|byte| ASCII[usize::from(byte & 127)]) {
            room[end] = byte;
            end += usize::from((byte != b' ') | (last != b' '));
            last = byte;
        }
        plain.truncate(end);

        let mut others = rest.chars();
        match others.next() {
            Some(c) if is_gap(c, keep_bars) => {
                plain.extend((std::mem::replace(&mut last, b' ') != b' ').then_some(b' '));
                others = rest.trim_start_matches(c).chars();
            }
            Some(c) => simplify(c, |part| {
                plain.extend(part.encode_utf8(&mut [0; 4]).bytes());
                last = 0;
            }),
            None => {}
        }
        text = others.as_str();
    }
    if last == b' ' && plain.len() > start {
        plain.pop();
    }
}

fn ascii_length(text: &str) -> usize {
    match text.is_ascii() {
        true => text.len(),
        false => text.bytes().take_while(u8::is_ascii).count(),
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

/// `- y`, `• y`
pub fn without_bullet(line: &str) -> &str {
    let spaced = line
        .strip_prefix(['-', '*', '–', '—'])
        .filter(|rest| rest.starts_with(char::is_whitespace));
    let rest = spaced.or(line.strip_prefix(['•', '◦', '▪', '‣', '·', '\u{F0B7}']));
    rest.map(str::trim)
        .filter(|rest| !rest.is_empty())
        .unwrap_or(line)
}

/// `1. y`, `2) y` and `Step 3: y` are numbered; `1` and `1.5h` are not.
pub fn split_step_number(line: &str) -> Option<(u32, &str)> {
    let is_digit = |c: char| c.is_ascii_digit();
    let named = line
        .get(..4)
        .filter(|word| word.eq_ignore_ascii_case("step"));
    let line = named.map_or(line, |_| line[4..].trim_start());
    let (number, rest) = line.split_at(line.find(|c| !is_digit(c))?);
    let marks: &[char] = if named.is_some() {
        &['.', ')', ':', '-', '–']
    } else {
        &['.', ')']
    };
    let after = named
        .map_or(rest, |_| rest.trim_start())
        .strip_prefix(marks)?;
    let is_decimal = rest.starts_with('.') && after.starts_with(is_digit);
    (!is_decimal && !after.trim().is_empty()).then_some((number.parse().ok()?, after.trim()))
}

/// What people put in a cell that they have nothing for.
pub fn is_placeholder(text: &str) -> bool {
    let is_mark = |c| "-–—?._*•/".contains(c);
    (text.chars().count() <= 3 && text.chars().all(is_mark))
        || ["n/a", "tbd", "todo"]
            .iter()
            .any(|word| text.eq_ignore_ascii_case(word))
}

/// Someone's text, short and safe enough for a line of a report.
pub fn shown(text: &str) -> String {
    let words: Vec<&str> = text.split_whitespace().take(MAX_SHOWN_CHARS).collect();
    printable(&clipped(&words.join(" "), MAX_SHOWN_CHARS))
}

/// At most so many characters, with a mark where more were left off.
pub fn clipped(text: &str, max_chars: usize) -> String {
    match text.char_indices().nth(max_chars) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_table_gives_what_a_character_at_a_time_does() {
        let pieces = [
            "", " ", "\n", "\u{a0}", "\u{b}", "Ab", "É", "\u{301}", "█", "\"", "…",
        ];
        let pairs = || {
            pieces
                .iter()
                .flat_map(|a| pieces.map(|b| format!("{a}{b}")))
        };
        let mixed = pairs().flat_map(|a| pairs().map(move |b| format!("{a}{b}")));
        for text in mixed.chain(('\0'..='\u{2100}').map(|c| format!("a{c}b"))) {
            for keep_bars in [true, false] {
                let (mut quick, mut slow) = (Vec::new(), String::new());
                push_comparable(&mut quick, &text, keep_bars);
                normalise(&text, keep_bars, |_, c| slow.push(c));
                assert_eq!(quick, slow.as_bytes(), "{text:?}");
            }
        }
    }
}
