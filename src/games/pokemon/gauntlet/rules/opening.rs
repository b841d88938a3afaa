//! Which of a trainer's runs is played.

use crate::games::pokemon::gauntlet::{
    Gauntlet, Mode, daily_seed,
    state::{Run, Source},
};

impl Gauntlet {
    /// Goes on with the run that waits for this mode and this data, or begins one.
    pub(in crate::games::pokemon::gauntlet) fn choose_run(&mut self) {
        let today = self.mode.today().map(|it| it.date());
        // A hint is not forgotten by giving up at the draft.
        let is_hinted_try = |it: &Run| it.date == today && it.hinted && !it.practice;
        let was_hinted = today.is_some() && self.state.runs.iter().any(is_hinted_try);
        self.state.runs.retain(|run| {
            let is_stale = today.is_some() && run.date.is_some() && run.date != today;
            !run.is_over() && !(is_stale && (run.practice || run.team.is_empty()))
        });
        self.adopt_runs();
        let counted = self
            .mode
            .today()
            .and_then(|it| self.state.daily_under_way(it));
        // An earlier day is only ever practice, though its try may be waiting too.
        let day = self.mode.date();
        let is_ours = |run: &Run| run.source == self.source && (run.practice || day == today);
        let runs = &self.state.runs;
        let waiting = counted.filter(|&at| is_ours(&runs[at])).or_else(|| {
            // With no rule asked for, a challenge that was left goes on, unless a plain run waits.
            let fits = |run: &Run| self.rules.is_empty() || run.rules == self.rules;
            let all = runs.iter().enumerate().rev();
            let ours = all.filter(|(_, run)| is_ours(run) && run.date == day && fits(run));
            ours.min_by_key(|(_, run)| !run.rules.is_empty())
                .map(|(at, _)| at)
        });
        self.current = waiting.unwrap_or(runs.len());
        if waiting.is_none() {
            let mut run = self.new_run();
            run.hinted = was_hinted && !run.practice;
            self.state.runs.push(run);
        }
    }

    /// A run of unknown data goes on with any that it fits. A pack gets a copy, as practice.
    fn adopt_runs(&mut self) {
        let (data, runs) = (self.data, &mut self.state.runs);
        for at in 0..runs.len() {
            let is_taken = |it: &Run| it.source == self.source && it.date == runs[at].date;
            let is_unclaimed = runs[at].source == Source::Unknown && !runs.iter().any(is_taken);
            if !is_unclaimed || runs[at].validate(data).is_err() {
                continue;
            }
            match self.source.clone() {
                Source::BuiltIn => runs[at].source = Source::BuiltIn,
                source => runs.push(Run {
                    source,
                    practice: true,
                    ..runs[at].clone()
                }),
            }
        }
    }

    fn new_run(&self) -> Run {
        let (data, profile) = (self.data, &self.state.profile);
        let mut run = match self.mode {
            Mode::Free { rank } => {
                let open = profile.cleared.saturating_add(1).min(data.rules.top_rank());
                let rank = rank.unwrap_or(open);
                Run::new(data, self.seed, rank, None, rank > open).under(data, self.rules.clone())
            }
            Mode::Past(date) => Run::new(data, daily_seed(date), 1, Some(date), true),
            Mode::Daily(today) => {
                let date = today.date();
                let is_tried = profile.result_of(date, today).is_some();
                Run::new(data, daily_seed(date), 1, Some(date), is_tried)
            }
        };
        run.practice |= self.source != Source::BuiltIn;
        run.source = self.source.clone();
        run
    }
}
