//! The quick battle, its rules, and what is built on them.

mod ailments;
mod balance;
mod damage;
mod dex;
mod effects;
mod faults;
pub mod fixture;
mod flow;
mod sim;
mod sprites;
mod trainer;

use crate::support::{Driver, Sandbox, built_in, named};
use pocket_arcade::{
    content::Id,
    games::pokemon::{
        data::{BattleData, RuleSet},
        quick::{QuickBattle, Request},
    },
};
use serde_json::Value;

/// At the `choose` prompt.
fn quick(seed: u64, full: bool) -> Driver<QuickBattle> {
    let request = Request {
        rules: if full {
            RuleSet::Full
        } else {
            RuleSet::Classic
        },
        ..Request::default()
    };
    Driver::new(QuickBattle::new(built_in(), request, seed))
}

/// The result and the turns of the last battle that ended.
fn result_of(events: &[Value]) -> (String, u64) {
    let end = named(events, "battle_end").pop().expect("no battle ended");
    let result = end["result"].as_str().unwrap().to_owned();
    (result, end["turns"].as_u64().unwrap())
}

/// At the `choose` prompt, under the classic rules, with this foe waiting.
fn facing(seed: u64, foe: &str) -> Driver<QuickBattle> {
    let data = built_in::<BattleData>();
    let request = Request {
        foe: Some(data.species(&Id::new(foe))),
        ..Request::default()
    };
    Driver::new(QuickBattle::new(data, request, seed))
}

/// The 151, and then a pack's Pokémon of each single type, with no picture.
fn dex_with_one_of_each_type() -> Vec<Value> {
    let sandbox = Sandbox::new();
    let entry =
        |kind| format!("A {kind}: {{types: [{kind}], hp: 9, attack: 1, moves: [Tackle]}}\n");
    let pokemon: String = built_in::<BattleData>().types.ids().map(entry).collect();
    sandbox.write("pack/battle/pokemon.yaml", pokemon);
    sandbox
        .run("battle dex --data pack --json", "")
        .ok()
        .events()
}
