//! A Pokémon's figures at its level, which stay the same for a whole battle.

use serde::{Deserialize, Serialize};

use super::FighterState;
use crate::{
    content::{Bounded, Span},
    games::pokemon::{
        TOP_LEVEL,
        data::{Growth, KnownMove, MAX_MOVES, OpenRules, Species},
    },
};

/// How much of its species' figures a Pokémon has, as percentages.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Scaling {
    pub level: Option<u32>,
    pub hp: Bounded<1, 4000>,
    pub attack: Bounded<1, 4000>,
    pub speed: Bounded<1, 4000>,
}

impl Default for Scaling {
    fn default() -> Self {
        let all = Bounded::new(100);
        Self {
            level: None,
            hp: all,
            attack: all,
            speed: all,
        }
    }
}

impl Scaling {
    pub fn at_level(level: u32, growth: &Growth) -> Self {
        let along = |curve: Span<1, 1000>| {
            Bounded::new(curve.along(level - 1, TOP_LEVEL - 1).cast_signed())
        };
        Self {
            level: Some(level),
            hp: along(growth.hp),
            attack: along(growth.attack),
            speed: along(growth.speed),
        }
    }
}

#[derive(Clone, Debug)]
pub struct Fighter {
    pub species: &'static Species,
    pub name: &'static str,
    pub level: Option<u32>,
    pub max_hp: u32,
    /// Before any stages.
    pub attack: u32,
    pub speed: u32,
    pub moves: Vec<KnownMove>,
    base_attack: u32,
    attack_percent: u32,
}

impl Fighter {
    pub fn new(species: &'static Species, scaling: Scaling) -> Self {
        Self {
            species,
            name: species.name(),
            level: scaling.level,
            max_hp: percent_of(species.data.hp.get(), scaling.hp.get()),
            speed: percent_of(species.data.speed.get(), scaling.speed.get()),
            attack: percent_of(species.data.attack.get(), scaling.attack.get()),
            moves: species.moves.clone(),
            base_attack: species.data.attack.get(),
            attack_percent: scaling.attack.get(),
        }
    }

    pub fn for_open_rules(self, open: &OpenRules, moves: Vec<KnownMove>) -> Self {
        Self {
            max_hp: percent_of(self.max_hp, open.hp.get()),
            moves,
            ..self
        }
    }

    pub fn fresh(&self) -> FighterState {
        let mut pp = [0; MAX_MOVES];
        for (pp, known) in pp.iter_mut().zip(&self.moves) {
            *pp = known.does.max_pp();
        }
        FighterState::new(self.max_hp, pp)
    }

    /// A stage is one point of the species' attack, so it counts as much at any level.
    #[inline(always)]
    pub fn staged_attack(&self, stages: i32) -> u32 {
        let staged = self.base_attack.saturating_add_signed(stages).max(1);
        percent_of(staged, self.attack_percent)
    }

    /// The stages down that leave an attack of 1.
    #[inline]
    pub(super) fn lowest_attack_stage(&self) -> i32 {
        1 - self.base_attack.cast_signed()
    }
}

/// To the nearest point, and at least 1.
#[inline(always)]
pub fn percent_of(value: u32, percent: u32) -> u32 {
    ((value * percent + 50) / 100).max(1)
}
