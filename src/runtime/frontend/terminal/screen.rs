//! Puts rows on the terminal, rewriting only those that changed.

use std::io::{self, Write};

use crossterm::{
    cursor::{Hide, MoveTo, RestorePosition, SavePosition, Show},
    queue,
    terminal::{Clear, ClearType},
};

use crate::{
    runtime::frontend::tty::Size,
    ui::{Appearance, layout},
};

/// What stands below the rows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Footer {
    /// Nothing, not even the cursor.
    Empty,
    /// A line being typed, with the cursor's column.
    Line { text: String, cursor: usize },
    /// dialoguer is drawing there, so the rows above must not move.
    Dialog,
}

#[derive(Default)]
pub(super) struct Screen {
    pub appearance: Appearance,
    rows: Vec<String>,
    size: Size,
    footer: Option<Footer>,
}

impl Screen {
    /// Someone else has written, so nothing on the screen can be relied on.
    pub fn invalidate(&mut self) {
        self.size = Size::default();
    }

    /// Whether these rows would end where the last ones did.
    pub fn can_draw_in_place(&self, rows: &[String], size: Size) -> bool {
        size == self.size && visible(rows, size).len() == self.rows.len()
    }

    pub fn draw(&mut self, rows: &[String], size: Size, footer: Footer) -> io::Result<()> {
        let in_place = self.can_draw_in_place(rows, size);
        let fit = |row: &String| layout::clip(&self.appearance.apply(row), size.width);
        let rows: Vec<String> = visible(rows, size).iter().map(fit).collect();
        let keep_footer = footer == Footer::Dialog || self.footer.as_ref() == Some(&footer);
        if (in_place && keep_footer && rows == self.rows) || (footer == Footer::Dialog && !in_place)
        {
            return Ok(());
        }

        let mut out = Vec::new();
        if keep_footer && in_place {
            queue!(out, SavePosition)?;
            self.write_rows(&mut out, &rows, false)?;
            queue!(out, RestorePosition)?;
        } else {
            queue!(out, Hide)?;
            self.write_rows(&mut out, &rows, size != self.size)?;
            queue!(
                out,
                move_to(0, rows.len()),
                Clear(ClearType::FromCursorDown)
            )?;
            if let Footer::Line { text, cursor } = &footer {
                out.extend(fit(text).as_bytes());
                queue!(out, move_to(*cursor, rows.len()), Show)?;
            }
        }
        (self.rows, self.size, self.footer) = (rows, size, Some(footer));
        let mut stdout = io::stdout().lock();
        stdout.write_all(&out)?;
        stdout.flush()
    }

    fn write_rows(&self, out: &mut Vec<u8>, rows: &[String], all: bool) -> io::Result<()> {
        for (y, row) in rows.iter().enumerate() {
            if all || self.rows.get(y) != Some(row) {
                queue!(out, move_to(0, y), Clear(ClearType::CurrentLine))?;
                write!(out, "{row}\r\n")?;
            }
        }
        Ok(())
    }

    /// The word that is shown at this place.
    pub fn word_at(&self, column: usize, row: usize) -> Option<String> {
        let text = layout::uncoloured(self.rows.get(row)?);
        let mut end = 0;
        let word = text.split(' ').find(|word| {
            end += layout::width(word) + 1;
            end > column
        });
        word.map(str::to_owned)
    }
}

/// The last row of the terminal is left to the footer; rows that do not fit go from the top.
fn visible(rows: &[String], size: Size) -> &[String] {
    &rows[rows.len().saturating_sub(size.height.saturating_sub(1))..]
}

fn move_to(column: usize, row: usize) -> MoveTo {
    let clamp = |n: usize| u16::try_from(n).unwrap_or(u16::MAX - 1);
    MoveTo(clamp(column), clamp(row))
}
