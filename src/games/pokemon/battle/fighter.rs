//! A Pokémon's figures at its level, which stay the same for a whole battle.

use super::{Vitals, share};
use crate::{
    content::Span,
    games::pokemon::{
        TOP_LEVEL,
        data::{Growth, Kit, Known, MAX_MOVES},
    },
};

#[derive(Clone, Copy)]
pub struct Level {
    pub number: u32,
    pub growth: &'static Growth,
}

#[derive(Clone, Debug)]
pub struct Fighter {
    pub kit: &'static Kit,
    pub name: &'static str,
    pub level: Option<u32>,
    pub max_hp: u32,
    pub speed: u32,
    pub moves: Vec<Known>,
    base_attack: u32,
    attack_percent: u32,
}

impl Fighter {
    /// Without a level it has its species' figures as they are written.
    pub fn new(kit: &'static Kit, level: Option<Level>) -> Self {
        let percent = |curve: fn(&Growth) -> Span<1, 1000>| {
            level.map_or(100, |l| curve(l.growth).along(l.number - 1, TOP_LEVEL - 1))
        };
        Self {
            kit,
            name: kit.name(),
            level: level.map(|level| level.number),
            max_hp: share(kit.species.hp.get(), percent(|growth| growth.hp)),
            speed: share(kit.species.speed.get(), percent(|growth| growth.speed)),
            moves: kit.moves.clone(),
            base_attack: kit.species.attack.get(),
            attack_percent: percent(|growth| growth.attack),
        }
    }

    pub fn fresh(&self) -> Vitals {
        let mut pp = [0; MAX_MOVES];
        for (pp, known) in pp.iter_mut().zip(&self.moves) {
            *pp = known.does.pp.get();
        }
        Vitals::new(self.max_hp, pp)
    }

    /// A step is one point of the species' attack, so it counts as much at any level.
    #[inline]
    pub fn attack(&self, steps: i32) -> u32 {
        let stepped = self.base_attack.saturating_add_signed(steps).max(1);
        share(stepped, self.attack_percent)
    }

    /// The steps down that leave an attack of 1.
    pub(super) fn lowest_attack_step(&self) -> i32 {
        1 - self.base_attack.cast_signed()
    }
}
