//! A stat as it stands now, after stages and any ailment.

use super::{BattleSetup, BattleState, Side, percent_of};
use crate::games::pokemon::data::Stat;

impl BattleSetup {
    pub(super) fn stat(&self, state: &BattleState, side: Side, stat: Stat) -> u32 {
        let (fighter, vitals) = (self.form(state, side), state.active(side));
        let (species, stages) = (&fighter.species.data, vitals.stat_stages.get(stat));
        let per_stage = self
            .open
            .map_or_else(|| self.data.rules.full_only.step, |it| it.stage);
        let staged = |value, stages| staged(value, stages, per_stage.get());
        match stat {
            Stat::Attack => self.attack(state, side),
            Stat::Defence => staged(species.defence.get(), stages),
            Stat::Accuracy if self.open.is_some() => 100,
            Stat::Accuracy => staged(species.accuracy.get(), stages),
            Stat::Speed => {
                let speed = staged(fighter.speed, stages + state.teams[side].speed_stages);
                let ailment = vitals.ailment().map(|it| self.ailment(it));
                ailment.map_or(speed, |rule| percent_of(speed, rule.speed.get()))
            }
        }
    }

    #[inline(always)]
    pub(super) fn attack(&self, state: &BattleState, side: Side) -> u32 {
        let (fighter, vitals) = (self.form(state, side), state.active(side));
        let stages = vitals.stat_stages.get(Stat::Attack);
        let attack = match self.open {
            None => fighter.staged_attack(stages),
            Some(open) => staged(fighter.attack, stages, open.stage.get()).max(1),
        };
        match vitals.ailment() {
            None => attack,
            Some(ailment) => percent_of(attack, self.ailment(ailment).attack.get()),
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
