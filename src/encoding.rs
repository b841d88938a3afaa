//! Bytes into text, and back.

use std::{borrow::Cow, io};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Decoder, Encoding, UTF_8, UTF_16BE, UTF_16LE};

pub struct Decoded<'a> {
    pub text: Cow<'a, str>,
    pub encoding: &'static Encoding,
    /// Some bytes were not text, and became U+FFFD.
    pub malformed: bool,
}

/// The one place where a file's bytes become text.
pub fn decode(bytes: &[u8]) -> Decoded<'_> {
    let encoding = match bytes {
        // The detector does not know UTF-16 without a BOM, in which sheets have always opened.
        [1..=255, 0, ..] => UTF_16LE,
        [0, 1..=255, ..] => UTF_16BE,
        // The detector would say the same, a hundred times more slowly.
        _ if str::from_utf8(bytes).is_ok() => UTF_8,
        _ => {
            let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
            detector.feed(bytes, true);
            // A Western domain makes Windows-1252 win where a short text fits several encodings.
            detector.guess(Some(b"uk"), Utf8Detection::Allow)
        }
    };
    let (text, encoding, malformed) = encoding.decode(bytes);
    Decoded {
        text,
        encoding,
        malformed,
    }
}

/// For a pipe, whose lines are needed before there is enough to detect: UTF-8, or what a BOM says.
pub fn stream_decoder() -> Decoder {
    UTF_8.new_decoder()
}

impl<'a> Decoded<'a> {
    /// Any other encoding is the detector's guess.
    pub fn is_unicode(&self) -> bool {
        self.encoding.output_encoding() == UTF_8
    }

    pub fn checked(self) -> io::Result<Cow<'a, str>> {
        if self.malformed {
            let before = self.text.split('\u{FFFD}').next().unwrap_or_default();
            let line = before.matches('\n').count() + 1;
            let message = format!("line {line} is not valid text: save the file as UTF-8");
            return Err(io::Error::new(io::ErrorKind::InvalidData, message));
        }
        Ok(self.text)
    }

    /// More text for the same file. `None` if its encoding lacks one of the characters.
    pub fn encode(&self, text: &str) -> Option<Vec<u8>> {
        let utf16 = |bytes: fn(u16) -> [u8; 2]| Some(text.encode_utf16().flat_map(bytes).collect());
        match self.encoding.encode(text) {
            _ if self.encoding == UTF_16LE => utf16(u16::to_le_bytes),
            _ if self.encoding == UTF_16BE => utf16(u16::to_be_bytes),
            (bytes, _, lacking) => (!lacking).then(|| bytes.into_owned()),
        }
    }
}
