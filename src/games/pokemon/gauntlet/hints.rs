//! A good answer between fights. In one, the search gives it.

use super::{
    data::{GAMBLE_FACES, GauntletData},
    prompts::lead_answer,
    state::{Phase, Reward, Route, RouteKind, Run},
};
use crate::{
    content::Id,
    engine::{NullSink, SeededDice},
    games::pokemon::{
        battle::{BattleSetup, BattleState, Side, ai::Greedy},
        data::SpeciesData,
        open::draft,
    },
};

const TRIALS: u64 = 20;
/// A change of lead is worth an answer if it saves this many points of the team's HP.
const LEAD_GAIN: i32 = 4;

pub(super) fn answer(data: &'static GauntletData, run: &Run) -> Option<String> {
    match &run.phase {
        Phase::Draft(_) => {
            let (budget, places) = (
                run.draft_rule(data).budget.get(),
                run.places_after_next(data),
            );
            let best = draft::advise(&run.draft_options(data), &run.species(data), budget, places);
            best.map(|it| it.name().to_owned())
        }
        Phase::Route(routes) => {
            let plans = routes.iter().map(|route| plan(data, run, route));
            let (at, (_, lead)) = plans
                .enumerate()
                .rev()
                .max_by_key(|(_, (value, _))| *value)?;
            Some(match lead {
                Some(member) => lead_answer(run, member),
                None => run.route_infos(data).swap_remove(at).name,
            })
        }
        Phase::Reward(rewards) => {
            let best = rewards.iter().max_by_key(|reward| worth(data, run, reward));
            best.map(|reward| run.reward_info(data, reward).name)
        }
        Phase::Fight { .. } | Phase::Over => None,
    }
}

/// What a route is worth, and who should take the lead first, if anyone.
fn plan(data: &'static GauntletData, run: &Run, route: &Route) -> (i32, Option<usize>) {
    let rule = &data.rules.hint;
    if route.kind == RouteKind::Stop {
        return (run.health(data).cast_signed() - rule.fight.signed(), None);
    }
    // In an order of their own, so that following the advice cannot change it.
    let (mut sorted, mut places) = (run.clone(), Vec::from_iter(0..run.team.len()));
    places.sort_by_key(|&at| {
        let (entrant, state) = (&run.team[at].entrant, &run.team[at].state);
        (&entrant.species, &entrant.moves, state.hp, state.pp)
    });
    sorted.team = places.iter().map(|&at| run.team[at].clone()).collect();
    let fight = sorted.fight_on(data, route);
    let (setup, mut start) = (fight.setup(&data.battle), fight.battle);
    let mut leads = Vec::new();
    for (active, &at) in (0..)
        .zip(&places)
        .filter(|(_, at)| run.team[**at].state.hp > 0)
    {
        start.teams.player.active = active;
        leads.push((at, health_after(&setup, start)));
    }
    leads.sort_unstable();
    let (_, usual) = leads[0];
    let (lead, left) = leads
        .into_iter()
        .fold((0, usual), |best, it| if it.1 > best.1 { it } else { best });
    let is_worth_daring = route.kind == RouteKind::Hard && left >= rule.safe.signed();
    let value = left + rule.hard.signed() * i32::from(is_worth_daring);
    (value, (left >= usual + LEAD_GAIN).then_some(lead))
}

/// The share of its HP that the team keeps, less the foe's, over some careless fights with dice
/// of their own.
fn health_after(setup: &BattleSetup, start: BattleState) -> i32 {
    let trial = |seed| {
        let (mut battle, mut dice) = (start, SeededDice::new(seed));
        setup.roll_dice(&mut battle, &mut dice, &mut NullSink);
        setup.run(&mut battle, Greedy, Greedy, &mut dice, &mut NullSink);
        let [own, foe] = Side::BOTH.map(|side| {
            let left: u64 = battle.teams[side]
                .members
                .iter()
                .map(|it| u64::from(it.hp))
                .sum();
            let full: u64 = setup.teams[side]
                .iter()
                .map(|it| u64::from(it.max_hp))
                .sum();
            (100 * left / full) as i32
        });
        own - foe
    };
    (0..TRIALS).map(trial).sum::<i32>() / TRIALS as i32
}

/// In points of the team's HP.
fn worth(data: &'static GauntletData, run: &Run, reward: &Reward) -> i32 {
    let battle = &data.battle;
    let cost = |id: &Id<SpeciesData>| battle.species(id).cost().cast_signed();
    let cost_of = |member: usize| cost(&run.team[member].entrant.species);
    let team_cost: i32 = (0..run.team.len()).map(cost_of).sum();
    let healed = |member: usize| {
        let it = run.team[member].info(data);
        ((100 - 100 * it.hp / it.max_hp) / run.team.len() as u32).cast_signed()
    };
    // What lasts is worth less as the top comes near.
    let to_come = (data.rules.fights.len() - run.won.len()).min(6) as i32;
    let lasting = |worth: i32| worth * (4 + to_come) / 10;
    let sum = |all: &[Reward]| all.iter().map(|it| worth(data, run, it)).sum::<i32>();
    let health = run.health(data).cast_signed();
    match reward {
        Reward::Rest => 100 - health,
        Reward::Wound(share) => -health * share.signed() / 100,
        Reward::Points(points) => points.signed() * data.rules.hint.points.signed() / 100,
        Reward::Pact(id) => lasting(battle.house_rules[id].worth.signed()),
        Reward::Recruit(id) => 100 * cost(id) / team_cost + lasting(8),
        // Both its HP and its attack grow, and the move counts for as much as either.
        &Reward::Move { member, .. } => {
            lasting(5 * data.rules.training.signed() * cost_of(member) / team_cost) + healed(member)
        }
        Reward::Evolution { member, into } | Reward::Trade { member, into } => {
            lasting(200 * (cost(into) - cost_of(*member)) / team_cost) + healed(*member)
        }
        Reward::Forfeit(id) => -lasting(battle.charms[id].worth.signed()),
        Reward::Charm(id) => {
            let charm = &battle.charms[id];
            let allies = run
                .charms
                .iter()
                .filter(|held| battle.charms[held].when == charm.when);
            lasting(charm.worth.signed() + 4 * allies.count() as i32)
        }
        Reward::Deal(deal) => {
            let faces = GAMBLE_FACES.cast_signed();
            sum(&deal.terms) + sum(&deal.prize) * (faces + 1 - deal.needs.signed()) / faces
        }
    }
}
