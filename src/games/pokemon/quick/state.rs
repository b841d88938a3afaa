//! Where a run of quick battles stands. Under `--name` this is the trainer's save.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Request;
use crate::{
    content::Id,
    engine::{GameId, InvalidSave, Name, SaveState, SeededDice, Sink},
    games::pokemon::{
        Event, Experience, Outcome,
        battle::{Bout, Duel, Fighter, Level, Order, Sides},
        data::{BattleData, Difficulty, Kit, RuleSet, Species},
    },
};

#[derive(Debug, Serialize, Deserialize)]
pub struct Career {
    record: Record,
    /// Every Pokémon that the trainer has fought with.
    team: BTreeMap<Id<Species>, Experience>,
    pub(super) phase: Phase,
    pub(super) dice: SeededDice,
}

impl SaveState for Career {
    const GAME: GameId = GameId("battle");
}

#[derive(Serialize, JsonSchema)]
pub struct Summary {
    #[serde(flatten)]
    record: Record,
    #[serde(skip_serializing_if = "Option::is_none")]
    name: Option<Name>,
    #[serde(skip_serializing_if = "Option::is_none")]
    team: Option<BTreeMap<Id<Species>, Experience>>,
}

#[derive(Clone, Copy, Debug, Default, Serialize, JsonSchema, Deserialize)]
struct Record {
    wins: u32,
    losses: u32,
    draws: u32,
    /// Wins in a row.
    streak: u32,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Phase {
    Choosing,
    Fighting(Box<Match>),
    Again { last: Id<Species> },
    Over,
}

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
pub(super) struct Match {
    pub pokemon: Sides<Id<Species>>,
    pub rules: RuleSet,
    pub difficulty: Difficulty,
    /// Of both sides; only a trainer's battles have one.
    pub level: Option<u32>,
    pub step: Step,
    /// The place of the move that another y repeats.
    pub repeat: usize,
    pub potions: u32,
    pub bout: Bout,
}

impl Match {
    pub fn new(
        data: &'static BattleData,
        kits: Sides<&'static Kit>,
        request: &Request,
        level: Option<u32>,
    ) -> Self {
        let vitals = Sides::each(|side| fighter(data, kits[side], level).fresh());
        Self {
            pokemon: Sides::each(|side| kits[side].id.clone()),
            rules: request.rules,
            difficulty: request.difficulty,
            level,
            step: Step::Attack,
            repeat: 0,
            potions: data.rules.full_only.potions.get(),
            bout: Bout::new(vitals),
        }
    }

    pub fn duel(&self, data: &'static BattleData) -> Duel {
        let fighters = Sides::each(|side| fighter(data, data.kit(&self.pokemon[side]), self.level));
        Duel::new(data, self.rules, fighters)
    }

    pub fn remember(&mut self, order: Order) -> Order {
        if let Order::Move(slot) = order {
            self.repeat = slot;
        }
        order
    }

    fn validate(&self, data: &'static BattleData) -> Result<(), InvalidSave> {
        data.pokemon.validate(&self.pokemon.player)?;
        data.pokemon.validate(&self.pokemon.foe)?;
        Experience::at_level(self.level.unwrap_or(1)).validate()?;
        self.bout.validate(&self.duel(data).fighters)
    }
}

fn fighter(data: &'static BattleData, kit: &'static Kit, level: Option<u32>) -> Fighter {
    let growth = &data.rules.trainer_levels;
    Fighter::new(kit, level.map(|number| Level { number, growth }))
}

impl Career {
    pub(super) fn new(seed: u64) -> Self {
        Self {
            record: Record::default(),
            team: BTreeMap::new(),
            phase: Phase::Choosing,
            dice: SeededDice::new(seed),
        }
    }

    pub(super) fn level_of(&self, id: &Id<Species>) -> u32 {
        self.team.get(id).map_or(1, |experience| experience.level)
    }

    /// Running away counts as nothing, but ends the streak.
    pub(super) fn count(&mut self, outcome: Outcome) {
        let record = &mut self.record;
        record.streak = match outcome {
            Outcome::Win => record.streak.saturating_add(1),
            _ => 0,
        };
        let column = match outcome {
            Outcome::Win | Outcome::Caught => &mut record.wins,
            Outcome::Lose => &mut record.losses,
            Outcome::Draw => &mut record.draws,
            Outcome::Fled => return,
        };
        *column = column.saturating_add(1);
    }

    pub(super) fn train(&mut self, kit: &Kit, earned: u32, events: &mut impl Sink<Event>) {
        let entry = self.team.entry(kit.id.clone());
        let experience = entry.or_insert(Experience::at_level(1));
        experience.earn(kit.name(), earned, events);
    }

    pub(super) fn tally(&self, name: Option<Name>) -> Event {
        Event::Tally {
            name,
            wins: self.record.wins,
            losses: self.record.losses,
            draws: self.record.draws,
            streak: self.record.streak,
        }
    }

    pub(super) fn summary(&self, name: Option<&Name>) -> Summary {
        Summary {
            record: self.record,
            name: name.cloned(),
            team: name.map(|_| self.team.clone()),
        }
    }

    pub(super) fn validate(&self, data: &'static BattleData) -> Result<(), InvalidSave> {
        for (id, experience) in &self.team {
            data.pokemon.validate(id)?;
            experience.validate()?;
        }
        match &self.phase {
            Phase::Fighting(game) => game.validate(data),
            Phase::Again { last } => data.pokemon.validate(last).map(drop),
            Phase::Choosing | Phase::Over => Ok(()),
        }
    }
}
