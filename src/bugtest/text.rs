//! Testers' text, as word processors and spreadsheet programs leave it.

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

/// The same, unless the text is several quotations. An apostrophe in a word ends none.
pub fn unquoted(text: &str) -> Option<&str> {
    let (inside, mark) = (inside_quotes(text)?, straighten(text.chars().next()?));
    let is_in_a_word = |at: usize, c: char| {
        inside[..at].ends_with(char::is_alphabetic)
            && inside[at + c.len_utf8()..].starts_with(char::is_alphabetic)
    };
    let mut marks = inside.char_indices().filter(|it| straighten(it.1) == mark);
    marks.all(|(at, c)| is_in_a_word(at, c)).then_some(inside)
}

/// The words of a check that is one quotation, with or without a full stop after it.
pub fn quotation(text: &str) -> Option<&str> {
    unquoted(text.trim_end_matches('.'))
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

/// As [`shown`], for what a tester has to compare to its end.
pub fn uncut(text: &str) -> String {
    printable(&Vec::from_iter(text.split_whitespace()).join(" "))
}

/// At most so many characters, with a mark where more were left off.
pub fn clipped(text: &str, max_chars: usize) -> String {
    match text.char_indices().nth(max_chars) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}
