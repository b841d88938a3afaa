//! The answers of a game so far, and a digest of what they led to.

use serde::{Deserialize, Serialize};

use super::{Bits, Reader};
use crate::engine::{Digest, Prompt};

/// More than any code could hold.
const MAX_MOVES: usize = 2_600;
const COUNT_BITS: u32 = 6;
const MOVE_BITS: u32 = 1;

/// A choice of a game that has codes.
pub trait Move: Clone + PartialEq {
    /// Whether it changes the game, as a hint or a page does not.
    fn is_move(&self) -> bool;

    fn place_in(&self, prompt: &Prompt<Self>) -> Option<usize> {
        moves(prompt).position(|it| it == self)
    }

    /// So a code can hold no move that the game would not have offered.
    fn at(place: usize, prompt: &Prompt<Self>) -> Option<Self> {
        moves(prompt).nth(place).cloned()
    }
}

fn moves<C: Move>(prompt: &Prompt<C>) -> impl Iterator<Item = &C> {
    let choices = prompt.items.iter().map(|item| &item.choice);
    choices.filter(|it| it.is_move())
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct History {
    /// Each by its place among the moves of its prompt.
    pub moves: Vec<usize>,
    /// Of all the events that they gave. Other rules give others, whatever their version says.
    digest: u32,
}

impl History {
    /// With one more move. `None` once it is of no use for a code.
    pub fn after<'a, E: Serialize + 'a>(
        mut self,
        place: Option<usize>,
        events: impl Iterator<Item = &'a E>,
    ) -> Option<Self> {
        self.moves.push(place?);
        let told = serde_json::to_vec(&Vec::from_iter(events)).ok()?;
        self.digest = Digest::EMPTY
            .and(self.digest.to_le_bytes())
            .and(told)
            .short();
        (self.moves.len() <= MAX_MOVES).then_some(self)
    }

    pub(super) fn write(&self, bits: &mut Bits) {
        bits.fixed(self.digest, u32::BITS);
        bits.number(self.moves.len() as u64, COUNT_BITS);
        for &place in &self.moves {
            bits.number(place as u64, MOVE_BITS);
        }
    }

    pub(super) fn read(bits: &mut Reader) -> Option<Self> {
        let digest = bits.fixed(u32::BITS)?;
        let count = bits.number(COUNT_BITS).filter(|&it| it <= MAX_MOVES)?;
        let moves = (0..count).map(|_| bits.number(MOVE_BITS));
        Some(Self {
            moves: moves.collect::<Option<_>>()?,
            digest,
        })
    }
}
