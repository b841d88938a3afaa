//! Reads and writes tables of text as CSV, TSV, Markdown, XLSX and ODS, whatever the columns are for.

mod area;
mod book;
mod delimited;
mod formula;
mod grid;
mod header;
mod limits;
mod markdown;
mod number_format;
mod ods;
mod package;
mod row;
mod table;
mod text_file;
mod totals;
mod workbook;
mod write;
mod xml;

pub use book::{Book, Worksheet};
pub use header::Mapping;
pub use row::{Row, Stored, whole_number};
pub use table::{Column, Table};
pub use workbook::NUMBERS_HINT;
pub use write::{Format, IN_A_CELL, Purpose, append_row, can_append};
