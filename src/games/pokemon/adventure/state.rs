//! Where an adventure stands: its save.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{
    Creature,
    data::{AdventureData, Item, Room, Spot, Trainer, TrainerRole},
};
use crate::{
    content::Id,
    engine::{GameId, InvalidSave, Inventory, Migration, SaveState, SeededDice},
    games::pokemon::{
        battle::{BattleSetup, BattleState, MAX_TEAM, Sides, migrate},
        data::{MAX_MOVES, Move, RuleSet, SpeciesData},
        open::Fight,
    },
};

pub const PARTY_SIZE: usize = MAX_TEAM;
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
    /// Unknown in a save from before there was a rival.
    #[serde(default)]
    pub(super) starter: Option<Id<SpeciesData>>,
    #[serde(default)]
    pub(super) beaten: BTreeSet<Id<Trainer>>,
    /// In this attempt. Above 0, the player is inside the League.
    #[serde(default)]
    pub(super) league_wins: usize,
    #[serde(default, rename = "duel")]
    pub(super) trainer_battle: Option<Box<TrainerBattle>>,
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

#[derive(Debug, Serialize, Deserialize)]
pub struct TrainerBattle {
    pub trainer: Id<Trainer>,
    pub fight: Fight,
    /// Its own, so that it changes nothing that a walk will meet.
    pub dice: SeededDice,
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
            starter: None,
            beaten: BTreeSet::new(),
            league_wins: 0,
            trainer_battle: None,
        }
    }

    pub(super) fn is_fighting(&self) -> bool {
        self.encounter.is_some() || self.trainer_battle.is_some()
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
        let resting = self.party.iter().filter(|_| self.encounter.is_none());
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
        self.validate_encounter(world)?;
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
        let is_free = self.encounter.is_none() && !self.party.is_empty();
        InvalidSave::unless(
            is_free || (self.trainer_battle.is_none() && !self.is_in_league()),
            "it is in two places at once",
        )?;
        let Some(challenge) = &self.trainer_battle else {
            return Ok(());
        };
        world.trainers.validate(&challenge.trainer)?;
        challenge.fight.validate(&world.battle)?;
        let entered = challenge
            .fight
            .rosters
            .player
            .members
            .iter()
            .map(|it| &it.species);
        InvalidSave::unless(
            entered.eq(self.party.iter().map(|it| &it.species)) && !challenge.fight.is_versus(),
            "the Pokémon in the battle are not the party's",
        )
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

    fn validate_question(&self, world: &'static AdventureData) -> Result<(), InvalidSave> {
        let fighting = self.encounter.is_some();
        let sensible = match &self.question {
            None => true,
            Some(_) if self.party.is_empty() || self.trainer_battle.is_some() => false,
            Some(question) if self.is_in_league() => *question == Question::Lead,
            Some(Question::Item) => true,
            Some(Question::Target(item)) => self.bag.has(item),
            Some(Question::Move | Question::Switch) => fighting,
            Some(Question::Lead | Question::Box | Question::Fly | Question::WhoseMoves) => {
                !fighting
            }
            Some(Question::Moves { member, picked }) => {
                let learnt = self
                    .party
                    .get(*member)
                    .map(|it| it.learnt(world, &self.beaten));
                let is_sound = |learnt: Vec<_>| picked.iter().all(|it| learnt.contains(&it));
                !fighting && picked.len() < MAX_MOVES && learnt.is_some_and(is_sound)
            }
            Some(Question::Swap(index)) => !fighting && *index < self.boxed.len(),
        };
        InvalidSave::unless(
            sensible,
            "it stopped at a prompt that cannot be asked there",
        )
    }
}
