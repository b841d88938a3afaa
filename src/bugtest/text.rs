//! Testers' text, as word processors and spreadsheet programs leave it.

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

/// The form in which texts are compared: lower case, single spaces, one kind of quote.
pub fn comparable(text: &str) -> String {
    let mut plain = String::with_capacity(text.len());
    for word in text.split_whitespace() {
        for c in word.chars() {
            match c {
                // Most of a transcript, bars and frames included, has no case to look up.
                'a'..='z' | '0'..='9' | '─'..='▟' => plain.push(c),
                _ if is_quote(c) => plain.push('\''),
                _ if c.is_ascii() => plain.push(c.to_ascii_lowercase()),
                _ => plain.extend(c.to_lowercase()),
            }
        }
        plain.push(' ');
    }
    plain.pop();
    plain
}

/// At most so many characters, with a mark where more were left off.
pub fn clipped(text: &str, max_chars: usize) -> String {
    match text.char_indices().nth(max_chars) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}
