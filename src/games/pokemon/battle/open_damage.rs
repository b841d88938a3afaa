//! Damage under the open rules. Nothing in it is hidden, so the figure shown is the one dealt.

use super::{
    Action, BattleSetup, BattleState, Side, fighter_state::Commitment, setup::AimedMove,
    stats::staged,
};
use crate::games::pokemon::data::{Charm, Multiplier, OpenRules, Stat, Trigger};

/// One hit, with its factors as percentages.
pub(super) struct OpenHit {
    pub same_type: u32,
    pub defence: u32,
    /// Where a guard was in the way.
    pub guard: Option<u32>,
    pub charms: u32,
    pub damage: u32,
}

impl BattleSetup {
    pub(super) fn open_hit(
        &self,
        open: &OpenRules,
        state: &BattleState,
        side: Side,
        aimed: &AimedMove,
        power: u32,
    ) -> OpenHit {
        let (foe, known) = (side.other(), &aimed.known);
        let attack = self.attack(state, side);
        let is_own_type = self.form(state, side).species.has_type_of(known);
        let same_type = if is_own_type {
            open.same_type.get()
        } else {
            100
        };

        let halving = self.data.rules.full_only.halving_defence.get();
        let base = 100 * halving / (halving + self.form(state, foe).species.data.defence.get());
        let stages = state.active(foe).stat_stages.get(Stat::Defence);
        let defence = staged(base, -stages, open.stage.get());

        let added = self.charms_add(state, side, |it| it.dealt.signed())
            + self.charms_add(state, foe, |it| it.taken.signed());
        let charms = (100 + added).clamp(10, 1000).unsigned_abs();

        let pierces = || known.does.pierces || self.active_charms(state, side).any(|it| it.pierces);
        let is_guarded = state.turn_begun && state.teams[foe].guarding && !pierces();
        let guard = is_guarded.then_some(open.guard.lets_through.get());

        let product = u64::from(u32::from(state.teams[side].roll) * power) * u64::from(attack);
        let shares = u64::from(same_type * defence) * u64::from(charms * guard.unwrap_or(100));
        let exact = aimed
            .effectiveness
            .of(product.saturating_mul(shares) / 10_000)
            / 10_000;
        let least = u64::from(aimed.effectiveness > Multiplier::ZERO);
        OpenHit {
            same_type,
            defence,
            guard,
            charms,
            damage: exact.clamp(least, u32::MAX.into()) as u32,
        }
    }

    /// The percentage that a side's charms add to a hit.
    #[inline(always)]
    fn charms_add(&self, state: &BattleState, side: Side, percent: fn(&Charm) -> i32) -> i32 {
        let mut added = 0;
        for it in self.active_charms(state, side) {
            // Between turns a guard is the last turn's, which no coming hit will meet.
            if state.turn_begun || ![it.when, it.and].contains(&Trigger::Guard) {
                added += percent(it);
            }
        }
        added
    }

    /// What an action would deal with the die as it lies, if it lands and meets no guard.
    pub fn damage_now(&self, state: &BattleState, side: Side, action: Action) -> u32 {
        let (Some(open), Some(aimed)) = (self.open, self.aimed_move(state, side, action)) else {
            return 0;
        };
        let (does, fighter) = (aimed.known.does, state.active(side));
        if does.power.get() == 0 {
            return 0;
        }
        let repeats = does.builds_up && fighter.last_move.map(Action::Move) == Some(action);
        let power = does.power.get() << if repeats { fighter.doublings } else { 0 };
        let hit = self.open_hit(open, state, side, &aimed, power);
        hit.damage.saturating_mul(does.usual_hits())
    }

    /// Whether an ailment, a stumble or a rest will cost this side its move in the coming turn.
    pub fn is_stopped(&self, state: &BattleState, side: Side) -> bool {
        let fighter = state.active(side);
        let stops = |ailment| self.ailment(ailment).stops.get() == 100;
        fighter.blocked
            || fighter.commitment == Some(Commitment::Recharging)
            || fighter.ailment().is_some_and(stops)
    }
}
