//! When a team's charms apply, and what they do before and after the moves.

use super::{
    BattleSetup, BattleState, Side,
    event::{Cause, Event},
    percent_of,
    setup::HeldCharm,
    turn::Turn,
};
use crate::{
    engine::Dice,
    games::pokemon::data::{Barred, Charm, Trigger},
};

impl BattleSetup {
    /// The charms whose triggers hold, as far as is known before anyone has acted.
    pub(super) fn active_charms(
        &self,
        state: &BattleState,
        side: Side,
    ) -> impl Iterator<Item = &'static Charm> {
        let charms = self.charms_in_play(state, side).map(|held| held.does);
        charms.filter(move |charm| self.is_active(charm, state, side))
    }

    fn is_active(&self, charm: &Charm, state: &BattleState, side: Side) -> bool {
        self.holds(charm.when, state, side) && self.holds(charm.and, state, side)
    }

    pub(super) fn is_barred(&self, state: &BattleState, side: Side, what: Barred) -> bool {
        let mut charms = self.charms_in_play(state, side).map(|held| held.does);
        charms.any(|it| it.bars.contains(&what) && self.is_active(it, state, side))
    }

    pub(super) fn goes_first(&self, state: &BattleState, side: Side) -> bool {
        self.active_charms(state, side).any(|it| it.first)
    }

    pub(super) fn holds(&self, trigger: Trigger, state: &BattleState, side: Side) -> bool {
        let (team, foe_roll) = (&state.teams[side], state.teams[side.other()].roll);
        match trigger {
            Trigger::Always => true,
            Trigger::One => team.roll == 1,
            Trigger::Two => team.roll == 2,
            Trigger::Three => team.roll == 3,
            Trigger::FoeOne => foe_roll == 1,
            Trigger::FoeThree => foe_roll == 3,
            Trigger::Doubles => team.roll == foe_roll,
            Trigger::Higher => team.roll > foe_roll,
            Trigger::Lower => team.roll < foe_roll,
            Trigger::FirstTurn => state.turns == u32::from(state.turn_begun),
            Trigger::Guard => team.guarding,
            Trigger::Entering => !team.has_acted,
            Trigger::Hurt => 3 * state.active(side).hp <= self.fighter(state, side).max_hp,
            Trigger::FoeAiling => state.active(side.other()).ailment().is_some(),
            Trigger::Last => team.bench().next().is_none(),
            Trigger::Attack | Trigger::Tool | Trigger::Switch | Trigger::KnockOut => false,
        }
    }
}

impl<D: Dice> Turn<'_, D> {
    /// Before the moves.
    pub fn strike_with_charms(&mut self, side: Side) {
        for held in self
            .setup
            .charms_in_play(self.state, side)
            .filter(|it| it.does.strikes_first())
        {
            if !self.state.is_replacing() && self.setup.is_active(held.does, self.state, side) {
                self.announce_charm(side, held);
                self.sap_share(side.other(), held.does.saps.get(), Cause::Charm);
            }
        }
    }

    /// After the moves. `deed` is what the side did with its turn.
    pub fn trigger_charms(&mut self, side: Side, deed: Option<Trigger>) {
        for held in self
            .setup
            .charms_in_play(self.state, side)
            .filter(|it| it.does.acts_last())
        {
            let holds = |trigger| match trigger {
                Trigger::KnockOut => self.state.active(side.other()).hp == 0,
                _ => deed == Some(trigger) || self.setup.holds(trigger, self.state, side),
            };
            if holds(held.does.when) && holds(held.does.and) && self.state.active(side).hp > 0 {
                self.apply_charm(side, held);
            }
        }
    }

    fn apply_charm(&mut self, side: Side, held: &HeldCharm) {
        let (charm, foe) = (held.does, side.other());
        let (hp, max_hp) = (self.state.active(side).hp, self.fighter(side).max_hp);
        let heals = charm.heal.get() > 0 && hp < max_hp;
        let costs = charm.costs.get() > 0 && hp > 1;
        let saps = if charm.strikes_first() {
            0
        } else {
            charm.saps.get()
        };
        let inflicts = charm
            .inflicts
            .filter(|&it| self.setup.can_catch(self.state, foe, it));
        let harms = saps > 0 || inflicts.is_some() || !charm.lower.is_empty();
        let harms = harms && self.active_mut(foe).hp > 0;
        if !heals && !costs && !harms && charm.raise.is_empty() {
            return;
        }
        self.announce_charm(side, held);
        if heals {
            self.heal(side, percent_of(max_hp, charm.heal.get()), Cause::Charm);
        }
        if costs {
            let amount = percent_of(max_hp, charm.costs.get()).min(hp - 1);
            self.sap(side, amount, Cause::Charm);
        }
        self.change_stats(side, &charm.raise, 1);
        if harms {
            self.change_stats(foe, &charm.lower, -1);
            inflicts.map(|ailment| self.inflict(foe, ailment));
            self.sap_share(foe, saps, Cause::Charm);
        }
    }

    fn announce_charm(&mut self, side: Side, &HeldCharm { name, is_rule, .. }: &HeldCharm) {
        self.events.emit(match is_rule {
            true => Event::Rule { side, name },
            false => Event::Charm { side, name },
        });
    }
}
