//! Each fork of the road: two opponents, and sometimes a stop.

use super::{Stream, Turn, charm_names, dice_for, house::scaled};
use crate::{
    content::{Bounded, Id},
    engine::{Dice, Sink},
    games::pokemon::{
        battle::{Scaling, Sides, percent_of},
        data::{Charm, RewardKind},
        gauntlet::{
            data::{GauntletData, Rules, Trainer},
            event::{Event, RouteInfo, RuleInfo},
            state::{Member, Phase, Route, RouteKind, Run},
        },
        open::{
            Fight, Roster,
            draft::{self, Team},
        },
    },
};

/// No foe costs more than this share of its team's average, or the dearest of all would fill
/// every late team.
const DEAREST: u32 = 150;

impl Rules {
    /// A save knows a trainer by name.
    fn trainer(&self, name: &str) -> Option<&Trainer> {
        self.bosses
            .iter()
            .chain(&self.trainers)
            .find(|it| *it.name == *name)
    }
}

impl GauntletData {
    pub fn boss_rule(&'static self, name: &str) -> Option<RuleInfo> {
        let boss = self.rules.trainer(name)?;
        Some(RuleInfo {
            boss: Some(&boss.name),
            ..RuleInfo::of(&self.battle, boss.rule.as_ref()?)
        })
    }
}

impl Run {
    pub fn is_at_boss(&self, data: &GauntletData) -> bool {
        self.is_boss(data, self.won.len())
    }

    /// For winning the next fight, in so many turns.
    pub fn points(&self, data: &GauntletData, kind: RouteKind, turns: Option<u32>) -> u32 {
        let (score, fight) = (&data.rules.score, &data.rules.fights[self.won.len()]);
        let saved = turns.map_or(0, |turns| {
            (score.par.get() * fight.foes.get()).saturating_sub(turns)
        });
        let points = score.fight.get() * u32::from(kind != RouteKind::Stop)
            + score.hard.get() * u32::from(kind == RouteKind::Hard)
            + score.boss.get() * u32::from(self.is_at_boss(data))
            + score.turn_saved.get() * saved;
        points * data.rules.rank(self.rank).score.get() / 100
    }

