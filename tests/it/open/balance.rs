//! The open sets, and the figures that the manual gives.

use std::collections::BTreeSet;

use pocket_arcade::{
    engine::{Dice, NullSink, SeededDice},
    games::pokemon::{
        Outcome,
        battle::{
            Action, BattleSetup, BattleState, Scaling, Side, Sides,
            ai::{Ai, Greedy, Search},
        },
        data::{AiKind, BattleData, Multiplier, RuleSet},
        open::{Roster, draft},
        simulator::{Odds, Plan},
    },
};

use crate::support::built_in;

fn data() -> &'static BattleData {
    built_in()
}

fn sim(size: usize, player: AiKind, foe: AiKind, battles: u64) -> Odds {
    let (teams, ais) = (Sides::default(), Sides { player, foe });
    let plan = Plan {
        data: data(),
        rules: RuleSet::Open,
        teams,
        size,
        ais,
    };
    let odds = plan.simulate(battles, 1, drop).odds(&plan, 1);
    let (rate, turns) = (100.0 * odds.win_rate.rate, odds.median_turns);
    println!(
        "{size} v {size}, {player} against {foe}: {rate:.1} %, {turns} turns, {} at the limit, {:?}",
        odds.at_limit, odds.choices
    );
    let usual = if size == 1 { 5..=8 } else { 12..=20 };
    assert!(
        usual.contains(&turns) || [player, foe] == [AiKind::Greedy; 2],
        "{turns}"
    );
    odds
}

#[test]
fn each_of_the_151_has_a_move_of_its_own_type_one_for_coverage_and_a_tool() {
    for species in data().all_species() {
        let moves: Vec<_> = data()
            .open_moves_of(species)
            .iter()
            .map(|id| data().known_in_open(id))
            .collect();
        let (attacks, tools): (Vec<_>, Vec<_>) =
            moves.into_iter().partition(|it| it.does.power.get() > 0);
        let types: BTreeSet<_> = attacks.iter().map(|it| it.type_name).collect();
        let strength = |it: &&pocket_arcade::games::pokemon::data::KnownMove| {
            it.does.power.get() * it.does.usual_hits() >= 4
        };
        let has_own = attacks
            .iter()
            .filter(strength)
            .any(|it| species.has_type_of(it));
        assert!(
            has_own && types.len() >= 2 && !tools.is_empty(),
            "{}",
            species.name()
        );
        for foe in data().all_species() {
            let hurts = |it| data().effectiveness(RuleSet::Open, it, foe) > Multiplier::ZERO;
            assert!(
                attacks.iter().any(hurts),
                "{} on {}",
                species.name(),
                foe.name()
            );
        }
    }
}

#[test]
fn greedy_beats_random() {
    assert!(sim(1, AiKind::Greedy, AiKind::Random, 4000).win_rate.rate >= 0.65);
    assert!(sim(3, AiKind::Greedy, AiKind::Random, 4000).win_rate.rate >= 0.85);
}

#[test]
fn no_pokemons_teams_win_under_40_or_over_60_percent() {
    let odds = sim(3, AiKind::Greedy, AiKind::Greedy, 30_000);
    let mut rates: Vec<_> = odds
        .pokemon
        .iter()
        .map(|(name, it)| (100 * it.wins / it.battles, name))
        .collect();
    rates.sort_unstable();
    println!("{:?} to {:?}", rates[0], rates[150]);
    assert!(rates[0].0 >= 40 && rates[150].0 < 60, "{rates:?}");
}

#[test]
#[ignore = "a long sweep"]
fn search_beats_greedy() {
    assert!(sim(1, AiKind::Search, AiKind::Greedy, 1000).win_rate.rate >= 0.68);
    assert!(sim(3, AiKind::Search, AiKind::Greedy, 400).win_rate.rate >= 0.78);
}

#[test]
#[ignore = "a long sweep"]
fn against_itself_search_ends_its_battles_and_does_more_than_attack() {
    for (size, battles) in [(1, 400), (3, 200)] {
        let odds = sim(size, AiKind::Search, AiKind::Search, battles);
        let it = odds.choices;
        assert!(100 * odds.at_limit < battles);
        assert!(3 * (it.guard + it.tool + it.switch) >= it.attack);
        assert!(it.guard > 0 && it.tool > 0 && (size == 1 || it.switch > 0));
    }
}

/// The biggest hit, but for one habit.
#[derive(Clone, Copy, Debug)]
enum Habit {
    GuardOnAOne,
    SetUpFirst { last_out: Option<u8> },
    SwitchToTheBestType,
}

impl Ai for Habit {
    fn choose(
        &mut self,
        setup: &BattleSetup,
        state: &BattleState,
        side: Side,
        dice: &mut impl Dice,
    ) -> Option<Action> {
        let (team, mut actions) = (&state.teams[side], setup.actions(state, side));
        let habit = match self {
            _ if state.is_replacing() => None,
            Self::GuardOnAOne => actions.find(|&it| it == Action::Guard && team.roll == 1),
            Self::SetUpFirst { last_out } => {
                let is_new = last_out.replace(team.active) != Some(team.active);
                actions.find(|&it| {
                    is_new && matches!(it, Action::Move(_)) && !setup.is_attack(state, side, it)
                })
            }
            Self::SwitchToTheBestType => {
                let foe = setup.form(state, side.other()).species;
                let edge = |member: u8| {
                    let attacks = setup.teams[side][usize::from(member)]
                        .moves
                        .iter()
                        .filter(|it| it.does.power.get() > 0);
                    attacks
                        .map(|it| data().effectiveness(RuleSet::Open, it, foe))
                        .max()
                };
                let best = team.bench().max_by_key(|&it| edge(it));
                best.filter(|&it| edge(it) > edge(team.active))
                    .map(Action::Switch)
            }
        };
        habit.or_else(|| Greedy.choose(setup, state, side, dice))
    }
}

#[test]
#[ignore = "a long sweep"]
fn no_cheap_habit_beats_search_more_than_40_percent_of_the_time() {
    let all: Vec<_> = data().all_species().iter().collect();
    let (guard, set_up) = (Habit::GuardOnAOne, Habit::SetUpFirst { last_out: None });
    for (size, habit, battles) in [
        (1, guard, 400),
        (1, set_up, 400),
        (3, guard, 200),
        (3, set_up, 200),
        (3, Habit::SwitchToTheBestType, 200),
    ] {
        let (mut dice, mut wins, mut teams) = (SeededDice::new(1), 0, Sides::default());
        for number in 0..battles {
            if number % 2 == 0 {
                teams.foe = draft::any(&all, size, &mut dice);
                teams.player =
                    draft::opponents(data(), &teams.foe, size, draft::cost(&teams.foe), &mut dice);
            }
            std::mem::swap(&mut teams.player, &mut teams.foe);
            let setup = Roster::setup(&Roster::pair(data(), &teams, Scaling::default()), data());
            let mut battle = setup.start();
            setup.roll_dice(&mut battle, &mut dice, &mut NullSink);
            wins += u32::from(
                setup.run(&mut battle, habit, Search, &mut dice, &mut NullSink)
                    == Some(Outcome::Win),
            );
        }
        println!("{size} v {size}, {habit:?}: {wins} of {battles}");
        assert!(100 * wins <= 40 * battles);
    }
}
