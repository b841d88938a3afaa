//! The rules: what a [`StateView`](super::state::StateView) allows, and how a [`Turn`] changes it.

mod can_act;
mod can_use;
mod combat;
mod digging;
mod fight;
mod inventory;
mod map;
mod quests;
mod round;
mod travel;
mod turn;
mod validate;

pub use can_act::{refuse, retort};
pub use digging::floor_dice;
pub use turn::{Action, Turn};
pub use validate::all_known;
