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
/// The percentages of its HP and attack that the boss may be given.
const BOSS_MIGHT: [u32; 12] = [100, 105, 110, 115, 120, 130, 140, 150, 170, 200, 250, 300];

/// The player's Pokémon, as a forecast takes it.
#[derive(Clone, Copy)]
pub struct Contender {
    pub species: &'static Species,
    pub edge: u32,
}

struct Forecast {
    percent_won: u32,
    /// How far the battles were from a dead heat, which tells one hopeless foe from another.
    margin: u32,
}

impl Contender {
    pub fn new(data: &BattleData, species: &'static Species) -> Self {
        let edge = data.edge(species.id);
        Self { species, edge }
    }

    /// The first that it beats as often as the difficulty asks, or else the nearest to that.
    /// Cost alone is no guide: it is fitted to teams, and one foe may be immune to all that matters.
    pub fn draw_foe(
        self,
        data: &'static BattleData,
        difficulty: Difficulty,
        dice: &mut impl Dice,
    ) -> &'static Species {
        let wanted = data.open_rules.difficulty(difficulty).wins;
        let is_other = |it: &&Species| it.id != self.species.id && *it.id != data.rules.boss;
        let others = Vec::from_iter(data.all_species().iter().filter(is_other));
        let mut others = draft::any(&others, others.len(), dice);
        others.sort_by_key(|it| it.cost().abs_diff(self.species.cost()));
        others.truncate(CANDIDATES);
        let mut nearest = ((u32::MAX, 0), self.species);
        for foe in draft::any(&others, CANDIDATES, dice) {
            let Forecast {
                percent_won,
                margin,
            } = self.forecast(data, foe, 100, dice);
            let misfit = percent_won.abs_diff(percent_won.clamp(wanted.low(), wanted.high()));
            if misfit == 0 {
                return foe;
            } else if (misfit, margin) < nearest.0 {
                nearest = ((misfit, margin), foe);
            }
        }
        nearest.1
    }

    /// The least that keeps the boss from being beaten too often.
    pub fn boss_might(self, data: &'static BattleData, dice: &mut impl Dice) -> u32 {
        let (boss, [.., most]) = (data.species(&data.rules.boss), BOSS_MIGHT);
        let wanted = data.open_rules.difficulty(Difficulty::Boss).wins.high();
        let is_enough = |&might: &u32| self.forecast(data, boss, might, dice).percent_won <= wanted;
        BOSS_MIGHT.into_iter().find(is_enough).unwrap_or(most)
    }

    fn forecast(
        self,
        data: &'static BattleData,
        foe: &'static Species,
        might: u32,
        dice: &mut impl Dice,
    ) -> Forecast {
        let player = self.species;
        let teams = Sides { player, foe }.map(|it| vec![it]);
        let mut rosters = Roster::pair(data, &teams, Scaling::default());
        scale(&mut rosters.player.members[0].scaling.hp, self.edge);
        strengthen(&mut rosters.foe, might);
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
}

/// To `might` percent of its HP and attack.
pub(super) fn strengthen(roster: &mut Roster, might: u32) {
    for member in &mut roster.members {
        scale(&mut member.scaling.hp, might);
        scale(&mut member.scaling.attack, might);
    }
}

fn scale(share: &mut Bounded<1, 4000>, percent: u32) {
    *share = Bounded::new(percent_of(share.get(), percent).cast_signed());
}
