//! What can and cannot take hold.

use super::{Action, BattleSetup, BattleState, Side, fighter_state::MAX_STAGES, setup::AimedMove};
use crate::games::pokemon::data::{Ailment, Multiplier, RuleSet, Stat};

impl BattleSetup {
    /// Whether the foe's type shuts out a move without power.
    #[inline(always)]
    pub(super) fn is_shut_out(&self, state: &BattleState, side: Side, aimed: &AimedMove) -> bool {
        let does = aimed.known.does;
        let immune = aimed.effectiveness == Multiplier::ZERO;
        let is_own_kind = || {
            self.form(state, side.other())
                .species
                .has_type_of(&aimed.known)
        };
        match self.rules {
            RuleSet::Classic => false,
            _ if does.seeds.get() > 0 && is_own_kind() => true,
            RuleSet::Full => immune && does.inflicts.is_some(),
            RuleSet::Open => immune && does.affects_foe(),
        }
    }

    /// Under the open rules a team has one sleeper at a time, and nobody is put to sleep twice.
    pub(super) fn can_catch(&self, state: &BattleState, side: Side, ailment: Ailment) -> bool {
        let fighter = state.active(side);
        let mut team = state.teams[side].members.iter();
        let is_spared = self.open.is_some()
            && ailment == Ailment::Sleep
            && (fighter.has_slept || team.any(|it| it.hp > 0 && it.ailment() == Some(ailment)));
        let is_immune = self.form(state, side).species.never.contains(&ailment);
        fighter.condition.is_none() && !is_immune && !is_spared
    }

    /// The stages that a stat would have after this change.
    #[inline(always)]
    pub(super) fn stages_after(
        &self,
        state: &BattleState,
        side: Side,
        stat: Stat,
        change: i32,
    ) -> i32 {
        let (lowest, highest) = match (stat, self.open) {
            (Stat::Attack, None) => (self.fighter(state, side).lowest_attack_stage(), MAX_STAGES),
            (Stat::Accuracy, Some(_)) => (-1, 1),
            _ => (-MAX_STAGES, MAX_STAGES),
        };
        (state.active(side).stat_stages.get(stat) + change)
            .max(lowest)
            .min(highest)
    }

    #[inline(always)]
    pub(super) fn is_tool(&self, state: &BattleState, side: Side, slot: u8) -> bool {
        let known = self.form(state, side).moves.get(usize::from(slot));
        known.is_some_and(|it| it.does.power.get() == 0)
    }

    #[inline(always)]
    pub fn is_attack(&self, state: &BattleState, side: Side, action: Action) -> bool {
        match action {
            Action::Move(slot) => !self.is_tool(state, side, slot),
            _ => action == Action::Fallback,
        }
    }

    /// Whether a move would change anything, were it to land now.
    pub(super) fn would_work(&self, state: &BattleState, side: Side, aimed: &AimedMove) -> bool {
        let (does, foe) = (aimed.known.does, side.other());
        if does.power.get() > 0 {
            return aimed.effectiveness > Multiplier::ZERO;
        }
        let changes = |side, stat, change| {
            self.stages_after(state, side, stat, change) != state.active(side).stat_stages.get(stat)
        };
        let (own, other) = (state.active(side), state.active(foe));
        !self.is_shut_out(state, side, aimed)
            && (does.heal.get() > 0 && own.hp < self.fighter(state, side).max_hp
                || does.raise.iter().any(|(stat, by)| changes(side, stat, by))
                || does.lower.iter().any(|(stat, by)| changes(foe, stat, -by))
                || does
                    .inflicts
                    .is_some_and(|it| self.can_catch(state, foe, it))
                || does.seeds.get() > 0 && other.seeded == 0
                || does.blocks && !other.blocked
                || does.clears && (own.stat_stages.any_down() || other.stat_stages.any_up())
                || does.transforms && other.borrowed.is_none()
                || does.copy && other.last_move.is_some()
                || does.party_speed.get() > 0
                || !does.calls.is_empty())
    }
}