    pub fn last_boss(&self, data: &'static GauntletData) -> Option<&'static Trainer> {
        let last = (0..data.rules.fights.len()).rfind(|&at| self.is_boss(data, at))?;
        Some(self.trainer(data, last, RouteKind::Easy))
    }

    /// The trainers stand in one shuffled queue, so that nobody is met twice while there are
    /// others. The last boss is kept back from it, and waits on both routes.
    fn trainer(&self, data: &'static GauntletData, at: usize, kind: RouteKind) -> &'static Trainer {
        let (rules, boss) = (&data.rules, self.is_boss(data, at));
        let all = Vec::from_iter(if boss { &rules.bosses } else { &rules.trainers });
        let dice = &mut dice_for(self.seed, Stream::Trainers, boss.into());
        let queue = draft::any(&all, all.len(), dice);
        let alike = |other: &usize| self.is_boss(data, *other) == boss;
        if boss && !(at + 1..rules.fights.len()).any(|it| alike(&it)) {
            return queue[0];
        }
        let queue = &queue[usize::from(boss)..];
        queue[(2 * (0..at).filter(alike).count() + kind as usize) % queue.len()]
    }

    fn route(&self, data: &'static GauntletData, kind: RouteKind, dice: &mut impl Dice) -> Route {
        let (rules, trainer) = (&data.rules, self.trainer(data, self.won.len(), kind));
        let (fight, twists) = (&rules.fights[self.won.len()], rules.twists(self.rank));
        let (share, ai) = match kind {
            RouteKind::Hard => (rules.hard.cost.get(), rules.hard.ai),
            _ => (100, fight.ai),
        };
        let own_rule = trainer.rule.iter().map(|id| &data.battle.house_rules[id]);
        let house = Vec::from_iter(self.house_rules(data).chain(own_rule));
        let size = house.iter().rev().find_map(|it| it.foes);
        let size = size.unwrap_or(fight.foes).get();
        let total = percent_of(fight.cost.get() * size, share);
        let factors = house
            .iter()
            .map(|it| it.foe_hp)
            .chain(twists.iter().map(|it| it.foe_hp));
        let hp = scaled(fight.hp.get() * fight.foes.get() / size, factors.flatten());
        let scaling = Scaling {
            hp: Bounded::new(hp.cast_signed()),
            ..Scaling::default()
        };
        let team = team_of(data, trainer, size as usize, total, dice);
        let mut roster = Roster::of(&data.battle, &team, scaling);
        let charms = twists.iter().flat_map(|it| &it.foe_charms);
        roster
            .charms
            .extend(trainer.charm.iter().chain(charms).cloned());
        Route {
            trainer: trainer.name.to_string(),
            kind,
            roster,
            ai: twists.iter().rev().find_map(|it| it.ai).unwrap_or(ai),
            rule: trainer.rule.clone(),
        }
    }

    /// The charm that beating this trainer brings, in the next fight.
    pub(super) fn trophy(
        &self,
        data: &'static GauntletData,
        trainer: &str,
    ) -> Option<&'static Id<Charm>> {
        let trainer = data.rules.trainer(trainer)?;
        let id = trainer.prize.as_ref().or(trainer.charm.as_ref())?;
        (self.can_win_a_charm(data) && self.charms_to_find(data).contains(id)).then_some(id)
    }

    fn can_win_a_charm(&self, data: &GauntletData) -> bool {
        self.won.len() + 1 < data.rules.fights.len() && self.can_gain(data, RewardKind::Charm)
    }

    /// The fight down a route, before its first dice.
    pub fn fight_on(&self, data: &'static GauntletData, route: &Route) -> Fight {
        let rosters = Sides {
            player: self.roster(),
            foe: route.roster.clone(),
        };
        let rules = self.rule_ids().chain(&route.rule).cloned().collect();
        let mut fight = Fight::under(&data.battle, rosters, Some(route.ai), rules);
        fight.carry_over(self.team.iter().map(|it| it.state));
        fight
    }

    pub fn route_infos(&self, data: &'static GauntletData) -> Vec<RouteInfo> {
        let Phase::Route(routes) = &self.phase else {
            return Vec::new();
        };
        let info = |(at, route): (usize, &Route)| {
            let (name, members) = (&route.trainer, route.roster.members.iter());
            let is_sure = route.kind == RouteKind::Hard || self.is_at_boss(data);
            let stop = data
                .stops
                .find(name)
                .filter(|_| route.kind == RouteKind::Stop);
            RouteInfo {
                name: match routes[..at].iter().any(|it| it.trainer == *name) {
                    true => format!("{name} in earnest"),
                    false => name.clone(),
                },
                kind: route.kind,
                ai: route.ai,
                points: self.points(data, route.kind, None),
                team: members
                    .map(|it| Member::fresh(data, it.clone()).info(data))
                    .collect(),
                charms: charm_names(data, &route.roster.charms),
                rule: route.rule.as_ref().and(data.boss_rule(name)),
                trophy: self
                    .trophy(data, name)
                    .map(|id| data.battle.charms.name(id)),
                offers_charm: is_sure && self.can_win_a_charm(data),
                about: stop.map(|(_, it)| it.about.as_str()),
            }
        };
        routes.iter().enumerate().map(info).collect()
    }
}

/// Of the trainer's types, where the cost allows.
fn team_of(
    data: &'static GauntletData,
    trainer: &Trainer,
    size: usize,
    total: u32,
    dice: &mut impl Dice,
) -> Team {
    let all = Team::from_iter(data.battle.all_species());
    let dearest = percent_of(total / size as u32, DEAREST);
    let fair = Team::from_iter(all.iter().copied().filter(|it| it.cost() <= dearest));
    let mut themed = fair.clone();
    themed.retain(|it| it.data.types.iter().any(|id| trainer.types.contains(id)));
    let fits = |team: &Team| team.len() == size && draft::cost(team).abs_diff(total) <= total / 5;
    let mut drawn = [themed, fair]
        .into_iter()
        .map(|pool| draft::of_cost(&pool, size, total, dice));
    drawn
        .find(fits)
        .unwrap_or_else(|| draft::of_cost(&all, size, total, dice))
}

impl<S: Sink<Event>> Turn<'_, S> {
    pub(super) fn offer_routes(&mut self) {
        let mut dice = dice_for(self.run.seed, Stream::Routes, self.run.won.len());
        let fights = [RouteKind::Easy, RouteKind::Hard]
            .map(|kind| self.run.route(self.data, kind, &mut dice));
        let routes = fights.into_iter().chain(self.run.stop(self.data));
        self.run.phase = Phase::Route(routes.collect());
        self.report_routes();
    }

    pub(super) fn report_routes(&mut self) {
        self.events.emit(Event::Routes {
            fight: self.run.won.len() + 1,
            boss: self.run.is_at_boss(self.data),
            team: self.run.team_info(self.data),
            routes: self.run.route_infos(self.data),
        });
    }

    pub(super) fn take_route(&mut self, at: usize) {
        let Phase::Route(routes) = &self.run.phase else {
            return;
        };
        let (data, route) = (self.data, routes[at].clone());
        if route.kind == RouteKind::Stop {
            return self.visit(route.trainer);
        }
        self.events.emit(Event::RouteTaken {
            name: route.trainer.clone(),
            boss: self.run.is_at_boss(data),
            line: data.rules.trainer(&route.trainer).map_or("", |it| &it.line),
        });
        let mut fight = Box::new(self.run.fight_on(data, &route));
        fight.begin(
            &data.battle,
            &mut self.run.dice,
            &mut self.events.through(Event::Battle),
        );
        self.run.phase = Phase::Fight {
            fight,
            kind: route.kind,
            trainer: route.trainer,
        };
    }
}
