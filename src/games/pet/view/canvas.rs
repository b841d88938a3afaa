//! The pet's little screen, as cells that pictures are stamped on.

use crate::{engine::Colour, ui::RenderOptions};

pub(super) const WIDTH: i32 = 34;
pub(super) const HEIGHT: i32 = 6;
pub(super) const FLOOR: i32 = HEIGHT - 1;

type Row = [(char, Colour); WIDTH as usize];

pub(super) struct Canvas([Row; HEIGHT as usize]);

impl Canvas {
    pub fn new() -> Self {
        Self([[(' ', Colour::Plain); WIDTH as usize]; HEIGHT as usize])
    }

    /// One row of ASCII. Its leading spaces are see-through, and what falls outside is cut off.
    pub fn put(&mut self, x: i32, y: i32, colour: Colour, text: &str) {
        let Some(row) = usize::try_from(y).ok().and_then(|y| self.0.get_mut(y)) else {
            return;
        };
        for (x, c) in (x..).zip(text.chars()).skip_while(|&(_, c)| c == ' ') {
            if let Some(cell) = usize::try_from(x).ok().and_then(|x| row.get_mut(x)) {
                *cell = (c, colour);
            }
        }
    }

    /// A picture with its lowest row at `bottom`.
    pub fn stamp(&mut self, left: i32, bottom: i32, colour: Colour, picture: &str) {
        for (rise, row) in (0..).zip(picture.lines().rev()) {
            self.put(left, bottom - rise, colour, row);
        }
    }

    /// A picture standing on the floor, with its middle at `x`.
    pub fn stand(&mut self, x: i32, colour: Colour, picture: &str) {
        self.stamp(x - size(picture).0 / 2, FLOOR, colour, picture);
    }

    pub fn rows(&self, look: RenderOptions) -> Vec<String> {
        let paint = |run: &[(char, Colour)]| {
            look.paint(run[0].1, run.iter().map(|&(c, _)| c).collect::<String>())
        };
        let row = |row: &Row| row.chunk_by(|a, b| a.1 == b.1).map(paint).collect();
        self.0.iter().map(row).collect()
    }
}

/// Columns and rows.
pub(super) fn size(picture: &str) -> (i32, i32) {
    let width = picture.lines().map(str::len).max().unwrap_or(0);
    (width as i32, picture.lines().count() as i32)
}
