//! One line of Markdown, and its cells as they were typed.

use super::inline::{Piece, pieces};

pub struct Line<'a> {
    /// Its indentation, and the `>` of any quote that it is in.
    pub margin: &'a str,
    pub opens_with_bar: bool,
    /// What is between the outer bars, or all of it without them.
    pub(super) body: &'a str,
    closes_with_bar: bool,
    whole: &'a str,
}

impl<'a> Line<'a> {
    pub fn new(whole: &'a str) -> Self {
        let text = whole.trim_start_matches(|c: char| c.is_whitespace() || c == '>');
        let margin = &whole[..whole.len() - text.len()];
        let text = text.trim_end();
        let inside = text.strip_prefix('|').unwrap_or(text);
        let is_escaped =
            |before: &&str| (before.len() - before.trim_end_matches('\\').len()) % 2 == 1;
        let body = inside.strip_suffix('|').filter(|it| !is_escaped(it));
        Self {
            margin,
            opens_with_bar: text.starts_with('|'),
            body: body.unwrap_or(inside),
            closes_with_bar: body.is_some(),
            whole,
        }
    }

    pub(super) fn text(&self) -> &'a str {
        self.whole[self.margin.len()..].trim_end()
    }

    pub(super) fn indent(&self) -> usize {
        let spaces = self.margin.rsplit('>').next().unwrap_or_default();
        spaces.chars().map(|c| if c == '\t' { 4 } else { 1 }).sum()
    }

    pub(super) fn has_bar(&self) -> bool {
        self.text().contains('|')
    }

    /// The line under a table's headings, such as `| --- | :-: |`.
    pub fn is_rule(&self) -> bool {
        let is_dashes = |cell: &str| {
            let dashes = cell.trim().trim_matches(':');
            !dashes.is_empty() && dashes.chars().all(|c| matches!(c, '-' | '–' | '—' | '+'))
        };
        self.has_bar() && self.body.split('|').all(is_dashes)
    }

    pub(super) fn heading(&self, next: &Line) -> Option<&'a str> {
        let (text, under) = (self.text(), next.text());
        let title = text.trim_start_matches('#');
        // `# | Input | Expected` is a header without its outer bars.
        if title.len() < text.len() && title.starts_with(' ') && !next.is_rule() {
            return Some(title.trim_end_matches('#'));
        }
        let is_underlined = ['=', '-']
            .iter()
            .any(|&c| under.len() > 1 && under.trim_matches(c).is_empty());
        (is_underlined && !self.has_bar()).then_some(text)
    }

    /// What follows the bullet or the number.
    pub(super) fn list_item(&self) -> Option<&'a str> {
        let (mark, rest) = self.text().split_once(' ')?;
        let number = mark.strip_suffix(['.', ')']);
        let is_item =
            matches!(mark, "-" | "*" | "+") || number.is_some_and(|it| it.parse::<u32>().is_ok());
        is_item.then(|| rest.trim_start())
    }

    /// GitHub ends a cell at a bar even inside code. Where that does not give the table's `width`,
    /// the bar was meant as part of the code.
    pub fn cells(&self, width: usize) -> Vec<&'a str> {
        let strict = self.split(false);
        if strict.len() == width {
            strict
        } else {
            self.split(true)
        }
    }

    fn split(&self, spares_code: bool) -> Vec<&'a str> {
        let (mut cells, mut start) = (Vec::new(), 0);
        for (at, piece) in pieces(self.body, spares_code) {
            if piece == Piece::Char('|') {
                cells.push(&self.body[start..at]);
                start = at + 1;
            }
        }
        cells.push(&self.body[start..]);
        cells
    }

    /// A line in this one's manner, with other cells.
    pub fn with_cells(&self, cells: &[String]) -> String {
        let is_blank = |cell: Option<&String>| cell.is_none_or(|it| it.trim().is_empty());
        let mut cells = cells.to_vec();
        // The cell that ended this line had no space after it.
        if let Some(last) = cells
            .get_mut(self.cells(0).len() - 1)
            .filter(|_| !self.closes_with_bar)
        {
            *last = format!("{} ", last.trim_end());
        }
        let body = cells.join("|");
        let body = match self.opens_with_bar || is_blank(cells.first()) {
            true => format!("|{body}"),
            false => body.trim_start().to_owned(),
        };
        match self.closes_with_bar || is_blank(cells.last()) {
            true => format!("{}{body}|", self.margin),
            false => format!("{}{}", self.margin, body.trim_end()),
        }
    }
}
