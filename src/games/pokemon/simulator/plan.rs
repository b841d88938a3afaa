//! What is to be simulated, and the playing of it.

use rayon::prelude::*;

use super::tally::{Choices, Tally};
use crate::{
    engine::{Dice, NullSink, SeededDice},
    games::pokemon::{
        Outcome,
        battle::{Action, BattleSetup, BattleState, Fighter, Scaling, Side, Sides, ai::Ai},
        data::{AiKind, BattleData, RuleSet},
        open::{
            Roster,
            draft::{self, Team},
        },
    },
};

/// Each batch has dice of its own, so the result does not depend on which thread plays it.
const BATCH: u64 = 8192;
/// Where a battle takes far longer, so that every core gets some.
const SMALL_BATCH: u64 = 8;

pub struct Plan {
    pub data: &'static BattleData,
    pub rules: RuleSet,
    /// An empty team is drawn anew, to cost what the other does.
    pub teams: Sides<Team>,
    pub size: usize,
    pub ais: Sides<AiKind>,
}

impl Plan {
    /// On the current rayon pool. `progress` hears of battles done.
    pub fn simulate(&self, battles: u64, seed: u64, progress: impl Fn(u64) + Sync) -> Tally {
        let fixed = (!self.teams.foe.is_empty()).then(|| self.setup(&self.teams));
        let each = if self.thinks() { SMALL_BATCH } else { BATCH };
        let batch = |number: u64| {
            // An odd multiplier keeps the batches of neighbouring seeds apart.
            let mut dice = SeededDice::new(seed ^ number.wrapping_mul(0xd134_2543_de82_ef95));
            let (mut tally, size) = (Tally::default(), each.min(battles - number * each));
            match &fixed {
                Some(setup) => self.play(setup, size, &mut tally, &mut dice),
                None => self.play_drawn(size, &mut tally, &mut dice),
            }
            progress(size);
            tally
        };
        let batches = (0..battles.div_ceil(each)).into_par_iter();
        batches.map(batch).reduce(Tally::default, Tally::merge)
    }

    pub fn thinks(&self) -> bool {
        [self.ais.player, self.ais.foe].contains(&AiKind::Search)
    }

    /// Two drawn teams meet twice, once from each side, so that neither player has the better.
    fn play_drawn(&self, battles: u64, tally: &mut Tally, dice: &mut SeededDice) {
        let all: Team = self.data.all_species().iter().collect();
        let mut teams = self.teams.clone();
        for number in 0..battles {
            if self.teams.player.is_empty() && number % 2 == 1 {
                std::mem::swap(&mut teams.player, &mut teams.foe);
            } else {
                if self.teams.player.is_empty() {
                    teams.player = draft::any(&all, self.size, dice);
                }
                let own = &teams.player;
                teams.foe = draft::opponents(self.data, own, own.len(), draft::cost(own), dice);
            }
            self.play(&self.setup(&teams), 1, tally, dice);
        }
    }

    fn play(&self, setup: &BattleSetup, battles: u64, tally: &mut Tally, dice: &mut SeededDice) {
        let (fresh, mut wins) = (setup.start(), Sides::<u64>::default());
        for _ in 0..battles {
            let mut battle = fresh;
            setup.roll_dice(&mut battle, dice, &mut NullSink);
            let player = Counted(self.ais.player, &mut tally.choices);
            match setup.run(&mut battle, player, self.ais.foe, dice, &mut NullSink) {
                Some(Outcome::Win) => wins.player += 1,
                Some(Outcome::Lose) => wins.foe += 1,
                _ => {}
            }
            tally.lengths[battle.turns as usize] += 1;
        }
        tally.count(setup, battles, wins);
    }

    fn setup(&self, teams: &Sides<Team>) -> BattleSetup {
        let (data, scaling) = (self.data, Scaling::default());
        if self.rules == RuleSet::Open {
            return Roster::setup(&Roster::pair(data, teams, scaling), data);
        }
        let fighters = |side: Side| {
            teams[side]
                .iter()
                .map(|it| Fighter::new(it, scaling))
                .collect()
        };
        BattleSetup::new(data, self.rules, Sides::each(fighters))
    }
}

/// Notes what kind of thing an AI does with its turns.
struct Counted<'a>(AiKind, &'a mut Choices);

impl Ai for Counted<'_> {
    #[inline(always)]
    fn choose(
        &mut self,
        setup: &BattleSetup,
        state: &BattleState,
        side: Side,
        dice: &mut impl Dice,
    ) -> Option<Action> {
        let action = self.0.choose(setup, state, side, dice)?;
        *match action {
            _ if state.is_replacing() => return Some(action),
            _ if setup.is_attack(state, side, action) => &mut self.1.attack,
            Action::Guard => &mut self.1.guard,
            Action::Switch(_) => &mut self.1.switch,
            _ => &mut self.1.tool,
        } += 1;
        Some(action)
    }
}
