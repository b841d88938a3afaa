//! A day's par: the score of a run that follows `hint`.

use std::sync::PoisonError;

use jiff::civil::Date;

use super::data::CareerData;
use crate::{
    engine::{Game, NullSink},
    games::pokemon::{
        self,
        gauntlet::{Event, Gauntlet, Mode, daily_seed},
    },
};

/// Far more than any run takes.
const MAX_ANSWERS: usize = 10_000;

impl CareerData {
    pub(super) fn par(&'static self, date: Date) -> u32 {
        let mut pars = self.pars.lock().unwrap_or_else(PoisonError::into_inner);
        *pars.entry(date).or_insert_with(|| {
            let mut game = Gauntlet::new(&self.gauntlet, Mode::Past(date), daily_seed(date));
            game.open(&mut NullSink);
            _ = (0..MAX_ANSWERS).try_for_each(|_| follow_a_hint(&mut game));
            game.summary().score
        })
    }
}

/// `None` once the run is over, when there are no more.
fn follow_a_hint(game: &mut Gauntlet) -> Option<()> {
    let hint = answer(game, "hint")?
        .into_iter()
        .find_map(|event| match event {
            Event::Battle(pokemon::Event::Hint { answer, .. }) => Some(answer),
            _ => None,
        })?;
    answer(game, &hint).map(drop)
}

fn answer(game: &mut Gauntlet, answer: &str) -> Option<Vec<Event>> {
    let (choice, mut events) = (game.parse(&game.prompt()?, answer).ok()?, Vec::new());
    game.apply(choice, &mut events);
    Some(events)
}
