//! What the record makes of one answer's events.

use super::{Career, Event};
use crate::{
    content::Id,
    engine::{Dice, SeededDice, Sink},
    games::pokemon::{
        self,
        data::{BattleData, SpeciesData},
        gauntlet::{
            self, State,
            state::{Phase, Reward, Run},
        },
    },
};

const SHINY_ODDS: u32 = 128;

/// By the seed alone, so that it is the same for everyone, and draws on no run's dice.
fn is_shiny(battle: &BattleData, seed: u64, id: &Id<SpeciesData>) -> bool {
    let place = battle.pokemon.position(id).unwrap_or(0) as u64;
    SeededDice::new(seed.rotate_left(16) ^ !place).roll(1..=SHINY_ODDS) == 1
}

fn on_offer(run: &Run) -> Vec<&Id<SpeciesData>> {
    match &run.phase {
        Phase::Draft(offer) => offer.iter().collect(),
        Phase::Reward(rewards) => {
            let recruits = rewards.iter().filter_map(|reward| match reward {
                Reward::Recruit(id) => Some(id),
                _ => None,
            });
            recruits.collect()
        }
        _ => Vec::new(),
    }
}

impl Career {
    /// Hands the events on, with the record's own after them. `has_set_out` is whether the answer
    /// was given after the draft.
    pub(super) fn relay(
        &mut self,
        mut told: Vec<gauntlet::Event>,
        has_set_out: bool,
        events: &mut impl Sink<Event>,
    ) {
        self.add_par(&mut told);
        if let Some(gauntlet::Event::GauntletEnd(ending)) = told.last_mut() {
            self.gauntlet.sign(ending);
        }
        let mut news = Vec::new();
        for event in &told {
            if self.is_on_record() {
                self.hear(event, has_set_out, &mut news);
            }
        }
        let is_news = |it: &gauntlet::Event| {
            matches!(
                it,
                gauntlet::Event::FightWon { .. } | gauntlet::Event::GauntletEnd(_)
            )
        };
        if told.iter().any(is_news) {
            news.extend(self.award());
        }
        let all = told.into_iter().map(Event::Run).chain(news);
        all.for_each(|event| events.emit(event));
    }

    fn hear(&mut self, event: &gauntlet::Event, has_set_out: bool, news: &mut Vec<Event>) {
        let State { runs, logbook, .. } = &mut self.gauntlet.state;
        let Some(run) = runs.get(self.gauntlet.current) else {
            return;
        };
        if has_set_out && let gauntlet::Event::GauntletEnd(ending) = event {
            logbook.log(run, ending);
        }
        if run.practice {
            return;
        }
        if has_set_out {
            logbook.hear(run, event);
        }
        let (candidates, kept) = match event {
            gauntlet::Event::GauntletStart { .. } | gauntlet::Event::Rewards { .. } => {
                (on_offer(run), false)
            }
            gauntlet::Event::FightWon { .. } => (
                run.team.iter().map(|it| &it.entrant.species).collect(),
                true,
            ),
            _ => return,
        };
        let battle = &self.data.gauntlet.battle;
        for id in candidates {
            if is_shiny(battle, run.seed, id) && !logbook.shinies.contains(id) {
                logbook.shinies.extend(kept.then(|| id.clone()));
                news.push(Event::Shiny {
                    name: id.as_str(),
                    kept,
                });
            }
        }
    }

    /// A daily that is given up before any fight has ended has no score to compare.
    fn add_par(&mut self, told: &mut [gauntlet::Event]) {
        let has_fought = |it: &gauntlet::Event| {
            matches!(
                it,
                gauntlet::Event::Battle(pokemon::Event::BattleEnd { .. })
            )
        };
        let has_fought = told.iter().any(has_fought);
        // One that was begun before the days had rules is another mountain.
        let of_day = |date| self.data.gauntlet.rules.of_day(date);
        let day = |run: &Run| run.date.filter(|&date| run.rules == of_day(date));
        let (Some(gauntlet::Event::GauntletEnd(ending)), Some(date)) =
            (told.last_mut(), self.gauntlet.run().and_then(day))
        else {
            return;
        };
        let (data, is_on_record) = (self.data, self.is_on_record());
        let mut results = self.gauntlet.state.profile.dailies.iter_mut();
        let result = results.rfind(|it| is_on_record && it.date == date);
        let kept = result.as_ref().and_then(|it| it.par);
        ending.par = kept.or_else(|| (has_fought || ending.won > 0).then(|| data.par(date)));
        if let Some(result) = result {
            result.par = ending.par;
        }
    }

    pub(super) fn award(&mut self) -> Vec<Event> {
        if !self.is_on_record() {
            return Vec::new();
        }
        let (
            data,
            State {
                logbook, profile, ..
            },
        ) = (self.data, &mut self.gauntlet.state);
        let news = logbook.award(data, profile).into_iter().map(|id| {
            let feat = &data.feats[&id];
            Event::Feat {
                name: id.as_str(),
                about: &feat.about,
                charm: feat.charm.as_ref().map(Id::as_str),
                title: feat.title.as_deref(),
            }
        });
        news.collect()
    }
}
