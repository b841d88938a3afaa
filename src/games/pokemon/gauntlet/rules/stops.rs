//! The routes that are no fight, and their deals.

use super::{Stream, Turn, dice_for};
use crate::{
    content::Label,
    engine::{Dice, Sink},
    games::pokemon::{
        data::AiKind,
        gauntlet::{
            data::{DealRule, GauntletData, Needed, Term},
            event::Event,
            state::{Deal, Phase, Reward, Route, RouteKind, Run},
        },
        open::{Roster, draft},
    },
};

impl Reward {
    /// The deal that is always to be had.
    pub(super) fn nothing() -> Self {
        Self::Deal(Deal {
            name: Label::try_from("walk on".to_owned()).expect("a short name"),
            terms: Vec::new(),
            prize: Vec::new(),
            needs: Needed::default(),
        })
    }
}

impl Run {
    /// The one at this fork. There is none at the first, the last, or a boss's.
    pub(super) fn stop(&self, data: &'static GauntletData) -> Option<Route> {
        let forks = (1..data.rules.fights.len() - 1).filter(|&at| !self.is_boss(data, at));
        let count = self.house_rules(data).filter_map(|it| it.stops).last();
        let count = count.unwrap_or(data.rules.stops).get() as usize;
        let dice = &mut dice_for(self.seed, Stream::Trainers, 2);
        let forks = draft::any(&Vec::from_iter(forks), count, dice);
        let queue = draft::any(&Vec::from_iter(data.stops.iter()), data.stops.len(), dice);
        let nth = forks.iter().position(|&at| at == self.won.len())?;
        // One that has nothing for this team gives way to the next that is not due elsewhere.
        let mut own = queue.into_iter().skip(nth).step_by(forks.len());
        let (id, _) = own.find(|(_, stop)| !self.deals(data, &stop.deals).is_empty())?;
        Some(Route {
            trainer: id.to_string(),
            kind: RouteKind::Stop,
            roster: Roster::default(),
            ai: AiKind::Greedy,
            rule: None,
        })
    }

    /// Those that can be met, at the next fork.
    fn deals(&self, data: &'static GauntletData, rules: &[DealRule]) -> Vec<Reward> {
        let (dice, mut drawn) = (
            &mut dice_for(self.seed, Stream::Rewards, self.won.len()),
            Vec::new(),
        );
        let mut draw = |terms: &[Term]| {
            let each = terms.iter().map(|term| {
                let options = self.options(data, term, self.won.len(), dice);
                let fresh =
                    Vec::from_iter(options.iter().filter(|it| !drawn.contains(*it)).cloned());
                let reward = dice.pick(&fresh).or(options.first())?.clone();
                drawn.push(reward.clone());
                Some(reward)
            });
            each.collect::<Option<Vec<_>>>()
        };
        let deal = |rule: &DealRule| {
            Some(Reward::Deal(Deal {
                name: rule.name.clone(),
                terms: draw(&rule.terms)?,
                prize: draw(&rule.prize)?,
                needs: rule.needs,
            }))
        };
        rules.iter().filter_map(deal).collect()
    }
}

impl<S: Sink<Event>> Turn<'_, S> {
    pub(super) fn visit(&mut self, name: String) {
        let stop = self.data.stops.find(&name).map(|(_, stop)| stop);
        let mut deals = stop.map_or(Vec::new(), |it| self.run.deals(self.data, &it.deals));
        deals.push(Reward::nothing());
        self.events.emit(Event::RouteTaken {
            name,
            boss: false,
            line: stop.map_or("", |it| &it.line),
        });
        self.run.won.push(RouteKind::Stop);
        self.run.phase = Phase::Reward(deals);
        self.report_rewards();
    }
}
