//! One of something for the player, and one for the foe.

use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

pub use crate::engine::Side;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sides<T> {
    pub player: T,
    pub foe: T,
}

impl<T> Sides<T> {
    pub fn map<U>(self, mut change: impl FnMut(T) -> U) -> Sides<U> {
        Sides {
            player: change(self.player),
            foe: change(self.foe),
        }
    }

    /// With `viewer`'s as the player's.
    pub fn seen_by(mut self, viewer: Side) -> Self {
        if viewer == Side::Foe {
            std::mem::swap(&mut self.player, &mut self.foe);
        }
        self
    }

    /// The player's first.
    pub fn each(mut make: impl FnMut(Side) -> T) -> Self {
        Self {
            player: make(Side::Player),
            foe: make(Side::Foe),
        }
    }
}

impl<T> Index<Side> for Sides<T> {
    type Output = T;

    fn index(&self, side: Side) -> &T {
        match side {
            Side::Player => &self.player,
            Side::Foe => &self.foe,
        }
    }
}

impl<T> IndexMut<Side> for Sides<T> {
    fn index_mut(&mut self, side: Side) -> &mut T {
        match side {
            Side::Player => &mut self.player,
            Side::Foe => &mut self.foe,
        }
    }
}
