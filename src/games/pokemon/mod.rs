//! Pokémon: one engine (`battle`), played as a quick battle, an adventure or a simulation.

pub mod adventure;
pub mod battle;
pub mod data;
mod experience;
pub mod import;
pub mod pokedex;
pub mod quick;
pub mod simulator;
pub mod view;

pub use battle::event::{Cause, Event, FighterInfo, Hit, Outcome};
pub use experience::{Experience, TOP_LEVEL};

use crate::runtime::{GameCommand, GameEntry};

pub const ENTRY: GameEntry = GameEntry::new::<adventure::data::AdventureData>(&[
    GameCommand::of::<quick::args::BattleArgs>(),
    GameCommand::of::<adventure::args::AdventureArgs>(),
    GameCommand::of::<pokedex::args::DexArgs>(),
    GameCommand::of::<simulator::args::SimArgs>(),
]);
