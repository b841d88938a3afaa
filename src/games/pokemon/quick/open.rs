//! A match under the open rules, and the drawing of its foe.

use serde::{Deserialize, Serialize};

use super::{Choice, Match, Request, rules::scaling};
use crate::{
    content::Id,
    engine::{Dice, InvalidSave, NullSink, Prompt, Rejection, SeededDice, Sink},
    games::pokemon::{
        Event, Outcome,
        battle::{Scaling, Sides, ai::Greedy},
        data::{BattleData, Difficulty, RuleSet, Species, SpeciesData},
        open::{Fight, FightChoice, Roster, draft},
    },
};

const MAX_CANDIDATES: usize = 40;
const TRIAL_BATTLES: u32 = 32;

#[derive(Debug, Serialize, Deserialize)]
pub(super) struct OpenMatch {
    fight: Fight,
    difficulty: Difficulty,
}

impl OpenMatch {
    pub fn begin(
        data: &'static BattleData,
        species: Sides<&'static Species>,
        request: &Request,
        level: Option<u32>,
        dice: &mut SeededDice,
        events: &mut dyn Sink<Event>,
    ) -> Self {
        let difficulty = request.difficulty;
        let ai = request
            .ai
            .unwrap_or(data.open_rules.difficulty(difficulty).ai);
        let rosters = Roster::pair(data, &species.map(|it| vec![it]), scaling(data, level));
        let mut fight = Fight::new(data, rosters, Some(ai));
        fight.begin(data, dice, events);
        Self { fight, difficulty }
    }
}

impl Match for OpenMatch {
    fn rules(&self) -> RuleSet {
        RuleSet::Open
    }

    fn stakes(&self) -> (&Id<SpeciesData>, Difficulty) {
        (
            &self.fight.rosters.player.members[0].species,
            self.difficulty,
        )
    }

    fn resume(&self, data: &'static BattleData, events: &mut dyn Sink<Event>) {
        self.fight.resume(data, events);
    }

    fn prompt(&self, data: &'static BattleData) -> Prompt<Choice> {
        self.fight.prompt(data).map(Choice::Open)
    }

    fn parse(
        &self,
        data: &'static BattleData,
        prompt: &Prompt<Choice>,
        answer: &str,
    ) -> Result<Choice, Rejection> {
        prompt
            .read(answer)
            .map_err(|why| self.fight.explain(data, answer, why))
    }

    fn play(
        &mut self,
        data: &'static BattleData,
        choice: Choice,
        dice: &mut SeededDice,
        events: &mut dyn Sink<Event>,
    ) -> Option<Outcome> {
        let choice = match choice {
            Choice::Open(choice) => choice,
            _ => FightChoice::Auto,
        };
        self.fight.apply(data, choice, dice, events)
    }

    fn validate(&self, data: &'static BattleData) -> Result<(), InvalidSave> {
        self.fight.validate(data)
    }
}

/// The first that the player beats as often as the difficulty asks, or else the nearest to that.
/// Costs are no guide: they are fitted to teams, and one foe may be immune to all that matters.
pub fn draw_foe(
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
