//! Where a species is met, and what it learns and becomes.

use indexmap::IndexMap;
use serde::Deserialize;

use super::{AdventureData, Item, ItemEffect, rules::Habitat};
use crate::{
    content::{Bounded, Id, Place},
    engine::text::list,
    games::pokemon::data::{Move, SpeciesData},
};

type Level = Bounded<1, 100>;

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
