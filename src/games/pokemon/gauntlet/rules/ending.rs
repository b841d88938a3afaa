//! The end of a run: ranks, ribbons, the streak, and the result to paste.

use jiff::civil::Date;

use super::{Turn, charm_names};
use crate::{
    engine::{Sink, text::counted},
    games::pokemon::gauntlet::{
        data::GauntletData,
        event::{Ending, Event},
        state::{DailyResult, Phase, Profile, RouteKind, Run, State},
    },
};

impl Profile {
    /// Only the first try at a day counts. Returns the streak, if this was one.
    pub fn count_daily(&mut self, run: &Run) -> Option<u32> {
        let date = run
            .date
            .filter(|&date| !run.practice && self.daily.is_none_or(|it| it.date < date))?;
        let streak = self.streak_on(date).saturating_add(1);
        self.daily = Some(DailyResult {
            date,
            won: run.won.len() as u32,
            score: run.score,
            streak,
        });
        Some(streak)
    }
}

impl State {
    /// It ends where it stood, and still counts for its own day.
    pub fn end_other_days_try(&mut self, today: Date) {
        if let Some(run) = self.daily_run.take_if(|run| run.date != Some(today)) {
            self.profile.count_daily(&run);
        }
    }
}

impl Run {
    /// It names no foe, draft or charm, and so spoils nothing.
    fn share(&self, data: &GauntletData, streak: Option<u32>) -> String {
        let fights = &data.rules.fights;
        let title = match self.date {
            Some(date) => format!("Pocket Arcade daily {date}"),
            None => format!(
                "Pocket Arcade gauntlet, rank {}, seed {}",
                self.rank, self.seed
            ),
        };
        let marks = (0..fights.len()).map(|at| match self.won.get(at) {
            Some(RouteKind::Easy) => "o",
            Some(RouteKind::Hard) => "^",
            None if at == self.won.len() => "x",
            None => ".",
        });
        let trail = marks.zip(fights).map(|(mark, it)| {
            if it.boss {
                format!("[{mark}]")
            } else {
                mark.to_owned()
            }
        });
        let result = match self.won.len() {
            won if won == fights.len() => "Cleared".to_owned(),
            won => format!("{won} of {}", fights.len()),
        };
        let mut notes = vec![result, counted(self.score, "point")];
        notes.extend(streak.map(|days| format!("streak {days}")));
        notes.extend(self.practice.then(|| "practice".to_owned()));
        notes.extend(self.hinted.then(|| "with hints".to_owned()));
        [title, Vec::from_iter(trail).join(" "), notes.join(", ")].join("\n")
    }
}

impl<S: Sink<Event>> Turn<'_, S> {
    pub(super) fn end(&mut self) {
        let (data, run, profile) = (self.data, &mut *self.run, &mut *self.profile);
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
        let is_best = !run.practice && run.score > profile.best_score;
        if is_best {
            profile.best_score = run.score;
        }
        let streak = profile.count_daily(run);
        self.events.emit(Event::GauntletEnd(Ending {
            cleared,
            won: run.won.len(),
            score: run.score,
            share: run.share(data, streak),
            is_best,
            rank_opened,
            ribbons,
            charms: charm_names(data, &run.charms),
            streak,
        }));
    }
}
