//! Where an adventure stands: its save.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::{
    Creature,
    data::{AdventureData, Item, Room, Spot, Trainer, TrainerRole},
    migrate::{self, Format2},
};
use crate::{
    content::Id,
    engine::{GameId, InvalidSave, Inventory, Migration, SaveState, SeededDice},
    games::pokemon::{
        battle::MAX_TEAM,
        data::{Charm, MAX_MOVES, Move, SpeciesData},
        open::Fight,
    },
};

pub const PARTY_SIZE: usize = MAX_TEAM;
pub(super) const MAX_OF_AN_ITEM: u32 = 999;

#[derive(Clone, Debug, Serialize, Deserialize)]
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
    pub(super) battle: Option<Box<Battle>>,
    pub(super) question: Option<Question>,
    pub(super) dice: SeededDice,
    /// Unknown in a save from before there was a rival.
    #[serde(default)]
    pub(super) starter: Option<Id<SpeciesData>>,
    #[serde(default)]
    pub(super) beaten: BTreeSet<Id<Trainer>>,
    /// In this attempt. Above 0, the player is inside the League.
    #[serde(default)]
    pub(super) league_wins: usize,
    pub(super) coins: u32,
    /// All that are owned, whether or not someone holds them.
    pub(super) charms: BTreeSet<Id<Charm>>,
    /// Defeats by trainers since the last first win.
    pub(super) setbacks: u32,
    /// Badges bound its levels, unless it was begun before they did.
    pub(super) is_capped: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) format_2: Option<Box<Format2>>,
}

impl SaveState for State {
    const GAME: GameId = GameId("adventure");
    const MIGRATIONS: &[Migration] = &[migrate::add_teams, migrate::to_one_battle];
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Battle {
    pub against: Foe,
    /// Its copy of the party's vitals is kept equal.
    pub fight: Fight,
    /// Its own, so that it changes nothing that a walk will meet.
    pub dice: SeededDice,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Foe {
    Wild { boss: bool },
    Trainer(Id<Trainer>),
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
    WhoseMoves,
    Moves {
        member: usize,
        picked: Vec<Id<Move>>,
    },
    Shop,
    Charm,
    Holder(Id<Charm>),
}

impl Battle {
    pub fn trainer(&self) -> Option<&Id<Trainer>> {
        match &self.against {
            Foe::Trainer(id) => Some(id),
            Foe::Wild { .. } => None,
        }
    }

    pub fn is_boss(&self) -> bool {
        self.against == Foe::Wild { boss: true }
    }

    /// The place in the party of the one who is out.
    pub fn active(&self) -> usize {
        self.fight.battle.teams.player.active.into()
    }

    /// The wild Pokémon, as it stands now.
    pub fn wild(&self) -> Creature {
        let vitals = self.fight.battle.teams.foe.members[0];
        Creature::of(&self.fight.rosters.foe.members[0], vitals)
    }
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
            battle: None,
            question: None,
            dice: SeededDice::new(seed),
            starter: None,
            beaten: BTreeSet::new(),
            league_wins: 0,
            coins: world.rules.money.start.get(),
            charms: BTreeSet::new(),
            setbacks: 0,
            is_capped: true,
            format_2: None,
        }
    }

    pub(super) fn is_fighting(&self) -> bool {
        self.battle.is_some()
    }

    pub(super) fn wild_battle(&self) -> Option<&Battle> {
        self.battle.as_deref().filter(|it| it.trainer().is_none())
    }

    pub(super) fn is_in_league(&self) -> bool {
        self.league_wins > 0
    }

