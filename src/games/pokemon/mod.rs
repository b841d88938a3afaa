//! Pokémon: one engine (`battle`), played in each of the other folders' modes.

pub mod adventure;
mod args;
pub mod battle;
pub mod code;
pub mod data;
pub mod edition;
mod experience;
pub mod friends;
pub mod gauntlet;
pub mod import;
mod lookup;
mod move_menu;
pub mod open;
pub mod pokedex;
pub mod quick;
mod record;
pub mod simulator;
pub mod team;
mod trainer;
pub mod view;

pub use battle::event::{Cause, Event, FighterInfo, Hit, Outcome};
pub use experience::{Experience, TOP_LEVEL};

use self::adventure::data::AdventureData;
use crate::{
    content::{GameData, Loader},
    runtime::{GameCommand, GameEntry, Shelf},
};

const POKEMON: Shelf = Shelf::Group {
    title: "Pokémon",
    blurb: "battles, teams, gauntlet, adventure",
};
const RECORDS: Shelf = Shelf::Group {
    title: "Records",
    blurb: "your calendar and feats, and the Pokédex",
};

/// Every mode's tables, for `data check`.
struct AllData;

impl GameData for AllData {
    const FOLDER: &'static str = AdventureData::FOLDER;
    const TABLES: &'static [&'static str] = AdventureData::TABLES;

    fn read(loader: &Loader) -> Option<Self> {
        let battle = &AdventureData::read(loader)?.battle;
        gauntlet::career::data::Feat::read_all(loader, battle);
        gauntlet::data::Rules::read(loader, battle).map(|_| Self)
    }
}

pub const ENTRY: GameEntry = GameEntry::new::<AllData>(&[
    GameCommand::of::<args::BattleArgs>(),
    GameCommand::of::<adventure::args::AdventureArgs>(),
    GameCommand::of::<team::args::TeamArgs>(),
    GameCommand::of::<gauntlet::args::GauntletArgs>(),
    GameCommand::of::<gauntlet::args::DailyArgs>(),
    GameCommand::of::<friends::args::ReplayArgs>(),
    GameCommand::of::<friends::args::RaceArgs>(),
    GameCommand::of::<gauntlet::career::args::TrainerArgs>(),
    GameCommand::of::<pokedex::args::DexArgs>(),
    GameCommand::of::<simulator::args::SimArgs>(),
]);
