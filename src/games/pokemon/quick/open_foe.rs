//! Drawing a foe under the open rules, by playing the match out a few times.
//!
//! Costs are fitted to teams. One on one, a foe of the same cost may be immune to all that matters.

use crate::{
    engine::{Dice, NullSink},
    games::pokemon::{
        Outcome,
        battle::{Scaling, Sides, ai::Greedy},
        data::{BattleData, Difficulty, Species},
        open::{Roster, draft},
    },
};

const MAX_CANDIDATES: usize = 40;
const TRIAL_BATTLES: u32 = 32;

/// The first that the player beats as often as the difficulty asks, or else the nearest to that.
pub fn draw(
    data: &'static BattleData,
    player: &'static Species,
    difficulty: Difficulty,
    dice: &mut impl Dice,
) -> &'static Species {
    let wanted = data.open_rules.difficulty(difficulty).wins;
    let others = data
        .pokemon
        .ids()
        .filter(|&id| id != player.id && *id != data.rules.boss);
    let mut nearest = (u32::MAX, player);
    for id in draft::any(&Vec::from_iter(others), MAX_CANDIDATES, dice) {
        let foe = data.species(id);
        let wins = percent_won(data, Sides { player, foe }, dice);
        let misfit = wanted.low().saturating_sub(wins) + wins.saturating_sub(wanted.high());
        if misfit == 0 {
            return foe;
        } else if misfit < nearest.0 {
            nearest = (misfit, foe);
        }
    }
    nearest.1
}

/// With both sides taking the biggest hit.
fn percent_won(data: &'static BattleData, pair: Sides<&Species>, dice: &mut impl Dice) -> u32 {
    let rosters = Roster::pair(data, &pair.map(|it| vec![it]), Scaling::default());
    let setup = Roster::setup(&rosters, data);
    let is_won = |_: &u32| {
        let mut battle = setup.start();
        setup.roll_dice(&mut battle, dice, &mut NullSink);
        setup.run(&mut battle, Greedy, Greedy, dice, &mut NullSink) == Some(Outcome::Win)
    };
    100 * (0..TRIAL_BATTLES).filter(is_won).count() as u32 / TRIAL_BATTLES
}
