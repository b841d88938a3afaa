//! A cell's text as a page shows it, and the Markdown that shows a text.

use std::{collections::HashMap, iter};

use crate::engine::text::is_unprintable;

/// What is written for what cannot be typed, in any letter case. Other tags, such as `<enter>`, stay.
const SPELLINGS: [(&str, &str); 20] = [
    ("<br>", "\n"),
    ("<br/>", "\n"),
    ("<br />", "\n"),
    ("</br>", "\n"),
    ("&lt;", "<"),
    ("&gt;", ">"),
    ("&amp;", "&"),
    ("&quot;", "\""),
    ("&apos;", "'"),
    ("&nbsp;", " "),
    ("&vert;", "|"),
    ("&eacute;", "é"),
    ("<b>", ""),
    ("</b>", ""),
    ("<code>", ""),
    ("</code>", ""),
    ("<kbd>", ""),
    ("</kbd>", ""),
    ("<pre>", ""),
    ("</pre>", ""),
];

#[derive(Clone, Copy, PartialEq)]
pub enum Piece<'a> {
    Char(char),
    /// Behind a backslash.
    Escaped(char),
    /// Between backticks.
    Code(&'a str),
}

/// Each with the offset at which it starts.
pub fn pieces(text: &str, finds_code: bool) -> impl Iterator<Item = (usize, Piece<'_>)> {
    let ticks_at = move |at: usize| text[at..].bytes().take_while(|&it| it == b'`').count();
    // Where the runs of each length start, so that one with no partner costs no search.
    let mut runs = HashMap::<usize, Vec<usize>>::new();
    for (at, _) in text
        .match_indices('`')
        .filter(|&(at, _)| finds_code && !text[..at].ends_with('`'))
    {
        runs.entry(ticks_at(at)).or_default().push(at);
    }
    let (mut at, mut plain_until) = (0, 0);
    iter::from_fn(move || {
        let (start, mut chars) = (at, text[at..].chars());
        let (first, second) = (chars.next()?, chars.next());
        if first == '`' && at >= plain_until {
            let ticks = ticks_at(at);
            plain_until = at + ticks;
            let runs = runs.get(&ticks).map_or(&[][..], Vec::as_slice);
            if let Some(&end) = runs.get(runs.partition_point(|&it| it <= at)) {
                at = end + ticks;
                return Some((start, Piece::Code(&text[start + ticks..end])));
            }
        }
        let escaped = second.filter(|it| first == '\\' && it.is_ascii_punctuation());
        at += escaped.map_or(first.len_utf8(), |_| 2);
        Some((start, escaped.map_or(Piece::Char(first), Piece::Escaped)))
    })
}

pub fn plain(cell: &str) -> String {
    let cell = cell.trim();
    let mut shown = Shown::default();
    let mut skip_until = 0;
    for (at, piece) in pieces(cell, true) {
        match piece {
            _ if at < skip_until => {}
            Piece::Char(c) => skip_until = at + shown.add(c, &cell[..at], &cell[at..]),
            Piece::Escaped(c) => shown.text.push(c),
            Piece::Code(code) => {
                let unpadded = code.strip_prefix(' ').and_then(|it| it.strip_suffix(' '));
                shown.text += &unpadded.unwrap_or(code).replace("\\|", "|");
            }
        }
    }
    shown.finish()
}

#[derive(Default)]
struct Shown<'a> {
    text: String,
    /// The marks that may yet be closed, such as `**` or `[`, with their places in `text`.
    open: HashMap<&'a str, usize>,
    /// The places and lengths of those that were.
    closed: Vec<(usize, usize)>,
}

impl<'a> Shown<'a> {
    /// Adds what `rest` begins with, and gives its length.
    fn add(&mut self, c: char, before: &str, rest: &'a str) -> usize {
        let markup = match c {
            '<' | '&' => self.spelling(rest),
            '*' | '_' => Some(self.emphasis(c, before, rest)),
            '[' => self.open.insert("[", self.text.len()).and(None),
            ']' => self.link(rest),
            _ => None,
        };
        markup.unwrap_or_else(|| {
            self.text.push(c);
            c.len_utf8()
        })
    }

    fn spelling(&mut self, rest: &str) -> Option<usize> {
        let is_next = |typed: &str| {
            rest.get(..typed.len())
                .is_some_and(|it| it.eq_ignore_ascii_case(typed))
        };
        if let Some((typed, meant)) = SPELLINGS.iter().find(|(typed, _)| is_next(typed)) {
            self.text += meant;
            return Some(typed.len());
        }
        let (digits, _) = rest[..rest.floor_char_boundary(12)]
            .strip_prefix("&#")?
            .split_once(';')?;
        let code = match digits.strip_prefix(['x', 'X']) {
            Some(hex) => u32::from_str_radix(hex, 16),
            None => digits.parse(),
        };
        self.text.push(char::from_u32(code.ok()?)?);
        Some(digits.len() + "&#;".len())
    }

