//! Entries with their references followed, so that a turn looks nothing up by name.

use std::{fmt, sync::OnceLock};

use strum::EnumCount;

use super::{
    Ailment, BattleData, Difficulty, Matchups, Move, Multiplier, RuleSet, SpeciesData, Type,
};
use crate::content::Id;

/// A pack's Pokémon seldom has the tools that its foes play well with.
const UNMEASURED_EDGE: u32 = 85;

/// A species, ready for a quick battle.
pub struct Species {
    pub id: &'static Id<SpeciesData>,
    pub data: &'static SpeciesData,
    pub moves: Vec<KnownMove>,
    pub type_names: Vec<&'static str>,
    /// The foes that suit it at each difficulty. Finding them forecasts 150 battles, so it is done once.
    pub foes: [OnceLock<Vec<&'static Id<SpeciesData>>>; Difficulty::COUNT],
    /// It is named at the prompt that lists them all.
    pub is_favourite: bool,
    /// The ailments that its types rule out.
    pub never: Vec<Ailment>,
    type_positions: Vec<usize>,
    cost: u32,
}

impl fmt::Debug for Species {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.id.fmt(f)
    }
}

/// A move that somebody knows.
#[derive(Clone, Copy, Debug)]
pub struct KnownMove {
    pub name: &'static str,
    pub does: &'static Move,
    pub type_name: &'static str,
    type_position: usize,
}

impl PartialEq for Species {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl Species {
    pub fn name(&self) -> &'static str {
        self.id.as_str()
    }

    /// In a draft.
    pub fn cost(&self) -> u32 {
        self.cost
    }

    /// As events give them.
    pub fn types(&self) -> Vec<String> {
        self.type_names
            .iter()
            .map(|name| name.to_lowercase())
            .collect()
    }

    pub fn has_type_of(&self, known: &KnownMove) -> bool {
        self.type_positions.contains(&known.type_position)
    }
}

impl BattleData {
    pub fn all_species(&'static self) -> &'static [Species] {
        self.all_species
            .get_or_init(|| self.pokemon.ids().map(|id| self.prepare(id)).collect())
    }

    /// For an id that was checked on loading, or validated in a save.
    pub fn species(&'static self, id: &Id<SpeciesData>) -> &'static Species {
        &self.all_species()[self.pokemon.position(id).expect("a checked id")]
    }

    fn prepare(&'static self, id: &Id<SpeciesData>) -> Species {
        let (id, species) = self.pokemon.entry(id).expect("a checked id");
        Species {
            id,
            data: species,
            moves: species.moves.iter().map(|id| self.known(id)).collect(),
            type_names: species.types.iter().map(|t| self.types.name(t)).collect(),
            is_favourite: self.rules.favourites.contains(id),
            cost: self.cost(id),
            never: species
                .types
                .iter()
                .flat_map(|t| self.types[t].never.iter().copied())
                .collect(),
            foes: Default::default(),
            type_positions: species.types.iter().map(|t| self.position(t)).collect(),
        }
    }

    /// For an id that was checked on loading, or validated in a save.
    pub fn known(&'static self, id: &Id<Move>) -> KnownMove {
        self.resolve(id, &self.moves[id])
    }

    /// The same, as the open rules play it.
    pub fn known_in_open(&'static self, id: &Id<Move>) -> KnownMove {
        self.resolve(id, self.open_moves.get(id).unwrap_or(&self.moves[id]))
    }

    /// Its open set, or else its usual moves.
    pub fn open_moves_of<'a>(&'a self, species: &'a Species) -> &'a [Id<Move>] {
        let set = self.open_sets.get(&species.id.cast());
        set.map_or(&species.data.moves, |set| &set.moves)
    }

    /// In a draft.
    pub fn cost(&self, id: &Id<SpeciesData>) -> u32 {
        let reckoned = || {
            let species = &self.pokemon[id];
            let power = species
                .moves
                .iter()
                .map(|id| self.moves[id].power.get())
                .max();
            let strength = species.hp.get() * species.attack.get() * power.unwrap_or(0);
            (strength / self.open_rules.strength_a_point.get()).clamp(1, 999)
        };
        self.open_sets
            .get(&id.cast())
            .map_or_else(reckoned, |set| set.cost.get())
    }

    /// The share of its HP that a forecast gives it, for what good play makes of it.
    pub fn edge(&self, id: &Id<SpeciesData>) -> u32 {
        let edge = self.open_sets.get(&id.cast()).and_then(|set| set.edge);
        edge.map_or(UNMEASURED_EDGE, |edge| edge.get())
    }

    fn resolve(&'static self, id: &Id<Move>, does: &'static Move) -> KnownMove {
        let (id, _) = self.moves.entry(id).expect("a checked id");
        KnownMove {
            name: id.as_str(),
            does,
            type_name: self.types.name(&does.kind),
            type_position: self.position(&does.kind),
        }
    }

    pub fn effectiveness(&self, rules: RuleSet, known: &KnownMove, target: &Species) -> Multiplier {
        self.effectiveness_by(self.scale(rules).into(), known, target)
    }

    pub fn effectiveness_by(
        &self,
        matchups: Matchups,
        known: &KnownMove,
        target: &Species,
    ) -> Multiplier {
        self.chart
            .multiplier(matchups, known.type_position, &target.type_positions)
    }

    /// How each type fares against a Pokémon.
    pub fn matchups(&self, target: &Species) -> impl Iterator<Item = (&Id<Type>, Multiplier)> {
        let (types, classic) = (
            self.types.ids().enumerate(),
            self.scale(RuleSet::Classic).into(),
        );
        types.map(move |(at, id)| {
            (
                id,
                self.chart.multiplier(classic, at, &target.type_positions),
            )
        })
    }

    fn position(&self, id: &Id<Type>) -> usize {
        self.types.position(id).expect("a checked id")
    }
}
