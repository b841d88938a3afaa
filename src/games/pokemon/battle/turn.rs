//! One turn: who goes first, and whether each gets to use its move.

use std::cmp::Ordering;

use super::{
    Action, BattleSetup, BattleState, Fighter, FighterState, Side, Sides,
    fighter_state::Commitment, setup::AimedMove,
};
use crate::{
    engine::{Dice, Sink},
    games::pokemon::{
        Cause, Event,
        data::{RuleSet, Stat},
    },
};

pub(super) struct Turn<'a, D> {
    pub setup: &'a BattleSetup,
    pub state: &'a mut BattleState,
    pub dice: &'a mut D,
    pub events: &'a mut dyn Sink<Event>,
    /// A search or a simulation has no time to build the events of every turn.
    pub is_heard: bool,
}

impl<'a, D: Dice> Turn<'a, D> {
    pub fn play(&mut self, actions: Sides<Action>) {
        if self.state.is_replacing() {
            self.switch(actions);
            return self.setup.roll_dice(self.state, self.dice, self.events);
        }
        if !self.state.turn_begun {
            let number = self.state.count_turn();
            if self.is_heard {
                self.events.emit(Event::Turn { number });
            }
        }
        match self.setup.rules {
            RuleSet::Classic => self.play_classic(actions),
            RuleSet::Full => {
                self.switch(actions);
                self.play_moves(actions);
            }
            RuleSet::Open => self.play_open(actions),
        }
        self.state.turn_begun = false;
    }

    /// The player moves first, and every move lands.
    #[inline(always)]
    fn play_classic(&mut self, actions: Sides<Action>) {
        if !self.ends_classic(Side::Player, actions.player) {
            self.ends_classic(Side::Foe, actions.foe);
        }
    }

    #[inline(always)]
    fn ends_classic(&mut self, side: Side, action: Action) -> bool {
        if let Action::Move(slot) = action {
            self.land(side, self.aimed(side, slot));
        }
        self.announce_fainting(side)
    }

    /// Returns the side that moved first.
    pub fn play_moves(&mut self, actions: Sides<Action>) -> Side {
        let first = self.first_to_move(actions);
        for side in [first, first.other()] {
            self.act(side, actions[side]);
            // Nothing more happens after a faint, so a win at 1 HP while poisoned is a win.
            if self.announce_fainting(side) {
                return first;
            }
        }
        for side in [first, first.other()] {
            self.suffer_ailment(side);
            self.suffer_seeds(side);
        }
        self.announce_fainting(first.other());
        first
    }

    pub fn switch(&mut self, actions: Sides<Action>) {
        for side in Side::BOTH {
            if let Action::Switch(member) = actions[side] {
                self.setup.switch(self.state, side, member, self.events);
            }
        }
    }

    fn first_to_move(&mut self, actions: Sides<Action>) -> Side {
        let rank = Sides::each(|side| {
            let priority = match actions[side] {
                Action::Move(slot) => self.aimed(side, slot).known.does.priority.signed(),
                Action::Fallback => 0,
                Action::Pass | Action::Guard | Action::Switch(_) => i32::MAX,
            };
            (
                priority,
                self.setup.goes_first(self.state, side),
                self.setup.stat(self.state, side, Stat::Speed),
            )
        });
        match rank.player.cmp(&rank.foe) {
            Ordering::Greater => Side::Player,
            Ordering::Equal if self.dice.chance(50) => Side::Player,
            _ => Side::Foe,
        }
    }

    fn act(&mut self, side: Side, action: Action) {
        let commitment = self.active_mut(side).commitment.take();
        let doublings = std::mem::take(&mut self.active_mut(side).doublings);
        if commitment == Some(Commitment::Recharging) {
            return self.skip(side, Cause::Recharging);
        }
        if matches!(action, Action::Pass | Action::Guard | Action::Switch(_))
            || self.is_stopped_by_ailment(side)
        {
            return;
        }
        if std::mem::take(&mut self.active_mut(side).blocked) {
            return self.skip(side, Cause::Blocked);
        }
        let Action::Move(slot) = action else {
            self.active_mut(side).last_move = None;
            return self.attempt(side, self.setup.fallback());
        };

        let aimed = *self.aimed(side, slot);
        let vitals = self.active_mut(side);
        if vitals.last_move.replace(slot) == Some(slot) {
            vitals.doublings = doublings;
        }
        if commitment.is_none() {
            vitals.spend_pp(slot);
            if aimed.known.does.charge {
                vitals.commitment = Some(Commitment::Charged(slot));
                self.announce_use(side, &aimed);
                return self.skip(side, Cause::Charging);
            }
        }
        match aimed.known.does.copy || !aimed.known.does.calls.is_empty() {
            true => self.use_another(side, &aimed),
            false => self.attempt(side, aimed),
        }
    }

    /// A move that calls one of its list, or copies. There is nothing to copy before the foe has moved, or in another copy.
    fn use_another(&mut self, side: Side, copier: &AimedMove) {
        self.announce_use(side, copier);
        let last = self.active_mut(side.other()).last_move;
        let (data, is_open) = (self.setup.data, self.setup.open.is_some());
        let original = match self.dice.pick(&copier.known.does.calls) {
            Some(id) if is_open => Some(data.known_in_open(id)),
            Some(id) => Some(data.known(id)),
            None => last.map(|slot| self.aimed(side.other(), slot).known),
        };
        let Some(known) = original.filter(|known| !known.does.is_indirect()) else {
            return self.events.emit(Event::NothingHappened { side });
        };
        self.attempt(
            side,
            self.setup
                .aim(known, self.setup.form(self.state, side.other())),
        );
    }

    fn attempt(&mut self, side: Side, aimed: AimedMove) {
        let does = aimed.known.does;
        let accuracy =
            self.setup.stat(self.state, side, Stat::Accuracy) * does.accuracy.get() / 100;
        if does.is_aimed() && !self.dice.chance(accuracy) {
            self.active_mut(side).doublings = 0;
            return self.events.emit(Event::Miss {
                side,
                attacker: self.name(side),
                used: aimed.known.name,
            });
        }
        self.land(side, &aimed);
    }

    /// Says whether anybody has fainted, the one who was not `acting` first.
    #[inline(always)]
    pub fn announce_fainting(&mut self, acting: Side) -> bool {
        let has_fainted = self.state.is_replacing();
        if has_fainted {
            for side in [acting.other(), acting] {
                if self.state.active(side).hp == 0 {
                    let name = self.name(side);
                    self.events.emit(Event::Faint { side, name });
                }
            }
        }
        has_fainted
    }

    #[inline(always)]
    pub fn announce_use(&mut self, side: Side, aimed: &AimedMove) {
        if self.is_heard {
            self.events.emit(Event::Use {
                side,
                name: self.name(side),
                used: aimed.known.name,
            });
        }
    }

    pub fn skip(&mut self, side: Side, cause: Cause) {
        let name = self.name(side);
        self.events.emit(Event::Skip { side, name, cause });
    }

    #[inline(always)]
    pub fn fighter(&self, side: Side) -> &'a Fighter {
        self.setup.fighter(self.state, side)
    }

    #[inline(always)]
    pub fn aimed(&self, side: Side, slot: u8) -> &'a AimedMove {
        &self.setup.moves(self.state, side)[usize::from(slot)]
    }

    #[inline(always)]
    pub fn name(&self, side: Side) -> &'static str {
        self.fighter(side).name
    }

    #[inline(always)]
    pub fn active_mut(&mut self, side: Side) -> &mut FighterState {
        self.state.active_mut(side)
    }
}
