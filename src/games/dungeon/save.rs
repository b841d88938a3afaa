//! What is stored under a hero's name, and the `state` event that sums it up.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{
    rules::{Bag, Now, Progress, Tale},
    world::{Class, Item, Quest, Race, World},
};
use crate::{
    content::Id,
    engine::{GameId, InvalidSave, Name, SaveState, SeededDice},
};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Save {
    pub name: Name,
    /// What the Depths are dug from, whatever the dice have done since.
    pub seed: u64,
    pub dice: SeededDice,
    pub chapter: Chapter,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Chapter {
    Race,
    Class { race: Id<Race> },
    Tale(Box<Tale>),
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
            chapter: Chapter::Race,
        }
    }

    pub fn now(&self, world: &'static World) -> Option<Now<'_>> {
        let name = &self.name;
        match &self.chapter {
            Chapter::Tale(tale) => Some(Now { world, name, tale }),
            Chapter::Race | Chapter::Class { .. } => None,
        }
    }

    pub fn validate(&self, world: &'static World) -> Result<(), InvalidSave> {
        if let Chapter::Class { race } = &self.chapter {
            world.races.validate(race)?;
        }
        self.now(world).map_or(Ok(()), Now::validate)
    }

    pub fn summary(&self, world: &'static World) -> Summary {
        let mut summary = self.now(world).map(summarise).unwrap_or_default();
        summary.name = Some(self.name.clone());
        if let Chapter::Class { race } = &self.chapter {
            summary.race = Some(race.clone());
        }
        summary
    }
}

fn summarise(now: Now) -> Summary {
    let sheet = now.sheet();
    Summary {
        name: Some(sheet.name),
        race: Some(sheet.race),
        class: Some(sheet.class),
        place: Some(now.place_name()),
        hp: Some(sheet.hp),
        max_hp: Some(sheet.max_hp),
        level: Some(sheet.level),
        xp: sheet.xp,
        gold: sheet.gold,
        weapon: Some(sheet.weapon),
        armour: Some(sheet.armour),
        inventory: now.tale.hero.bag.clone(),
        quests: now.tale.quests.clone(),
        finished: now.is_finished(),
        pool: sheet.pool,
        max_pool: sheet.max_pool,
        floor: now.floor_number(),
        deepest: sheet.deepest,
    }
}
