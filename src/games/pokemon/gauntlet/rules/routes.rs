//! The two opponents before each fight.

use super::{Stream, Turn, charm_names, dice_for};
use crate::{
    content::Bounded,
    engine::{Dice, Sink},
    games::pokemon::{
        battle::{Scaling, Sides, percent_of},
        gauntlet::{
            data::{GauntletData, Trainer},
            event::{Event, RouteInfo},
            state::{Member, Phase, Route, RouteKind, Run},
        },
        open::{
            Fight, Roster,
            draft::{self, Team},
        },
    },
};

impl Run {
    pub fn is_at_boss(&self, data: &GauntletData) -> bool {
        data.rules
            .fights
            .get(self.won.len())
            .is_some_and(|it| it.boss)
    }

    /// For winning the next fight, in so many turns.
    pub fn points(&self, data: &GauntletData, kind: RouteKind, turns: Option<u32>) -> u32 {
        let (score, fight) = (&data.rules.score, &data.rules.fights[self.won.len()]);
        let saved = turns.map_or(0, |turns| {
            (score.par.get() * fight.foes.get()).saturating_sub(turns)
        });
        let points = score.fight.get()
            + score.hard.get() * u32::from(kind == RouteKind::Hard)
            + score.boss.get() * u32::from(fight.boss)
            + score.turn_saved.get() * saved;
        points * data.rules.rank(self.rank).score.get() / 100
    }

    /// The trainers stand in one shuffled queue, so that nobody is met twice while there are others.
    pub fn trainer(&self, data: &'static GauntletData, kind: RouteKind) -> &'static Trainer {
        let (rules, boss) = (&data.rules, self.is_at_boss(data));
        let mut queue: Vec<_> = if boss { &rules.bosses } else { &rules.trainers }
            .iter()
            .collect();
        let mut dice = dice_for(self.seed, Stream::Trainers, boss.into());
        for last in (1..queue.len()).rev() {
            queue.swap(last, dice.roll(0..=last as u32) as usize);
        }
        let met = rules.fights[..self.won.len()]
            .iter()
            .filter(|it| it.boss == boss)
            .count();
        queue[(2 * met + kind as usize) % queue.len()]
    }

    fn route(&self, data: &'static GauntletData, kind: RouteKind, dice: &mut impl Dice) -> Route {
        let (rules, trainer) = (&data.rules, self.trainer(data, kind));
        let (fight, twists) = (&rules.fights[self.won.len()], rules.twists(self.rank));
        let (share, ai) = match kind {
            RouteKind::Easy => (100, fight.ai),
            RouteKind::Hard => (rules.hard.cost.get(), rules.hard.ai),
        };
        let (size, total) = (
            fight.foes.get() as usize,
            percent_of(fight.cost.get() * fight.foes.get(), share),
        );
        let all = data.battle.all_species().iter();
        let themed: Team = all
            .clone()
            .filter(|it| it.data.types.iter().any(|id| trainer.types.contains(id)))
            .collect();
        let mut team = draft::of_cost(&themed, size, total, dice);
        if team.len() < size || draft::cost(&team).abs_diff(total) > total / 5 {
            team = draft::of_cost(&Vec::from_iter(all), size, total, dice);
        }
        let hp = twists
            .iter()
            .filter_map(|it| it.foe_hp)
            .fold(fight.hp.get(), |hp, it| percent_of(hp, it.get()).min(4000));
        let scaling = Scaling {
            hp: Bounded::new(hp.cast_signed()),
            ..Scaling::default()
        };
        let mut roster = Roster::of(&data.battle, &team, scaling);
        roster.charms.extend(
            trainer
                .charm
                .iter()
                .chain(twists.iter().flat_map(|it| &it.foe_charms))
                .cloned(),
        );
        Route {
            trainer: trainer.name.to_string(),
            kind,
            roster,
            ai: twists.iter().rev().find_map(|it| it.ai).unwrap_or(ai),
        }
    }

    pub fn route_info(&self, data: &'static GauntletData, route: &Route) -> RouteInfo {
        let members = route.roster.members.iter();
        RouteInfo {
            name: route.trainer.clone(),
            kind: route.kind,
            ai: route.ai,
            points: self.points(data, route.kind, None),
            team: members
                .map(|it| Member::fresh(data, it.clone()).info(data))
                .collect(),
            charms: charm_names(data, &route.roster.charms),
        }
    }
}

impl<S: Sink<Event>> Turn<'_, S> {
    pub(super) fn offer_routes(&mut self) {
        let mut dice = dice_for(self.run.seed, Stream::Routes, self.run.won.len());
        let routes = [RouteKind::Easy, RouteKind::Hard]
            .map(|kind| self.run.route(self.data, kind, &mut dice));
        self.run.phase = Phase::Route(routes.into());
        self.report_routes();
    }

    pub(super) fn report_routes(&mut self) {
        if let Phase::Route(routes) = &self.run.phase {
            self.events.emit(Event::Routes {
                fight: self.run.won.len() + 1,
                boss: self.run.is_at_boss(self.data),
                team: self.run.team_info(self.data),
                routes: routes
                    .iter()
                    .map(|it| self.run.route_info(self.data, it))
                    .collect(),
            });
        }
    }

    pub(super) fn take_route(&mut self, at: usize) {
        let Phase::Route(routes) = &self.run.phase else {
            return;
        };
        let (
            battle,
            Route {
                trainer,
                kind,
                roster,
                ai,
            },
        ) = (&self.data.battle, routes[at].clone());
        self.events.emit(Event::RouteTaken {
            name: trainer.clone(),
            boss: self.run.is_at_boss(self.data),
            line: &self.run.trainer(self.data, kind).line,
        });
        let rosters = Sides {
            player: self.run.roster(),
            foe: roster,
        };
        let mut fight = Box::new(Fight::new(battle, rosters, Some(ai)));
        fight.carry_over(self.run.team.iter().map(|it| it.state));
        fight.begin(
            battle,
            &mut self.run.dice,
            &mut self.events.through(Event::Battle),
        );
        self.run.phase = Phase::Fight {
            fight,
            kind,
            trainer,
        };
    }
}
