//! The open rules' dice, which are rolled before anyone chooses.

use super::{BattleSetup, BattleState, Side, Sides, event::Event};
use crate::{
    engine::{Dice, Sink},
    games::pokemon::data::Stat,
};

impl BattleSetup {
    /// For the coming turn. Under the other rules the dice wait for each hit.
    pub fn roll_dice(
        &self,
        state: &mut BattleState,
        dice: &mut impl Dice,
        events: &mut dyn Sink<Event>,
    ) {
        if self.open.is_some() {
            for side in Side::BOTH {
                state.teams[side].roll = dice.roll(self.scale.roll.range()) as u8;
            }
            // A charm's trigger reads the dice as they fell.
            let shown = Sides::each(|side| self.shifted_roll(state, side));
            (state.teams.player.roll, state.teams.foe.roll) = (shown.player, shown.foe);
            announce(state, events);
        }
    }

    pub fn reroll(
        &self,
        state: &mut BattleState,
        side: Side,
        dice: &mut impl Dice,
        events: &mut dyn Sink<Event>,
    ) {
        let team = &mut state.teams[side];
        team.rerolls = team.rerolls.saturating_sub(1);
        team.roll = dice.roll(self.scale.roll.range()) as u8;
        state.teams[side].roll = self.shifted_roll(state, side);
        announce(state, events);
    }

    /// After a guard, a stage of accuracy, both sides' charms, and paralysis.
    fn shifted_roll(&self, state: &BattleState, side: Side) -> u8 {
        let (team, fighter) = (&state.teams[side], state.active(side));
        let guard = self.open.filter(|_| team.guarding);
        let own = self.active_charms(state, side).map(|it| it.roll);
        let foes = self
            .active_charms(state, side.other())
            .map(|it| it.foe_roll);
        let shift = guard.map_or(0, |open| open.guard.next_roll.signed())
            + fighter.stat_stages.get(Stat::Accuracy)
            + own.chain(foes).map(|shift| shift.signed()).sum::<i32>();
        let cap = fighter.ailment().and_then(|it| self.ailment(it).max_roll);
        let highest = cap
            .map_or(u32::MAX, |cap| cap.get())
            .min(self.scale.roll.high());
        let shifted = u32::from(team.roll).saturating_add_signed(shift);
        shifted.min(highest).max(self.scale.roll.low()) as u8
    }
}

fn announce(state: &BattleState, events: &mut dyn Sink<Event>) {
    events.emit(Event::Dice {
        player: state.teams.player.roll,
        foe: state.teams.foe.roll,
    });
}
