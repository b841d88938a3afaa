//! Stops a file that is small on disk from filling the memory.

use anyhow::{Result, ensure};

pub const MAX_UNPACKED_BYTES: u64 = 512 << 20;
/// As many as a spreadsheet program has columns.
const MAX_CELLS_IN_ROW: usize = 16_384;
const MAX_ROWS: usize = 200_000;
/// Titles and headers do not count, but are not known for what they are while a file is read.
const SPARE_ROWS: usize = 1_000;

#[derive(Default)]
pub struct SizeLimit {
    rows: usize,
    bytes: u64,
}

impl SizeLimit {
    pub fn check_rows(rows: usize) -> Result<()> {
        ensure!(
            rows <= MAX_ROWS,
            "it has more than the limit of 200,000 rows: split it"
        );
        Ok(())
    }

    pub fn check_cells_in_row(number: u32, filled: usize) -> Result<()> {
        ensure!(
            filled <= MAX_CELLS_IN_ROW,
            "row {number} fills more than the limit of 16,384 columns"
        );
        Ok(())
    }

    pub fn add_row(&mut self) -> Result<()> {
        self.rows += 1;
        Self::check_rows(self.rows.saturating_sub(SPARE_ROWS))
    }

    pub fn add_cells(&mut self, cells: usize, bytes_each: usize) -> Result<()> {
        self.add_bytes(cells.saturating_mul(size_of::<String>() + bytes_each) as u64)
    }

    pub fn add_bytes(&mut self, bytes: u64) -> Result<()> {
        self.bytes = self.bytes.saturating_add(bytes);
        ensure!(
            self.bytes <= MAX_UNPACKED_BYTES,
            "unpacked, it is larger than the limit of {} MiB",
            MAX_UNPACKED_BYTES >> 20
        );
        Ok(())
    }
}
