//! What the adventure's data promises: all 151, fair fights at every level, signature moves.

use std::collections::{BTreeMap, BTreeSet};

use crate::support::built_in;
use pocket_arcade::{
    content::Id,
    engine::{NullSink, SeededDice},
    games::pokemon::{
        adventure::{
            Creature,
            data::{AdventureData, Tile},
        },
        battle::{BattleSetup, Side, Sides},
        data::{AiKind, RuleSet, SpeciesData},
    },
};

fn world() -> &'static AdventureData {
    built_in()
}

fn setup(player: &Id<SpeciesData>, foe: &Id<SpeciesData>, level: u32) -> BattleSetup {
    let fighter = |id| Creature::new(world(), id, level).fighter(world());
    let (player, foe) = (fighter(player), fighter(foe));
    BattleSetup::one_on_one(&world().battle, RuleSet::Open, Sides { player, foe })
}

#[test]
fn all_151_can_be_had_by_catching_or_evolving() {
    let (mut had, mut findable) = (BTreeSet::new(), BTreeSet::new());
    for (id, room) in world().rooms.iter() {
        let map = room.map();
        for spot in map
            .ways_from(map.top())
            .into_keys()
            .filter(|&it| map.tile(it) == Tile::Floor)
        {
            had.extend(
                world()
                    .wild(room, room.level_at(spot), true)
                    .iter()
                    .map(|&(id, _)| id),
            );
        }
        findable.extend(
            world()
                .finds(id)
                .iter()
                .filter(|(_, weight)| *weight > 0)
                .map(|&(id, _)| id),
        );
    }
    // In Pokédex order each comes after what it evolves from.
    for id in world().battle.pokemon.ids() {
        for evolution in &world().species_growth(id).unwrap().evolves {
            if had.contains(id)
                && evolution
                    .item
                    .as_ref()
                    .is_none_or(|it| findable.contains(it))
            {
                had.insert(&evolution.into);
            }
        }
    }
    let missing: Vec<_> = world()
        .battle
        .pokemon
        .ids()
        .filter(|id| !had.contains(id))
        .collect();
    assert!(missing.is_empty() && had.len() == 151, "{missing:?}");
}

#[test]
fn nine_rooms_rise_to_level_70_and_run_from_top_to_bottom() {
    let rooms: Vec<_> = world().rooms.iter().map(|(_, room)| room).collect();
    assert_eq!((rooms.len(), rooms[8].levels.high()), (9, 70));
    assert!(rooms.is_sorted_by_key(|room| room.levels.low()));
    for room in rooms {
        let map = room.map();
        assert_eq!(
            (map.top().y, usize::from(map.bottom().y)),
            (1, map.rows.len() - 2)
        );
        assert!(!world().wild(room, room.levels.low(), false).is_empty());
    }
}

#[test]
fn a_battle_between_equals_takes_a_few_turns_at_every_level() {
    let mut dice = SeededDice::new(1);
    let ais = Sides {
        player: AiKind::Greedy,
        foe: AiKind::Greedy,
    };
    for level in [5, 50, 100] {
        let mut mean_turns = |id| {
            let setup = setup(id, id, level);
            let total: u32 = (0..50)
                .map(|_| {
                    let mut battle = setup.start();
                    setup.roll_dice(&mut battle, &mut dice, &mut NullSink);
                    setup.run(&mut battle, ais.player, ais.foe, &mut dice, &mut NullSink);
                    battle.turns
                })
                .sum();
            f64::from(total) / 50.0
        };
        let mut all: Vec<f64> = world().battle.pokemon.ids().map(&mut mean_turns).collect();
        all.sort_by(f64::total_cmp);
        let starters: Vec<f64> = world().rules.starters.iter().map(mean_turns).collect();
        println!(
            "level {level}: {:?}, starters {starters:?}",
            [0, 15, 75, 135, 150].map(|at| all[at])
        );
        for turns in [all[75], all[113]].into_iter().chain(starters) {
            assert!((2.5..=10.0).contains(&turns), "{turns} at level {level}");
        }
    }
}

#[test]
fn no_starter_fells_another_in_one_turn() {
    let starters = &world().rules.starters;
    for level in [5, 50, 100] {
        for (player, foe) in starters
            .iter()
            .flat_map(|a| starters.iter().map(move |b| (a, b)))
        {
            let setup = setup(player, foe, level);
            let mut battle = setup.start();
            battle.teams.player.roll = 3;
            // A move that must charge first deals nothing on this turn.
            for option in setup.position(&battle, Side::Player).moves {
                assert!(
                    option.damage < battle.active(Side::Foe).hp,
                    "{player} on {foe} at level {level}"
                );
            }
        }
    }
}

#[test]
fn at_least_36_families_have_a_move_that_no_other_learns() {
    let mut family: BTreeMap<&Id<SpeciesData>, &Id<SpeciesData>> = BTreeMap::new();
    let mut learners = BTreeMap::<_, BTreeSet<_>>::new();
    for (id, species) in world().battle.pokemon.iter() {
        let (root, species_growth) = (
            *family.entry(id).or_insert(id),
            world().species_growth(id).unwrap(),
        );
        family.extend(species_growth.evolves.iter().map(|it| (&it.into, root)));
        for known in species_growth.learns.keys().chain(&species.moves) {
            learners.entry(known).or_default().insert(root);
        }
    }
    let sole_learners = learners.values().filter(|families| families.len() == 1);
    assert!(sole_learners.flatten().collect::<BTreeSet<_>>().len() >= 36);
}
