//! The form in which a tester's words and the game's are compared.

use unicode_normalization::char::decompose_canonical;

use super::text::is_quote;

/// Lower case, no accents, single spaces, and one kind of quote and dash.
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

/// Builds what [`normalise`] gives. Every row's whole transcript comes through here, and ASCII goes
/// by the table several times as quickly.
pub struct ComparableLines {
    /// There is room for a byte of each that is still to come.
    room: Vec<u8>,
    length: usize,
    is_in_word: bool,
    keep_bars: bool,
}

impl ComparableLines {
    /// For lines of so many bytes in all, each with its line break.
    pub fn new(bytes: usize, keep_bars: bool) -> Self {
        Self {
            room: vec![0; bytes + 1],
            length: 0,
            is_in_word: false,
            keep_bars,
        }
    }

    /// Adds a line, and a space after it. Says where it starts, unless nothing is left of it.
    pub fn push(&mut self, line: &str) -> Option<usize> {
        let start = self.length;
        let mut rest = line.trim_ascii();
        loop {
            rest = &rest[self.push_ascii(rest.as_bytes())..];
            let mut chars = rest.chars();
            let Some(c) = chars.next() else { break };
            rest = chars.as_str();
            if is_gap(c, self.keep_bars) {
                self.end_word();
                rest = rest.trim_start_matches(c);
            } else {
                simplify(c, |part| self.push_char(part));
            }
        }
        self.end_word();
        (self.length > start).then_some(start)
    }

    /// Stops at the first byte that is not ASCII, and says how many it took.
    fn push_ascii(&mut self, bytes: &[u8]) -> usize {
        let (room, mut end, mut taken) = (self.room.as_mut_slice(), self.length, 0);
        let mut is_in_word = self.is_in_word;
        while let Some(&simple) = bytes.get(taken).and_then(|&it| ASCII.get(usize::from(it))) {
            // Each byte is written, and a second space is then written over, which needs no branch.
            room[end] = simple;
            let was_in_word = std::mem::replace(&mut is_in_word, simple != b' ');
            (end, taken) = (end + usize::from(was_in_word | is_in_word), taken + 1);
        }
        (self.length, self.is_in_word) = (end, is_in_word);
        taken
    }

    fn end_word(&mut self) {
        self.room[self.length] = b' ';
        self.length += usize::from(std::mem::take(&mut self.is_in_word));
    }

    /// Only what is not ASCII can outgrow the character that it came from.
    fn push_char(&mut self, c: char) {
        if !c.is_ascii() {
            self.room.extend([0; 4]);
        }
        self.length += c.encode_utf8(&mut self.room[self.length..]).len();
        self.is_in_word = true;
    }

    pub fn into_text(mut self) -> String {
        self.room.truncate(self.length);
        String::from_utf8(self.room).expect("whole characters were pushed")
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
    fn the_table_gives_what_a_character_at_a_time_does() {
        let pieces = [
            "", " ", "\n", "\u{a0}", "\u{b}", "Ab", "É", "\u{301}", "█", "\"", "…", "한",
        ];
        let pairs = || {
            pieces
                .iter()
                .flat_map(|a| pieces.map(|b| format!("{a}{b}")))
        };
        let mixed = pairs().flat_map(|a| pairs().map(move |b| format!("{a}{b}")));
        for text in mixed.chain(('\0'..='\u{2100}').map(|c| format!("a{c}b"))) {
            for keep_bars in [true, false] {
                let mut quick = ComparableLines::new(text.len(), keep_bars);
                let mut slow = String::new();
                normalise(&text, keep_bars, |_, c| slow.push(c));
                slow.extend(quick.push(&text).map(|_| ' '));
                assert_eq!(quick.into_text(), slow, "{text:?}");
            }
        }
    }
}
