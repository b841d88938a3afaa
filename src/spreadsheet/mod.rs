//! Reads and writes tables of text as CSV, TSV, XLSX and more, whatever the columns are for.

mod book;
mod delimited;
mod formula;
mod grid;
mod header;
mod limits;
mod ods;
mod row;
mod table;
mod workbook;
mod write;
mod xml;

pub use book::{Book, Worksheet};
pub use header::Mapping;
pub use row::{Row, Stored, whole_number};
pub use table::{Column, Table};
pub use workbook::NUMBERS_HINT;
pub use write::{Format, MARKDOWN, append_rows, can_append};
