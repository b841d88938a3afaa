//! Numbers packed into as few bits as their usual size allows.

use std::slice;

use crate::content::{Id, Table};

/// A number this many times its usual size is written with its width instead.
const MAX_MULTIPLE: u64 = 8;
/// Holds any width up to 64.
const WIDTH_BITS: u32 = 7;
/// The lists in a code are teams, moves, charms and rules.
const LIST_BITS: u32 = 1;

#[derive(Clone, Debug, Default)]
pub struct Bits(Vec<bool>);

/// Each method reads what that of [`Bits`] wrote. `None` is the end, or a number out of range.
pub struct Reader<'a>(slice::Iter<'a, bool>);

impl Bits {
    pub fn reader(&self) -> Reader<'_> {
        Reader(self.0.iter())
    }

    pub(super) fn as_slice(&self) -> &[bool] {
        &self.0
    }

    pub(super) fn append(&mut self, other: &Self) {
        self.0.extend(&other.0);
    }

    pub fn flag(&mut self, flag: bool) -> &mut Self {
        self.0.push(flag);
        self
    }

    /// The lowest `width` bits.
    pub fn fixed(&mut self, value: impl Into<u64>, width: u32) -> &mut Self {
        let value = value.into();
        self.0
            .extend((0..width).rev().map(|at| (value >> at) & 1 == 1));
        self
    }

    /// Any number, but shortest if it fits in `usual` bits: a Rice code, with an escape.
    pub fn number(&mut self, value: impl Into<u64>, usual: u32) -> &mut Self {
        let value = value.into();
        let multiple = (value >> usual).min(MAX_MULTIPLE);
        self.0.extend((0..multiple).map(|_| true));
        if multiple < MAX_MULTIPLE {
            return self.flag(false).fixed(value, usual);
        }
        let width = u64::BITS - value.leading_zeros();
        self.fixed(width, WIDTH_BITS).fixed(value, width)
    }

    pub fn option(&mut self, value: Option<u32>, usual: u32) -> &mut Self {
        match value {
            Some(value) => self.flag(true).number(value, usual),
            None => self.flag(false),
        }
    }

    /// Before the items of a list.
    pub fn count<T>(&mut self, items: &[T]) -> &mut Self {
        self.number(items.len() as u64, LIST_BITS)
    }

    /// By their places, which only the same edition can read. `None` if one is not in the table.
    pub fn ids<T>(&mut self, ids: &[Id<T>], table: &Table<T>) -> Option<&mut Self> {
        self.count(ids);
        for id in ids {
            self.fixed(table.position(id)? as u64, place_bits(table));
        }
        Some(self)
    }
}

fn place_bits<T>(table: &Table<T>) -> u32 {
    usize::BITS - table.len().leading_zeros()
}

impl Reader<'_> {
    pub(super) fn rest(&mut self) -> Bits {
        Bits(self.0.by_ref().copied().collect())
    }

    pub fn flag(&mut self) -> Option<bool> {
        self.0.next().copied()
    }

    pub fn fixed<N: TryFrom<u64>>(&mut self, width: u32) -> Option<N> {
        let push = |value: u64, _| Some(value.checked_mul(2)? + u64::from(self.flag()?));
        (0..width).try_fold(0, push)?.try_into().ok()
    }

    pub fn number<N: TryFrom<u64>>(&mut self, usual: u32) -> Option<N> {
        for multiple in 0..MAX_MULTIPLE {
            if !self.flag()? {
                let low: u64 = self.fixed(usual)?;
                return ((multiple << usual) | low).try_into().ok();
            }
        }
        let width = self.fixed(WIDTH_BITS)?;
        self.fixed(width)
    }

    pub fn option(&mut self, usual: u32) -> Option<Option<u32>> {
        match self.flag()? {
            true => self.number(usual).map(Some),
            false => Some(None),
        }
    }

    pub fn list<T>(
        &mut self,
        most: usize,
        mut item: impl FnMut(&mut Self) -> Option<T>,
    ) -> Option<Vec<T>> {
        let count = self.number(LIST_BITS).filter(|&count| count <= most)?;
        (0..count).map(|_| item(self)).collect()
    }

    pub fn ids<T>(&mut self, most: usize, table: &Table<T>) -> Option<Vec<Id<T>>> {
        self.list(most, |bits| {
            table.ids().nth(bits.fixed(place_bits(table))?).cloned()
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_number_comes_back_whatever_its_usual_size() {
        for usual in [0, 1, 7, 30] {
            for value in (0..64).flat_map(|at| [(1 << at) - 1, 1 << at, u64::MAX >> at]) {
                let mut bits = Bits::default();
                bits.number(value, usual).flag(true);
                let mut reader = bits.reader();
                assert_eq!(reader.number::<u64>(usual), Some(value));
                assert_eq!((reader.flag(), reader.flag()), (Some(true), None));
            }
        }
    }
}
