//! Picking Pokémon by their costs, and drawing teams that are even.

use crate::{
    engine::{Dice, MenuItem},
    games::pokemon::data::{BattleData, Species},
};

pub type Team = Vec<&'static Species>;

pub fn cost(team: &[&Species]) -> u32 {
    team.iter().map(|it| it.cost()).sum()
}

fn is_in(team: &[&Species], species: &Species) -> bool {
    team.iter().any(|it| it.id == species.id)
}

/// Those of `pool` that leave enough for the `places` still to fill after them.
pub fn affordable(
    pool: &[&'static Species],
    team: &[&Species],
    budget: u32,
    places: usize,
) -> Team {
    let mut left: Team = pool.iter().copied().filter(|it| !is_in(team, it)).collect();
    let mut costs: Vec<u32> = left.iter().map(|it| it.cost()).collect();
    costs.sort_unstable();
    // The cheapest are always open, so that a pack of dear Pokémon cannot end a draft.
    let cheap = costs.get(places).or(costs.last()).copied().unwrap_or(0);
    let reserve: u32 = costs.iter().take(places).sum();
    let most = budget.saturating_sub(cost(team) + reserve).max(cheap);
    left.retain(|it| it.cost() <= most);
    left
}

/// Spends evenly, on types that the team lacks.
pub fn advise(
    options: &[&'static Species],
    team: &[&Species],
    budget: u32,
    places: usize,
) -> Option<&'static Species> {
    let share = budget.saturating_sub(cost(team)) / (places as u32 + 1);
    let misfit = |species: &&Species| {
        let shares_a_type = |it: &&&Species| {
            it.type_names
                .iter()
                .any(|name| species.type_names.contains(name))
        };
        species.cost().abs_diff(share) + 3 * team.iter().filter(shares_a_type).count() as u32
    };
    options.iter().copied().min_by_key(misfit)
}

pub fn item<C>(species: &Species, choice: C) -> MenuItem<C> {
    let note = format!("{}, cost {}", species.types().join("/"), species.cost());
    MenuItem::new(species.name(), choice).note(note)
}

/// Any different Pokémon.
pub fn any<T: Clone>(pool: &[T], size: usize, dice: &mut impl Dice) -> Vec<T> {
    let (mut left, mut team) = (pool.to_vec(), Vec::new());
    while team.len() < size && !left.is_empty() {
        team.push(left.swap_remove(dice.roll(0..=left.len() as u32 - 1) as usize));
    }
    team
}

/// Different Pokémon of `pool` whose costs add up to `total`, or as nearly as can be.
pub fn of_cost(pool: &[&'static Species], size: usize, total: u32, dice: &mut impl Dice) -> Team {
    let mut team = Team::new();
    for places in (0..size).rev() {
        let left: Team = pool
            .iter()
            .copied()
            .filter(|it| !is_in(&team, it))
            .collect();
        let mut costs: Vec<u32> = left.iter().map(|it| it.cost()).collect();
        costs.sort_unstable();
        let (least, most): (u32, u32) = (
            costs.iter().take(places).sum(),
            costs.iter().rev().take(places).sum(),
        );
        let spent = cost(&team);
        let misfit = |it: &Species| {
            let after = spent + it.cost();
            (after + least).saturating_sub(total) + total.saturating_sub(after + most)
        };
        let best = left.iter().map(|it| misfit(it)).min();
        let fitting: Team = left
            .into_iter()
            .filter(|it| Some(misfit(it)) == best)
            .collect();
        team.extend(dice.pick(&fitting));
    }
    // The last picks make up the difference, so they must not always come last.
    any(&team, size, dice)
}

/// A team of that cost with none of `other`'s members.
pub fn opponents(
    data: &'static BattleData,
    other: &[&Species],
    size: usize,
    total: u32,
    dice: &mut impl Dice,
) -> Team {
    let pool: Team = data
        .all_species()
        .iter()
        .filter(|it| !is_in(other, it))
        .collect();
    of_cost(&pool, size, total, dice)
}
