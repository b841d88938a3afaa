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
    push_comparable(&mut plain, text, true);
    plain
}

/// Adds what [`normalise`] gives, but a word at a time where it can, which is several times quicker.
pub fn push_comparable(plain: &mut String, text: &str, keep_bars: bool) {
    let start = plain.len();
    for word in text.split_ascii_whitespace() {
        let before = plain.len();
        if before > start {
            plain.push(' ');
        }
        let word_start = plain.len();
        match word
            .bytes()
            .all(|it| it.is_ascii_graphic() && it != b'"' && it != b'`')
        {
            true => plain.push_str(word),
            false => normalise(word, keep_bars, |_, c| plain.push(c)),
        }
        if plain.len() == word_start {
            plain.truncate(before);
        }
    }
    plain[start..].make_ascii_lowercase();
}

/// Gives each character of the comparable form, with the offset of the one it came from.
pub fn normalise(text: &str, keep_bars: bool, mut emit: impl FnMut(usize, char)) {
    let (mut has_begun, mut space_at) = (false, None);
    for (at, c) in text.char_indices() {
        if c.is_whitespace() || (!keep_bars && is_bar(c)) {
            space_at = space_at.or(has_begun.then_some(at));
            continue;
        }
        if ('\u{300}'..='\u{36F}').contains(&c) {
            continue;
        }
        if let Some(space) = space_at.take() {
            emit(space, ' ');
        }
        has_begun = true;
        match c {
            'a'..='z' | '0'..='9' => emit(at, c),
            _ if is_quote(c) => emit(at, '\''),
            _ if c.is_ascii() => emit(at, c.to_ascii_lowercase()),
            '×' => emit(at, 'x'),
            '–' | '—' | '−' => emit(at, '-'),
            '…' => (0..3).for_each(|_| emit(at, '.')),
            _ => decompose_canonical(c, |part| {
                if !('\u{300}'..='\u{36F}').contains(&part) {
                    part.to_lowercase().for_each(|lower| emit(at, lower));
                }
            }),
        }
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
    fn a_word_at_a_time_gives_what_a_character_at_a_time_does() {
        let pieces = [
            "", " ", "\n", "\u{a0}", "\u{b}", "Ab", "É", "\u{301}", "█", "\"", "…",
        ];
        let pairs = || {
            pieces
                .iter()
                .flat_map(|a| pieces.map(|b| format!("{a}{b}")))
        };
        for text in pairs().flat_map(|a| pairs().map(move |b| format!("{a}{b}"))) {
            for keep_bars in [true, false] {
                let (mut quick, mut slow) = (String::new(), String::new());
                push_comparable(&mut quick, &text, keep_bars);
                normalise(&text, keep_bars, |_, c| slow.push(c));
                assert_eq!(quick, slow, "{text:?}");
            }
        }
    }
}
