//! The counts of a simulation.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::Serialize;

use crate::{
    engine::MAX_TURNS,
    games::pokemon::battle::{BattleSetup, Side, Sides},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tally {
    pub wins: u64,
    pub losses: u64,
    pub draws: u64,
    /// How many battles took each number of turns.
    pub lengths: Vec<u64>,
    pub choices: Choices,
    pub pokemon: BTreeMap<&'static str, Appearances>,
}

/// How many turns the player's side spent on each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, JsonSchema)]
pub struct Choices {
    pub attack: u64,
    pub tool: u64,
    pub guard: u64,
    pub switch: u64,
}

/// The battles of one Pokémon's teams, on either side.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, JsonSchema)]
pub struct Appearances {
    pub battles: u64,
    pub wins: u64,
}

impl Default for Tally {
    fn default() -> Self {
        Self {
            wins: 0,
            losses: 0,
            draws: 0,
            lengths: vec![0; MAX_TURNS as usize + 1],
            choices: Choices::default(),
            pokemon: BTreeMap::new(),
        }
    }
}

impl Tally {
    /// Battles between the same two teams.
    pub(super) fn count(&mut self, setup: &BattleSetup, battles: u64, wins: Sides<u64>) {
        self.wins += wins.player;
        self.losses += wins.foe;
        self.draws += battles - wins.player - wins.foe;
        for side in Side::BOTH {
            for fighter in &setup.teams[side] {
                let it = self.pokemon.entry(fighter.name).or_default();
                (it.battles, it.wins) = (it.battles + battles, it.wins + wins[side]);
            }
        }
    }

    pub(super) fn merge(mut self, other: Self) -> Self {
        self.wins += other.wins;
        self.losses += other.losses;
        self.draws += other.draws;
        for (mine, theirs) in self.lengths.iter_mut().zip(other.lengths) {
            *mine += theirs;
        }
        self.choices.attack += other.choices.attack;
        self.choices.tool += other.choices.tool;
        self.choices.guard += other.choices.guard;
        self.choices.switch += other.choices.switch;
        for (name, theirs) in other.pokemon {
            let mine = self.pokemon.entry(name).or_default();
            (mine.battles, mine.wins) = (mine.battles + theirs.battles, mine.wins + theirs.wins);
        }
        self
    }
}
