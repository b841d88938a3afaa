//! The quick battle's data and balance, over all 151.

use std::collections::{BTreeSet, HashMap};

use crate::support::built_in;
use pocket_arcade::{
    content::Id,
    engine::{Dice, NullSink, SeededDice},
    games::pokemon::{
        Outcome,
        battle::{BattleSetup, Fighter, Scaling, Sides},
        data::{AiKind, BattleData, Difficulty, Multiplier, RuleSet, Species},
        quick::foe,
        view::effects_in_words,
    },
};

fn data() -> &'static BattleData {
    built_in()
}

fn setup(player: &'static Species, foe: &'static Species) -> BattleSetup {
    let (player, foe) = (
        Fighter::new(player, Scaling::default()),
        Fighter::new(foe, Scaling::default()),
    );
    BattleSetup::one_on_one(data(), RuleSet::Classic, Sides { player, foe })
}

/// The percentage won of 2,000 battles against these foes, and each battle's turns.
fn record(
    player: &'static Species,
    foes: &[&'static Species],
    ais: Sides<AiKind>,
) -> (u32, Vec<u32>) {
    let setups: Vec<BattleSetup> = foes.iter().map(|foe| setup(player, foe)).collect();
    let mut dice = SeededDice::new(1);
    let (mut wins, mut turns) = (0, Vec::new());
    for _ in 0..2000 {
        let setup = dice.pick(&setups).unwrap();
        let mut battle = setup.start();
        wins += u32::from(
            setup.run(&mut battle, ais.player, ais.foe, &mut dice, &mut NullSink)
                == Some(Outcome::Win),
        );
        turns.push(battle.turns);
    }
    (wins / 20, turns)
}

/// Each Pokémon's percentage, lowest first, and the median length of all the battles.
fn standings(difficulty: Difficulty, player: AiKind) -> (Vec<(u32, &'static str)>, u32) {
    let foe = data().rules.difficulty(difficulty).ai;
    let (mut rates, mut lengths) = (Vec::new(), Vec::new());
    for species in data().all_species() {
        let foes = match difficulty {
            Difficulty::Boss => vec![data().species(&data().rules.boss)],
            _ => foe::candidates(data(), species, difficulty),
        };
        let (rate, turns) = record(species, &foes, Sides { player, foe });
        rates.push((rate, species.name()));
        lengths.extend(turns);
    }
    rates.sort_unstable();
    lengths.sort_unstable();
    let (median, length) = (rates[rates.len() / 2].0, lengths[lengths.len() / 2]);
    let (low, high) = (&rates[..3], &rates[rates.len() - 3..]);
    println!("{difficulty}, {player:?}: median {median} %, {length} turns, {low:?} .. {high:?}");
    (rates, length)
}

#[test]
fn each_wins_35_to_65_percent_of_its_normal_battles() {
    let (rates, median_turns) = standings(Difficulty::Normal, AiKind::Random);
    let unfair = rates.iter().filter(|(rate, _)| !(35..=65).contains(rate));
    assert_eq!(unfair.collect::<Vec<_>>(), [] as [&(u32, &str); 0]);
    assert!((4..=8).contains(&median_turns), "{median_turns}");
}

#[test]
fn easy_is_clearly_easier_and_hard_clearly_harder() {
    let median = |difficulty, ais| standings(difficulty, ais).0[75].0;
    assert!(median(Difficulty::Easy, AiKind::Random) >= 85);
    assert!(median(Difficulty::Hard, AiKind::Random) <= 20);
    assert!((15..=50).contains(&median(Difficulty::Hard, AiKind::Greedy)));
    assert!(median(Difficulty::Normal, AiKind::Greedy) >= 70);
}

#[test]
fn the_boss_is_very_hard_but_falls_to_the_right_pick() {
    let (rates, _) = standings(Difficulty::Boss, AiKind::Greedy);
    assert!(rates[75].0 <= 10, "{:?}", rates[75]);
    let mut others = rates.iter().filter(|(_, name)| *name != "Mewtwo");
    assert!(others.next_back().unwrap().0 >= 50);
}

#[test]
fn a_drawn_foe_can_always_be_damaged() {
    for player in data().all_species() {
        for difficulty in [
            Difficulty::Easy,
            Difficulty::Normal,
            Difficulty::Hard,
            Difficulty::Boss,
        ] {
            let mut foes = foe::candidates(data(), player, difficulty);
            assert!(foes.len() >= 4);
            foes.push(data().species(&data().rules.boss));
            for foe in foes {
                let damaging = player.moves.iter().filter(|it| it.does.power.get() > 0);
                let best = damaging
                    .map(|it| data().effectiveness(RuleSet::Classic, it, foe))
                    .max();
                assert!(
                    best > Some(Multiplier::ZERO),
                    "{} on {}",
                    player.name(),
                    foe.name()
                );
            }
        }
    }
}

#[test]
fn magikarp_keeps_splash_and_can_still_win() {
    let magikarp = data().species(&Id::new("Magikarp"));
    assert_eq!(magikarp.moves[0].name, "Splash");
    let pikachu = data().species(&Id::new("Pikachu"));
    assert!(record(magikarp, &[pikachu], Sides::each(|_| AiKind::Random)).0 > 0);
}

#[test]
fn all_151_have_four_moves_of_their_own() {
    assert_eq!(data().all_species().len(), 151);
    let mut movesets = HashMap::new();
    for (number, species) in (1..).zip(data().all_species()) {
        let name = species.name();
        assert_eq!(species.data.number.map(|it| it.get()), Some(number));
        let (damaging, others): (Vec<_>, Vec<_>) = species
            .moves
            .iter()
            .copied()
            .partition(|it| it.does.power.get() > 0);
        let types: BTreeSet<_> = damaging.iter().map(|it| it.type_name).collect();
        assert!(
            species.moves.len() == 4 && damaging.len() >= 3 && types.len() >= 2,
            "{name}"
        );
        for other in others.iter().filter(|it| it.name != "Splash") {
            assert_ne!(
                effects_in_words(data(), other.does, RuleSet::Classic),
                ["does nothing"],
                "{name}"
            );
        }
        let moveset: BTreeSet<_> = species.moves.iter().map(|it| it.name).collect();
        assert_eq!(
            movesets.insert(moveset, name),
            None,
            "{name} has another's moves"
        );
    }
}
