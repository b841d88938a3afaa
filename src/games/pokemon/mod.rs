//! Pokémon: one engine (`battle`), played in each of the other folders' modes.

pub mod adventure;
pub mod battle;
pub mod data;
mod experience;
pub mod import;
mod lookup;
pub mod open;
pub mod pokedex;
pub mod quick;
mod record;
pub mod simulator;
pub mod team;
pub mod view;

pub use battle::event::{Cause, Event, FighterInfo, Hit, Outcome};
pub use experience::{Experience, TOP_LEVEL};

use crate::runtime::{GameCommand, GameEntry};

pub const ENTRY: GameEntry = GameEntry::new::<adventure::data::AdventureData>(&[
    GameCommand::of::<quick::args::BattleArgs>(),
    GameCommand::of::<adventure::args::AdventureArgs>(),
    GameCommand::of::<team::args::TeamArgs>(),
    GameCommand::of::<pokedex::args::DexArgs>(),
    GameCommand::of::<simulator::args::SimArgs>(),
]);
