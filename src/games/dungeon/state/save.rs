//! What is stored under a hero's name, and the `state` event that sums it up.

use std::{collections::BTreeMap, marker::PhantomData};

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::{Progress, State, StateView};
use crate::{
    content::Id,
    engine::{GameId, Migration, Name, SaveState, SeededDice},
    games::dungeon::{
        data::{Bag, Class, Item, Quest, Race, World},
        event::Record,
        mode::DelveWorld,
    },
};

#[derive(Serialize, Deserialize)]
pub struct Save<W = World> {
    pub name: Name,
    /// What the Depths are dug from, whatever the dice have done since.
    pub seed: u64,
    pub dice: SeededDice,
    #[serde(rename = "chapter")]
    pub phase: Phase,
    /// The earlier delves under this name.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub past: Vec<Record>,
    #[serde(skip)]
    campaign: PhantomData<W>,
}

/// By hand, since `W` is only a marker and need not be `Clone`.
impl<W> Clone for Save<W> {
    fn clone(&self) -> Self {
        Self {
            name: self.name.clone(),
            dice: self.dice.clone(),
            phase: self.phase.clone(),
            past: self.past.clone(),
            ..*self
        }
    }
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

/// A world with a folder of saves, so that one name can have a story and a delve.
pub trait Campaign: 'static {
    const GAME: GameId;
    const MIGRATIONS: &[Migration] = &[];

    fn world(&self) -> &World;
}

impl Campaign for World {
    const GAME: GameId = GameId("dungeon");
    const MIGRATIONS: &[Migration] = &[note_looted_chests];

    fn world(&self) -> &World {
        self
    }
}

impl Campaign for DelveWorld {
    const GAME: GameId = GameId("delve");

    fn world(&self) -> &World {
        &self.0
    }
}

impl<W: Campaign> SaveState for Save<W> {
    const GAME: GameId = W::GAME;
    const MIGRATIONS: &[Migration] = W::MIGRATIONS;
}

/// Format 1 knew of opened chests only on the floor that the hero was on.
fn note_looted_chests(save: &mut Value) -> Option<()> {
    let Some(state) = save.pointer_mut("/chapter/tale") else {
        return Some(());
    };
    let floor = &state["floor"];
    let rooms = floor["rooms"].as_array().into_iter().flatten().enumerate();
    let empty = rooms.filter(|(_, room)| room["chest"] == false);
    let looted = empty
        .map(|(index, _)| json!([floor["number"], index]))
        .collect();
    state.as_object_mut()?.insert("looted".to_owned(), looted);
    Some(())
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
    #[serde(skip_serializing_if = "Option::is_none")]
    wearing: Option<Id<Item>>,
    /// Once a delve has ended.
    #[serde(skip_serializing_if = "Option::is_none")]
    score: Option<u32>,
}

impl<W> Save<W> {
    pub fn new(name: Name, seed: u64) -> Self {
        Self {
            name,
            seed,
            dice: SeededDice::new(seed),
            phase: Phase::Race,
            past: Vec::new(),
            campaign: PhantomData,
        }
    }

    pub fn view(&self, world: &'static World) -> Option<StateView<'_>> {
        let name = &self.name;
        match &self.phase {
            Phase::Playing(state) => Some(StateView { world, name, state }),
            Phase::Race | Phase::Class { .. } => None,
        }
    }

    /// How this delve ended, if it has.
    pub fn result(&self) -> Option<&Record> {
        match &self.phase {
            Phase::Playing(state) => state.result.as_ref(),
            Phase::Race | Phase::Class { .. } => None,
        }
    }

    pub fn records(&self) -> impl Iterator<Item = &Record> {
        self.past.iter().chain(self.result())
    }

    /// A new delve under the same name, which remembers the old ones.
    pub fn next_delve(&self, seed: u64) -> Self {
        Self {
            past: self.records().cloned().collect(),
            ..Self::new(self.name.clone(), seed)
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
        wearing: state.hero.worn_hat().cloned(),
        score: state.result.as_ref().map(|end| end.score),
    }
}
