//! Where an adventure stands: its save.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::{
    creature::Creature,
    world::{Item, Room, Spot, World},
};
use crate::{
    content::Id,
    engine::{GameId, InvalidSave, SaveState, SeededDice},
    games::pokemon::{
        battle::{Bout, Duel, Sides},
        data::{RuleSet, Species},
    },
};

pub const PARTY_SIZE: usize = 6;
pub(super) const MAX_OF_AN_ITEM: u32 = 999;

#[derive(Debug, Serialize, Deserialize)]
pub struct Journey {
    pub(super) room: Id<Room>,
    pub(super) at: Spot,
    pub(super) furthest: Id<Room>,
    /// The items lying in this room.
    pub(super) lying: Vec<(Spot, Id<Item>)>,
    /// Empty only on the porch, before the starter is chosen.
    pub(super) party: Vec<Creature>,
    pub(super) boxed: Vec<Creature>,
    pub(super) bag: BTreeMap<Id<Item>, u32>,
    pub(super) seen: BTreeSet<Id<Species>>,
    pub(super) caught: BTreeSet<Id<Species>>,
    /// Steps left before anything can be met.
    pub(super) calm: u32,
    pub(super) battles: u32,
    pub(super) finished: bool,
    pub(super) encounter: Option<Encounter>,
    pub(super) question: Option<Question>,
    pub(super) dice: SeededDice,
}

impl SaveState for Journey {
    const GAME: GameId = GameId("adventure");
}

#[derive(Debug, Serialize, Deserialize)]
pub(super) struct Encounter {
    /// Its vitals are the bout's, until it is caught.
    pub foe: Creature,
    pub boss: bool,
    /// The place in the party of the one who is out. The bout's copy of its vitals is kept equal.
    pub active: usize,
    /// The place of the move that a y repeats.
    pub repeat: usize,
    pub bout: Bout,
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
    pub fn duel(&self, world: &'static World, party: &[Creature]) -> Duel {
        let fighters = Sides {
            player: party[self.active].fighter(world),
            foe: self.foe.fighter(world),
        };
        Duel::new(&world.battle, RuleSet::Full, fighters)
    }
}

impl Journey {
    pub(super) fn new(world: &World, seed: u64) -> Self {
        let room = world.first_room();
        Self {
            room: room.clone(),
            at: world.rooms[room].map().top(),
            furthest: room.clone(),
            lying: Vec::new(),
            party: Vec::new(),
            boxed: Vec::new(),
            bag: BTreeMap::new(),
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
        let held = self.bag.entry(item.clone()).or_default();
        *held = (*held + count).min(MAX_OF_AN_ITEM);
    }

    pub(super) fn spend(&mut self, item: &Id<Item>) {
        self.bag.entry(item.clone()).and_modify(|held| *held -= 1);
        self.bag.retain(|_, held| *held > 0);
    }

    /// Everyone in the party counts as caught, whether by a ball or by evolving.
    pub(super) fn update_dex(&mut self) {
        for creature in self.party.iter().chain(self.boxed.last()) {
            self.seen.insert(creature.species.clone());
            self.caught.insert(creature.species.clone());
        }
    }

    pub(super) fn validate(&self, world: &'static World) -> Result<(), InvalidSave> {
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
        for (item, &count) in &self.bag {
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
        self.vet_encounter(world)?;
        self.vet_question()
    }

    fn vet_encounter(&self, world: &'static World) -> Result<(), InvalidSave> {
        let Some(encounter) = &self.encounter else {
            return Ok(());
        };
        encounter.foe.validate(world)?;
        let active = self.party.get(encounter.active);
        let agrees = active.is_some_and(|it| it.vitals == encounter.bout.vitals.player);
        InvalidSave::unless(agrees, "the Pokémon in the battle is not the party's")?;
        encounter
            .bout
            .validate(&encounter.duel(world, &self.party).fighters)
    }

    fn vet_question(&self) -> Result<(), InvalidSave> {
        let fighting = self.encounter.is_some();
        let sensible = match &self.question {
            None => true,
            Some(_) if self.party.is_empty() => false,
            Some(Question::Item) => true,
            Some(Question::Target(item)) => self.bag.contains_key(item),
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
