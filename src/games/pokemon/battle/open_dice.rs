//! The open rules' dice, which are rolled before anyone chooses.

use super::{BattleSetup, BattleState, Side, Sides, event::Event};
use crate::{
    engine::{Dice, Sink},
    games::pokemon::data::{Charm, Stat},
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
                let fated = self.fated_roll(side, state.turns);
                state.teams[side].roll = fated.unwrap_or_else(|| self.throw(side, dice));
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
        team.roll = self.throw(side, dice);
        state.teams[side].roll = self.shifted_roll(state, side);
        announce(state, events);
    }

    pub fn swap_dice(&self, state: &mut BattleState, side: Side, events: &mut dyn Sink<Event>) {
        let teams = &mut state.teams;
        teams[side].swaps = teams[side].swaps.saturating_sub(1);
        std::mem::swap(&mut teams.player.roll, &mut teams.foe.roll);
        announce(state, events);
    }

    /// The charm that gives a side a die of its own.
    fn own_die(&self, side: Side) -> Option<&'static Charm> {
        let mut charms = self.charms[side].iter().map(|it| it.does);
        charms.rfind(|it| !it.faces.is_empty())
    }

    /// What a die that runs in order shows after so many turns.
    fn fated_roll(&self, side: Side, turns: u32) -> Option<u8> {
        let faces = &self.own_die(side).filter(|it| it.in_order)?.faces;
        Some(faces[turns as usize % faces.len()].get() as u8)
    }

    /// What such a die will show next turn, if nobody guards and nothing else changes.
    pub(super) fn next_roll(&self, state: &BattleState, side: Side) -> Option<u8> {
        let mut next = *state;
        next.turns += 1;
        self.fated_roll(side, next.turns)?;
        for side in Side::BOTH {
            let team = &mut next.teams[side];
            team.roll = self.fated_roll(side, next.turns).unwrap_or(0);
            (team.guarding, team.has_acted) = (false, true);
        }
        Some(self.shifted_roll(&next, side))
    }

    fn throw(&self, side: Side, dice: &mut impl Dice) -> u8 {
        match self.own_die(side).and_then(|it| dice.pick(&it.faces)) {
            Some(face) => face.get() as u8,
            None => dice.roll(self.scale.roll.range()) as u8,
        }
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
        let faces = self.own_die(side).into_iter().flat_map(|it| &it.faces);
        let top = faces.fold(self.scale.roll.high(), |top, face| top.max(face.get()));
        let highest = cap.map_or(top, |cap| cap.get().min(top));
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
