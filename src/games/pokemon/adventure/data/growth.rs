//! Where a species is met, and what it learns and becomes.

use std::iter::successors;

use indexmap::IndexMap;
use serde::Deserialize;

use super::{AdventureData, Item, ItemEffect, rules::Habitat};
use crate::{
    content::{Bounded, Id, Place},
    engine::text::list,
    games::pokemon::data::{Move, SpeciesData},
};

pub(super) type Level = Bounded<1, 100>;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SpeciesGrowth {
    pub habitat: Option<Id<Habitat>>,
    /// It is never met below this.
    #[serde(default)]
    pub from_level: Level,
    #[serde(default = "SpeciesGrowth::usual_catch_rate")]
    pub catch_rate: Bounded<1, 255>,
    #[serde(default)]
    pub evolves: Vec<Evolution>,
    /// Without any, it keeps its quick-battle moves.
    #[serde(default)]
    pub learns: IndexMap<Id<Move>, Level>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Evolution {
    pub into: Id<SpeciesData>,
    pub level: Option<Level>,
    pub item: Option<Id<Item>>,
}

/// A pack's evolutions may run in a circle, so no family is followed further than this.
const MAX_FORMS: usize = 8;

impl AdventureData {
    pub fn evolutions(&self, id: &Id<SpeciesData>) -> &[Evolution] {
        self.species_growth(id).map_or(&[], |it| &it.evolves)
    }

    /// What it would have become by this level, with no stone.
    pub fn form_at<'a>(&'a self, id: &'a Id<SpeciesData>, level: u32) -> &'a Id<SpeciesData> {
        let is_due = |it: &&Evolution| it.level.is_some_and(|at| at.get() <= level);
        let next =
            |id: &&Id<SpeciesData>| self.evolutions(id).iter().find(is_due).map(|it| &it.into);
        successors(Some(id), next)
            .take(MAX_FORMS)
            .last()
            .unwrap_or(id)
    }

    /// Itself, and then each form that it came from.
    pub fn lineage<'a>(&'a self, id: &'a Id<SpeciesData>) -> Vec<&'a Id<SpeciesData>> {
        let parent = |child: &&Id<SpeciesData>| {
            let mut all = self.battle.pokemon.ids();
            all.find(|id| self.evolutions(id).iter().any(|it| it.into == **child))
        };
        successors(Some(id), parent).take(MAX_FORMS).collect()
    }
}

impl SpeciesGrowth {
    pub fn usual_catch_rate() -> Bounded<1, 255> {
        Bounded::new(90)
    }

    pub(super) fn check(&self, place: Place, world: &AdventureData) {
        for known in self.learns.keys() {
            place.refer("learns", known, &world.battle.moves);
        }
        let habitats = || world.rooms.iter().map(|(_, room)| &room.habitat);
        if let Some(habitat) = &self.habitat
            && !habitats().any(|known| known == habitat)
        {
            let known = list(habitats(), "or");
            place.report(
                "habitat",
                format!("no room has the habitat `{habitat}`: use {known}"),
            );
        }
        for evolution in &self.evolves {
            place.refer("evolves", &evolution.into, &world.battle.pokemon);
            if evolution.level.is_some() == evolution.item.is_some() {
                place.report("evolves", "it is unclear when: give a `level` or an `item`");
            }
            let item = evolution.item.as_ref();
            let item = item.and_then(|id| place.refer("evolves", id, &world.items));
            if item.is_some_and(|item| item.does != ItemEffect::Evolve) {
                place.report(
                    "evolves",
                    "that item is no stone: name one with `does: evolve`",
                );
            }
        }
    }
}
