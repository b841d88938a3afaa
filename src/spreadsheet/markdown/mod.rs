//! Finds the tables in a Markdown document. Each is a tab, named by the heading above it, and a
//! row's number is its line's.

mod inline;
mod line;

use anyhow::Result;

pub use self::{inline::escaped, line::Line};
use super::{Column, Row, grid::Tab, header::Headings, limits::SizeLimit};

/// Text that is indented so far is code, except in a list.
const CODE_INDENT: usize = 4;

pub fn read<C: Column>(text: &str, headings: &Headings<C>) -> Result<Vec<Tab>> {
    let (mut tabs, mut limit) = (Vec::<Tab>::new(), SizeLimit::default());
    let (mut blocks, mut heading) = (Blocks::default(), String::new());
    let (mut width, mut is_in_table) = (0, false);
    let mut lines = (1..).zip(text.lines()).peekable();
    while let Some((number, text)) = lines.next() {
        let line = Line::new(text);
        let next = Line::new(lines.peek().map_or("", |(_, next)| next));
        let is_prose = blocks.is_prose(&line);
        let title = line.heading(&next).filter(|_| is_prose);
        // A row that begins with a bar is one even after a gap, rather than be passed over.
        let is_row = line.has_bar() && (is_in_table || next.is_rule() || line.opens_with_bar);
        if !is_prose || title.is_some() || !is_row {
            heading = title.map_or(heading, inline::plain);
            is_in_table &= blocks.was_comment;
            continue;
        }
        let follows_gap = !std::mem::replace(&mut is_in_table, true);
        if line.is_rule() {
            continue;
        }
        SizeLimit::check_cells_in_row(number, line.body.matches('|').count())?;
        let is_head = follows_gap && next.is_rule();
        if is_head {
            width = next.cells(0).len();
        }
        let cells = Vec::from_iter(line.cells(width).into_iter().map(inline::plain));
        let row = Row::new(number, cells.iter().map(String::as_str));
        limit.add_row()?;
        if is_head || tabs.is_empty() || (follows_gap && headings.read(&row).is_some()) {
            tabs.push(Tab {
                name: heading.clone(),
                rows: Vec::new(),
            });
        }
        if let Some(tab) = tabs.last_mut().filter(|_| row.filled_count() > 0) {
            tab.rows.push(row);
        }
    }
    Ok(tabs)
}

/// Follows the code and the comments of a document, in which a table is only an example.
#[derive(Default)]
struct Blocks {
    /// What closes the open block of fenced code.
    fence: Option<String>,
    is_in_comment: bool,
    /// Of the line last seen. A row that is commented out does not end its table.
    was_comment: bool,
    is_in_list: bool,
    is_in_paragraph: bool,
}

impl Blocks {
    fn is_prose(&mut self, line: &Line) -> bool {
        let text = line.text();
        if let Some(fence) = &self.fence {
            if text.starts_with(fence) && text.trim_start_matches(&fence[..1]).is_empty() {
                self.fence = None;
            }
            return false;
        }
        self.was_comment = self.is_in_comment || text.starts_with("<!--");
        if self.was_comment {
            self.is_in_comment = !text.contains("-->");
            return false;
        }
        let item = line.list_item();
        if line.indent() == 0 && !text.is_empty() || item.is_some() {
            self.is_in_list = item.is_some();
        }
        let is_code = line.indent() >= CODE_INDENT && !self.is_in_list && !self.is_in_paragraph;
        self.fence = fence_of(item.unwrap_or(text)).filter(|_| !is_code);
        self.is_in_paragraph = !is_code && self.fence.is_none() && !text.is_empty();
        self.is_in_paragraph
    }
}

fn fence_of(text: &str) -> Option<String> {
    let mark = text.chars().next().filter(|c| matches!(c, '`' | '~'))?;
    let info = text.trim_start_matches(mark);
    let fence = &text[..text.len() - info.len()];
    (fence.len() >= 3 && !info.contains('`')).then(|| fence.to_owned())
}