    /// Only round whole words, so that `battle_end` and `Go.*Mew.*` stay as they are.
    fn emphasis(&mut self, c: char, before: &str, rest: &'a str) -> usize {
        let after = rest.trim_start_matches(c);
        let mark = &rest[..rest.len() - after.len()];
        let may_close =
            !before.ends_with(char::is_whitespace) && !after.starts_with(char::is_alphanumeric);
        if may_close && let Some(at) = self.open.remove(mark) {
            self.closed.push((at, mark.len()));
            return mark.len();
        }
        let begins_word = before
            .chars()
            .next_back()
            .is_none_or(|it| it.is_whitespace() || "\"“(>[*_".contains(it));
        if begins_word && after.starts_with(|it: char| !it.is_whitespace()) {
            self.open.insert(mark, self.text.len());
        }
        self.text += mark;
        mark.len()
    }

    /// Its words stay, and its address goes.
    fn link(&mut self, rest: &str) -> Option<usize> {
        let at = self.open.remove("[")?;
        let inside = rest.strip_prefix("](")?;
        let address = &inside[..inside.find([')', '['])?];
        // `[0-9](a|b)` is a pattern.
        let is_address =
            address.contains(['/', '#', '.']) && inside[address.len()..].starts_with(')');
        is_address.then(|| {
            self.closed.push((at, 1));
            address.len() + "]()".len()
        })
    }

    fn finish(mut self) -> String {
        self.closed.sort_unstable();
        let (mut text, mut from) = (String::new(), 0);
        for (at, length) in self.closed {
            text += &self.text[from..at];
            from = at + length;
        }
        text + &self.text[from..]
    }
}

/// A cell's text stays text: it cannot end the cell, or become a link or HTML.
pub fn escaped(cell: &str) -> String {
    let (cell, mut text) = (cell.trim(), String::new());
    for (at, c) in cell.char_indices() {
        let is_in_word = || {
            cell[..at].ends_with(char::is_alphanumeric)
                && cell[at + 1..].starts_with(char::is_alphanumeric)
        };
        match c {
            '\n' => text += "<br>",
            '<' => text += "&lt;",
            '&' => text += "&amp;",
            '_' if is_in_word() => text.push(c),
            '\\' | '|' | '`' | '*' | '_' | '[' | '~' | '$' => text.extend(['\\', c]),
            // A row of dashes would be a rule.
            '-' | ':' | '+' | '–' | '—' if at == 0 && !cell.contains(char::is_alphanumeric) => {
                text += &format!("&#{};", u32::from(c));
            }
            _ if is_unprintable(c) => text += &format!("&#{};", u32::from(c)),
            _ => text.push(c),
        }
    }
    text
}

#[cfg(test)]
mod tests {
    use proptest::{prelude::*, test_runner::RngSeed};

    use super::{super::Line, *};

    #[test]
    fn a_cell_is_read_as_a_page_shows_it() {
        for (typed, shown) in [
            ("**ID**", "ID"),
            ("__Go__, *Mew*! ***Now***", "Go, Mew! Now"),
            ("**`mew`**<BR/>_auto_", "mew\nauto"),
            (r"`a \| *b* <br>` \| c", "a | *b* <br> | c"),
            ("`` a`b `` `c", "a`b `c"),
            (
                r"&lt;enter> <enter> &#124;&#x7C; R&D \d\*",
                r"<enter> <enter> || R&D \d*",
            ),
            ("[#12](https://example.org/12) [y/n]", "#12 [y/n]"),
        ] {
            assert_eq!(plain(typed), shown);
        }
        for same in [
            "battle_end foe_hp",
            "Go.*Mew.*!",
            "y*3 n*2",
            "2 * 3 * 4",
            "[0-9](a|b)",
        ] {
            assert_eq!(plain(same), same);
        }
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

        #[test]
        fn any_text_comes_back(text in r"([ab1é _*`|\\<>&#;\[\]()/:\n\t\x1b-]|<br>|&lt;){0,16}") {
            let written = format!("| {0} | {0} |", escaped(&text));
            let line = Line::new(&written);
            prop_assert!(!line.is_rule());
            prop_assert_eq!(Vec::from_iter(line.cells(2).into_iter().map(plain)), [text.trim(); 2]);
            // What was not escaped is read without a panic.
            Line::new(&text).cells(0).into_iter().for_each(|cell| drop(plain(cell)));
        }
    }
}
