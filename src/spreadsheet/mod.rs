//! Reads and writes tables of text as CSV, TSV, XLSX and more, whatever the columns are for.

mod book;
mod delimited;
mod formula;
mod header;
mod limits;
mod ods;
mod row;
mod table;
mod workbook;
mod write;

pub use book::{Book, Worksheet};
pub use row::{Row, whole_number};
pub use table::{Column, Table};
pub use write::{Format, append_rows};
