//! When a team's charms apply, and what they do at the end of a turn.

use super::{
    Action, BattleSetup, BattleState, Side,
    event::{Cause, Event},
    percent_of,
    setup::HeldCharm,
    turn::Turn,
};
use crate::{
    engine::Dice,
    games::pokemon::data::{Charm, Trigger},
};

impl BattleSetup {
    /// The charms whose triggers hold, as far as is known before anyone has acted.
    pub(super) fn active_charms(
        &self,
        state: &BattleState,
        side: Side,
    ) -> impl Iterator<Item = &'static Charm> {
        let charms = self.charms[side].iter().map(|held| held.does);
        charms.filter(move |charm| self.holds(charm.when, state, side))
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
            Trigger::Tool | Trigger::Switch | Trigger::KnockOut => false,
        }
    }
}

impl<D: Dice> Turn<'_, D> {
    pub fn trigger_charms(&mut self, side: Side, action: Action, used_tool: bool) {
        for held in &self.setup.charms[side] {
            let holds = match (held.does.when, action) {
                (Trigger::Tool, _) => used_tool,
                (Trigger::Switch, Action::Switch(_)) => true,
                (Trigger::KnockOut, _) => self.active_mut(side.other()).hp == 0,
                (trigger, _) => self.setup.holds(trigger, self.state, side),
            };
            if holds && self.active_mut(side).hp > 0 {
                self.apply_charm(side, held);
            }
        }
    }

    fn apply_charm(&mut self, side: Side, held: &HeldCharm) {
        let (charm, foe) = (held.does, side.other());
        let heals = charm.heal.get() > 0 && self.active_mut(side).hp < self.fighter(side).max_hp;
        let inflicts = charm
            .inflicts
            .filter(|&it| self.setup.can_catch(self.state, foe, it));
        let harms = charm.saps.get() > 0 || inflicts.is_some() || !charm.lower.is_empty();
        let harms = harms && self.active_mut(foe).hp > 0;
        if !heals && !harms && charm.raise.is_empty() {
            return;
        }
        let name = held.name;
        self.events.emit(Event::Charm { side, name });
        if heals {
            let amount = percent_of(self.fighter(side).max_hp, charm.heal.get());
            self.heal(side, amount, Cause::Charm);
        }
        self.change_stats(side, &charm.raise, 1);
        if harms {
            self.change_stats(foe, &charm.lower, -1);
            inflicts.map(|ailment| self.inflict(foe, ailment));
            self.sap_share(foe, charm.saps.get(), Cause::Charm);
        }
    }
}
