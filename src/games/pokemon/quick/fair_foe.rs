//! Finding a foe under the open rules that suits the difficulty.
//!
//! The search is too slow to forecast with, so both sides play by habit. What a Pokémon gains or
//! loses by being played well is its `edge`, which is measured ahead and counts as HP here.

use crate::{
    content::Bounded,
    engine::{Dice, NullSink},
    games::pokemon::{
        Outcome,
        battle::{Scaling, Side, Sides, ai::search::ByHabit, percent_of},
        data::{BattleData, Difficulty, Species},
        open::{Roster, draft},
    },
};

/// The nearest in cost.
const CANDIDATES: usize = 48;
const TRIALS: u32 = 24;

struct Forecast {
    percent_won: u32,
    /// How far the battles were from a dead heat, which tells one hopeless foe from another.
    margin: u32,
}

/// The first that the player beats as often as the difficulty asks, or else the nearest to that.
/// Cost alone is no guide: it is fitted to teams, and one foe may be immune to all that matters.
pub(super) fn draw(
    data: &'static BattleData,
    player: &'static Species,
    difficulty: Difficulty,
    dice: &mut impl Dice,
) -> &'static Species {
    let wanted = data.open_rules.difficulty(difficulty).wins;
    let is_other = |it: &&Species| it.id != player.id && *it.id != data.rules.boss;
    let others = Vec::from_iter(data.all_species().iter().filter(is_other));
    let mut others = draft::any(&others, others.len(), dice);
    others.sort_by_key(|it| it.cost().abs_diff(player.cost()));
    others.truncate(CANDIDATES);
    let mut nearest = ((u32::MAX, 0), player);
    for foe in draft::any(&others, CANDIDATES, dice) {
        let Forecast {
            percent_won,
            margin,
        } = forecast(data, Sides { player, foe }, dice);
        let misfit = percent_won.abs_diff(percent_won.clamp(wanted.low(), wanted.high()));
        if misfit == 0 {
            return foe;
        } else if (misfit, margin) < nearest.0 {
            nearest = ((misfit, margin), foe);
        }
    }
    nearest.1
}

fn forecast(
    data: &'static BattleData,
    pair: Sides<&'static Species>,
    dice: &mut impl Dice,
) -> Forecast {
    let edge = data.edge(pair.player.id);
    let mut rosters = Roster::pair(data, &pair.map(|it| vec![it]), Scaling::default());
    let hp = &mut rosters.player.members[0].scaling.hp;
    *hp = Bounded::new(percent_of(hp.get(), edge).cast_signed());
    let setup = Roster::setup(&rosters, data);
    let (mut wins, mut left) = (0, Sides::<u32>::default());
    for _ in 0..TRIALS {
        let mut battle = setup.start();
        setup.roll_dice(&mut battle, dice, &mut NullSink);
        let outcome = setup.run(&mut battle, ByHabit, ByHabit, dice, &mut NullSink);
        wins += u32::from(outcome == Some(Outcome::Win));
        for side in Side::BOTH {
            left[side] += 100 * battle.active(side).hp / setup.teams[side][0].max_hp;
        }
    }
    Forecast {
        percent_won: 100 * wins / TRIALS,
        margin: left.player.abs_diff(left.foe),
    }
}
