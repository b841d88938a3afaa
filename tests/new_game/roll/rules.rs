//! What a choice does to the state.

use pocket_arcade::engine::{Dice, Sink};

use super::{event::Event, state::State};

pub fn throw(state: &mut State, sides: u32, events: &mut impl Sink<Event>) {
    let face = state.dice.roll(1..=sides);
    state.score.total = state.score.total.saturating_add(face);
    state.score.best = state.score.best.max(face);
    let total = state.score.total;
    events.emit(Event::Rolled { face, total });
}
