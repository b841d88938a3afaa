//! The feats' YAML.

use std::{collections::BTreeMap, sync::Mutex};

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use crate::{
    content::{Bounded, GameData, Id, Label, Loader, Table},
    games::pokemon::{
        data::{BattleData, Charm},
        gauntlet::data::GauntletData,
    },
};

pub struct CareerData {
    pub gauntlet: GauntletData,
    pub feats: Table<Feat>,
    /// Each takes a whole run to find, and the rows of a sheet ask for the same day.
    pub(super) pars: Mutex<BTreeMap<Date, u32>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Feat {
    pub about: String,
    pub counts: Figure,
    pub goal: Bounded<1, 999_999>,
    pub charm: Option<Id<Charm>>,
    pub title: Option<Label>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Figure {
    // The most in one run.
    Fights,
    HardRoutes,
    Team,
    Charms,
    Hit,
    // In all runs together.
    Bosses,
    Guards,
    LowKnockOuts,
    OverPar,
    // Of what the trainer has.
    Rank,
    Streak,
    Days,
    Ribbons,
    CharmsFound,
    Shinies,
}

impl GameData for CareerData {
    const FOLDER: &'static str = BattleData::FOLDER;
    const TABLES: &'static [&'static str] = BattleData::TABLES;

    fn read(loader: &Loader) -> Option<Self> {
        let gauntlet = GauntletData::read(loader)?;
        Some(Self {
            feats: Feat::read_all(loader, &gauntlet.battle),
            gauntlet,
            pars: Mutex::default(),
        })
    }
}

impl Feat {
    pub fn read_all(loader: &Loader, battle: &BattleData) -> Table<Self> {
        let feats = loader.table::<Self>("feats");
        for (_, feat, place) in feats.places(loader) {
            if let Some(id) = &feat.charm {
                place.refer("charm", id, &battle.charms);
            }
        }
        feats
    }
}
