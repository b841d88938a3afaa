//! The end of a run: ranks, ribbons and the streak.

use super::{Turn, charm_names};
use crate::{
    engine::Sink,
    games::pokemon::gauntlet::{
        event::{Ending, Event},
        state::Phase,
    },
};

impl<S: Sink<Event>> Turn<'_, S> {
    pub(super) fn end(&mut self) {
        let (data, run, profile) = (self.data, &mut *self.run, &mut *self.profile);
        let has_set_out = !run.is_at_draft();
        run.phase = Phase::Over;
        let cleared = run.won.len() == data.rules.fights.len();
        if cleared {
            let bonus = data.rules.score.clear.get() * data.rules.rank(run.rank).score.get() / 100;
            run.score = run.score.saturating_add(bonus);
        }
        let (mut ribbons, mut rank_opened) = (Vec::new(), None);
        if cleared && !run.practice {
            for species in run.species(data) {
                let best = profile.ribbons.entry(species.id.clone()).or_default();
                *best = run.rank.max(*best);
                ribbons.push(species.name());
            }
            let is_new = run.rank > profile.cleared && run.rank < data.rules.top_rank();
            rank_opened = is_new.then_some(run.rank + 1);
            profile.cleared = profile.cleared.max(run.rank);
        }
        let is_best = !run.practice && !run.hinted && run.score > profile.best_score;
        if is_best {
            profile.best_score = run.score;
        }
        let today = self.today.filter(|_| has_set_out);
        let streak = today.and_then(|today| profile.count_daily(run, today));
        self.events.emit(Event::GauntletEnd(Ending {
            cleared,
            won: run.won.len(),
            score: run.score,
            share: run.share(data, streak),
            code: String::new(),
            is_best,
            par: None,
            rank_opened,
            ribbons,
            charms: charm_names(data, &run.charms),
            streak,
            next: self.today.map(|today| today.ends.to_string()),
        }));
    }
}