    pub(super) fn best_level(&self) -> u32 {
        self.party.iter().map(Creature::level).max().unwrap_or(0)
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
        for species in self.seen.iter().chain(&self.caught).chain(&self.starter) {
            world.battle.pokemon.validate(species)?;
        }
        for creature in self.party.iter().chain(&self.boxed) {
            creature.validate(world)?;
        }
        let resting = self.party.iter().filter(|_| !self.is_fighting());
        InvalidSave::unless(
            !resting
                .chain(&self.boxed)
                .any(|it| it.vitals.is_transformed()),
            "a Pokémon is transformed outside a battle",
        )?;
        InvalidSave::unless_within("the party's size", self.party.len(), 0..=PARTY_SIZE)?;
        let on_the_porch = self.party.is_empty() && self.caught.is_empty();
        let able = on_the_porch || self.party.iter().any(Creature::is_healthy);
        InvalidSave::unless(able, "nobody in the party can battle")?;
        self.validate_charms(world)?;
        self.validate_battle(world)?;
        self.validate_trainers(world)?;
        self.validate_question(world)
    }

    fn validate_trainers(&self, world: &'static AdventureData) -> Result<(), InvalidSave> {
        for trainer in &self.beaten {
            world.trainers.validate(trainer)?;
        }
        let most = world
            .trainers_in(TrainerRole::League)
            .count()
            .saturating_sub(1);
        InvalidSave::unless_within("the wins in the League", self.league_wins, 0..=most)?;
        let is_free = self.wild_battle().is_none() && !self.party.is_empty();
        InvalidSave::unless(
            is_free || !self.is_in_league(),
            "it is in two places at once",
        )
    }

    fn validate_charms(&self, world: &AdventureData) -> Result<(), InvalidSave> {
        for charm in &self.charms {
            world.battle.charms.validate(charm)?;
        }
        let mut spare = self.charms.clone();
        let mut held = self
            .party
            .iter()
            .chain(&self.boxed)
            .flat_map(|it| &it.charm);
        InvalidSave::unless(
            held.all(|it| spare.remove(it)),
            "a charm is held that is not owned",
        )
    }

    fn validate_battle(&self, world: &'static AdventureData) -> Result<(), InvalidSave> {
        let Some(battle) = &self.battle else {
            return Ok(());
        };
        let fight = &battle.fight;
        fight.validate(&world.battle)?;
        let entered = fight.rosters.player.members.iter();
        let vitals = fight.battle.teams.player.members.iter();
        InvalidSave::unless(
            entered
                .cloned()
                .eq(self.party.iter().map(|it| it.entrant(world)))
                && vitals.eq(self.party.iter().map(|it| &it.vitals))
                && !fight.is_versus(),
            "the Pokémon in the battle are not the party's",
        )?;
        if let Some(trainer) = battle.trainer() {
            return world.trainers.validate(trainer).map(drop);
        }
        let wild = battle.wild();
        wild.validate(world)?;
        InvalidSave::unless(
            fight.rosters.foe.members == [wild.entrant(world)] && !fight.battle.is_replacing(),
            "no wild Pokémon battles like that",
        )
    }

    fn validate_question(&self, world: &'static AdventureData) -> Result<(), InvalidSave> {
        let fighting = self.is_fighting();
        let has_bag = !fighting || self.wild_battle().is_some();
        let sensible = match &self.question {
            None => true,
            Some(_) if self.party.is_empty() => false,
            Some(Question::Item) => has_bag,
            Some(Question::Target(item)) => has_bag && self.bag.has(item),
            Some(Question::Move | Question::Switch) => self
                .battle
                .as_ref()
                .is_some_and(|it| !it.fight.battle.is_replacing()),
            Some(Question::Lead | Question::Charm) => !fighting,
            Some(Question::Holder(charm)) => !fighting && self.charms.contains(charm),
            Some(_) if fighting || self.is_in_league() => false,
            Some(Question::Box | Question::Fly | Question::WhoseMoves | Question::Shop) => true,
            Some(Question::Moves { member, picked }) => {
                let learnt = self
                    .party
                    .get(*member)
                    .map(|it| it.learnt(world, &self.beaten));
                let is_sound = |learnt: Vec<_>| picked.iter().all(|it| learnt.contains(&it));
                picked.len() < MAX_MOVES && learnt.is_some_and(is_sound)
            }
            Some(Question::Swap(index)) => *index < self.boxed.len(),
        };
        InvalidSave::unless(
            sensible,
            "it stopped at a prompt that cannot be asked there",
        )
    }
}
