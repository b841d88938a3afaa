//! Pokémon by the names that a player types.

use std::collections::HashMap;

use anyhow::{Result, anyhow, ensure};

use super::{
    battle::MAX_TEAM,
    code::Code,
    data::{BattleData, Species},
};
use crate::engine::{MenuItem, Rejection, phrase, pick, text::fold};

/// Names or numbers, with commas between them.
pub fn team(data: &'static BattleData, names: &str) -> Result<Vec<&'static Species>> {
    let names: Vec<&str> = names
        .split(',')
        .map(str::trim)
        .filter(|it| !it.is_empty())
        .collect();
    let count = names.len();
    ensure!(
        (1..=MAX_TEAM).contains(&count),
        "a team has 1 to {MAX_TEAM} Pokémon, and this one has {count}"
    );
    names.into_iter().map(|name| species(data, name)).collect()
}

/// A Pokémon named on the command line, matched as an answer would be.
pub fn species(data: &'static BattleData, name: &str) -> Result<&'static Species> {
    match data.pokemon.find(name) {
        Some((id, _)) => Ok(data.species(id)),
        None => find(&Vec::from_iter(data.items(|species| species)), name),
    }
}

pub fn find<C: Copy>(items: &[MenuItem<C>], name: &str) -> Result<C> {
    pick(items, name).map(|offer| offer.choice).map_err(|why| {
        if let Ok(code) = Code::find(name) {
            return anyhow!(
                "that is a run code, and no Pokémon. To watch it:\npocket battle replay {code}"
            );
        }
        let why = why.or_because("`pocket battle dex` lists them all.");
        let hint = why.suggestion.map(|meant| format!("Did you mean {meant}?"));
        anyhow!(
            "there is no Pokémon \"{name}\". {}",
            hint.unwrap_or(why.reason)
        )
    })
}

/// `None` unless the answer is a `dex`.
pub fn look_up(
    data: &'static BattleData,
    answer: &str,
) -> Option<Result<&'static Species, Rejection>> {
    let (verb, name) = phrase::split_verb(answer);
    let read = || match name.is_empty() {
        true => Err(Rejection::new("Name one, as in dex pikachu.")),
        false => pick(&Vec::from_iter(data.items(|species| species)), name)
            .map(|item| item.choice)
            .map_err(|why| why.or_because("There is no such Pokémon.")),
    };
    matches!(fold(verb).as_str(), "dex" | "pokedex").then(read)
}

/// A second Pidgey in one list is `Pidgey 2`.
pub fn told_apart<'a>(names: impl Iterator<Item = &'a str>) -> impl Iterator<Item = String> {
    let mut counts = HashMap::new();
    names.map(
        move |name| match *counts.entry(name).and_modify(|n| *n += 1).or_insert(1) {
            1 => name.to_owned(),
            nth => format!("{name} {nth}"),
        },
    )
}
