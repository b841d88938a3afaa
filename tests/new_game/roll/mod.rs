//! Roll: throw dice and keep the total. The smallest game that has every part.

mod args;
mod data;
mod event;
mod game;
mod parse;
mod prompts;
mod rules;
mod state;
mod view;

pub use self::{data::Data, event::Event, game::Roll, prompts::Throw, view::RollView};
use pocket_arcade::runtime::{GameCommand, GameEntry};

pub const ENTRY: GameEntry = GameEntry::new::<Data>(&[GameCommand::of::<args::RollArgs>()]);
