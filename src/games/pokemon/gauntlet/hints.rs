//! A good answer between fights. In one, the search gives it.

use super::{
    data::GauntletData,
    state::{Phase, Reward, Route, RouteKind, Run},
};
use crate::{
    engine::{NullSink, SeededDice},
    games::pokemon::{
        battle::{Sides, ai::Greedy},
        open::{Roster, draft},
    },
};

const TRIALS: u64 = 24;
/// The hard route is worth this many points of the team's HP, to a team that keeps this many.
const HARD_ROUTE_WORTH: u32 = 10;
const SAFE_HEALTH: u32 = 50;

pub(super) fn answer(data: &'static GauntletData, run: &Run) -> Option<String> {
    match &run.phase {
        Phase::Draft(_) => {
            let (budget, places) = (data.rules.draft.budget.get(), run.places_after_next(data));
            let best = draft::advise(&run.draft_options(data), &run.species(data), budget, places);
            best.map(|it| it.name().to_owned())
        }
        Phase::Route(routes) => {
            let value = |route: &&Route| match (health_after(data, run, route), route.kind) {
                (left, RouteKind::Hard) if left >= SAFE_HEALTH => left + HARD_ROUTE_WORTH,
                (left, _) => left,
            };
            routes
                .iter()
                .rev()
                .max_by_key(value)
                .map(|route| route.trainer.clone())
        }
        Phase::Reward(rewards) => {
            let best = rewards.iter().max_by_key(|reward| worth(data, run, reward));
            best.map(|reward| run.reward_info(data, reward).name)
        }
        Phase::Fight { .. } | Phase::Over => None,
    }
}

/// The share of its HP that the team keeps, over some careless fights with dice of their own.
fn health_after(data: &'static GauntletData, run: &Run, route: &Route) -> u32 {
    let rosters = Sides {
        player: run.roster(),
        foe: route.roster.clone(),
    };
    let setup = Roster::setup(&rosters, &data.battle);
    let mut start = setup.start();
    start
        .teams
        .player
        .carry_over(run.team.iter().map(|it| it.state));
    let trial = |seed| {
        let (mut battle, mut dice) = (start, SeededDice::new(seed));
        setup.roll_dice(&mut battle, &mut dice, &mut NullSink);
        setup.run(&mut battle, Greedy, Greedy, &mut dice, &mut NullSink);
        battle
            .teams
            .player
            .members
            .iter()
            .map(|it| u64::from(it.hp))
            .sum::<u64>()
    };
    let full: u64 = setup
        .teams
        .player
        .iter()
        .map(|it| u64::from(it.max_hp))
        .sum();
    (100 * (0..TRIALS).map(trial).sum::<u64>() / (TRIALS * full)) as u32
}

/// In points of the team's HP.
fn worth(data: &'static GauntletData, run: &Run, reward: &Reward) -> u32 {
    let battle = &data.battle;
    let (team_cost, to_come) = (
        draft::cost(&run.species(data)),
        data.rules.fights.len() - run.won.len(),
    );
    let missing = |member: usize| {
        let it = &run.team[member];
        100 - 100 * it.state.hp / it.entrant.fighter(battle).max_hp
    };
    let healed = |member| missing(member) / run.team.len() as u32;
    // What lasts is worth less as the top comes near.
    let lasting = |worth: u32| worth * (4 + to_come.min(6) as u32) / 10;
    match reward {
        Reward::Rest => 100 - run.health(data),
        Reward::Recruit(id) => 100 * battle.species(id).cost() / team_cost + lasting(8),
        Reward::Move { member, .. } => lasting(12) + healed(*member),
        Reward::Evolution { member, into } => {
            let before = battle.species(&run.team[*member].entrant.species).cost();
            lasting(200 * battle.species(into).cost().saturating_sub(before) / team_cost)
                + healed(*member)
        }
        Reward::Charm(id) => {
            let charm = &battle.charms[id];
            let allies = run
                .charms
                .iter()
                .filter(|held| battle.charms[held].when == charm.when);
            lasting(charm.worth.get() + 4 * allies.count() as u32)
        }
    }
}
