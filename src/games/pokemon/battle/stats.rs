//! A stat as it stands now, after stages and any ailment.

use super::{BattleSetup, BattleState, Side, percent_of};
use crate::games::pokemon::data::Stat;

impl BattleSetup {
    #[inline]
    pub(super) fn stat(&self, state: &BattleState, side: Side, stat: Stat) -> u32 {
        let (fighter, vitals) = (self.form(state, side), state.active(side));
        let stages = vitals.stat_stages.get(stat);
        let ailment = vitals.ailment().map(|it| self.ailment(it));
        let per_stage = || {
            self.open
                .map_or(self.data.rules.full_only.step, |open| open.stage)
                .get()
        };
        match stat {
            Stat::Attack => {
                let attack = match self.open {
                    None => fighter.staged_attack(stages),
                    Some(_) => staged(fighter.attack, stages, per_stage()).max(1),
                };
                ailment.map_or(attack, |rule| percent_of(attack, rule.attack.get()))
            }
            Stat::Defence => staged(fighter.species.data.defence.get(), stages, per_stage()),
            Stat::Accuracy if self.open.is_some() => 100,
            Stat::Accuracy => staged(fighter.species.data.accuracy.get(), stages, per_stage()),
            Stat::Speed => {
                let speed = staged(
                    fighter.speed,
                    stages + state.teams[side].speed_stages,
                    per_stage(),
                );
                ailment.map_or(speed, |rule| percent_of(speed, rule.speed.get()))
            }
        }
    }
}

/// A stage down undoes a stage up.
pub(super) fn staged(value: u32, stages: i32, percent: u32) -> u32 {
    let factor = 100 + percent * stages.unsigned_abs();
    match stages {
        0 => value,
        1.. => (value * factor).div_ceil(100),
        _ => value * 100 / factor,
    }
}
