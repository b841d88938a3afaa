//! The encodings in which spreadsheet programs save text.

use std::borrow::Cow;

use anyhow::{Result, bail, ensure};
use encoding_rs::{UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Encoding {
    Utf8,
    Utf16Le,
    Utf16Be,
    Windows1252,
}

impl Encoding {
    pub fn of(bytes: &[u8]) -> Self {
        match bytes {
            [0xEF, 0xBB, 0xBF, ..] => Self::Utf8,
            [0xFF, 0xFE, ..] | [1..=255, 0, ..] => Self::Utf16Le,
            [0xFE, 0xFF, ..] | [0, 1..=255, ..] => Self::Utf16Be,
            // Windows-1252 hardly ever forms a UTF-8 character, so a file with one is damaged UTF-8.
            _ if bytes.utf8_chunks().any(|chunk| !chunk.valid().is_ascii()) => Self::Utf8,
            _ if bytes.is_ascii() => Self::Utf8,
            _ => Self::Windows1252,
        }
    }

    /// What to tell the user, where the file itself does not say how it is encoded.
    pub fn guess(self) -> Option<&'static str> {
        (self == Self::Windows1252).then_some("it is not UTF-8, so it was read as Windows-1252")
    }

    pub fn decode(self, bytes: &[u8]) -> Result<Cow<'_, str>> {
        let encoding = match self {
            Self::Utf8 => UTF_8,
            Self::Utf16Le => UTF_16LE,
            Self::Utf16Be => UTF_16BE,
            Self::Windows1252 => WINDOWS_1252,
        };
        let (text, malformed) = encoding.decode_with_bom_removal(bytes);
        ensure!(
            !text.contains('\0'),
            "it is not CSV, TSV, XLSX or ODS: save it as one of those, with text in UTF-8"
        );
        if malformed {
            let before = text.split(char::REPLACEMENT_CHARACTER).next();
            let line = before.unwrap_or_default().matches('\n').count() + 1;
            let name = encoding.name();
            bail!("line {line} is not {name} like the rest: save the file as UTF-8");
        }
        Ok(text)
    }

    /// `None` if the text has a character that this encoding lacks.
    pub fn encode(self, text: &str) -> Option<Vec<u8>> {
        match self {
            Self::Utf8 => Some(text.into()),
            Self::Utf16Le => Some(text.encode_utf16().flat_map(u16::to_le_bytes).collect()),
            Self::Utf16Be => Some(text.encode_utf16().flat_map(u16::to_be_bytes).collect()),
            Self::Windows1252 => {
                let (bytes, _, lacking) = WINDOWS_1252.encode(text);
                (!lacking).then(|| bytes.into_owned())
            }
        }
    }
}
