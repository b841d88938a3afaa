//! Which orders are open to a side, and how the game picks one for it.

use super::{Aimed, Bout, Duel, Order, Side};
use crate::{engine::Dice, games::pokemon::data::Tactics};

impl Duel {
    /// PP counts only under the full rules.
    pub fn can_use(&self, bout: &Bout, side: Side, slot: usize) -> bool {
        slot < self.aimed[side].len() && (self.full.is_none() || bout.vitals[side].pp[slot] > 0)
    }

    #[inline(always)]
    pub fn order_by(
        &self,
        tactics: Tactics,
        bout: &Bout,
        side: Side,
        dice: &mut impl Dice,
    ) -> Order {
        let moves = &self.aimed[side];
        let mut any_of = |count: usize| dice.roll(0..=count as u32 - 1) as usize;
        if self.full.is_none() && tactics == Tactics::Random {
            return Order::Move(any_of(moves.len()));
        }
        if let Some(order) = bout.vitals[side].committed_order() {
            return order;
        }
        let mut usable = (0..moves.len()).filter(|&slot| self.can_use(bout, side, slot));
        let slot = match tactics {
            Tactics::Sharp => usable.rev().max_by_key(|&slot| self.promise(&moves[slot])),
            Tactics::Random => match usable.clone().count() {
                0 => None,
                count => usable.nth(any_of(count)),
            },
        };
        slot.map_or(Order::Fallback, Order::Move)
    }

    /// Proportional to the damage that a move deals in an average turn.
    fn promise(&self, aimed: &Aimed) -> u64 {
        let does = aimed.known.does;
        let promise = self.full.map_or(does.power.get() * 100, |_| does.worth());
        aimed.effectiveness.of(promise.into())
    }
}
