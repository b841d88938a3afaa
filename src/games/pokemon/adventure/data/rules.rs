//! The adventure's figures, its items and its rooms.

use std::{fmt, sync::OnceLock};

use indexmap::IndexMap;
use serde::Deserialize;

use super::{AdventureData, Map, Spot};
use crate::{
    content::{Art, Bounded, Id, Label, Percent, Place, Span},
    engine::{Colour, Track},
    games::pokemon::data::{Growth, SpeciesData},
};

pub(super) type Stock = IndexMap<Id<Item>, Bounded<1, 99>>;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rules {
    pub starters: Vec<Id<SpeciesData>>,
    pub starter_level: Bounded<1, 100>,
    pub starting_bag: Stock,
    pub spares: Stock,
    pub levels: Growth,
    pub experience: ExperienceRule,
    pub level_heals: Percent,
    pub encounter_chance: Percent,
    pub calm_steps: Bounded<0, 99>,
    pub items_per_room: Bounded<0, 20>,
    pub boss_level: Bounded<1, 100>,
    pub catching: Catching,
    pub boss_caught_below: Percent,
    pub trainer_leeway: Bounded<0, 100>,
    pub consolation: Percent,
    pub level_caps: Vec<Bounded<1, 100>>,
    /// By the face of the die.
    pub throws: Vec<Bounded<1, 400>>,
    pub money: Money,
    pub league_rest: Percent,
    pub icon: Art<8, 1>,
    pub first_room: Label,
    pub opening: String,
    pub setting_out: String,
    pub ending: String,
    pub league_ending: String,
    pub help: String,
    pub trainer_help: String,
    pub wild_help: String,
    pub catching_tip: String,
    pub small_starters: IndexMap<Id<SpeciesData>, Art<18, 7>>,
    pub ball_art: Art<20, 10>,
    pub ending_art: Art<56, 10>,
    pub league_art: Art<56, 10>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ExperienceRule {
    against_equal: Bounded<0, 1000>,
    per_level_behind: Bounded<0, 100>,
    per_level_ahead: Bounded<0, 100>,
    range: Span<0, 1000>,
    pub bench_share: Percent,
}

impl ExperienceRule {
    pub fn earned(&self, own_level: u32, foe_level: u32) -> u32 {
        let behind = self.per_level_behind.get() * foe_level.saturating_sub(own_level);
        let ahead = self.per_level_ahead.get() * own_level.saturating_sub(foe_level);
        let earned = (self.against_equal.get() + behind).saturating_sub(ahead);
        earned.clamp(self.range.low(), self.range.high())
    }
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Catching {
    pub ease: Percent,
    pub status: Bounded<100, 400>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Money {
    pub start: Coins,
    /// For each Pokémon beaten, and each of its levels.
    pub per_level: Bounded<0, 1000>,
    pub rematch: Percent,
    pub defeat: Percent,
    pub charm: Coins,
}

type Coins = Bounded<0, 99_999>;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Item {
    pub does: ItemEffect,
    /// Without one, no shop has it.
    pub price: Option<Coins>,
    #[serde(default)]
    pub found: Bounded<0, 100>,
    #[serde(default)]
    pub from_room: Bounded<1, 9999>,
    #[serde(default)]
    pub aliases: Vec<Label>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ItemEffect {
    Ball(Bounded<1, 10_000>),
    Heal(Bounded<1, 100>),
    Revive(Bounded<1, 100>),
    Cure,
    RestorePp,
    Evolve,
}

impl fmt::Display for ItemEffect {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Ball(grip) if grip.get() == 100 => write!(f, "catches a wild Pokémon"),
            Self::Ball(grip) => write!(f, "catches, ×{} as often", f64::from(grip.get()) / 100.0),
            Self::Heal(share) => write!(f, "heals {share}%"),
            Self::Revive(share) => write!(f, "revives to {share}%"),
            Self::Cure => write!(f, "cures an ailment"),
            Self::RestorePp => write!(f, "restores PP"),
            Self::Evolve => write!(f, "evolves"),
        }
    }
}

/// Only ever a name, shared by a room and those who live there.
#[derive(Debug)]
pub enum Habitat {}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Room {
    pub about: String,
    pub habitat: Id<Habitat>,
    #[serde(default)]
    pub visitors: Vec<Id<SpeciesData>>,
    pub levels: Span<1, 100>,
    #[serde(default)]
    pub colour: Colour,
    #[serde(default)]
    floor: String,
    #[serde(default)]
    pub floor_colour: Colour,
    #[serde(default = "route")]
    pub music: Track,
    map: Art<38, 10>,
    #[serde(skip)]
    waiting_spots: OnceLock<Vec<Spot>>,
}

fn route() -> Track {
    Track::Route
}

impl Room {
    pub fn map(&self) -> Map<'_> {
        Map::new(&self.map, &self.floor)
    }

    /// Kept, because finding them walks the whole map three times.
    pub fn waiting_spots(&self) -> &[Spot] {
        self.waiting_spots
            .get_or_init(|| self.map().waiting_spots())
    }

    /// From the lowest inside the top wall to the highest inside the bottom one.
    pub fn level_at(&self, spot: Spot) -> u32 {
        let inner_rows = self.map.lines().count().saturating_sub(3) as u32;
        self.levels
            .along(u32::from(spot.y).saturating_sub(1), inner_rows)
    }

    pub(super) fn check(&self, place: Place, world: &AdventureData) {
        for visitor in &self.visitors {
            place.refer("visitors", visitor, &world.battle.pokemon);
        }
        if let Err(fault) = self.map().check() {
            place.report("map", fault);
        }
    }
}

impl Rules {
    pub(super) fn check(&self, place: Place, world: &AdventureData) {
        if self.starters.is_empty() {
            place.report(
                "starters",
                "there is nobody to start with: name at least one",
            );
        }
        for starter in &self.starters {
            place.refer("starters", starter, &world.battle.pokemon);
        }
        for (field, stock) in [
            ("starting_bag", &self.starting_bag),
            ("spares", &self.spares),
        ] {
            for item in stock.keys() {
                place.refer(field, item, &world.items);
            }
        }
    }
}
