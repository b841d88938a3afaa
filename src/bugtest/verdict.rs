//! The Status of a row.

use serde::Serialize;
use strum::{Display, EnumString, VariantArray};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Display, EnumString, VariantArray)]
#[serde(rename_all = "UPPERCASE")]
#[strum(serialize_all = "UPPERCASE")]
pub enum Verdict {
    Pass,
    Fail,
    Error,
    /// There is nothing to check, or something that only a person can.
    Manual,
    /// A known bug failed, as expected.
    Known,
    /// A known bug passed.
    Fixed,
    /// It was not played.
    Skip,
}

impl Verdict {
    /// Of the text and the fill, in a workbook.
    pub fn colours(self) -> (u32, u32) {
        match self {
            Self::Pass => (0x006100, 0xC6EFCE),
            Self::Fail => (0x9C0006, 0xFFC7CE),
            Self::Error => (0x7F4700, 0xFFD9A0),
            Self::Manual | Self::Skip => (0x404040, 0xE7E6E6),
            Self::Known => (0x7F6000, 0xFFF2CC),
            Self::Fixed => (0x1F4E79, 0xDDEBF7),
        }
    }
}
