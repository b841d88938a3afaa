//! Views draw for a dark terminal that has Unicode. This adapts their text, on its way out, to one
//! that is light or has not.

use std::{
    borrow::Cow,
    io::{self, Write},
};

use unicode_normalization::UnicodeNormalization;
use unicode_segmentation::UnicodeSegmentation;

use super::{layout, palette};

const SET_COLOUR: &str = "\x1b[38;5;";

/// Characters, and what stands for each of them in ASCII.
const STAND_INS: &[(&str, char)] = &[
    ("─━═╌–—−", '-'),
    ("│┃║╎", '|'),
    ("░·…", '.'),
    ("▒", ':'),
    ("×✗✘", 'x'),
    ("●•★◆■♥♦♣♠✓✔♪♫", '*'),
    ("○☆◇□♡°", 'o'),
    ("▶►▸→»›≥", '>'),
    ("◀◄◂←«‹≤", '<'),
    ("▲▴↑", '^'),
    ("▼▾↓", 'v'),
    ("‘’‚", '\''),
    ("“”„", '"'),
    ("╱÷", '/'),
    ("╲", '\\'),
    ("≈", '~'),
    ("♀", 'F'),
    ("♂", 'M'),
];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Appearance {
    pub is_light: bool,
    pub is_ascii: bool,
}

impl Appearance {
    /// Every character keeps its width, so the layout holds.
    pub fn apply(self, text: &str) -> Cow<'_, str> {
        let mut text = Cow::Borrowed(text);
        if self.is_light && text.contains(SET_COLOUR) {
            text = to_light(&text).into();
        }
        if self.is_ascii && !text.is_ascii() {
            text = to_ascii(&text).into();
        }
        text
    }

    /// Adapts all that is written. Each write must be whole text, as `write!` gives.
    pub fn writer(self, out: impl Write) -> impl Write {
        Adapted(self, out)
    }
}

struct Adapted<W>(Appearance, W);

impl<W: Write> Write for Adapted<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let text = String::from_utf8_lossy(bytes);
        self.1.write_all(self.0.apply(&text).as_bytes())?;
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.1.flush()
    }
}

fn to_light(text: &str) -> String {
    let recolour = |part: &str| {
        let (code, rest) = part.split_once('m')?;
        let light = palette::dark_to_light(code.parse().ok()?);
        Some(format!("{light}m{rest}"))
    };
    let mut parts = text.split(SET_COLOUR);
    let start = parts.next().unwrap_or_default().to_owned();
    parts.fold(start, |done, part| {
        done + SET_COLOUR + recolour(part).as_deref().unwrap_or(part)
    })
}

fn to_ascii(text: &str) -> String {
    let mut ascii = String::with_capacity(text.len());
    for grapheme in text.graphemes(true) {
        match grapheme.chars().next() {
            Some(first) if !grapheme.is_ascii() => {
                ascii.extend(std::iter::repeat_n(
                    stand_in(first),
                    layout::width(grapheme),
                ));
            }
            _ => ascii.push_str(grapheme),
        }
    }
    ascii
}

fn stand_in(c: char) -> char {
    let listed = STAND_INS.iter().find(|(group, _)| group.contains(c));
    match (listed, c) {
        (Some(&(_, stand_in)), _) => stand_in,
        (None, '\u{2500}'..='\u{257F}') => '+',
        (None, '\u{2580}'..='\u{259F}') => '#',
        // A letter without its accent.
        (None, _) => c.nfkd().next().filter(char::is_ascii).unwrap_or('?'),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ascii_keeps_the_columns_and_the_colours_turn_light() {
        let appearance = Appearance {
            is_light: true,
            is_ascii: true,
        };
        assert_eq!(
            appearance.apply("┌─ Pokémon \x1b[38;5;220m█░ 2×3\x1b[0m ピ♥"),
            "+- Pokemon \x1b[38;5;94m#. 2x3\x1b[0m ??*"
        );
    }
}
