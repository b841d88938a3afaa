//! A match under the classic or the full rules, whose dice are rolled after the choosing.

pub mod foe;
mod prompts;

use serde::{Deserialize, Serialize};

use super::{Choice, Match, Request, rules::scaling};
use crate::{
    content::Id,
    engine::{InvalidSave, Prompt, Rejection, SeededDice, Sink, pick},
    games::pokemon::{
        Cause, Event, Experience, Outcome,
        battle::{
            Action, BattleSetup, BattleState, Fighter, Side, Sides,
            ai::{Person, Random},
            percent_of,
        },
        data::{AiKind, BattleData, Difficulty, RuleSet, Species, SpeciesData},
    },
};

/// The prompt that a battle is waiting at.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Step {
    Attack,
    Move,
    /// After an n, under the full rules.
    Instead,
}

#[derive(Debug, Serialize, Deserialize)]
pub(super) struct HiddenMatch {
    pokemon: Sides<Id<SpeciesData>>,
    rules: RuleSet,
    difficulty: Difficulty,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    ai: Option<AiKind>,
    /// Of both sides; only a trainer's battles have one.
    level: Option<u32>,
    step: Step,
    /// The place of the move that another y repeats.
    repeat: usize,
    potions: u32,
    battle: BattleState,
}

impl HiddenMatch {
    pub fn begin(
        data: &'static BattleData,
        species: Sides<&'static Species>,
        request: &Request,
        level: Option<u32>,
        events: &mut dyn Sink<Event>,
    ) -> Self {
        let pokemon = species.map(|it| it.id.clone());
        let setup = setup(data, request.rules, &pokemon, level);
        let battle = setup.start();
        events.emit(setup.start_event(&battle));
        Self {
            pokemon,
            rules: request.rules,
            difficulty: request.difficulty,
            ai: request.ai,
            level,
            step: Step::Attack,
            repeat: 0,
            potions: data.rules.full_only.potions.get(),
            battle,
        }
    }

    fn setup(&self, data: &'static BattleData) -> BattleSetup {
        setup(data, self.rules, &self.pokemon, self.level)
    }

    /// A turn without a move: a potion, or waiting.
    fn spend_turn(
        &mut self,
        setup: &BattleSetup,
        choice: Choice,
        events: &mut dyn Sink<Event>,
    ) -> Action {
        let (side, fighter) = (Side::Player, setup.fighter(&self.battle, Side::Player));
        self.battle.begin_turn(events);
        let name = fighter.name;
        if matches!(choice, Choice::Potion) {
            self.potions -= 1;
            let vitals = self.battle.active_mut(side);
            let dose = percent_of(
                fighter.max_hp,
                setup.data.rules.full_only.potion_heals.get(),
            );
            events.emit(Event::Heal {
                side,
                name,
                cause: Cause::Potion,
                amount: vitals.heal(dose, fighter.max_hp),
                hp: vitals.hp,
            });
        } else {
            let cause = Cause::Waiting;
            events.emit(Event::Skip { side, name, cause });
        }
        Action::Pass
    }
}

impl Match for HiddenMatch {
    fn rules(&self) -> RuleSet {
        self.rules
    }

    fn stakes(&self) -> (&Id<SpeciesData>, Difficulty) {
        (&self.pokemon.player, self.difficulty)
    }

    fn resume(&self, data: &'static BattleData, events: &mut dyn Sink<Event>) {
        events.emit(self.setup(data).start_event(&self.battle));
    }

    fn prompt(&self, data: &'static BattleData) -> Prompt<Choice> {
        prompts::prompt(&self.setup(data), self)
    }

    fn parse(
        &self,
        data: &'static BattleData,
        prompt: &Prompt<Choice>,
        answer: &str,
    ) -> Result<Choice, Rejection> {
        // Not `prompt.read`: the attack prompt takes far more than the y or n that it would ask for.
        let choice = pick(&prompt.items, answer).map(|item| item.choice);
        choice.map_err(|why| prompts::explain(&self.setup(data), self, answer, why))
    }

    fn play(
        &mut self,
        data: &'static BattleData,
        choice: Choice,
        dice: &mut SeededDice,
        events: &mut dyn Sink<Event>,
    ) -> Option<Outcome> {
        let setup = self.setup(data);
        let ai = self.ai.unwrap_or(data.rules.difficulty(self.difficulty).ai);
        self.step = Step::Attack;
        let result = match choice {
            Choice::Go(step) => {
                self.step = step;
                return None;
            }
            Choice::Run => {
                self.battle.begin_turn(events);
                Outcome::Fled
            }
            Choice::Auto => setup.run(&mut self.battle, Random, ai, dice, events)?,
            _ => {
                let action = match choice {
                    Choice::Attack(action) => action,
                    _ => self.spend_turn(&setup, choice, events),
                };
                if let Action::Move(slot) = action {
                    self.repeat = slot.into();
                }
                setup.run(&mut self.battle, Person(Some(action)), ai, dice, events)?
            }
        };
        let turns = self.battle.turns;
        events.emit(Event::battle_end(result, turns));
        Some(result)
    }

    fn validate(&self, data: &'static BattleData) -> Result<(), InvalidSave> {
        data.pokemon.validate(&self.pokemon.player)?;
        data.pokemon.validate(&self.pokemon.foe)?;
        Experience::at_level(self.level.unwrap_or(1)).validate()?;
        InvalidSave::unless(
            self.rules != RuleSet::Open,
            "its rules are not this battle's",
        )?;
        self.setup(data).validate(&self.battle)
    }
}

fn setup(
    data: &'static BattleData,
    rules: RuleSet,
    pokemon: &Sides<Id<SpeciesData>>,
    level: Option<u32>,
) -> BattleSetup {
    let scaling = scaling(data, level);
    let fighter = |side| Fighter::new(data.species(&pokemon[side]), scaling);
    BattleSetup::one_on_one(data, rules, Sides::each(fighter))
}
