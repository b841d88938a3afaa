//! The battle loop.

use super::{
    Action, BattleSetup, BattleState, Side, Sides,
    ai::Ai,
    event::{Event, Outcome},
    turn::Turn,
};
use crate::engine::{Dice, MAX_TURNS, Sink};

impl BattleSetup {
    /// Plays until the battle ends, or until a side has no answer: a person is to be asked.
    pub fn run(
        &self,
        state: &mut BattleState,
        mut player: impl Ai,
        mut foe: impl Ai,
        dice: &mut impl Dice,
        events: &mut dyn Sink<Event>,
    ) -> Option<Outcome> {
        loop {
            let actions = Sides {
                player: self.ask(&mut player, state, Side::Player, dice)?,
                foe: self.ask(&mut foe, state, Side::Foe, dice)?,
            };
            self.step(state, actions, dice, events);
            if let Some(outcome) = self.outcome(state) {
                return Some(outcome);
            }
        }
    }

    #[inline(always)]
    fn ask(
        &self,
        ai: &mut impl Ai,
        state: &BattleState,
        side: Side,
        dice: &mut impl Dice,
    ) -> Option<Action> {
        match self.forced_action(state, side) {
            None => ai.choose(self, state, side, dice),
            forced => forced,
        }
    }

    /// Plays a turn; or, after a faint, brings in the replacements, which takes no turn.
    #[inline(always)]
    pub fn step(
        &self,
        state: &mut BattleState,
        actions: Sides<Action>,
        dice: &mut impl Dice,
        events: &mut dyn Sink<Event>,
    ) {
        let mut turn = Turn {
            setup: self,
            state,
            dice,
            is_heard: events.is_heard(),
            events,
        };
        turn.play(actions);
    }

    /// One Pokémon leaves the field, and another takes its place.
    pub fn switch(
        &self,
        state: &mut BattleState,
        side: Side,
        member: u8,
        events: &mut dyn Sink<Event>,
    ) {
        let leaving = state.active_mut(side);
        *leaving = self.open.map_or(leaving.withdrawn(), |_| leaving.benched());
        let team = &mut state.teams[side];
        (team.active, team.guarding, team.has_acted) = (member, false, false);
        if events.is_heard() {
            let pokemon = self.info(state, side);
            events.emit(Event::Switch { side, pokemon });
        }
    }

    /// For the player's side; `None` while the battle goes on.
    #[inline(always)]
    pub fn outcome(&self, state: &BattleState) -> Option<Outcome> {
        let (has_fainted, teams) = (state.is_replacing(), &state.teams);
        match (
            has_fainted && teams.player.is_beaten(),
            has_fainted && teams.foe.is_beaten(),
        ) {
            (true, true) => Some(Outcome::Draw),
            (false, true) => Some(Outcome::Win),
            (true, false) => Some(Outcome::Lose),
            (false, false) => (state.turns >= MAX_TURNS).then_some(Outcome::Draw),
        }
    }
}
