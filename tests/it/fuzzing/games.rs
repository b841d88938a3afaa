//! Every mode's game and view, for a seed.

use crate::support::clock;
use pocket_arcade::{
    engine::Name,
    games::{
        dungeon::{DelveWorld, Dungeon, DungeonView, World},
        pet::{
            PetGame, PetView, SavedPets, StartOptions,
            data::{Kind, PetData},
        },
        pokemon::{
            adventure::{Adventure, data::AdventureData, view::AdventureView},
            battle::Sides,
            data::{AiKind, BattleData, RuleSet},
            gauntlet::{Gauntlet, Mode, data::GauntletData, view::GauntletView},
            quick::{self, QuickBattle, view::QuickView},
            team::{self, TeamBattle, view::TeamView},
        },
    },
};

/// A part of a pack that makes `hint` and the foe think briefly.
pub const SHORT_SEARCH: (&str, &str) = (
    "battle/open_rules/short.yaml",
    "search: {steps: 1, depth: 2}",
);

pub fn quick(data: &'static BattleData, seed: u64) -> (QuickBattle, QuickView) {
    let request = quick::Request {
        rules: [RuleSet::Classic, RuleSet::Full, RuleSet::Open][seed as usize % 3],
        ..quick::Request::default()
    };
    (QuickBattle::new(data, request, seed), QuickView::new(data))
}

pub fn team(data: &'static BattleData, seed: u64) -> (TeamBattle, TeamView) {
    let request = team::Request {
        named: Sides::default(),
        size: [3, 1, 6, 2][seed as usize % 4],
        foe: [Some(AiKind::Search), None, Some(AiKind::Greedy)][seed as usize % 3],
    };
    (TeamBattle::new(data, request, seed), TeamView::new(data))
}

pub fn gauntlet(data: &'static GauntletData, seed: u64) -> (Gauntlet, GauntletView) {
    let mode = match seed % 3 {
        0 => Mode::Free { rank: None },
        1 => Mode::Free {
            rank: Some(data.rules.top_rank()),
        },
        _ => Mode::Daily(clock().today()),
    };
    (
        Gauntlet::new(data, mode, seed),
        GauntletView::new(data, clock()),
    )
}

pub fn adventure(world: &'static AdventureData, seed: u64) -> (Adventure, AdventureView) {
    let sam = Name::new("Sam", Name::LONGEST).unwrap();
    let view = AdventureView::new(world, None);
    (Adventure::new(world, sam, seed), view)
}

pub fn dungeon(world: &'static World, seed: u64) -> (Dungeon, DungeonView) {
    let game = Dungeon::new(world, seed, Vec::new());
    (game, DungeonView::new(world))
}

pub fn delve(
    world: &'static DelveWorld,
    seed: u64,
) -> (Dungeon<DelveWorld>, DungeonView<DelveWorld>) {
    let game = Dungeon::new(world, seed, Vec::new());
    (game, DungeonView::new(world))
}

pub fn pet(data: &'static PetData, seed: u64) -> (PetGame, PetView) {
    let options = StartOptions {
        kind: Some([Kind::Blob, Kind::Cat][seed as usize % 2]),
        ..StartOptions::default()
    };
    let game = PetGame::new(data, seed, options, SavedPets::default());
    (game, PetView::new(data))
}
