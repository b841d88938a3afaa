//! What is stored under a hero's name, and the `state` event that sums it up.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Progress, State, StateView};
use crate::{
    content::Id,
    engine::{GameId, Name, SaveState, SeededDice},
    games::dungeon::data::{Bag, Class, Item, Quest, Race, World},
};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Save {
    pub name: Name,
    /// What the Depths are dug from, whatever the dice have done since.
    pub seed: u64,
    pub dice: SeededDice,
    #[serde(rename = "chapter")]
    pub phase: Phase,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Phase {
    Race,
    Class {
        race: Id<Race>,
    },
    #[serde(rename = "tale")]
    Playing(Box<State>),
}

impl SaveState for Save {
    const GAME: GameId = GameId("dungeon");
}

/// Whatever has not been chosen yet is null.
#[derive(Default, Serialize, JsonSchema)]
pub struct Summary {
    name: Option<Name>,
    race: Option<Id<Race>>,
    class: Option<Id<Class>>,
    place: Option<String>,
    hp: Option<u32>,
    max_hp: Option<u32>,
    level: Option<u32>,
    xp: u32,
    gold: u32,
    weapon: Option<Id<Item>>,
    armour: Option<Id<Item>>,
    inventory: Bag,
    quests: BTreeMap<Id<Quest>, Progress>,
    finished: bool,
    pool: u32,
    max_pool: u32,
    floor: u32,
    deepest: u32,
}

impl Save {
    pub fn new(name: Name, seed: u64) -> Self {
        Self {
            name,
            seed,
            dice: SeededDice::new(seed),
            phase: Phase::Race,
        }
    }

    pub fn view(&self, world: &'static World) -> Option<StateView<'_>> {
        let name = &self.name;
        match &self.phase {
            Phase::Playing(state) => Some(StateView { world, name, state }),
            Phase::Race | Phase::Class { .. } => None,
        }
    }

    pub fn summary(&self, world: &'static World) -> Summary {
        let mut summary = self.view(world).map(summarise).unwrap_or_default();
        summary.name = Some(self.name.clone());
        if let Phase::Class { race } = &self.phase {
            summary.race = Some(race.clone());
        }
        summary
    }
}

fn summarise(state: StateView) -> Summary {
    let stats = state.stats();
    Summary {
        name: Some(stats.name),
        race: Some(stats.race),
        class: Some(stats.class),
        place: Some(state.place_name()),
        hp: Some(stats.hp),
        max_hp: Some(stats.max_hp),
        level: Some(stats.level),
        xp: stats.xp,
        gold: stats.gold,
        weapon: Some(stats.weapon),
        armour: Some(stats.armour),
        inventory: state.hero.bag.clone(),
        quests: state.quests.clone(),
        finished: state.is_finished(),
        pool: stats.pool,
        max_pool: stats.max_pool,
        floor: state.floor_number(),
        deepest: stats.deepest,
    }
}
