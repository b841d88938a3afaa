//! The pet's little screen, as cells that pictures are stamped on.

use crate::{engine::Colour, ui::RenderOptions};

/// The stage, which every size of canvas has. Its top left is (0, 0).
pub(super) const WIDTH: i32 = 34;
const HEIGHT: i32 = 6;
pub(super) const FLOOR: i32 = HEIGHT - 1;
/// What a larger canvas adds on each side of the stage, and above it.
const MARGIN: i32 = 12;
const HEADROOM: i32 = 2;

type Cell = (char, Colour);

pub(super) struct Canvas {
    cells: Vec<Vec<Cell>>,
    left: i32,
    top: i32,
}

impl Canvas {
    /// The largest that fits, but never less than the stage.
    pub fn within(columns: usize, rows: usize) -> Self {
        let is_wide = columns >= (WIDTH + 2 * MARGIN) as usize;
        let is_tall = is_wide && rows >= (HEIGHT + HEADROOM) as usize;
        let (left, top) = (-MARGIN * i32::from(is_wide), -HEADROOM * i32::from(is_tall));
        let row = vec![(' ', Colour::Plain); (WIDTH - 2 * left) as usize];
        let cells = vec![row; (HEIGHT - top) as usize];
        Self { cells, left, top }
    }

    pub fn left(&self) -> i32 {
        self.left
    }

    pub fn top(&self) -> i32 {
        self.top
    }

    pub fn width(&self) -> usize {
        self.cells[0].len()
    }

    pub fn height(&self) -> usize {
        self.cells.len()
    }

    /// One row of ASCII. Its leading spaces are see-through, and what falls outside is cut off.
    pub fn put(&mut self, x: i32, y: i32, colour: Colour, text: &str) {
        let (x, y) = (x - self.left, y - self.top);
        let Some(row) = usize::try_from(y).ok().and_then(|y| self.cells.get_mut(y)) else {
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
        let paint =
            |run: &[Cell]| look.paint(run[0].1, run.iter().map(|&(c, _)| c).collect::<String>());
        let row = |row: &Vec<Cell>| row.chunk_by(|a, b| a.1 == b.1).map(paint).collect();
        self.cells.iter().map(row).collect()
    }
}

/// Columns and rows.
pub(super) fn size(picture: &str) -> (i32, i32) {
    let width = picture.lines().map(str::len).max().unwrap_or(0);
    (width as i32, picture.lines().count() as i32)
}
