//! Markdown tables, for a bug report or a pull request.

use crate::{
    engine::text::printable,
    spreadsheet::{Column, Row, Table, Worksheet},
};

pub fn render<C: Column>(worksheets: &[&Worksheet<C>]) -> String {
    let mut blocks = Vec::new();
    for worksheet in worksheets {
        blocks.push(format!("## {}\n", escaped(&worksheet.name)));
        for row in &worksheet.preamble {
            let cells: Vec<String> = row.filled().map(|(_, cell)| escaped(cell)).collect();
            blocks.push(format!("**{}**\n", cells.join(" ")));
        }
        blocks.extend(worksheet.tables.iter().map(table));
    }
    blocks.join("\n")
}

fn table<C: Column>(table: &Table<C>) -> String {
    // Markdown has no use for an empty column, and a stray cell far to the right makes thousands.
    let columns = table.used_columns();
    let line = |row: &Row| {
        // A row may stop short of the header, which has every column.
        let last = row.filled().next_back().map_or(0, |(last, _)| last);
        let is_shown = |&&index: &&usize| row.number == table.header.number || index <= last;
        let shown = columns.iter().take_while(is_shown);
        let cells: Vec<String> = shown.map(|&index| escaped(row.get(index))).collect();
        format!("| {} |\n", cells.join(" | "))
    };
    let rule = format!("|{}\n", " --- |".repeat(columns.len()));
    let head = [line(&table.header), rule].into_iter();
    head.chain(table.rows.iter().map(line)).collect()
}

/// A cell's text stays text: it cannot end the cell, or become a link or HTML.
fn escaped(cell: &str) -> String {
    let lines = cell.trim().lines().map(|line| {
        let mut text = String::new();
        for c in printable(line).chars() {
            match c {
                '<' => text.push_str("&lt;"),
                '&' => text.push_str("&amp;"),
                '\\' | '|' | '`' | '*' | '_' | '[' | '~' => text.extend(['\\', c]),
                _ => text.push(c),
            }
        }
        text
    });
    lines.collect::<Vec<_>>().join("<br>")
}
