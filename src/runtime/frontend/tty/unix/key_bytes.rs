//! Finds where one key's bytes end and the next one's begin, however they arrive.

use std::{ops::RangeInclusive, time::Duration};

use crate::runtime::frontend::{
    lines::MAX_ANSWER_BYTES,
    tty::{PASTE_END, PASTE_START},
};

const ESC: u8 = 0x1b;
const BELL: u8 = 0x07;
/// An Esc with nothing behind it for this long is the Esc key.
const AFTER_ESC: Duration = Duration::from_millis(80);
const WITHIN_A_KEY: Duration = Duration::from_millis(500);
const MAX_BYTES: usize = 64;
/// How long a paste, or a reply that is due, may stall.
const ON_A_SLOW_LINE: Duration = Duration::from_secs(2);

/// A colour, the other way of ending one, or the terminal's attributes.
pub fn is_reply(bytes: &[u8]) -> bool {
    matches!(bytes, [ESC, b']' | b'\\', ..] | [ESC, b'[', b'?', ..])
}

pub struct KeySplitter<F> {
    /// Gives the next byte, if one comes in time.
    read_byte: F,
    /// Read, but part of the next key.
    held: Option<u8>,
    /// So an Esc is more likely the start of that than a key.
    pub is_reply_due: bool,
}

impl<F: FnMut(Duration) -> Option<u8>> KeySplitter<F> {
    pub fn new(read_byte: F) -> Self {
        Self {
            read_byte,
            held: None,
            is_reply_due: false,
        }
    }

    /// A key, a paste, or a terminal's reply to a query. `None` also for a broken sequence.
    pub fn next(&mut self, timeout: Duration) -> Option<Vec<u8>> {
        let first = self.held.take().or_else(|| (self.read_byte)(timeout))?;
        let mut key = vec![first];
        if first == ESC {
            self.finish_escape(&mut key)?;
        } else {
            self.finish_character(&mut key, first)?;
        }
        if key == PASTE_START.as_bytes() {
            self.finish_paste(&mut key);
        }
        Some(key)
    }

    /// Reads all of it, and keeps as much as an answer can hold.
    fn finish_paste(&mut self, key: &mut Vec<u8>) {
        let mut tail = Vec::new();
        while tail != PASTE_END.as_bytes()
            && let Some(byte) = (self.read_byte)(ON_A_SLOW_LINE)
        {
            tail.push(byte);
            if tail.len() > PASTE_END.len() {
                key.push(tail.remove(0));
                key.truncate(PASTE_START.len() + MAX_ANSWER_BYTES);
            }
        }
    }

    fn finish_escape(&mut self, key: &mut Vec<u8>) -> Option<()> {
        match self.take(key, b' '..=u8::MAX, AFTER_ESC) {
            None => Some(()),
            Some(b'[') => self.finish_control_sequence(key),
            Some(b'O') => self.take(key, b' '..=b'~', WITHIN_A_KEY).map(drop),
            Some(b']') => {
                while self.take(key, b' '..=b'~', WITHIN_A_KEY).is_some() {}
                key.extend(self.held.take_if(|end| *end == BELL));
                Some(())
            }
            Some(with_alt) => self.finish_character(key, with_alt),
        }
    }

    fn finish_control_sequence(&mut self, key: &mut Vec<u8>) -> Option<()> {
        while self.take(key, b' '..=b'~', WITHIN_A_KEY)? < b'@' {}
        let extra = match key[2] {
            // The Linux console's function keys, and a click from a terminal without SGR.
            b'[' => 1,
            b'M' => 3,
            _ => 0,
        };
        (0..extra).try_for_each(|_| self.take(key, b' '..=u8::MAX, WITHIN_A_KEY).map(drop))
    }

    fn finish_character(&mut self, key: &mut Vec<u8>, first: u8) -> Option<()> {
        let start = key.len() - 1;
        for _ in 1..first.leading_ones() {
            self.take(key, 0x80..=0xbf, WITHIN_A_KEY)?;
        }
        str::from_utf8(&key[start..]).ok().map(drop)
    }

    /// Adds the next byte to `key`, if it is one of those `wanted`.
    fn take(
        &mut self,
        key: &mut Vec<u8>,
        wanted: RangeInclusive<u8>,
        timeout: Duration,
    ) -> Option<u8> {
        let timeout = if self.is_reply_due {
            ON_A_SLOW_LINE
        } else {
            timeout
        };
        let byte = (self.read_byte)(timeout)?;
        if !wanted.contains(&byte) || key.len() >= MAX_BYTES {
            self.held = Some(byte);
            return None;
        }
        key.push(byte);
        Some(byte)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn split(bytes: &[u8]) -> Vec<String> {
        let mut source = bytes.iter().copied();
        let mut splitter = KeySplitter::new(|_| source.next());
        let keys = (0..bytes.len()).filter_map(|_| splitter.next(Duration::ZERO));
        let keys = keys.filter(|key| !is_reply(key));
        keys.map(|key| String::from_utf8(key).unwrap()).collect()
    }

    #[test]
    fn keys_that_arrive_together_are_parted() {
        let keys = [
            "a",
            "\x1b[1;5D",
            "ピ",
            "\x1bOA",
            "\x1b[<0;12;3M",
            "\x1bb",
            "\x1b",
            "\x1b[A",
            "\x1b",
            "\x03",
        ];
        assert_eq!(split(keys.concat().as_bytes()), keys);
    }

    #[test]
    fn replies_and_broken_keys_are_dropped_and_the_next_key_is_kept() {
        assert_eq!(split(b"\x1b]11;rgb:00/00/00\x07\x1b[?62;4ca"), ["a"]);
        assert_eq!(split(b"\x1b]11;rgb:00/00/00\x1b\\a"), ["a"]);
        assert_eq!(split(b"\xe9a\x1b[1;\x03"), ["a", "\x03"]);
    }
}
