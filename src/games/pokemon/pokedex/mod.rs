//! The Pokédex: everything known about a species, gathered in one entry.

pub mod args;
mod browse;
pub mod view;

use std::collections::{BTreeMap, BTreeSet, HashMap};

use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::Serialize;

use super::{
    adventure::data::{AdventureData, Evolution},
    data::{BattleData, KnownMove, Multiplier, RuleSet, Species, SpeciesData},
    view::effects_in_words,
};
use crate::content::Id;

type Text = &'static str;

pub struct Dex {
    world: &'static AdventureData,
    parents: HashMap<&'static Id<SpeciesData>, Link>,
    ribbons: BTreeMap<Id<SpeciesData>, u32>,
    shinies: BTreeSet<Id<SpeciesData>>,
}

#[derive(Debug, Serialize, JsonSchema)]
#[serde(tag = "event", rename = "pokemon")]
pub struct Entry {
    pub number: Option<u32>,
    pub name: Text,
    pub types: Vec<String>,
    pub hp: u32,
    pub attack: u32,
    pub defence: u32,
    pub speed: u32,
    pub accuracy: u32,
    pub critical: u32,
    pub moves: Vec<MoveEntry>,
    /// Under the open rules.
    pub open_moves: Vec<MoveEntry>,
    pub cost: u32,
    /// The highest rank of the gauntlet that it has cleared for this trainer.
    pub ribbon: Option<u32>,
    /// This trainer has kept a shiny one.
    pub shiny: bool,
    /// Attacking types, with their classic multipliers.
    pub weaknesses: IndexMap<Text, Multiplier>,
    pub resistances: IndexMap<Text, Multiplier>,
    pub habitat: Option<Text>,
    pub evolves_from: Option<Link>,
    pub evolves_into: Vec<Link>,
    /// In the adventure: each move, with its level.
    pub learns: IndexMap<Text, u32>,
    pub sprite: Vec<Text>,
}

/// The part of an entry that a fight under the open rules needs.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
pub struct Card {
    pub name: Text,
    pub types: Vec<String>,
    pub speed: u32,
    pub cost: u32,
    pub open_moves: Vec<MoveEntry>,
    pub weak_to: Vec<Text>,
    pub resists: Vec<Text>,
    pub immune_to: Vec<Text>,
}

#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
pub struct MoveEntry {
    pub name: Text,
    #[serde(rename = "type")]
    pub kind: Text,
    pub power: u32,
    pub accuracy: u32,
    pub pp: u32,
    pub effects: Vec<String>,
}

#[derive(Clone, Copy, Debug, Serialize, JsonSchema)]
pub struct Link {
    pub name: Text,
    pub level: Option<u32>,
    pub item: Option<Text>,
}

impl Dex {
    pub fn new(
        world: &'static AdventureData,
        ribbons: BTreeMap<Id<SpeciesData>, u32>,
        shinies: BTreeSet<Id<SpeciesData>>,
    ) -> Self {
        let mut parents = HashMap::new();
        for id in world.battle.pokemon.ids() {
            for evolution in world.evolutions(id) {
                parents.insert(&evolution.into, link(world, id, evolution));
            }
        }
        Self {
            world,
            parents,
            ribbons,
            shinies,
        }
    }

    pub fn entry(&self, species: &'static Species) -> Entry {
        let (world, data, figures) = (self.world, &self.world.battle, species.data);
        let species_growth = world.species_growth(species.id);
        let matchups = |keep: fn(&Multiplier) -> bool| {
            let kept = data
                .matchups(species)
                .filter(|(_, multiplier)| keep(multiplier));
            let mut kept: IndexMap<_, _> = kept.map(|(id, it)| (id.as_str(), it)).collect();
            kept.sort_by(|_, a, _, b| b.cmp(a));
            kept
        };
        let moves_learnt = species_growth.into_iter().flat_map(|it| &it.learns);
        Entry {
            number: figures.number.map(|number| number.get()),
            name: species.name(),
            types: species.types(),
            hp: figures.hp.get(),
            attack: figures.attack.get(),
            defence: figures.defence.get(),
            speed: figures.speed.get(),
            accuracy: figures.accuracy.get(),
            critical: figures.critical.get(),
            moves: species
                .moves
                .iter()
                .map(|it| move_entry(data, it, RuleSet::Full))
                .collect(),
            open_moves: open_moves(data, species),
            cost: species.cost(),
            ribbon: self.ribbons.get(species.id).copied(),
            shiny: self.shinies.contains(species.id),
            weaknesses: matchups(|it| *it > Multiplier::ONE),
            resistances: matchups(|it| *it < Multiplier::ONE),
            habitat: species_growth
                .and_then(|it| it.habitat.as_ref())
                .map(Id::as_str),
            evolves_from: self.parents.get(species.id).copied(),
            evolves_into: world
                .evolutions(species.id)
                .iter()
                .map(|it| link(world, &it.into, it))
                .collect(),
            learns: moves_learnt
                .map(|(id, at)| (data.moves.name(id), at.get()))
                .collect(),
            sprite: data.sprite(species.id).lines().collect(),
        }
    }
}

impl Card {
    pub fn of(data: &'static BattleData, species: &Species) -> Self {
        let types = |keep: fn(Multiplier) -> bool| {
            let kept = data.matchups(species).filter(|&(_, it)| keep(it));
            kept.map(|(id, _)| id.as_str()).collect()
        };
        Self {
            name: species.name(),
            types: species.types(),
            speed: species.data.speed.get(),
            cost: species.cost(),
            open_moves: open_moves(data, species),
            weak_to: types(|it| it > Multiplier::ONE),
            resists: types(|it| Multiplier::ZERO < it && it < Multiplier::ONE),
            immune_to: types(|it| it == Multiplier::ZERO),
        }
    }
}

fn open_moves(data: &'static BattleData, species: &Species) -> Vec<MoveEntry> {
    let entry = |id| move_entry(data, &data.known_in_open(id), RuleSet::Open);
    data.open_moves_of(species).iter().map(entry).collect()
}

fn link(
    world: &'static AdventureData,
    other: &'static Id<SpeciesData>,
    how: &'static Evolution,
) -> Link {
    Link {
        name: world.battle.pokemon.name(other),
        level: how.level.map(|level| level.get()),
        item: how.item.as_ref().map(|item| world.items.name(item)),
    }
}

fn move_entry(data: &BattleData, known: &KnownMove, rules: RuleSet) -> MoveEntry {
    MoveEntry {
        name: known.name,
        kind: known.type_name,
        power: known.does.power.get(),
        accuracy: known.does.accuracy.get(),
        pp: known.does.pp.get(),
        effects: effects_in_words(data, known.does, rules),
    }
}
