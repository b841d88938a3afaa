//! The rules: what a [`StateView`](super::state::StateView) allows, and how a [`Turn`] changes it.

mod board;
mod can_act;
mod can_use;
mod combat;
mod digging;
mod fight;
mod foes;
mod inventory;
mod map;
mod quests;
mod relics;
mod round;
mod travel;
mod turn;
mod validate;

pub use board::LETTERS;
pub use can_act::{refuse, retort};
pub use digging::floor_dice;
pub use round::Move;
pub use turn::{Action, Turn};
pub use validate::all_known;
