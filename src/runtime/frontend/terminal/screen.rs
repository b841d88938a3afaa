//! Puts rows on the terminal, rewriting only those that changed.

use std::io::{self, Write};

use crossterm::{
    cursor::{Hide, MoveTo, RestorePosition, SavePosition, Show},
    queue,
    terminal::{Clear, ClearType},
};

use crate::ui::layout;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Size {
    pub width: usize,
    pub height: usize,
}

pub fn size() -> Size {
    let (height, width) = console::Term::stdout().size();
    Size {
        width: width.into(),
        height: height.into(),
    }
}

/// What stands below the rows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Footer {
    /// Nothing, not even the cursor.
    Bare,
    /// The cursor, after these bytes.
    Cursor(Vec<u8>),
    /// An open prompt, which these bytes would draw again if the rows above it moved.
    Open(Vec<u8>),
}

#[derive(Default)]
pub(super) struct Screen {
    rows: Vec<String>,
    size: Size,
    footer: Option<Footer>,
}

impl Screen {
    /// Someone else has written, so nothing on the screen can be relied on.
    pub fn forget(&mut self) {
        *self = Self::default();
    }

    /// The last row of the terminal is left to the foot; rows that do not fit go from the top.
    pub fn draw(&mut self, rows: &[String], size: Size, footer: Footer) -> io::Result<()> {
        let rows = &rows[rows.len().saturating_sub(size.height.saturating_sub(1))..];
        let rows: Vec<String> = rows.iter().map(|r| layout::clip(r, size.width)).collect();
        let resized = size != self.size;
        let moved = resized || rows.len() != self.rows.len();
        let keep_footer =
            matches!(footer, Footer::Open(_)) || self.footer.as_ref() == Some(&footer);
        if !moved && keep_footer && rows == self.rows {
            return Ok(());
        }

        let mut out = Vec::new();
        if keep_footer && !moved {
            queue!(out, SavePosition)?;
            self.write_rows(&mut out, &rows, resized)?;
            queue!(out, RestorePosition)?;
        } else {
            queue!(out, Hide)?;
            self.write_rows(&mut out, &rows, resized)?;
            queue!(out, row_start(rows.len()), Clear(ClearType::FromCursorDown))?;
            if let Footer::Cursor(bytes) | Footer::Open(bytes) = &footer {
                queue!(out, Show)?;
                out.extend(bytes);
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
                queue!(out, row_start(y), Clear(ClearType::CurrentLine))?;
                write!(out, "{row}\r\n")?;
            }
        }
        Ok(())
    }
}

fn row_start(y: usize) -> MoveTo {
    MoveTo(0, u16::try_from(y).unwrap_or(u16::MAX))
}
