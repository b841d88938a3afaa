//! A text file's own line ending and encoding, which it keeps when it is written again.

use std::borrow::Cow;

use encoding_rs::Encoding;

use crate::encoding::{self, Decoded};

pub struct TextFile<'a> {
    bytes: &'a [u8],
    decoded: Decoded<'a>,
}

impl<'a> TextFile<'a> {
    pub fn new(bytes: &'a [u8]) -> Self {
        Self {
            bytes,
            decoded: encoding::decode(bytes),
        }
    }

    pub fn text(&self) -> &str {
        &self.decoded.text
    }

    /// Excel ends a row with CRLF, but a line inside a cell with LF.
    pub fn newline(&self) -> &'static str {
        match self.text() {
            text if text.contains("\r\n") => "\r\n",
            text if text.contains('\r') && !text.contains('\n') => "\r",
            _ => "\n",
        }
    }

    /// Such a file does not tell which encoding its owner's programs expect.
    pub fn is_ascii(&self) -> bool {
        self.bytes.is_ascii() && self.text().len() == self.bytes.len()
    }

    pub fn bom(&self) -> &'a [u8] {
        &self.bytes[..Encoding::for_bom(self.bytes).map_or(0, |(_, length)| length)]
    }

    /// `None` if its encoding lacks one of the characters.
    pub fn encode(&self, text: &str) -> Option<Vec<u8>> {
        Some([self.bom(), &self.decoded.encode(text)?].concat())
    }
}

pub fn with_line_feeds(text: &str) -> Cow<'_, str> {
    match text.contains('\r') {
        true => text.replace("\r\n", "\n").replace('\r', "\n").into(),
        false => text.into(),
    }
}
