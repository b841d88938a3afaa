//! Where an adventure stands: its save.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{
    Creature,
    data::{AdventureData, Item, Room, Spot},
};
use crate::{
    content::Id,
    engine::{GameId, InvalidSave, Inventory, Migration, SaveState, SeededDice},
    games::pokemon::{
        battle::{BattleSetup, BattleState, Sides, migrate},
        data::{RuleSet, SpeciesData},
    },
};

pub const PARTY_SIZE: usize = 6;
pub(super) const MAX_OF_AN_ITEM: u32 = 999;

#[derive(Debug, Serialize, Deserialize)]
pub struct State {
    pub(super) room: Id<Room>,
    pub(super) at: Spot,
    pub(super) furthest: Id<Room>,
    /// The items lying in this room.
    pub(super) lying: Vec<(Spot, Id<Item>)>,
    /// Empty only on the porch, before the starter is chosen.
    pub(super) party: Vec<Creature>,
    pub(super) boxed: Vec<Creature>,
    pub(super) bag: Inventory<Id<Item>>,
    pub(super) seen: BTreeSet<Id<SpeciesData>>,
    pub(super) caught: BTreeSet<Id<SpeciesData>>,
    /// Steps left before anything can be met.
    pub(super) calm: u32,
    pub(super) battles: u32,
    pub(super) finished: bool,
    pub(super) encounter: Option<Encounter>,
    pub(super) question: Option<Question>,
    pub(super) dice: SeededDice,
}

impl SaveState for State {
    const GAME: GameId = GameId("adventure");
    const MIGRATIONS: &[Migration] = &[add_teams];
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Encounter {
    /// Its vitals are the battle's, until it is caught.
    pub foe: Creature,
    pub boss: bool,
    /// The place of the move that a y repeats.
    pub repeat: usize,
    /// Its copy of the party's vitals is kept equal.
    pub battle: BattleState,
}

/// A prompt that a verb without its object leads to.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Question {
    Move,
    Item,
    Target(Id<Item>),
    Switch,
    Lead,
    Box,
    /// Who makes way for this one from the box.
    Swap(usize),
    Fly,
}

impl Encounter {
    pub fn setup(&self, world: &'static AdventureData, party: &[Creature]) -> BattleSetup {
        let teams = Sides {
            player: party.iter().map(|it| it.fighter(world)).collect(),
            foe: vec![self.foe.fighter(world)],
        };
        BattleSetup::new(&world.battle, RuleSet::Full, teams)
    }

    /// The place in the party of the one who is out.
    pub fn active(&self) -> usize {
        self.battle.teams.player.active.into()
    }
}

/// Format 2 has the whole party in the battle's state.
fn add_teams(state: &mut Value) -> Option<()> {
    let party = state.get("party")?.as_array()?.iter();
    let party = party.map(|it| it["vitals"].clone()).collect();
    let encounter = state.get_mut("encounter").filter(|it| !it.is_null());
    encounter.map_or(Some(()), |encounter| {
        let active = encounter.as_object_mut()?.shift_remove("active")?;
        migrate::to_teams(encounter, Some((party, active)))
    })
}

impl State {
    pub(super) fn new(world: &AdventureData, seed: u64) -> Self {
        let room = world.first_room();
        Self {
            room: room.clone(),
            at: world.rooms[room].map().top(),
            furthest: room.clone(),
            lying: Vec::new(),
            party: Vec::new(),
            boxed: Vec::new(),
            bag: Inventory::default(),
            seen: BTreeSet::new(),
            caught: BTreeSet::new(),
            calm: 0,
            battles: 0,
            finished: false,
            encounter: None,
            question: None,
            dice: SeededDice::new(seed),
        }
    }

    pub(super) fn stock(&mut self, item: &Id<Item>, count: u32) {
        self.bag
            .set(item, (self.bag.count(item) + count).min(MAX_OF_AN_ITEM));
    }

    /// Everyone in the party counts as caught, whether by a ball or by evolving.
    pub(super) fn update_dex(&mut self) {
        for creature in self.party.iter().chain(self.boxed.last()) {
            self.seen.insert(creature.species.clone());
            self.caught.insert(creature.species.clone());
        }
    }

    pub(super) fn validate(&self, world: &'static AdventureData) -> Result<(), InvalidSave> {
        world.rooms.validate(&self.furthest)?;
        let map = world.rooms.validate(&self.room)?.map();
        let on_the_way = map.ways_from(map.top()).contains_key(&self.at);
        InvalidSave::unless(
            on_the_way && map.tile(self.at).can_be_stood_on(),
            "the trainer is in a wall",
        )?;
        for (_, item) in &self.lying {
            world.items.validate(item)?;
        }
        for (item, count) in self.bag.iter() {
            world.items.validate(item)?;
            InvalidSave::unless_within("an item's count", count, 1..=MAX_OF_AN_ITEM)?;
        }
        for species in self.seen.iter().chain(&self.caught) {
            world.battle.pokemon.validate(species)?;
        }
        for creature in self.party.iter().chain(&self.boxed) {
            creature.validate(world)?;
        }
        InvalidSave::unless_within("the party's size", self.party.len(), 0..=PARTY_SIZE)?;
        let on_the_porch = self.party.is_empty() && self.caught.is_empty();
        let able = on_the_porch || self.party.iter().any(Creature::is_healthy);
        InvalidSave::unless(able, "nobody in the party can battle")?;
        self.validate_encounter(world)?;
        self.validate_question()
    }

    fn validate_encounter(&self, world: &'static AdventureData) -> Result<(), InvalidSave> {
        let Some(encounter) = &self.encounter else {
            return Ok(());
        };
        encounter.foe.validate(world)?;
        let members = encounter.battle.teams.player.members.iter();
        let agrees = members.eq(self.party.iter().map(|it| &it.vitals));
        InvalidSave::unless(agrees, "the Pokémon in the battle is not the party's")?;
        encounter
            .setup(world, &self.party)
            .validate(&encounter.battle)?;
        InvalidSave::unless(
            !encounter.battle.is_replacing(),
            "a fainted Pokémon is battling",
        )
    }

    fn validate_question(&self) -> Result<(), InvalidSave> {
        let fighting = self.encounter.is_some();
        let sensible = match &self.question {
            None => true,
            Some(_) if self.party.is_empty() => false,
            Some(Question::Item) => true,
            Some(Question::Target(item)) => self.bag.has(item),
            Some(Question::Move | Question::Switch) => fighting,
            Some(Question::Lead | Question::Box | Question::Fly) => !fighting,
            Some(Question::Swap(index)) => !fighting && *index < self.boxed.len(),
        };
        InvalidSave::unless(
            sensible,
            "it stopped at a prompt that cannot be asked there",
        )
    }
}
