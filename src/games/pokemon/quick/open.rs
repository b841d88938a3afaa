//! A match under the open rules.

use serde::{Deserialize, Serialize};

use super::{Choice, Match, Request, rules::scaling};
use crate::{
    content::Id,
    engine::{InvalidSave, Prompt, Rejection, SeededDice, Sink},
    games::pokemon::{
        Event, Outcome,
        battle::Sides,
        data::{BattleData, Difficulty, RuleSet, Species, SpeciesData},
        open::{Fight, FightChoice, Roster},
    },
};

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
