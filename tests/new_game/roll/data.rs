//! `roll/dice.yaml`: the dice that a pack adds.

use pocket_arcade::content::{Bounded, GameData, Loader, Table};
use serde::Deserialize;

pub struct Data {
    pub dice: Table<Die>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Die {
    pub sides: Bounded<2, 100>,
}

impl GameData for Data {
    const FOLDER: &str = "roll";
    const TABLES: &[&str] = &["dice"];

    fn read(loader: &Loader) -> Option<Self> {
        let dice = loader.table("dice");
        Some(Self { dice })
    }
}
