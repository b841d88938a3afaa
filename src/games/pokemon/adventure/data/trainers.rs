//! The leaders, the rival, the League, and the ordinary trainers of each room.

use serde::Deserialize;

use super::{AdventureData, Room, growth::Level, rules::Stock};
use crate::{
    content::{Art, Id, Label, Place},
    engine::Colour,
    games::pokemon::{
        battle::MAX_TEAM,
        data::{AiKind, Charm, MAX_MOVES, Move, SpeciesData},
    },
};

pub const FACE_COLUMNS: usize = 22;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Trainer {
    pub name: Label,
    pub title: Label,
    pub role: TrainerRole,
    pub room: Id<Room>,
    /// The level of party that the team is meant for.
    pub expects: Level,
    pub ai: AiKind,
    pub team: Vec<TeamMember>,
    #[serde(default)]
    pub charms: Vec<Id<Charm>>,
    pub badge: Option<Label>,
    #[serde(default)]
    pub prize: Prize,
    #[serde(default)]
    pub colour: Colour,
    pub face: Option<Art<FACE_COLUMNS, 7>>,
    pub plan: Option<String>,
    pub greeting: String,
    pub on_losing: String,
    pub on_winning: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, strum::Display)]
#[serde(rename_all = "snake_case")]
pub enum TrainerRole {
    Leader,
    /// Only the first that is unbeaten stands on the map.
    Rival,
    /// Fought in a row, once every leader is beaten. The last is the champion.
    League,
    /// Leaves the map once beaten.
    Ordinary,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TeamMember {
    /// Without it, the starter that comes after the player's.
    pub pokemon: Option<Id<SpeciesData>>,
    pub level: Level,
    /// Without any, or once it has evolved, it has its open set.
    #[serde(default)]
    pub moves: Vec<Id<Move>>,
}

/// For the first win.
#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Prize {
    pub items: Stock,
    pub pokemon: Option<Id<SpeciesData>>,
    /// Any of the player's Pokémon may then choose it.
    #[serde(rename = "move")]
    pub taught: Option<Id<Move>>,
}

impl Trainer {
    pub(super) fn check(&self, place: Place, world: &AdventureData) {
        let (data, size) = (&world.battle, self.team.len());
        place.refer("room", &self.room, &world.rooms);
        if !(1..=MAX_TEAM).contains(&size) {
            place.report("team", format!("there are {size}: give 1 to {MAX_TEAM}"));
        }
        for member in &self.team {
            if let Some(species) = &member.pokemon {
                place.refer("team", species, &data.pokemon);
            }
            if member.moves.len() > MAX_MOVES {
                place.report(
                    "team",
                    format!("one has too many moves: give up to {MAX_MOVES}"),
                );
            }
            for known in &member.moves {
                place.refer("team", known, &data.moves);
            }
        }
        for charm in &self.charms {
            place.refer("charms", charm, &data.charms);
        }
        if self.badge.is_some() != (self.role == TrainerRole::Leader) {
            place.report("badge", "every leader has a badge, and nobody else does");
        }
        for item in self.prize.items.keys() {
            place.refer("prize", item, &world.items);
        }
        if let Some(species) = &self.prize.pokemon {
            place.refer("prize", species, &data.pokemon);
        }
        if let Some(taught) = &self.prize.taught {
            place.refer("prize", taught, &data.moves);
        }
    }
}
