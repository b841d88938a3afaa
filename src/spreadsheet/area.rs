//! A block of cells, as XLSX names it: `B2:D9`.

use std::{fmt, ops::RangeInclusive};

/// Its rows and columns count from 1.
#[derive(Clone, Copy)]
pub struct Area {
    pub top: u32,
    pub left: u32,
    pub bottom: u32,
    pub right: u32,
}

impl Area {
    /// One cell is an area too.
    pub fn parse(text: &str) -> Option<Self> {
        let corner = |address: &str| {
            let (letters, row) = address.split_at(address.find(|c: char| c.is_ascii_digit())?);
            let letters = letters.bytes().filter(u8::is_ascii_alphabetic).take(4);
            let column = letters.fold(0, |sum, letter| sum * 26 + u32::from(letter & 0x1F));
            Some((row.parse().ok()?, column))
        };
        let (first, last) = text.split_once(':').unwrap_or((text, text));
        let ((top, left), (bottom, right)) = (corner(first)?, corner(last)?);
        (top <= bottom && left <= right).then_some(Self {
            top,
            left,
            bottom,
            right,
        })
    }

    pub fn columns(self) -> RangeInclusive<u32> {
        self.left..=self.right
    }
}

impl fmt::Display for Area {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let [left, right] = [self.left, self.right].map(column_name);
        write!(f, "{left}{}:{right}{}", self.top, self.bottom)
    }
}

/// `A` for 1, and `AA` for 27.
pub fn column_name(column: u32) -> String {
    let Some(before) = column.checked_sub(1) else {
        return String::new();
    };
    let letter = char::from(b'A' + (before % 26) as u8);
    format!("{}{letter}", column_name(before / 26))
}
