//! Where each format carries the seal that tells a run's results from a file that someone keeps.

use std::path::Path;

use anyhow::Result;

use super::Format;
use crate::overwrite::Seal;

const COMMAND: &str = "pocket test";

/// After the last table, or as a workbook's zip comment.
pub(super) const AT_THE_END: Seal = Seal {
    command: COMMAND,
    comment: ("<!-- ", " -->"),
};

/// CSV has no comments, and a row of its own would be read as a record.
pub const IN_A_CELL: Seal = Seal {
    command: COMMAND,
    comment: ("(", ")"),
};

impl Format {
    pub fn is_sealed_in_a_cell(self) -> bool {
        matches!(self, Self::Csv | Self::Tsv)
    }

    /// Refuses a file that is anything but unedited results.
    pub fn check_results(self, path: &Path) -> Result<()> {
        match self.is_sealed_in_a_cell() {
            true => IN_A_CELL.check_within(path),
            false => AT_THE_END.check(path),
        }
    }
}

/// A zip ends in the length of its comment, which is 0 so far.
pub(super) fn sealed_zip(mut bytes: Vec<u8>) -> Vec<u8> {
    bytes.truncate(bytes.len().saturating_sub(2));
    bytes.extend((AT_THE_END.line(&[]).len() as u16).to_le_bytes());
    AT_THE_END.on(bytes)
}
